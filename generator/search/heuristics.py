"""A graph's heuristic against its true distances."""

from functools import cached_property
from itertools import islice
from math import inf
from typing import NamedTuple

import networkx as nx

from generator.search.guarantees import Premises
from generator.search.space import Edge, Graph
from generator.search.trace import DIGITS


class ArcLimit(NamedTuple):
    """What one arc demands of h at one of its ends."""

    arc: Edge
    value: float


class HeuristicAnalysis:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.arcs: list[Edge] = [(node, arc.state, arc.cost) for node in graph.nodes for arc in graph.arcs[node]]
        self.network: nx.DiGraph[str] = nx.DiGraph()
        self.network.add_nodes_from(graph.nodes)
        self.network.add_weighted_edges_from(sorted(self.arcs, key=lambda arc: -arc[2]))  # the cheapest stays

    @cached_property
    def true(self) -> dict[str, float]:
        """h*: each node's least cost to a goal."""
        found = nx.multi_source_dijkstra_path_length(self.network.reverse(copy=False), set(self.graph.goals))
        return {node: round(found.get(node, inf), DIGITS) for node in self.graph.nodes}

    def best_path(self, node: str) -> list[str]:
        """Empty if no goal can be reached."""
        if self.true[node] == inf:
            return []
        return list(nx.multi_source_dijkstra(self.network.reverse(copy=False), set(self.graph.goals), node)[1])[::-1]

    def has_one_optimal_path(self) -> bool:
        """Counted along the arcs that lose nothing; a cycle of them, at no cost, makes for several."""
        true, node, seen = self.true, self.graph.start, set()
        while node not in self.graph.goals:
            best = {
                arc.state for arc in self.graph.arcs[node] if round(arc.cost + true[arc.state], DIGITS) == true[node]
            }
            if len(best) != 1 or node in seen or true[node] == inf:
                return False
            seen.add(node)
            node = best.pop()
        return True

    def other_paths(self, count: int) -> list[list[str]]:
        """The cheapest few to the nearest goal."""
        best = self.best_path(self.graph.start)
        return list(islice(nx.shortest_simple_paths(self.network, best[0], best[-1], "weight"), count)) if best else []

    @cached_property
    def overestimated(self) -> list[str]:
        return [node for node in self.graph.nodes if self.graph.h(node) > self.true[node]]

    @cached_property
    def violations(self) -> list[Edge]:
        """Arcs along which h falls by more than the cost."""
        h = self.graph.h
        return [(tail, head, cost) for tail, head, cost in self.arcs if h(tail) > round(cost + h(head), DIGITS)]

    @property
    def is_admissible(self) -> bool:
        return not self.overestimated

    @property
    def is_consistent(self) -> bool:
        return not self.violations and not any(map(self.graph.h, self.graph.goals))

    @property
    def premises(self) -> Premises:
        return Premises(len({cost for _, _, cost in self.arcs}) == 1, self.is_admissible, self.is_consistent)

    def ceilings(self, node: str) -> list[ArcLimit]:
        arcs = (arc for arc in self.arcs if arc[0] == node != arc[1])
        return [ArcLimit(arc, round(arc[2] + self.graph.h(arc[1]), DIGITS)) for arc in arcs]

    def floors(self, node: str) -> list[ArcLimit]:
        arcs = (arc for arc in self.arcs if arc[1] == node != arc[0])
        return [ArcLimit(arc, round(self.graph.h(arc[0]) - arc[2], DIGITS)) for arc in arcs]

    def admissible_range(self, node: str) -> tuple[float, float] | None:
        """The values of h(node) that make h admissible, the rest being as they are; None if there are none."""
        return None if set(self.overestimated) - {node} else _solution([0], [self.true[node]])

    def consistent_range(self, node: str) -> tuple[float, float] | None:
        is_wrong_elsewhere = any(node not in arc[:2] for arc in self.violations)
        if is_wrong_elsewhere or any(self.graph.h(goal) for goal in self.graph.goals if goal != node):
            return None
        ceilings = [0 if node in self.graph.goals else inf, *(limit.value for limit in self.ceilings(node))]
        return _solution([0, *(limit.value for limit in self.floors(node))], ceilings)


def _solution(floors: list[float], ceilings: list[float]) -> tuple[float, float] | None:
    return (max(floors), min(ceilings)) if max(floors) <= min(ceilings) else None
