"""The kind `table` in edition 1."""

from generator.compat.v1.adversarial import AdversarialV1
from generator.kinds.shared.trees.problem import TableProblem


class TableV1(AdversarialV1, TableProblem):
    pass


KIND = TableV1
