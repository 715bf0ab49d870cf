"""The kind `mancala`."""

from generator.kinds.shared.boards.games import MancalaProblem

KIND = MancalaProblem
