"""The options of the kind `graph`."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field, model_validator

from generator.kinds.graph.random_graphs import Quality
from generator.kinds.shared.searches.options import SearchOptions
from generator.model.options import Choices, Presets, added_option

GraphPart = Literal["search", "heuristic", "optimal", "range", "identify", "dominates"]


class GraphOptions(SearchOptions):
    presets: ClassVar[Presets] = {
        "easy": {"nodes": 7, "algorithms": ["bfs", "astar"], "heuristic": "consistent"},
        "medium": {"nodes": 9, "algorithms": ["ucs", "greedy", "astar"], "heuristic": "mixed"},
        "hard": {"nodes": 12, "algorithms": ["greedy", "astar", "idastar"], "heuristic": "mixed"},
    }

    nodes: Annotated[int, Field(ge=7, le=12)] = Field(description="in the graph")
    heuristic: Literal[Quality, "mixed"] = Field(description="inconsistent ones are admissible; mixed deals all three")
    directed: bool = Field(True, description="arrows, or edges that go both ways")
    dead_end: bool = added_option(False, "one node leads nowhere, and has h = ∞")
    file: str | None = Field(None, description="your own graph (JSON or TOML)")
    parts: Choices[GraphPart] = ["search", "heuristic", "optimal", "range"]  # noqa: RUF012

    @model_validator(mode="after")
    def _can_end(self) -> "GraphOptions":
        if self.dead_end and not self.directed:
            raise ValueError("dead_end: an edge that goes both ways always leads back; leave out directed")
        return self
