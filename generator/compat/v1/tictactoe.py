"""The kind `tictactoe` in edition 1."""

from generator.compat.v1.adversarial import AdversarialV1
from generator.kinds.shared.boards.games import TicTacToeProblem


class TicTacToeV1(AdversarialV1, TicTacToeProblem):
    pass


KIND = TicTacToeV1
