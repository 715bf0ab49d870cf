"""The kind `tree`."""

from generator.kinds.shared.trees.problem import DrawnTreeProblem

KIND = DrawnTreeProblem
