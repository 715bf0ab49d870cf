"""Random plane graphs, their costs, and heuristics of a chosen quality."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import Literal

from generator.kinds.graph.drawing.places import Pair, clashes
from generator.model.stream import Stream
from generator.search.heuristics import HeuristicAnalysis
from generator.search.space import Graph

Quality = Literal["consistent", "inconsistent", "inadmissible"]
START, GOAL, NAMES = "S", "G", "ABCDEFHJKL"
EDGES_PER_NODE = 1.75


def random_shape(nodes: int, is_directed: bool, stream: Stream) -> tuple[Graph, dict[str, list[float]]]:
    """Unit costs, and each node's column and row. Arcs run from left to right, so there are no cycles."""
    columns = 2 if nodes == 7 and stream.chance(0.5) else 3 if nodes <= 10 else 4
    sizes = [2] * columns if nodes - 2 >= 2 * columns else stream.shuffled([2, 2, 1])
    while sum(sizes) < nodes - 2:
        sizes[stream.choice([column for column in range(columns) if sizes[column] < 3])] += 1
    rows = {1: [[1.0]], 2: [[0.0, 2.0], [0.4, 1.6], [0.0, 1.2], [0.8, 2.0]], 3: [[0.0, 1.0, 2.0]]}
    inner = [[c + 1.0, r * 1.15] for c, size in enumerate(sizes) for r in stream.shuffled(stream.choice(rows[size]))]
    names = [START, *stream.shuffled(NAMES[: nodes - 2]), GOAL]
    places = dict(zip(names, [[0.0, 1.15], *inner, [columns + 1.0, 1.15]], strict=True))
    pairs = [pair for pair in combinations(names, 2) if places[pair[1]][0] - places[pair[0]][0] <= 2]
    edges: list[Pair] = []
    for pair in sorted(pairs, key=lambda pair: math.dist(places[pair[0]], places[pair[1]]) + 1.1 * stream.fraction()):
        if len(edges) < EDGES_PER_NODE * nodes and not clashes(pair, edges, places):
            edges.append(pair)
    listed = sorted(edges if is_directed else ((min(edge), max(edge)) for edge in edges))
    return Graph(START, [GOAL], is_directed, [(tail, head, 1) for tail, head in listed], {}), places


def is_connected(graph: Graph, dead_end: str | None = None) -> bool:
    """Every node but the dead end lies on some way from the start to the goal."""
    entered = {arc.state for arcs in graph.arcs.values() for arc in arcs}
    has_way_out = all(graph.arcs[node] for node in graph.nodes if node not in (GOAL, dead_end))
    if not has_way_out or not entered >= {*graph.nodes} - {START}:
        return False
    return all(cost < math.inf for node, cost in HeuristicAnalysis(graph).true.items() if node != dead_end)


def with_costs(graph: Graph, stream: Stream) -> Graph:
    return replace(graph, edges=[(tail, head, stream.between(1, 9)) for tail, head, _ in graph.edges])


def with_heuristic(
    graph: Graph, true: dict[str, float], quality: Quality, stream: Stream, hides_dead_end: bool = False
) -> Iterator[tuple[Graph, str]]:
    """The graph with a heuristic of that quality, if one comes up, and the node that spoils it or could.

    True distances under lower costs are always consistent; the other qualities then change one node.
    """
    cheaper = [(tail, head, stream.between(max(1, int(cost) // 2), int(cost))) for tail, head, cost in graph.edges]
    h = HeuristicAnalysis(replace(graph, edges=cheaper)).true
    node = stream.choice([each for each in graph.nodes[1:-1] if h[each] < math.inf])
    for dead_end in [each for each in graph.nodes if h[each] == math.inf and hides_dead_end]:
        h[dead_end] = max(1, *(h[tail] - cost for tail, head, cost in graph.edges if head == dead_end))
    if quality != "consistent":
        most = int(true[node])
        h[node] = most + stream.between(1, 5) if quality == "inadmissible" else stream.choice([most, most // 4])
    changed = replace(graph, heuristic=h)
    if quality == "consistent" or HeuristicAnalysis(changed).violations:
        yield changed, node
