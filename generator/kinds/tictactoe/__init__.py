"""The kind `tictactoe`."""

from generator.kinds.shared.boards.games import TicTacToeProblem

KIND = TicTacToeProblem
