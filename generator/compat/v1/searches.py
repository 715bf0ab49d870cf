"""What edition 1 did otherwise in every search, and in every puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from generator.files.built_in import TEMPLATES
from generator.kinds.shared.puzzles.problem import PuzzleProblem
from generator.kinds.shared.searches.problem import Run, SearchProblem
from generator.kinds.shared.searches.views import RunView
from generator.model.fields import Field, Number
from generator.search.trace import SearchTrace


@dataclass(frozen=True)
class RunViewV1(RunView):
    order: Sequence[str]
    """The expansions, as states or actions. No field holds them, so the key gives them with the working."""


class SearchV1(SearchProblem[Any, Any]):
    """It asked for the number of expansions, and not for their order."""

    templates = TEMPLATES / "compat/v1/searches"

    def search_fields(self, trace: SearchTrace) -> list[Field[Any]]:
        kept = [field for field in super().search_fields(trace) if field.name != "expanded"]
        return [*kept, Number("expanded_count", len(trace.expanded), weight=2)]

    def run_view(self, run: Run) -> RunView:
        return RunViewV1(**vars(run.view), order=[*map(self.state_name, self.expanded_field(run.trace).expected)])


class PuzzleV1(SearchV1, PuzzleProblem):
    """A class took its length from the whole list of positions, however few of them had it."""

    least_common = 1

    @classmethod
    def pilot_positions(cls) -> Sequence[str]:
        return cls.positions()
