"""A weighted graph on a grid, drawn only if no edges cross and no label touches anything."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from generator.figures.shapes import Bounds, Box, Figure, Line, Shape, Text, Tip, around, framed, text_width
from generator.files.values import printed
from generator.search.space import Graph

Point = tuple[float, float]
Places = Mapping[str, Sequence[float]]
Pair = tuple[str, str]
COLUMN, ROW, RADIUS = 88, 62, 16
COLUMNS, ROWS = 6, 4
MOST_NODES = 14
TAG = (22, 13)  # room kept clear around a cost


def graph_figure(graph: Graph, places: Places, shows_h: bool) -> Figure:
    """`places` has each node's column and row."""
    shapes: list[Shape] = []
    for tail, head, cost in graph.edges:
        shapes += _edge(_point(places[tail]), _point(places[head]), printed(cost), graph.is_directed)
    for node in graph.nodes:
        x, y = _point(places[node])
        style = "goal" if graph.is_goal(node) else "evaluated" if node == graph.start else "node"
        shapes.append(Box(style, x, y, 2 * RADIUS, 2 * RADIUS, RADIUS))
        shapes.append(Text("value", x, y - 5 * shows_h, node))
        shapes += [Text("note", x, y + 4.5, f"h={printed(graph.h(node))}")] if shows_h else []
    return framed(shapes)


def _point(place: Sequence[float]) -> Point:
    return place[0] * COLUMN, place[1] * ROW


def _edge(start: Point, end: Point, cost: str, is_directed: bool) -> Iterator[Shape]:
    length = math.dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length

    def at(distance: float) -> Point:
        return start[0] + dx * distance, start[1] + dy * distance

    # The edge is interrupted where its cost stands.
    half = min((text_width(cost, "name") / 2 + 2) / max(abs(dx), 0.01), 5.5 / max(abs(dy), 0.01))
    yield Line("edge", *at(RADIUS), *at(length / 2 - half))
    yield Line("edge", *at(length / 2 + half), *at(length - RADIUS))
    yield Text("name", *at(length / 2), cost)
    if is_directed:
        yield Tip("edge", *at(length - RADIUS - 6.5), *at(length - RADIUS - 0.3))


def clashes(edge: Pair, others: Sequence[Pair], places: Places) -> int:
    """How many nodes and edges this edge, or its label, runs into."""
    line = _line(edge, places)
    nodes = (_point(place) for node, place in places.items() if node not in edge)
    count = sum(line.crosses(around(x, y, 2 * RADIUS + 6, 2 * RADIUS + 6)) for x, y in nodes)
    for other in others:
        second = _line(other, places)
        is_near = line.crosses(_label(second)) or second.crosses(_label(line))
        count += is_near or (not {*edge} & {*other} and _intersect(line, second))
    return count


def _line(edge: Pair, places: Places) -> Line:
    return Line("edge", *_point(places[edge[0]]), *_point(places[edge[1]]))


def _label(line: Line) -> Bounds:
    return around((line.x + line.to_x) / 2, (line.y + line.to_y) / 2, *TAG)


def _intersect(a: Line, b: Line) -> bool:
    def separates(line: Line, other: Line) -> bool:
        ends = ((other.x, other.y), (other.to_x, other.to_y))
        first, second = ((line.to_x - line.x) * (y - line.y) - (line.to_y - line.y) * (x - line.x) for x, y in ends)
        return first * second < 0

    return separates(a, b) and separates(b, a)


def found_places(graph: Graph) -> Places | None:
    """Places for an instructor's graph, by simulated annealing; None if it finds no clean drawing."""
    edges = [(tail, head) for tail, head, _ in graph.edges]
    if not _is_drawable(graph, edges):
        return None
    dice, cells = random.Random(0).random, list(product(range(COLUMNS), range(ROWS)))
    places: dict[str, Sequence[float]] = dict(zip(graph.nodes, cells, strict=False))
    best, least, energy = None, math.inf, _energy(graph, edges, places)
    for step in range(steps := 250 * len(places)):
        node, cell = graph.nodes[int(dice() * len(places))], cells[int(dice() * len(cells))]
        trial = {name: cell if name == node else places[node] if at == cell else at for name, at in places.items()}
        if sum(score := _energy(graph, edges, trial)) < sum(energy) - 4 * (1 - step / steps) * math.log(1 - dice()):
            places, energy = trial, score
            if not energy[0] and energy[1] < least:
                best, least = places, energy[1]
    return best


def _is_drawable(graph: Graph, edges: list[Pair]) -> bool:
    import networkx as nx

    is_simple = len({frozenset(edge) for edge in edges if edge[0] != edge[1]}) == len(edges)
    labels = [*graph.nodes, *(f"h={printed(graph.h(node))}" for node in graph.nodes)]
    fits = all(text_width(label, "name") < 1.7 * RADIUS for label in labels)
    fits &= all(text_width(printed(edge[2]), "name") < TAG[0] - 3 for edge in graph.edges)
    return len(graph.nodes) <= MOST_NODES and is_simple and fits and nx.is_planar(nx.Graph(edges))


def _energy(graph: Graph, edges: list[Pair], places: Places) -> tuple[float, float]:
    """Clashes, and then long edges and a start that is not on the left."""
    count = sum(clashes(edge, edges[:index], places) for index, edge in enumerate(edges))
    length = sum(math.dist(places[tail], places[head]) ** 2 for tail, head in edges) / 2
    return 8 * count, length + places[graph.start][0] - places[graph.goals[0]][0]
