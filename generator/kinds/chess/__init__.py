"""The kind `chess`."""

from generator.kinds.chess.problem import ChessProblem

KIND = ChessProblem
