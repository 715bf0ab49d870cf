"""The kind `hanoi`."""

from generator.kinds.hanoi.problem import HanoiProblem

KIND = HanoiProblem
