"""The options of the kind `graph`."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from generator.kinds.graphs.shapes import Quality
from generator.kinds.searches.options import SearchOptions
from generator.model.options import Choices, Presets


class GraphOptions(SearchOptions):
    first_presets: ClassVar[Presets] = {
        "easy": {"nodes": 7, "algorithms": ["bfs", "astar"], "heuristic": "consistent"},
        "medium": {"nodes": 9, "algorithms": ["ucs", "greedy", "astar"], "heuristic": "consistent"},
        "hard": {"nodes": 12, "algorithms": ["greedy", "astar", "idastar"], "heuristic": "inconsistent"},
    }
    presets: ClassVar[Presets] = {
        "easy": first_presets["easy"],
        "medium": {**first_presets["medium"], "heuristic": "mixed"},
        "hard": {**first_presets["hard"], "heuristic": "mixed"},
    }

    nodes: Annotated[int, Field(ge=7, le=12)] = Field(description="in the graph")
    heuristic: Literal[Quality, "mixed"] = Field(description="inconsistent ones are admissible; mixed deals all three")
    directed: bool = Field(True, description="arrows, or edges that go both ways")
    file: str | None = Field(None, description="your own graph (JSON or TOML)")
    parts: Choices[Literal["search", "heuristic", "optimal", "range"]] = ["search", "heuristic", "optimal", "range"]  # noqa: RUF012
