"""The kind `puzzle`."""

from generator.kinds.shared.puzzles.puzzles import EightPuzzleProblem

KIND = EightPuzzleProblem
