"""The kind `tree` in edition 1."""

from generator.compat.v1.trees import TreeOptionsV1, TreeV1
from generator.kinds.tree.options import DrawnTreeOptions
from generator.kinds.tree.problem import DrawnTreeProblem
from generator.model.part import Place


class DrawnTreeOptionsV1(DrawnTreeOptions, TreeOptionsV1):
    def place_of(self, part: str) -> Place:
        """Students drew every tree themselves."""
        return "room"


class DrawnTreeV1(TreeV1, DrawnTreeProblem):
    options_model = DrawnTreeOptionsV1


KIND = DrawnTreeV1
