"""The kind `tictactoe` in edition 1."""

from typing import ClassVar

from generator.compat.v1.boards import BoardOptionsV1, BoardV1
from generator.kinds.tictactoe.problem import TicTacToeOptions, TicTacToeProblem
from generator.model.options import Presets


class TicTacToeOptionsV1(TicTacToeOptions, BoardOptionsV1):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "nodes": 16},
        "medium": {"depth": 3, "nodes": 25},
        "hard": {"depth": 3, "nodes": 35},
    }


class TicTacToeV1(BoardV1, TicTacToeProblem):
    options_model = TicTacToeOptionsV1


KIND = TicTacToeV1
