"""Exercises on a game of pieces in a line."""

from collections.abc import Iterator

from generator.figures.shapes import Shape
from generator.games.game import INFINITY
from generator.kinds.shared.boards.in_a_row.drawing import grid
from generator.kinds.shared.boards.problem import BoardProblem


class InARowProblem(BoardProblem):
    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return grid(state, is_large)

    def value_choices(self) -> list[float]:
        return [-INFINITY, *range(-12, 13), INFINITY]
