"""Places on a grid for a graph's nodes, such that no edges cross and no cost touches anything.

The search adds, multiplies and compares, and nothing else, so it finds the same places on every machine.
"""

import random
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from generator.figures.shapes import Bounds, Line, around

Places = Mapping[str, Sequence[float]]
Pair = tuple[str, str]
Size = tuple[float, float]
Cell = tuple[int, int]
COLUMN, ROW = 88, 62
NODE, TAG = (38, 38), (22, 13)  # room kept clear around a circle, and around a cost
CLASH = 16  # what a clash weighs, against the square of an edge's length in cells
RUNS, STEPS = 6, 800  # the steps are for each node, in each run
HOPELESS = 3  # a run that never gets down to this many clashes is the last


class Grid(NamedTuple):
    """Sizes are in points: from one cell to the next, and what is kept clear around a node and a cost."""

    columns: int
    rows: int
    pitch: Size
    node: Size
    tag: Size


def clashes(edge: Pair, others: Sequence[Pair], places: Places) -> int:
    """How many nodes and edges this edge, or its label, runs into."""
    line = _line(edge, places)
    nodes = (_point(place) for node, place in places.items() if node not in edge)
    count = sum(line.crosses(around(x, y, *NODE)) for x, y in nodes)
    for other in others:
        second = _line(other, places)
        is_near = line.crosses(_label(second)) or second.crosses(_label(line))
        count += is_near or (not {*edge} & {*other} and _intersect(line, second))
    return count


def _point(place: Sequence[float]) -> tuple[float, float]:
    return place[0] * COLUMN, place[1] * ROW


def _line(edge: Pair, places: Places) -> Line:
    return Line("edge", *_point(places[edge[0]]), *_point(places[edge[1]]))


def _label(line: Line, tag: Size = TAG) -> Bounds:
    return around((line.x + line.to_x) / 2, (line.y + line.to_y) / 2, *tag)


def _intersect(a: Line, b: Line) -> bool:
    def separates(line: Line, other: Line) -> bool:
        ends = ((other.x, other.y), (other.to_x, other.to_y))
        first, second = ((line.to_x - line.x) * (y - line.y) - (line.to_y - line.y) * (x - line.x) for x, y in ends)
        return first * second < 0

    return separates(a, b) and separates(b, a)


class _Span(NamedTuple):
    """An edge between two cells. `bit` stands for it; `blocked` has the bits of the cells and spans that it hits."""

    bit: int
    blocked: int
    length: int


@lru_cache(maxsize=4)
def _spans(grid: Grid) -> tuple[list[Cell], list[list[_Span]]]:
    """The cells, and the span between each two. With these, counting an edge's clashes is one operation."""
    cells = list(product(range(grid.columns), range(grid.rows)))
    points = [(column * grid.pitch[0], row * grid.pitch[1]) for column, row in cells]
    pairs = list(combinations(range(len(cells)), 2))
    lines = [Line("edge", *points[a], *points[b]) for a, b in pairs]
    labels, nodes = [_label(line, grid.tag) for line in lines], [around(*point, *grid.node) for point in points]
    bits = [1 << (len(cells) + index) for index in range(len(pairs))]
    blocked = [
        sum(1 << cell for cell, node in enumerate(nodes) if cell not in pair and line.crosses(node))
        for pair, line in zip(pairs, lines, strict=True)
    ]
    for i, j in combinations(range(len(pairs)), 2):
        if lines[i].crosses(labels[j]) or lines[j].crosses(labels[i]) or _intersect(lines[i], lines[j]):
            blocked[i] |= bits[j]
            blocked[j] |= bits[i]
    spans = [[_Span(0, 0, 0)] * len(cells) for _ in cells]
    for (a, b), bit, hits in zip(pairs, bits, blocked, strict=True):
        length = (cells[a][0] - cells[b][0]) ** 2 + (cells[a][1] - cells[b][1]) ** 2
        spans[a][b] = spans[b][a] = _Span(bit, hits, length)
    return cells, spans


@lru_cache(maxsize=32)
def arrangements(grid: Grid, nodes: int, edges: tuple[tuple[int, int], ...], goal: int) -> list[list[Cell]]:
    """A cell for each node, with no clash, best first. Node 0 is the start. There may be none."""
    cells, dice = _spans(grid)[0], random.Random(0)
    found: dict[tuple[int, ...], int] = {}
    for run in range(RUNS):
        visited = list(_annealed(grid, nodes, edges, goal, dice))
        found.update((tuple(spots), untidiness) for count, untidiness, spots in visited if not count)
        if (found and run) or (not found and min(visited)[0] > HOPELESS):
            break
    return [[cells[cell] for cell in spots] for spots in sorted(found, key=found.__getitem__)]


def _annealed(
    grid: Grid, nodes: int, edges: Sequence[tuple[int, int]], goal: int, dice: random.Random
) -> Iterator[tuple[int, int, list[int]]]:
    """Simulated annealing: the clashes, the untidiness and the cells of each arrangement that it passes through."""
    cells, spans = _spans(grid)
    axis = int(grid.rows > grid.columns)
    spots, energy, steps = list(range(nodes)), float("inf"), STEPS * nodes
    for step in range(steps):
        node, cell = int(dice.random() * nodes), int(dice.random() * len(cells))
        trial = [spots[node] if spot == cell else spot for spot in spots]
        trial[node] = cell
        count, length = _score(trial, [spans[trial[tail]][trial[head]] for tail, head in edges])
        untidiness = length + 2 * (cells[trial[0]][axis] - cells[trial[goal]][axis])
        luck = dice.random() * dice.random()
        if CLASH * count + untidiness <= energy + 2.5 * CLASH * (1 - step / steps) * luck:
            spots, energy = trial, CLASH * count + untidiness
            yield count, untidiness, spots


def _score(spots: Sequence[int], spans: Sequence[_Span]) -> tuple[int, int]:
    """The clashes, and the squared lengths of the edges."""
    taken, count, total = sum(1 << spot for spot in spots), 0, 0
    for bit, blocked, length in spans:
        count += (blocked & taken).bit_count()
        taken |= bit
        total += length
    return count, total
