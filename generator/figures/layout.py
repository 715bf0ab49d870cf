"""The tree layout that game trees and search trees share.

Each node is a card of known size. Cards stay inside their level's band and edges inside the gap
between bands, so nothing can collide. Subtrees are packed by their contours (Reingold and Tilford).
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from generator.figures.page import current_page
from generator.figures.shapes import (
    Bounds,
    Box,
    Figure,
    Group,
    Line,
    Shape,
    Text,
    extent,
    text_width,
)

GAP = 3.5
PADDING = 4
ROOMY_GAP = 13
CLEARANCE = 4  # between an edge and the cards that it passes
Contour = list[tuple[float, float]]


class Card(NamedTuple):
    """Shapes around a node's centre. Its edge arrives at height `top`; its children's leave from `foot`."""

    shapes: Sequence[Shape]
    top: float
    foot: float
    bounds: Bounds


def card(shapes: Sequence[Shape], top: float, foot: float) -> Card:
    return Card(shapes, top, foot, extent(shapes))


@dataclass(eq=False)
class Branch:
    """`edge` is the style of the line from the parent; `level` labels the band."""

    card: Card
    children: list["Branch"] = field(default_factory=list)
    edge: str = "edge"
    level: str = ""
    key: str = ""


class Spot(NamedTuple):
    branch: Branch
    x: float
    depth: int
    parent_x: float


class TreeLayout:
    """A `roomy` tree leaves space to write on it."""

    def __init__(self, root: Branch, roomy: bool = False) -> None:
        self.roomy = roomy
        self.offsets: dict[Branch, float] = {root: 0}
        contour = self._pack(root)
        self.left = min(left for left, _ in contour)
        self.spots = list(self._spots(root, 0, 0))
        self.rows = [[spot for spot in self.spots if spot.depth == d] for d in range(len(contour))]
        self.margin = max(text_width(_level(row), "level") for row in self.rows) + 2 * PADDING
        self.width = max(right for _, right in contour) - self.left + self.margin + PADDING
        self.ups = [max(-spot.branch.card.bounds.top for spot in row) for row in self.rows]
        self.downs = [max(spot.branch.card.bounds.bottom for spot in row) for row in self.rows]
        # Long edges get a taller gap, so that they stay apart.
        self.gaps = [
            PADDING,
            *(_gap(row) + ROOMY_GAP * roomy for row in self.rows[1:]),
        ]
        self.bottoms = list(accumulate(map(sum, zip(self.gaps, self.ups, self.downs, strict=True))))
        self.height = self.bottoms[-1] + PADDING

    def _pack(self, branch: Branch) -> Contour:
        """Place the children and return the subtree's left and right limits at each level."""
        below: Contour = []
        places = []
        for child in branch.children:
            contour = self._pack(child)
            x = max((right - left + GAP for (_, right), (left, _) in zip(below, contour, strict=False)), default=0)
            places.append(x)
            merged = [(below[d][0] if d < len(below) else a + x, b + x) for d, (a, b) in enumerate(contour)]
            below = merged + below[len(merged) :]
        middle = (places[0] + places[-1]) / 2 if places else 0
        self.offsets.update(zip(branch.children, (x - middle for x in places), strict=True))
        own = branch.card.bounds
        return [(own.left, own.right), *((left - middle, right - middle) for left, right in below)]

    def _spots(self, branch: Branch, parent_x: float, depth: int) -> Iterator[Spot]:
        x = parent_x + self.offsets[branch]
        yield Spot(branch, x, depth, parent_x)
        for child in branch.children:
            yield from self._spots(child, x, depth + 1)

    def figure(self, width: float | None = None, so_far: Branch | None = None) -> Figure:
        """Centred in `width`, by default the page's, and spread out if there is room.

        `so_far` is the same tree at an earlier moment, which is then drawn in its place.
        """
        width = max(current_page().width if width is None else width, self.width)
        span = max(spot.x for spot in self.spots) - min(spot.x for spot in self.spots)
        spread = min(2.6 if self.roomy else 1.5, 1 + (width - self.width) / max(span, 1) * 0.85)
        left = min(spot.x * spread + spot.branch.card.bounds.left for spot in self.spots)
        right = max(spot.x * spread + spot.branch.card.bounds.right for spot in self.spots)
        origin = (self.margin + width - PADDING - left - right) / 2
        ys = [bottom - down for bottom, down in zip(self.bottoms, self.downs, strict=True)]
        spots, rows = self.spots, self.rows
        if so_far:
            earlier = dict(_paired(spots[0].branch, so_far))
            spots = [spot._replace(branch=earlier[spot.branch]) for spot in spots if spot.branch in earlier]
            rows = [[spot for spot in spots if spot.depth == depth] for depth in range(len(rows))]
        cards = {s.branch: Group(origin + s.x * spread, ys[s.depth], s.branch.card.shapes, s.branch.key) for s in spots}
        edges = [line for spot in spots if spot.branch.children for line in self._edges(spot, cards, rows)]
        return Figure(width, self.height, [Group(0, 0, [*self._bands(width, ys), *edges]), *cards.values()])

    def _bands(self, width: float, ys: list[float]) -> Iterator[Shape]:
        limits = [0, *(b + gap / 2 for b, gap in zip(self.bottoms, self.gaps[1:], strict=False)), self.height]
        for depth, row in enumerate(self.rows):
            top, bottom = limits[depth : depth + 2]
            if depth % 2 == 0:
                yield Box("band", width / 2, (top + bottom) / 2, width, bottom - top)
            if level := _level(row):
                yield Text("level", self.margin / 2, ys[depth], level)

    def _edges(self, spot: Spot, cards: dict[Branch, Group], rows: list[list[Spot]]) -> Iterator[Line]:
        """Straight if possible; an end that would clip a card runs vertically until it is in the gap."""
        parent, depth = spot.branch, spot.depth
        x0, foot = cards[parent].x, cards[parent].y + parent.card.foot
        ends = [(cards[child].x, cards[child].y + child.card.top) for child in parent.children]
        is_short = parent.card.foot < self.downs[depth]
        is_clipped = is_short and any(_clips(Line("", x0, foot, *end), rows[depth], cards) for end in ends)
        y0 = self.bottoms[depth] if is_clipped else foot
        if y0 > foot:
            yield Line("chosen" if any(c.edge == "chosen" for c in parent.children) else "edge", x0, foot, x0, y0)
        floor = self.bottoms[depth] + self.gaps[depth + 1]
        for child, (x1, top) in zip(parent.children, ends, strict=True):
            line = Line(child.edge, x0, y0, x1, top)
            if top > floor + 0.1 and _clips(line, rows[depth + 1], cards):
                line = line._replace(to_y=floor)
                yield Line(child.edge, x1, floor, x1, top)
            yield line
            if child.edge == "pruned":
                yield from _slashes(line, floor - self.gaps[depth + 1] * 0.36)


