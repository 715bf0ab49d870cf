"""A tree node with what is written around it: the drawing that every kind of tree shares."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial

from generator.figures.layout import Card, card
from generator.figures.page import current_page
from generator.figures.shapes import (
    LINE_HEIGHT,
    Box,
    Figure,
    Group,
    Line,
    Shape,
    Text,
    extent,
    moved,
    text_from,
    text_width,
)

Label = tuple[str, str]  # style, text
BADGE = 11
WIDE_FACE = 50
STRIKE = 0.7  # above the middle, where it would hide a minus sign


@dataclass(frozen=True, eq=False)
class Face:
    """What stands inside a node's frame, centred on the origin."""

    shapes: Sequence[Shape]
    width: float
    height: float
    is_board: bool = True


Faces = Callable[[str], Face]
Painter = Callable[[str, bool], Iterable[Shape]]  # a state's shapes, large or small


def name_faces(names: Iterable[str]) -> Faces:
    """Nodes of one size that show the state's name; a long name widens only its own node."""
    side = min(22, max(17, math.ceil(max(text_width(name, "name") for name in names) + 3.5)))
    return partial(_name_face, side)


@lru_cache(maxsize=1 << 12)
def _name_face(side: int, name: str) -> Face:
    width = text_width(name, "name")
    return Face([Text("name", 0, 0, name)], side if width < side - 2 else math.ceil(width + 9), side, False)


@lru_cache(maxsize=1 << 13)
def valued_card(face: Face, style: str, is_round: bool, value: str, is_beside: bool) -> Card:
    """A node with at most a value. A class's trees have few different ones."""
    labels = [("value", value)] if value else []
    return node_card(face, style=style, is_round=is_round, beside=labels * is_beside, below=labels * (not is_beside))


def board_faces(paint: Painter, padding: float = 2.5) -> Faces:
    @cache
    def face(state: str) -> Face:
        box = extent(shapes := list(paint(state, False)))
        centred = moved(shapes, -(box.left + box.right) / 2, -(box.top + box.bottom) / 2)
        return Face(centred, round(box.width + 2 * padding), round(box.height + 2 * padding))

    return face


def frame(face: Face, style: str = "node", is_round: bool = False) -> list[Shape]:
    radius = (6 if face.is_board else face.height / 2) if is_round else 0
    return [Box(style, 0, 0, face.width, face.height, radius), *face.shapes]


def badge(x: float, y: float, number: int) -> list[Shape]:
    width = max(BADGE, math.ceil(text_width(str(number), "inverse") + 2.5))
    return [Box("badge", x, y, width, BADGE, BADGE / 2), Text("inverse", x, y, str(number))]


def node_card(
    face: Face,
    *,
    style: str = "node",
    is_round: bool = False,
    number: int | None = None,
    above: Sequence[Label] = (),
    beside: Sequence[Label] = (),
    below: Sequence[Label] = (),
) -> Card:
    """`above` ends the edge from the parent; labels in the style `old` are struck out."""
    shapes = frame(face, style, is_round)
    right, foot = face.width / 2, face.height / 2
    top, is_wide = -foot, face.is_board and face.width > WIDE_FACE
    if number is not None:
        out = (-BADGE / 2, 4) if is_wide else (2.5, 2.5) if face.is_board else (0, 1.5) if is_round else (1, 2)
        shapes += badge(-right - out[0], top - out[1], number)
    if above:
        stem = 3 if number is None or is_wide else 7  # the labels must clear the number
        shapes.append(Line("edge", 0, top, 0, top - stem))
        top -= stem + 0.5 + len(above) * LINE_HEIGHT
        shapes += _column(above, top, lambda style, y, text: Text(style, 0, y, text))
        top -= 1
    start = -len(beside) * LINE_HEIGHT / 2
    if any(text_width(text, style) / 2 > right + 2 for style, text in above):
        start = max(start, top + 1 + len(above) * LINE_HEIGHT)
    shapes += _column(beside, start, lambda style, y, text: text_from(style, right + 2, y, text))
    if below:
        shapes += _column(below, foot + 2, lambda style, y, text: Text(style, 0, y, text))
        foot += 3 + len(below) * LINE_HEIGHT
    return card(shapes, top, foot)


def _column(labels: Sequence[Label], top: float, place: Callable[[str, float, str], Text]) -> list[Shape]:
    shapes: list[Shape] = []
    for row, (style, words) in enumerate(labels):
        shapes.append(text := place(style, top + (row + 0.5) * LINE_HEIGHT, words))
        if style == "old":
            box = text.bounds
            shapes.append(Line("strike", box.left, text.y - STRIKE, box.right, text.y - STRIKE))
    return shapes


def note_card(labels: Sequence[Label], top: float) -> Card:
    """Lines of text in place of a node."""
    shapes = _column(labels, top + 1, lambda style, y, text: Text(style, 0, y, text))
    return card(shapes, top, 0)


def legend(entries: Iterable[tuple[Sequence[Shape], str]]) -> Figure:
    """Samples with their meanings, in as many rows as it takes."""
    groups = []
    x, y = 0.0, 7.0
    for sample, meaning in entries:
        box = extent(sample)
        width = box.width + 3 + text_width(meaning, "note")
        if x + width > current_page().width:
            x, y = 0, y + 13
        groups.append(Group(x - box.left, y, [*sample, text_from("note", box.right + 3, 0, meaning)]))
        x += width + 11
    return Figure(current_page().width, y + 7, groups)
