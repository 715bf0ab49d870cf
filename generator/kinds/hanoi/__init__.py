"""The kind `hanoi`."""

from generator.kinds.shared.puzzles.puzzles import HanoiProblem

KIND = HanoiProblem
