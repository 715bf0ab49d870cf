"""What edition 1 did otherwise in the kinds `tree` and `table`."""

from dataclasses import replace
from typing import Any

from generator.compat.v1.adversarial import AdversarialV1
from generator.files.built_in import TEMPLATES
from generator.files.data import Json
from generator.kinds.shared.trees.options import TreeOptions
from generator.kinds.shared.trees.problem import TreeProblem
from generator.kinds.shared.trees.requirements import Requirements, usual_cutoffs
from generator.model.fields import Field, Number


class TreeOptionsV1(TreeOptions):
    """List it after the kind's own options: of two bases, pydantic takes a field from the first."""

    @classmethod
    def size_for(cls, given: Json) -> Json:
        """A preset's size held at any depth."""
        return {}


class TreeV1(AdversarialV1, TreeProblem):
    templates = TEMPLATES / "compat/v1/trees"

    @classmethod
    def requirements(cls, options: TreeOptions) -> Requirements:
        """A tree had cutoffs even if only minimax was asked, and as many at depth 3 as deeper."""
        wanted = Requirements.for_alphabeta(options, cls.sizes)
        return replace(wanted, cutoffs=usual_cutoffs(options.nodes)) if options.depth == 3 else wanted

    def essential_work(self) -> object:
        """No part was left out."""
        return self.answer()

    def unvisited_fields(self) -> list[Field[Any]]:
        return [*super().unvisited_fields(), Number("total", len(self.unvisited))]

    def compare_fields(self) -> list[Field[Any]]:
        return [field for field in super().compare_fields() if field.name != "value"]
