"""The kind `table`."""

from generator.kinds.shared.trees.problem import TableProblem

KIND = TableProblem
