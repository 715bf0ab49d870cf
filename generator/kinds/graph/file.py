"""An instructor's graph, from JSON or TOML."""

import math
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field

from generator import limits
from generator.errors import InputError, log, refuse, suggestion
from generator.files.data import Json, Strict, read_data, validated
from generator.files.text import tidy
from generator.files.values import Name, Value

# Each suggestion compares a name with every node.
SUGGESTIONS = 10


def _listed(given: object) -> list[object]:
    return given if isinstance(given, list) else [given]


def _with_cost(edge: object) -> object:
    return [*edge, 1] if isinstance(edge, list) and len(edge) == 2 else edge


Edge = Annotated[tuple[Name, Name, Value], BeforeValidator(_with_cost)]


class GraphFile(Strict):
    start: Name
    goals: Annotated[list[Name], Field(min_length=1), BeforeValidator(_listed)]
    directed: bool = True
    edges: Annotated[list[Edge], Field(min_length=1, max_length=limits.ROWS)]
    h: dict[Name, Value] = Field(default_factory=dict)
    h2: dict[Name, Value] | None = None


def read_graph(path: Path) -> GraphFile:
    data = read_data(path)
    try:
        _check_size(data)
        file = validated(GraphFile, data)
        refuse(_problems(file))
    except InputError as error:
        raise error.at(path) from None
    linked = {node for edge in file.edges for node in edge[:2]}
    for name in sorted({file.start, *file.goals} - linked):
        log.warning(f"{path}: no edge touches '{name}'; check its spelling")
    return file


def _check_size(data: Json) -> None:
    """Before anything else, so that a huge file earns one line rather than thousands."""
    edges, h = _listed(data.get("edges", [])), data.get("h")
    if len(edges) > limits.ROWS:
        raise InputError(f"{len(edges):,} edges are past the limit of {limits.ROWS:,}")
    ends = [node for edge in edges if isinstance(edge, list) for node in edge[:2]]
    named = [*ends, *_listed(data.get("goals", [])), *(h if isinstance(h, dict) else ())]
    if (count := len({tidy(str(name)) for name in named})) > limits.STATES:
        raise InputError(f"{count:,} nodes are past the limit of {limits.STATES:,}")


def _unknown_nodes(file: GraphFile, nodes: Collection[str]) -> Iterator[tuple[str, str]]:
    """A node exists if an edge names it, or, for a start or goal with no edges, if it has an h."""
    for key, names in (("start", [file.start]), ("goals", file.goals)):
        for name in (name for name in names if name not in nodes and name not in file.h):
            yield name, f"{key}: unknown node '{name}' (if it has no edges, give it an h)"
    for key, estimates in (("h", file.h), ("h2", file.h2 or {})):
        for name in (name for name in estimates if name not in nodes and name not in (file.start, *file.goals)):
            yield name, f"{key}: unknown node '{name}'"


def _problems(file: GraphFile) -> Iterator[str]:
    nodes = dict.fromkeys(node for edge in file.edges for node in edge[:2])
    for count, (name, problem) in enumerate(_unknown_nodes(file, nodes)):
        yield f"{problem}; {suggestion(name, nodes) if count < SUGGESTIONS else 'check its spelling'}"
    for key, estimates in (("h", file.h), ("h2", file.h2 or {})):
        yield from (
            f"{key}: {name} has the value {h}; it must not be negative" for name, h in estimates.items() if h < 0
        )
    for tail, head, cost in file.edges:
        if not 0 <= cost < math.inf:
            yield f"edges: {tail} -> {head} has the cost {cost}; it must be finite and not negative"
    for name in dict.fromkeys([*nodes, file.start, *file.goals]):
        if not 0 < len(name) <= limits.NAME_LENGTH:
            yield f"the name '{name:.60}' must have 1 to {limits.NAME_LENGTH} characters"
