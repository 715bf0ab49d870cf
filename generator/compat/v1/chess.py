"""The kind `chess` in edition 1."""

from generator.compat.v1.adversarial import AdversarialV1
from generator.kinds.chess.problem import ChessProblem


class ChessV1(AdversarialV1, ChessProblem):
    pass


KIND = ChessV1
