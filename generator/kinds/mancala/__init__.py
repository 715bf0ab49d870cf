"""The kind `mancala`."""

from generator.kinds.mancala.problem import MancalaProblem

KIND = MancalaProblem
