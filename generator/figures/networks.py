"""Small graphs: named nodes, the lines and arrows between them, and where to put them."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations, permutations, product

from generator.figures.page import current_page
from generator.figures.shapes import Box, Line, Shape, Text, Tip, text_width

Point = tuple[float, float]
Edge = tuple[str, str]
TIP = 6.5
NODE = 22
LAYER, GAP = 44, 40
# More nodes keep the order in which they are given.
MOST_REORDERED = 6
MOST_ARRANGEMENTS = 400


def length_of(line: Line) -> float:
    # Unlike hypot, a square root is rounded alike on every machine.
    dx, dy = line.to_x - line.x, line.to_y - line.y
    return math.sqrt(dx * dx + dy * dy)


def along(line: Line, distance: float) -> Point:
    share = distance / max(length_of(line), 0.01)
    return line.x + (line.to_x - line.x) * share, line.y + (line.to_y - line.y) * share


def rim(frame: Box, towards: Box) -> Point:
    """Where the line to the other node leaves this one's frame."""
    line = Line("edge", frame.x, frame.y, towards.x, towards.y)
    dx, dy = (abs(step) / length_of(line) for step in (towards.x - frame.x, towards.y - frame.y))
    distance = min(frame.width / 2 / max(dx, 1e-9), frame.height / 2 / max(dy, 1e-9))
    corner_x, corner_y = frame.width / 2 - frame.radius, frame.height / 2 - frame.radius
    if distance * dx > corner_x and distance * dy > corner_y:
        aside = dx * corner_y - dy * corner_x
        distance = dx * corner_x + dy * corner_y + math.sqrt(max(0, frame.radius * frame.radius - aside * aside))
    return along(line, distance)


def node_frame(name: str, x: float, y: float, style: str = "node") -> Box:
    """A circle, or longer if the name needs it."""
    return Box(style, x, y, max(NODE, math.ceil(text_width(name, "value")) + 10), NODE, NODE / 2)


def node(name: str, x: float, y: float, style: str = "node") -> list[Shape]:
    return [node_frame(name, x, y, style), Text("value", x, y, name)]


def arrow(x: float, y: float, to_x: float, to_y: float, style: str = "edge") -> list[Shape]:
    length = length_of(line := Line(style, x, y, to_x, to_y))
    return [Line(style, x, y, *along(line, length - 2)), Tip(style, *along(line, length - TIP), to_x, to_y)]


def between(tail: Box, head: Box, style: str = "edge") -> Line:
    """From frame to frame."""
    return Line(style, *rim(tail, head), *rim(head, tail))


def labelled(line: Line, text: str) -> list[Shape]:
    """The line is interrupted where its label stands."""
    length = length_of(line)
    dx, dy = abs(line.to_x - line.x) / length, abs(line.to_y - line.y) / length
    half = min((text_width(text, "name") / 2 + 3) / max(dx, 0.01), 6.5 / max(dy, 0.01), length / 2)
    first = Line(line.style, line.x, line.y, *along(line, length / 2 - half))
    second = Line(line.style, *along(line, length / 2 + half), line.to_x, line.to_y)
    return [first, second, Text("name", *along(line, length / 2), text)]


def crossings(order: Sequence[str], edges: Collection[Edge]) -> int:
    """With the nodes in that order around a ring."""
    chords = [sorted(map(order.index, edge)) for edge in edges]
    return sum(a < c < b < d or c < a < d < b for (a, b), (c, d) in combinations(chords, 2))


def on_a_ring(names: Sequence[str], edges: Collection[Edge], width: float = 0) -> dict[str, Point]:
    """Around (0, 0), in the order with fewest crossings. `width` is the least between its leftmost and rightmost."""
    orders = permutations(names[1:]) if len(names) <= MOST_REORDERED else [names[1:]]
    order = min(([names[0], *rest] for rest in orders), key=lambda each: crossings(each, edges))
    widest, count = max(node_frame(name, 0, 0).width for name in names), len(names)
    across = min(max(width, (widest + GAP) * count / 2.6), current_page().width - widest - 4) / 2
    down, turn = max(34, 9 * count), math.pi * (count == 4) / 4
    angles = (math.pi + turn + math.tau * place / count for place in range(count))
    return {
        name: (round(across * math.cos(a), 1), round(down * math.sin(a), 1))
        for name, a in zip(order, angles, strict=True)
    }


def in_layers(names: Sequence[str], edges: Collection[Edge]) -> dict[str, Point]:
    """For a graph without cycles: each node under those that point to it. If no such drawing is clean, a ring."""
    depths = dict.fromkeys(names, 0)
    for _, (tail, head) in product(names, edges):
        depths[head] = max(depths[head], depths[tail] + 1)
    for name in (name for name in names if not depths[name]):
        depths[name] = min((depths[head] for tail, head in edges if tail == name), default=1) - 1
    layers = [[name for name in names if depths[name] == depth] for depth in range(max(depths.values()) + 1)]
    step = max(node_frame(name, 0, 0).width for name in names) + GAP
    if max(map(len, layers)) * step > current_page().width or len(names) > 2 * MOST_REORDERED:
        return on_a_ring(names, edges)
    tried = zip(range(MOST_ARRANGEMENTS), _arrangements(layers, step), strict=False)
    clear = (points for _, points in tried if not _passes_a_node(points, edges))
    return min(clear, key=lambda points: _tangle(points, edges), default=None) or on_a_ring(names, edges)


def _arrangements(layers: Sequence[Sequence[str]], step: float) -> Iterator[dict[str, Point]]:
    """Each layer in any order. A lone node may also stand to one side."""

    def rows(depth: int, layer: Sequence[str]) -> list[dict[str, Point]]:
        if len(layer) == 1:
            return [{layer[0]: (side * step / 2, depth * LAYER)} for side in (0, -1, 1)]
        orders = permutations(layer) if len(layer) <= 4 else [layer]
        return [{n: ((at - (len(layer) - 1) / 2) * step, depth * LAYER) for at, n in enumerate(o)} for o in orders]

    for chosen in product(*(rows(depth, layer) for depth, layer in enumerate(layers) if layer)):
        yield {name: point for row in chosen for name, point in row.items()}


def _passes_a_node(points: Mapping[str, Point], edges: Collection[Edge]) -> bool:
    frames = {name: node_frame(name, *point).bounds.grown(2) for name, point in points.items()}
    lines = ((edge, Line("", *points[edge[0]], *points[edge[1]])) for edge in edges)
    return any(line.crosses(frame) for edge, line in lines for name, frame in frames.items() if name not in edge)


def _tangle(points: Mapping[str, Point], edges: Collection[Edge]) -> tuple[int, float]:
    """Crossings, and then how far the edges lean."""

    def side(edge: Edge, name: str) -> float:
        (x, y), (to_x, to_y), (own_x, own_y) = points[edge[0]], points[edge[1]], points[name]
        return (to_x - x) * (own_y - y) - (to_y - y) * (own_x - x)

    pairs = combinations(edges, 2)
    crossed = sum(side(a, b[0]) * side(a, b[1]) < 0 and side(b, a[0]) * side(b, a[1]) < 0 for a, b in pairs)
    return crossed, sum((points[tail][0] - points[head][0]) ** 2 for tail, head in edges)
