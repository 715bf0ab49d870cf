"""An instructor's graph, from JSON or TOML."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field

from generator import limits
from generator.errors import InputError, log, refuse, suggestion
from generator.files.data import Strict, read_data, validated
from generator.files.values import Name, Value


def _listed(goals: object) -> object:
    return goals if isinstance(goals, list) else [goals]


def _with_cost(edge: object) -> object:
    return [*edge, 1] if isinstance(edge, list) and len(edge) == 2 else edge


Edge = Annotated[tuple[Name, Name, Value], BeforeValidator(_with_cost)]


class GraphFile(Strict):
    start: Name
    goals: Annotated[list[Name], Field(min_length=1), BeforeValidator(_listed)]
    directed: bool = True
    edges: Annotated[list[Edge], Field(min_length=1, max_length=limits.ROWS)]
    h: dict[Name, Value] = Field(default_factory=dict)


def read_graph(path: Path) -> GraphFile:
    data = read_data(path)
    try:
        file = validated(GraphFile, data)
        refuse(_problems(file))
    except InputError as error:
        raise error.at(path) from None
    linked = {node for edge in file.edges for node in edge[:2]}
    for name in sorted({file.start, *file.goals} - linked):
        log.warning(f"{path}: no edge touches '{name}'; check its spelling")
    return file


def _problems(file: GraphFile) -> Iterator[str]:
    """A node exists if an edge names it, or, for a start or goal with no edges, if it has an h."""
    nodes = dict.fromkeys(node for edge in file.edges for node in edge[:2])
    if len(nodes) > limits.STATES:
        yield f"{len(nodes):,} nodes are past the limit of {limits.STATES:,}"
    for key, names in (("start", [file.start]), ("goals", file.goals)):
        for name in (name for name in names if name not in nodes and name not in file.h):
            yield f"{key}: unknown node '{name}' (if it has no edges, give it an h); {suggestion(name, nodes)}"
    for name, value in file.h.items():
        if name not in nodes and name not in (file.start, *file.goals):
            yield f"h: unknown node '{name}'; {suggestion(name, nodes)}"
        if not 0 <= value < math.inf:
            yield f"h: {name} has the value {value}; it must be finite and not negative"
    for tail, head, cost in file.edges:
        if not 0 <= cost < math.inf:
            yield f"edges: {tail} -> {head} has the cost {cost}; it must be finite and not negative"
    for name in (name for name in nodes if not 0 < len(name) <= limits.NAME_LENGTH):
        yield f"edges: the name '{name:.40}' must have 1 to {limits.NAME_LENGTH} characters"
