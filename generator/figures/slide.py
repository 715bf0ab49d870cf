"""The room for a figure on a slide, in the points of Beamer's 16:9 page."""

from collections.abc import Sequence

from generator.figures.layout import Branch, TreeLayout
from generator.figures.shapes import Figure

WIDTH, HEIGHT = 437, 230
COLUMN, GAP = 138, 8
"""The width of the text when it stands beside the figure, and the gap between them."""
USUAL_TEXT = 52
# Projected, the smallest labels are then as large as 13 pt on an office program's slide, and names as 14.
LEAST_SCALE, MOST_SCALE = 0.85, 2.0


def scale_above(width: float, height: float, text: float = USUAL_TEXT) -> float:
    """Of a figure over a text of that height."""
    return min(MOST_SCALE, WIDTH / width, (HEIGHT - GAP - text) / height)


def scale_beside(width: float, height: float) -> float:
    return min(MOST_SCALE, (WIDTH - COLUMN - GAP) / width, HEIGHT / height)


def slide_scale(figure: Figure) -> float:
    return max(scale_above(figure.width, figure.height), scale_beside(figure.width, figure.height))


def fits_whole(figure: Figure) -> bool:
    """With a little to spare, for a text that is longer than usual."""
    return slide_scale(figure) >= 1.02 * LEAST_SCALE


def of_one_size(trees: Sequence[tuple[Branch, Branch]]) -> list[Figure]:
    """Each pair is a tree as it will end, and as it is to be drawn."""
    layouts = [TreeLayout(last) for last, _ in trees]
    width, height = max(each.width for each in layouts), max(each.height for each in layouts)
    return [each.figure(width, now)._replace(height=height) for each, (_, now) in zip(layouts, trees, strict=True)]
