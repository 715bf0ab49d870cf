"""The kind `table` in edition 1."""

from generator.compat.v1.trees import TreeOptionsV1, TreeV1
from generator.kinds.table.options import TableOptions
from generator.kinds.table.problem import TableProblem


class TableOptionsV1(TableOptions, TreeOptionsV1):
    pass


class TableV1(TreeV1, TableProblem):
    options_model = TableOptionsV1


KIND = TableV1
