"""What a search needs to know about a single-agent problem, and the weighted graph."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, Protocol

from generator.files.sorting import alphabetical

BACKWARD = "backward"
"""The action of an arc that is followed against its direction."""


class Arc(NamedTuple):
    state: str
    cost: float = 1
    action: str = ""


class Space(Protocol):
    @property
    def start(self) -> str: ...

    def is_goal(self, state: str) -> bool: ...

    def successors(self, state: str) -> Sequence[Arc]:
        """In the order in which the problem lists them."""

    def h(self, state: str) -> float: ...


Edge = tuple[str, str, float]


@dataclass(frozen=True)
class Graph:
    start: str
    goals: Sequence[str]
    is_directed: bool
    edges: Sequence[Edge]
    heuristic: Mapping[str, float]

    @cached_property
    def arcs(self) -> dict[str, list[Arc]]:
        """For every node, also one that no edge leaves."""
        arcs: dict[str, list[Arc]] = {node: [] for node in (self.start, *self.goals)}
        for tail, head, cost in self.edges:
            arcs.setdefault(tail, []).append(Arc(head, cost))
            arcs.setdefault(head, []).extend([] if self.is_directed or head == tail else [Arc(tail, cost)])
        return arcs

    @cached_property
    def predecessors(self) -> dict[str, list[Arc]]:
        """In alphabetical order."""
        arcs: dict[str, list[Arc]] = {node: [] for node in self.arcs}
        for tail in sorted(self.arcs, key=alphabetical):
            for arc in self.arcs[tail]:
                arcs[arc.state].append(Arc(tail, arc.cost, BACKWARD))
        return arcs

    @cached_property
    def nodes(self) -> list[str]:
        """The start, the others by name, and the goals."""
        return sorted(self.arcs, key=lambda node: (node != self.start, node in self.goals, alphabetical(node)))

    @property
    def is_alphabetical(self) -> bool:
        return all(
            alphabetical(a.state) < alphabetical(b.state) for arcs in self.arcs.values() for a, b in pairwise(arcs)
        )

    def is_goal(self, state: str) -> bool:
        return state in self.goals

    def successors(self, state: str) -> Sequence[Arc]:
        return self.arcs[state]

    def h(self, state: str) -> float:
        return self.heuristic.get(state, 0)
