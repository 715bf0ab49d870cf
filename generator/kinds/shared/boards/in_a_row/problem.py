"""Exercises on a game of pieces in a line."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from generator.figures.shapes import Shape
from generator.games.game import INFINITY, MAX, MIN
from generator.games.trace import Node
from generator.kinds.shared.boards.in_a_row.drawing import grid
from generator.kinds.shared.boards.in_a_row.rules import EMPTY, Cells, InARow
from generator.kinds.shared.boards.in_a_row.views import InARowFacts, LineCount, Side
from generator.kinds.shared.boards.problem import BoardProblem


class InARowProblem(BoardProblem):
    game: InARow

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return grid(state, is_large)

    def value_choices(self) -> list[float]:
        return [-INFINITY, *range(-12, 13), INFINITY]

    @cached_property
    def facts(self) -> InARowFacts:
        return InARowFacts(self.game.piece, self.game.rival_piece, self._line_count)

    def _line_count(self, node: Node) -> LineCount:
        game, state = self.game, node.state
        if winner := game.winner(state):
            return LineCount(winner=self._side(winner, game.lines_of(state, winner, game.to_win)))
        if EMPTY not in state:
            return LineCount()
        pieces = game.piece, game.rival_piece
        return LineCount(sides=[self._side(piece, game.scoring_lines(state, piece)) for piece in pieces])

    def _side(self, piece: str, lines: Iterable[Cells]) -> Side:
        names = ["–".join(map(self.game.cell_name, line)) for line in lines]
        return Side(MAX if piece == self.game.piece else MIN, piece, names)
