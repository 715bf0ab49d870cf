"""The kind `tree`."""

from generator.kinds.tree.problem import DrawnTreeProblem

KIND = DrawnTreeProblem
