"""The kind `jugs`."""

from generator.kinds.shared.puzzles.puzzles import JugsProblem

KIND = JugsProblem
