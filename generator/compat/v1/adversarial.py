"""What edition 1 asked of alpha-beta, in every game."""

from typing import Any

from generator.files.built_in import TEMPLATES
from generator.games.trace import Trace
from generator.kinds.shared.adversarial.problem import AdversarialProblem
from generator.model.fields import Field, Number


class AdversarialV1(AdversarialProblem[Any, Any]):
    """It asked how many nodes and cutoffs there are, and not which. List it before the kind's own class."""

    templates = TEMPLATES / "compat/v1/adversarial"

    def search_fields(self, trace: Trace) -> list[Field[Any]]:
        return [
            Number("generated_count", len(trace.generated)),
            Number("evaluated_count", len(trace.evaluated)),
            Number("cutoffs_count", len(trace.cutoffs)),
        ]
