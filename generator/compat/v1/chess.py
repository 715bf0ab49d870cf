"""The kind `chess` in edition 1."""

from generator.compat.v1.boards import BoardOptionsV1, BoardV1
from generator.kinds.chess.options import ChessOptions
from generator.kinds.chess.problem import ChessProblem


class ChessOptionsV1(ChessOptions, BoardOptionsV1):
    pass


class ChessV1(BoardV1, ChessProblem):
    options_model = ChessOptionsV1


KIND = ChessV1
