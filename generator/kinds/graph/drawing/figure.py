"""A weighted graph fitted to the page, and places for one that has none."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from generator.figures.shapes import PAGE_WIDTH, Figure, framed, text_width
from generator.files.values import printed
from generator.kinds.graph.drawing.places import COLUMN, ROW, Grid, Places, arrangements
from generator.kinds.graph.drawing.shapes import DIAMETER, Drawing, drawing, node_frames
from generator.search.space import Graph

MOST_NODES = 14
MOST_HEIGHT = 398
MARGIN = 2
ROW_STEP = 1.15  # in rows, what an arc between two nodes of a column needs
CELLS = 24
TRIED = 40
WIDTH_STEP = 40


class Spacing(NamedTuple):
    """In points: the largest node, the widest cost, and the distances between neighbours that suit them."""

    width: float
    height: float
    cost: float
    across: int
    down: float


def graph_figure(graph: Graph, places: Places, shows_h: bool, width: float = PAGE_WIDTH, least: float = 0) -> Figure:
    """`places` has each node's column and row. The columns run top to bottom if `width` would crowd them.

    Given the `least` width worth trying, it is as narrow as it can be without a fault.
    """
    narrower = (_best(graph, places, shows_h, each) for each in range(int(least or width), int(width), WIDTH_STEP))
    found = next((each for each in narrower if not each.faults), None) or _best(graph, places, shows_h, width)
    return framed(found.shapes, MARGIN)


def found_places(graph: Graph, width: float = PAGE_WIDTH) -> Places | None:
    """Places for an instructor's graph that draw cleanly in `width`; None if it finds none."""
    nodes = graph.nodes
    if not _is_drawable(graph) or (grid := _grid(_spacing(graph), width)).columns * grid.rows < len(nodes):
        return None
    edges = tuple((nodes.index(tail), nodes.index(head)) for tail, head, _ in graph.edges)
    for cells in arrangements(grid, len(nodes), edges, nodes.index(graph.goals[0]))[:TRIED]:
        for step in (1, ROW_STEP):
            places = {node: (column, row * step) for node, (column, row) in zip(nodes, cells, strict=True)}
            if not any(_best(graph, places, shows_h, width).faults for shows_h in (True, False)):
                return places
    return None


def _is_drawable(graph: Graph) -> bool:
    import networkx as nx

    edges = [(tail, head) for tail, head, _ in graph.edges]
    is_simple = len({frozenset(edge) for edge in edges if edge[0] != edge[1]}) == len(edges)
    return len(graph.nodes) <= MOST_NODES and is_simple and nx.is_planar(nx.Graph(edges))


def _spacing(graph: Graph) -> Spacing:
    frames = node_frames(graph, shows_h=True).values()
    width, height = max(frame.width for frame in frames), max(DIAMETER, *(frame.height for frame in frames))
    cost = max(text_width(printed(edge[2]), "name") for edge in graph.edges)
    across = max(COLUMN, math.ceil(width + cost) + 30)
    return Spacing(width, height, cost, across, height - DIAMETER + ROW * ROW_STEP)


def _grid(spacing: Spacing, width: float) -> Grid:
    columns = min(6, 1 + int((width - 2 * MARGIN - spacing.width) // spacing.across))
    rows = min(1 + int((MOST_HEIGHT - 2 * MARGIN - spacing.height) // spacing.down), math.ceil(CELLS / max(1, columns)))
    node, tag = (spacing.width + 6, spacing.height + 6), (math.ceil(spacing.cost) + 10, 13)
    return Grid(columns, rows, (spacing.across, spacing.down), node, tag)


def _best(graph: Graph, places: Places, shows_h: bool, width: float) -> Drawing:
    """The first way to lay the places out that has no faults, or else the one with fewest."""
    tried = []
    for points in _layouts(places, _spacing(graph), width):
        tried.append(drawing(graph, points, shows_h))
        if not tried[-1].faults:
            break
    return min(tried, key=lambda each: each.faults)


def _layouts(places: Places, spacing: Spacing, width: float) -> Iterator[dict[str, tuple[float, float]]]:
    """Left to right and top to bottom, each within the page; the first is left for last if it must be squeezed hard."""
    columns, rows = (max(max(axis) - min(axis), 0.01) for axis in zip(*places.values(), strict=True))
    wide, high = width - 2 * MARGIN - spacing.width - 0.01, MOST_HEIGHT - 2 * MARGIN - spacing.height

    def scaled(across: float, down: float, is_turned: bool) -> dict[str, tuple[float, float]]:
        x, y = min(across, wide / (rows if is_turned else columns)), min(down, high / (columns if is_turned else rows))
        return {node: (place[is_turned] * x, place[not is_turned] * y) for node, place in places.items()}

    lying = [scaled(spacing.across, spacing.down / ROW_STEP * stretch, False) for stretch in (1, 1.2)]
    standing = [scaled(spacing.across * stretch, spacing.down + 8, True) for stretch in (1, 1.3)]
    yield from [*lying, *standing] if wide / columns >= spacing.across - 18 else [*standing, *lying]
