"""A ruled table that is answered on, with boxes in its cells."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from generator.figures.page import LARGE_HEIGHT, LARGE_WIDTH, current_page
from generator.figures.shapes import Box, Figure, Shape, Text, framed, moved, text_from, text_width

HEADING = 14
PADDING = 5

Contents = Callable[[int, int], Iterable[Shape]]
"""The shapes of the cell at a row and a column, around its centre."""


class Ruled(NamedTuple):
    """`width` is the least that a cell takes. `corner` says what the columns are."""

    rows: Sequence[str]
    columns: Sequence[str]
    width: float
    height: float
    corner: str = ""

    @property
    def _margin(self) -> float:
        return max(text_width(name, "value") for name in (self.corner, *self.rows)) + 2 * PADDING

    @property
    def _width(self) -> int:
        return math.ceil(max(self.width, *(text_width(name, "value") + PADDING for name in self.columns)))

    @property
    def fits_any_page(self) -> bool:
        return self._margin + self._width <= LARGE_WIDTH and len(self.rows) * self.height + HEADING <= LARGE_HEIGHT

    def figures(self, contents: Contents) -> list[Figure]:
        """In as few equal pieces as the page's width allows."""
        count = len(self.columns)
        pieces = math.ceil(count / max(1, (current_page().width - self._margin) // self._width))
        size = math.ceil(count / pieces)
        return [self._piece(range(first, min(count, first + size)), contents) for first in range(0, count, size)]

    def _piece(self, columns: range, contents: Contents) -> Figure:
        width, top = self._width, -(self.height + HEADING) / 2
        labels = [(top, self.corner), *((row * self.height, name) for row, name in enumerate(self.rows))]
        right = -width / 2 - PADDING
        shapes: list[Shape] = [text_from("value", right - text_width(t, "value"), y, t) for y, t in labels if t]
        for place, column in enumerate(columns):
            shapes.append(Text("value", place * width, top, self.columns[column]))
            for row in range(len(self.rows)):
                own = [Box("cell", 0, 0, width, self.height), *contents(row, column)]
                shapes += moved(own, place * width, row * self.height)
        return framed(shapes)
