"""The kind `tictactoe`: its options, and where its positions come from."""

from itertools import product
from typing import ClassVar

from generator.files.built_in import TEMPLATES
from generator.games.trace import Trace
from generator.kinds.shared.boards.in_a_row.problem import InARowProblem
from generator.kinds.shared.boards.options import BoardOptions
from generator.kinds.tictactoe.rules import TicTacToe
from generator.model.options import Presets


class TicTacToeOptions(BoardOptions):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "order": "static", "nodes": 14},
        "medium": {"depth": 3, "nodes": 23},
        "hard": {"depth": 3, "order": "static", "nodes": 25},
    }


class TicTacToeProblem(InARowProblem):
    templates, rank = TEMPLATES / "kinds/tictactoe", 30
    summary, options_model, rules = "A tic-tac-toe position", TicTacToeOptions, TicTacToe
    caution = 0.5

    @classmethod
    def positions(cls, options: BoardOptions) -> list[str]:
        """With no line complete, any board with the right number of pieces can be reached."""
        states = ("/".join(rows) for rows in product(map("".join, product(".XO", repeat=3)), repeat=3))
        games = (TicTacToe(state, piece) for state in states if 3 <= state.count(".") <= 7 for piece in "XO")
        return [game.position for game in games if not any(game.impossibilities()) and not game.winner(game.start)]

    def has_usual_outcome(self, trace: Trace) -> bool:
        return trace.value == 0
