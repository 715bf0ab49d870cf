"""A weighted graph, as exam.json stores it."""

from typing import Annotated, Self

from pydantic import Field, FiniteFloat, model_validator

from generator import limits
from generator.model.instance import Instance, StaticValue
from generator.search.space import Graph

Cost = Annotated[StaticValue, Field(ge=0, le=limits.VALUE)]
Estimate = Annotated[StaticValue, Field(ge=0)]
Coordinate = Annotated[FiniteFloat, Field(ge=0, le=10)]


class GraphInstance(Instance):
    """A random graph also has its drawing, `places`, and the `probe` whose h the part `range` asks about."""

    start: str
    goals: Annotated[list[str], Field(min_length=1)]
    directed: bool
    edges: Annotated[list[tuple[str, str, Cost]], Field(min_length=1)]
    h: dict[str, Estimate]
    h2: dict[str, Estimate] | None = None
    places: dict[str, tuple[Coordinate, Coordinate]] | None = None
    probe: str | None = None

    @model_validator(mode="after")
    def _names_its_own_nodes(self) -> Self:
        nodes, places = self.graph.arcs.keys(), self.places
        if self.probe is not None and self.probe not in nodes:
            raise ValueError(f"probe: '{self.probe}' is not a node")
        if places is not None and (places.keys() != nodes or len({*places.values()}) < len(places)):
            raise ValueError("places: each node needs a place of its own")
        if places is not None and any(tail == head for tail, head, _ in self.edges):
            raise ValueError("edges: a loop cannot be drawn")
        return self

    @classmethod
    def of(cls, graph: Graph, **drawing: object) -> Self:
        given = {"start": graph.start, "goals": graph.goals, "directed": graph.is_directed, "edges": graph.edges}
        return cls.model_validate({**given, "h": graph.heuristic, **drawing})

    @property
    def graph(self) -> Graph:
        return Graph(self.start, self.goals, self.directed, self.edges, self.h)

    @property
    def identity(self) -> str:
        return self.model_dump_json(exclude={"places", "probe", "h2"})
