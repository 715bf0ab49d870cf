"""Positions side by side, large and with captions."""

from collections.abc import Sequence

from generator.figures.nodes import Painter
from generator.figures.page import current_page
from generator.figures.shapes import Figure, Shape, Text, extent, framed, moved


def large(paint: Painter, captioned: Sequence[tuple[str, str]]) -> list[Figure]:
    """Boards over their captions, in one row if they fit."""
    boards = [(list(paint(state, True)), caption) for state, caption in captioned]
    row = _row(boards)
    return [row] if row.width <= current_page().width else [_row([board]) for board in boards]


def _row(boards: Sequence[tuple[Sequence[Shape], str]], gap: float = 46) -> Figure:
    shapes: list[Shape] = []
    left = 0.0
    lowest = max(extent(board).height for board, _ in boards) / 2
    for board, caption in boards:
        box = extent(board)
        label = Text("name", 0, lowest + 10, caption)
        placed = [*moved(board, -(box.left + box.right) / 2, lowest - box.bottom), label]
        width = extent(placed).width
        shapes += moved(placed, left + width / 2, 0)
        left += width + gap
    return framed(shapes)
