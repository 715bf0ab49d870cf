"""The kind `table`."""

from generator.kinds.table.problem import TableProblem

KIND = TableProblem
