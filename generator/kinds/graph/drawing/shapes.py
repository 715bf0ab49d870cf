"""The shapes of a weighted graph whose nodes have been given points on the page."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from generator.figures.networks import TIP, Point, along, length_of, rim
from generator.figures.shapes import Bounds, Box, Line, Shape, Text, Tip, around, text_width
from generator.files.values import printed
from generator.search.space import Graph

DIAMETER = 32
CORNER = 7
LINE = 9.5
NAME_WIDTH = 64  # a wider name takes more lines
# Where along its edge a cost may stand, in order of preference.
STOPS = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74)
# Between a cost and any arrowhead; and between a cost or an edge and anything else.
TIP_ROOM, ROOM = 10, 2
STUB = 8  # between a cost and its edge's first node, so that some line shows


class Drawing(NamedTuple):
    """`faults` counts what touches something that it should not."""

    shapes: list[Shape]
    faults: int


class Shaft(NamedTuple):
    """An edge from frame to frame; `bare` is the length that its arrowhead leaves."""

    line: Line
    bare: float
    tip: Tip | None
    ends: tuple[str, str]
    cost: str


def node_frames(graph: Graph, shows_h: bool) -> dict[str, Box]:
    """Circles if every label fits in one; otherwise rounded boxes, each as large as its own labels."""
    labels = {node: _labels(graph, node, shows_h) for node in graph.nodes}
    widths = {node: max(text_width(text, style) for style, text in lines) for node, lines in labels.items()}
    is_round = max(widths.values()) < 0.85 * DIAMETER
    frames = {}
    for node, lines in labels.items():
        style = "goal" if graph.is_goal(node) else "evaluated" if node == graph.start else "node"
        size = max(DIAMETER, math.ceil(widths[node]) + 10), math.ceil(len(lines) * LINE) + 9
        frames[node] = (
            Box(style, 0, 0, DIAMETER, DIAMETER, DIAMETER / 2) if is_round else Box(style, 0, 0, *size, CORNER)
        )
    return frames


def _labels(graph: Graph, node: str, shows_h: bool) -> list[tuple[str, str]]:
    first, *words = node.split(" ")
    lines = [first]
    for word in words:
        if text_width(f"{lines[-1]} {word}", "value") <= NAME_WIDTH:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [("value", line) for line in lines] + [("note", f"h={printed(graph.h(node))}")] * shows_h


def drawing(graph: Graph, points: Mapping[str, Point], shows_h: bool) -> Drawing:
    frames = {n: box._replace(x=points[n][0], y=points[n][1]) for n, box in node_frames(graph, shows_h).items()}
    shafts = [_shaft(frames, (tail, head), printed(cost), graph.is_directed) for tail, head, cost in graph.edges]
    shapes: list[Shape] = []
    costs: list[Bounds] = []
    faults = _overlaps(frames, shafts)
    for shaft in shafts:
        options = [_cost(shaft, stop) for stop in STOPS]
        counts = [_crowding(option.bounds, shaft, shafts, [*frames.values()], costs) for option in options]
        cost = options[counts.index(min(counts))]
        faults += min(counts)
        costs.append(cost.bounds)
        shapes += _edge(shaft, cost)
    for node, frame in frames.items():
        labels = _labels(graph, node, shows_h)
        top = frame.y - LINE * (len(labels) - 1) / 2
        shapes += [frame, *(Text(style, frame.x, top + LINE * row, text) for row, (style, text) in enumerate(labels))]
    return Drawing(shapes, faults)


def _shaft(frames: Mapping[str, Box], ends: tuple[str, str], cost: str, is_directed: bool) -> Shaft:
    tail, head = (frames[node] for node in ends)
    line = Line("edge", *rim(tail, head), *rim(head, tail))
    length = length_of(line)
    tip = Tip("edge", *along(line, length - TIP), *along(line, length - 0.3)) if is_directed else None
    return Shaft(line, length - TIP * is_directed, tip, ends, cost)


def _cost(shaft: Shaft, stop: float) -> Text:
    return Text("name", *along(shaft.line, shaft.bare * stop), shaft.cost)


def _edge(shaft: Shaft, cost: Text) -> Iterator[Shape]:
    """The line is interrupted where its cost stands."""
    line, length = shaft.line, max(length_of(shaft.line), 0.01)
    dx, dy = abs(line.to_x - line.x) / length, abs(line.to_y - line.y) / length
    half = min((cost.bounds.width / 2 + 2) / max(dx, 0.01), 5.5 / max(dy, 0.01))
    middle = length_of(line._replace(to_x=cost.x, to_y=cost.y))
    yield Line("edge", line.x, line.y, *along(line, middle - half))
    yield Line("edge", *along(line, middle + half), line.to_x, line.to_y)
    yield cost
    if shaft.tip:
        yield shaft.tip


def _crowding(cost: Bounds, own: Shaft, shafts: Sequence[Shaft], frames: Sequence[Box], costs: Sequence[Bounds]) -> int:
    near = cost.grown(ROOM)
    tips = [corner for shaft in shafts if shaft.tip for corner in shaft.tip.corners]
    return (
        sum(shaft.line.crosses(near) for shaft in shafts if shaft is not own)
        + sum(_is_within(ROOM, cost, other) for other in costs)
        + sum(_is_within(frame.radius + ROOM, cost, frame.bounds.grown(-frame.radius)) for frame in frames)
        + _is_within(STUB, cost, around(own.line.x, own.line.y, 0, 0))
        + any(_is_within(TIP_ROOM, cost, around(x, y, 0, 0)) for x, y in tips)
    )


def _is_within(distance: float, a: Bounds, b: Bounds) -> bool:
    dx, dy = max(0, a.left - b.right, b.left - a.right), max(0, a.top - b.bottom, b.top - a.bottom)
    return dx * dx + dy * dy < distance * distance


def _overlaps(frames: Mapping[str, Box], shafts: Sequence[Shaft]) -> int:
    """Nodes that touch each other, or an edge that is not theirs."""
    count = sum(_is_within(ROOM, a.bounds, b.bounds) for a, b in combinations(frames.values(), 2))
    for shaft in shafts:
        count += sum(shaft.line.crosses(frame.bounds) for node, frame in frames.items() if node not in shaft.ends)
    return count
