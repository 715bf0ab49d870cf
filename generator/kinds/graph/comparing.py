"""The parts that compare: which algorithm gave an order of expansions, and which of two heuristics dominates."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from generator import limits
from generator.kinds.graph.views import Comparison, DominatesView, IdentifyView, Suspect
from generator.model.abilities import attempts
from generator.model.stream import Stream
from generator.search.algorithms import run_search
from generator.search.heuristics import HeuristicAnalysis
from generator.search.space import Graph
from generator.search.trace import SearchRules, SearchTrace, SuccessorOrder

SUSPECTS = ("bfs", "dfs", "ucs", "greedy", "astar")
VERDICTS = ("h", "h2", "neither")
Heuristic = Mapping[str, float]


def suspects(graph: Graph, order: SuccessorOrder) -> dict[str, SearchTrace]:
    rules = (SearchRules(name, order=order, most_expansions=limits.PRINTED_STEPS) for name in SUSPECTS)
    return {each.algorithm: run_search(graph, each) for each in rules}


def unmistakable(traces: Mapping[str, SearchTrace]) -> list[str]:
    """Those that reach a goal with an order that no other gives."""
    times = Counter(tuple(trace.expanded) for trace in traces.values())
    return [name for name, trace in traces.items() if trace.goal and times[tuple(trace.expanded)] == 1]


def _first_difference(trace: SearchTrace, other: SearchTrace) -> tuple[int, str | None]:
    """The step, from 1, at which it parts from the other, and what it expands there; None if it has ended."""
    states, given = [*trace.expanded, None], [*other.expanded, None]
    return next(
        (step, state) for step, (state, shown) in enumerate(zip(states, given, strict=False), 1) if state != shown
    )


def identification(traces: Mapping[str, SearchTrace], culprit: str) -> IdentifyView:
    shown = traces[culprit]
    differences = {name: _first_difference(trace, shown) for name, trace in traces.items() if name != culprit}
    rows = [Suspect(name, trace.expanded, *differences.get(name, (0, None))) for name, trace in traces.items()]
    return IdentifyView(shown.expanded, culprit, rows)


class Dominance(NamedTuple):
    """The nodes at which h is the greater, those at which h2 is, and those at which h2 overestimates."""

    above: list[str]
    below: list[str]
    overestimated: list[str]

    @property
    def verdict(self) -> str:
        return "neither" if bool(self.above) == bool(self.below) else "h" if self.above else "h2"


def dominance(graph: Graph, second: Heuristic, true: Heuristic) -> Dominance:
    rows = [(node, graph.h(node), second.get(node, 0)) for node in graph.nodes]
    above, below = [node for node, h, h2 in rows if h > h2], [node for node, h, h2 in rows if h < h2]
    return Dominance(above, below, [node for node, _, h2 in rows if h2 > true[node]])


def comparison(analysis: HeuristicAnalysis, second: Heuristic) -> DominatesView:
    graph, true = analysis.graph, analysis.true
    found = dominance(graph, second, true)
    states = [Comparison(node, graph.h(node), second.get(node, 0), true[node]) for node in graph.nodes]
    admissible = [name for name, faults in (("h", analysis.overestimated), ("h2", found.overestimated)) if not faults]
    return DominatesView(states, found.verdict, admissible, *found)


def second_heuristic(graph: Graph, true: Heuristic, stream: Stream) -> Heuristic:
    """Where neither dominates, one node alone shows it, so every node must be looked at."""
    verdict, may_overestimate = stream.choice(VERDICTS), stream.chance(0.4)
    nodes = [node for node in graph.nodes if node not in graph.goals and math.isfinite(graph.h(node))]
    for _ in attempts("a second heuristic that differs from the first (nodes, heuristic)"):
        sign = {"h": -1, "h2": 1}.get(verdict) or stream.choice((-1, 1))
        odd, second = stream.choice(nodes) if verdict == "neither" else None, dict(graph.heuristic)
        for node in nodes:
            moved = max(
                0, graph.h(node) + (-sign * stream.between(1, 2) if node == odd else sign * stream.between(0, 3))
            )
            second[node] = moved if may_overestimate else min(moved, max(true[node], graph.h(node)))
        if dominance(graph, second, true).verdict == verdict and second != graph.heuristic:
            break
        may_overestimate |= stream.chance(0.05)
    return second
