"""The options of the kinds `puzzle`, `jugs` and `hanoi`."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field, field_validator

from generator.kinds.shared.searches.options import SearchOptions
from generator.model.options import Choices, Presets
from generator.search.algorithms import SOLVERS, Algorithm


class PuzzleOptions(SearchOptions):
    expansions: Annotated[int, Field(ge=3, le=20)] = Field(description="wanted of the first algorithm")
    order: Literal["given", "reverse"] = Field("given", description="order of actions")
    ties: Literal["older", "newer"] = Field("older", description="which open node goes first at equal value")
    position: str | None = Field(None, description="your own, the same for everyone")
    parts: Choices[Literal["search"]] = ["search"]  # noqa: RUF012

    @field_validator("algorithms")
    @classmethod
    def _forward(cls, algorithms: list[Algorithm]) -> list[Algorithm]:
        if wrong := [name for name in algorithms if SOLVERS[name].goes_backward]:
            raise ValueError(f"'{wrong[0]}' is only for the kind 'graph'")
        return algorithms


class EightPuzzleOptions(PuzzleOptions):
    presets: ClassVar[Presets] = {
        "easy": {"algorithms": ["astar"], "expansions": 5},
        "medium": {"algorithms": ["astar"], "expansions": 7},
        "hard": {"algorithms": ["astar"], "expansions": 10},
    }

    heuristic: Literal["manhattan", "misplaced"] = Field("manhattan", description="distances, or tiles out of place")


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


class HanoiOptions(PuzzleOptions):
    presets: ClassVar[Presets] = {
        "easy": {"algorithms": ["astar"], "expansions": 5},
        "medium": {"algorithms": ["astar"], "expansions": 11},
        "hard": {"algorithms": ["astar"], "expansions": 15},
    }
