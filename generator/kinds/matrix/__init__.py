"""The kind `matrix`: two-player games in normal form."""

from generator.kinds.matrix.problem import MatrixProblem

KIND = MatrixProblem