def _paired(last: Branch, earlier: Branch) -> Iterator[tuple[Branch, Branch]]:
    """A tree only grows, and each node gains its children from left to right."""
    yield last, earlier
    for pair in zip(last.children, earlier.children, strict=False):
        yield from _paired(*pair)


def _level(row: list[Spot]) -> str:
    """None for a row in which different players move."""
    levels = {spot.branch.level for spot in row if spot.branch.children} or {spot.branch.level for spot in row}
    return levels.pop() if len(levels) == 1 else ""


def _gap(row: list[Spot]) -> float:
    """A pruned edge needs length for its slashes."""
    least = 17 if any(spot.branch.edge == "pruned" for spot in row) else 11
    return min(30, least + max(abs(spot.x - spot.parent_x) for spot in row) / 10)


def _clips(line: Line, row: list[Spot], cards: dict[Branch, Group]) -> bool:
    left, right = sorted((line.x, line.to_x))
    for spot in row:
        card, group = spot.branch.card, cards[spot.branch]
        if group.x + card.bounds.right + CLEARANCE < left or group.x + card.bounds.left - CLEARANCE > right:
            continue
        local = Line("", line.x - group.x, line.y - group.y, line.to_x - group.x, line.to_y - group.y)
        if 0 in (local.x, local.to_x):  # an edge ends on its own node's frame, and may pass behind its number
            obstacles = [s.bounds for s in card.shapes if isinstance(s, Text) and s.style != "inverse"]
        elif local.crosses(card.bounds.grown(CLEARANCE)):
            obstacles = [shape.bounds.grown(CLEARANCE) for shape in card.shapes]
        else:
            continue
        if any(map(local.crosses, obstacles)):
            return True
    return False


def _slashes(edge: Line, height: float) -> Iterator[Line]:
    """Two strokes across a pruned edge, where it passes that height."""
    _, x0, y0, x1, y1 = edge
    length = math.hypot(x1 - x0, y1 - y0)
    dx, dy = (x1 - x0) / length, (y1 - y0) / length
    for offset in (-1.2, 1.2):
        along = (height - y0) / dy + offset
        x, y = x0 + dx * along, y0 + dy * along
        yield Line("slash", x - 4 * dy, y + 4 * dx, x + 4 * dy, y - 4 * dx)
