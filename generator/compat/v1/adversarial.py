"""What edition 1 asked of alpha-beta, in every game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from generator.files.built_in import TEMPLATES
from generator.games.trace import Trace
from generator.kinds.shared.adversarial.problem import AdversarialProblem
from generator.kinds.shared.adversarial.views import AlphaBetaView
from generator.model.fields import Field, Number
from generator.model.part import Part


@dataclass(frozen=True)
class AlphaBetaViewV1(AlphaBetaView):
    """`node_fields` has the nodes that were counted, which the key lists as the model of the working."""

    node_fields: Sequence[Field[Any]]


class AdversarialV1(AdversarialProblem[Any, Any]):
    """It asked how many nodes and cutoffs there are, and not which. List it before the kind's own class."""

    templates = TEMPLATES / "compat/v1/adversarial"

    def search_fields(self, trace: Trace) -> list[Field[Any]]:
        return [
            Number("generated_count", len(trace.generated)),
            Number("evaluated_count", len(trace.evaluated)),
            Number("cutoffs_count", len(trace.cutoffs)),
        ]

    def part(self, name: str) -> Part:
        part = super().part(name)
        if not isinstance(view := part.subject, AlphaBetaView):
            return part
        return replace(part, subject=AlphaBetaViewV1(view.search, view.place, view.game, self.node_fields(self.trace)))
