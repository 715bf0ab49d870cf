"""The kind `nim`."""

from generator.kinds.nim.problem import NimProblem

KIND = NimProblem
