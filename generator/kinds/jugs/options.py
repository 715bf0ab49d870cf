"""The options of the kind `jugs`."""

from typing import ClassVar

from pydantic import Field, field_validator

from generator.kinds.shared.puzzles.options import PuzzleOptions
from generator.model.options import Choices, Presets
from generator.search.algorithms import SOLVERS, Algorithm


class JugsOptions(PuzzleOptions):
    presets: ClassVar[Presets] = {
        "easy": {"algorithms": ["dfs"], "expansions": 5},
        "medium": {"algorithms": ["bfs"], "expansions": 8},
        "hard": {"algorithms": ["bfs"], "expansions": 12},
    }

    algorithms: Choices[Algorithm] = Field(description="one part each; none that needs a heuristic")

    @field_validator("algorithms")
    @classmethod
    def _without_heuristic(cls, algorithms: list[Algorithm]) -> list[Algorithm]:
        blind = [
            name for name, solver in SOLVERS.items() if solver.measure in ("depth", "g") and not solver.goes_backward
        ]
        if wrong := [name for name in algorithms if name not in blind]:
            raise ValueError(f"'{wrong[0]}' needs a heuristic, and the jugs have none; use one of: {', '.join(blind)}")
        return algorithms
