"""The kind `tictactoe`."""

from generator.kinds.tictactoe.problem import TicTacToeProblem

KIND = TicTacToeProblem
