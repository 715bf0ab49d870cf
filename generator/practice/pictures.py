"""A problem's pictures, stored for the practice page's script to put together."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise, takewhile
from xml.etree.ElementTree import Element

from generator.figures.shapes import Box, Figure, Group, Line, Shape, Text
from generator.files.data import Json
from generator.formats.svg import elements

# Wider than any tree; the picture's edge crops it.
BAND_WIDTH = 9000
LEVEL = " level"
"""The key of a row's label, which the page keeps in view. No state's name starts with a space."""
OPEN_FACE, CLOSE_FACE = '<g class="face">', "</g>"


class Pictures:
    """Successive pictures share nearly everything, so each shape is stored once and the rest are indices.

    A drawing is a node's key and its shapes. A frame places drawings, each relative to the one before: a subtree that
    only shifts then reads the same, and compresses well.
    """

    def __init__(self) -> None:
        self.shapes: dict[Shape | str, int] = {}
        self.drawings: dict[tuple[str, tuple[Shape, ...]], int] = {}
        self.frames: dict[tuple[object, ...], int] = {}

    def index(self, figure: Figure) -> int:
        groups = [piece for group in figure.groups for piece in _pieces(group)]
        drawings = tuple(self.drawings.setdefault((g.key, tuple(g.shapes)), len(self.drawings)) for g in groups)
        steps = _differences([round(g.x) for g in groups]), _differences([round(g.y) for g in groups])
        frame = (math.ceil(figure.width), math.ceil(figure.height), drawings, *steps)
        return self.frames.setdefault(frame, len(self.frames))

    def slots(self, figures: Mapping[str, Figure]) -> dict[str, Callable[[Element], str]]:
        """Writes each `<figure>` as a place that the script fills."""
        return {"figure": lambda tag: f'<span data-frame="{self.index(figures[tag.attrib["n"]])}"></span>'}

    def tables(self, is_coloured: bool) -> Json:
        """If pieces differ by colour, each node's board is grouped, so that a dark theme can leave it as it is."""
        drawings = [[key, *self._stored(shapes, is_coloured and bool(key))] for key, shapes in self.drawings]
        shapes = [each if isinstance(each, str) else elements([each]) for each in self.shapes]
        return {"shapes": shapes, "drawings": drawings, "frames": list(self.frames)}

    def _stored(self, shapes: tuple[Shape, ...], has_face: bool) -> Sequence[int | str]:
        """A lone shape is shared by no other drawing, so an index would only add to it."""
        if len(shapes) == 1:
            return [elements(shapes)]
        box = shapes[0].bounds
        face = list(takewhile(lambda s: box.left < s.x < box.right and box.top < s.y < box.bottom, shapes))
        listed: Sequence[Shape | str] = (OPEN_FACE, *face, CLOSE_FACE, *shapes[len(face) :]) if has_face else shapes
        return [self.shapes.setdefault(shape, len(self.shapes)) for shape in listed]


def _differences(numbers: list[int]) -> tuple[int, ...]:
    return tuple(after - before for before, after in pairwise([0, *numbers]))


def _pieces(group: Group) -> Iterator[Group]:
    """A tree's bands and edges change with every layout, so they are placed one by one, on whole points."""
    if group.key or group.x:
        yield group
        return
    for shape in group.shapes:
        x, y = round(shape.x), round(shape.y)
        if isinstance(shape, Line):
            yield Group(x, y, [Line(shape.style, 0, 0, round(shape.to_x) - x, round(shape.to_y) - y)])
        elif shape.style == "band" and isinstance(shape, Box):
            yield Group(0, y, [Box(shape.style, 0, 0, BAND_WIDTH, round(shape.height))])
        else:
            yield Group(x, y, [shape._replace(x=0, y=0)], LEVEL if isinstance(shape, Text) else "")
