"""The kind `puzzle`."""

from generator.kinds.puzzle.problem import EightPuzzleProblem

KIND = EightPuzzleProblem
