"""Small tables as figures, so that several can stand side by side."""

import math
from collections.abc import Iterable, Sequence
from itertools import accumulate

from generator.figures.page import current_page
from generator.figures.shapes import Box, Figure, Shape, Text, framed, side_by_side, text_width

ROW, PADDING, GAP = 12, 5, 14


def small_table(rows: Sequence[Sequence[str]], marked: tuple[int, int] | None = None) -> Figure:
    """The first row is its heading. The cell at the `marked` row and column is highlighted."""
    columns = zip(*rows, strict=True)
    widths = [math.ceil(max(text_width(text, "value") for text in column)) + 2 * PADDING for column in columns]
    middles = [right - width / 2 for right, width in zip(accumulate(widths), widths, strict=True)]
    shapes: list[Shape] = []
    for row, texts in enumerate(rows):
        for column, (text, x, width) in enumerate(zip(texts, middles, widths, strict=True)):
            style = "evaluated" if (row, column) == marked else "cell"
            shapes += [Box(style, x, row * ROW, width, ROW), Text("name" if row else "value", x, row * ROW, text)]
    return framed(shapes)


def in_rows(figures: Iterable[Figure], width: float | None = None) -> list[Figure]:
    """Side by side, in as many rows as that width needs; by default, the page's."""
    rows: list[list[Figure]] = []
    for figure in figures:
        if rows and side_by_side([*rows[-1], figure], GAP).width <= (width or current_page().width):
            rows[-1].append(figure)
        else:
            rows.append([figure])
    return [side_by_side(row, GAP) for row in rows]


def column_of(figures: Sequence[Figure], gap: float = 6) -> Figure:
    """One under another, centred."""
    width, tops = max(each.width for each in figures), [0, *accumulate(each.height + gap for each in figures)]
    groups = [
        group._replace(x=group.x + (width - figure.width) / 2, y=group.y + top)
        for figure, top in zip(figures, tops, strict=False)
        for group in figure.groups
    ]
    return Figure(width, tops[-1] - gap, groups)
