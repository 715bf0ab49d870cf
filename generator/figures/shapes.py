"""The drawing primitives. Units are PostScript points; y grows downwards; a shape's x, y is its centre.

A style is a name that the TeX style file and the page's CSS both define.
"""

import json
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from anyascii import anyascii

from generator.files.pictures import Picture

Words = Mapping[str, str]
PAGE_WIDTH = 504
PAGE_HEIGHT = 600
LINE_HEIGHT = 8.6
SMALL = 7.2
# The width and height of a box to cross and of a cell to write in, as templates/latex/scan.sty draws them.
MM = 72 / 25.4
BOX, CELL = (4 * MM, 4 * MM), (6 * MM, 8 * MM)
# Font and size of each text style, as templates/latex/poda.sty sets them.
FONTS = {
    "name": ("roman", 8),
    "value": ("bold", 8),
    "note": ("roman", SMALL),
    "old": ("roman", SMALL),
    "accent": ("bold", SMALL),
    "alert": ("bold", SMALL),
    "warning": ("roman", SMALL),
    "level": ("bold", SMALL),
    "inverse": ("bold", SMALL),
    "table": ("body", 9),
    "heading": ("bodybold", 9),
}
# Signs that the fonts lack, by the one that they print as. Transliterated, an arrow would read as "greater than".
_PRINTED_AS = {
    "✓": "✅☑🗸🗹",
    "✗": "❌❎☒✕✖🗴🗶",
    "→": "⟶➔➙➛➜➝➞➡➢➤⭢⮕⇨↦🡒🡪",
    "←": "⟵⬅⭠⇦🡐🡨",
    "↑": "⬆⭡⇧",
    "↓": "⬇⭣⇩",
    "↔": "⟷⬌",
    "⇒": "⟹",
    "⇐": "⟸",
    "⇔": "⟺",
    "≤": "⩽≦",
    "≥": "⩾≧",
    "≈": "≃≅",
    "•": "●∙▪",
    "★": "⭐",
    "□": "☐",
}
LOOK_ALIKES = {other: sign for sign, others in _PRINTED_AS.items() for other in others}
NEGATION = "\N{COMBINING LONG SOLIDUS OVERLAY}"


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, by: float) -> "Bounds":
        return Bounds(self.left - by, self.top - by, self.right + by, self.bottom + by)


@lru_cache(maxsize=1 << 12)
def around(x: float, y: float, width: float, height: float) -> Bounds:
    return Bounds(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


class Text(NamedTuple):
    style: str
    x: float
    y: float
    text: str

    @property
    def bounds(self) -> Bounds:
        return around(self.x, self.y, text_width(self.text, self.style), FONTS[self.style][1])


class Box(NamedTuple):
    """A rectangle whose corners have this radius: half the side makes a circle."""

    style: str
    x: float
    y: float
    width: float
    height: float
    radius: float = 0

    @property
    def bounds(self) -> Bounds:
        return around(self.x, self.y, self.width, self.height)


class Line(NamedTuple):
    style: str
    x: float
    y: float
    to_x: float
    to_y: float

    @property
    def bounds(self) -> Bounds:
        (left, right), (top, bottom) = sorted((self.x, self.to_x)), sorted((self.y, self.to_y))
        return Bounds(left, top, right, bottom)

    def crosses(self, box: Bounds) -> bool:
        """The boxes around both overlap, and the box has corners on both sides of the line."""
        _, x, y, to_x, to_y = self
        left, top, right, bottom = box
        if (x <= left >= to_x) or (x >= right <= to_x) or (y <= top >= to_y) or (y >= bottom <= to_y):
            return False
        sides = [(to_x - x) * (b - y) - (to_y - y) * (a - x) for a in (left, right) for b in (top, bottom)]
        return min(sides) < 0 < max(sides)


class Tip(Line):
    """An arrowhead, from the middle of its base to its point."""

    @property
    def corners(self) -> list[tuple[float, float]]:
        dx, dy = (self.to_x - self.x) * 0.38, (self.to_y - self.y) * 0.38
        return [(self.to_x, self.to_y), (self.x - dy, self.y + dx), (self.x + dy, self.y - dx)]


class Outline(NamedTuple):
    """`path` has SVG's commands M, L, C and Z, in a square of 100 that is drawn at this `size`."""

    style: str
    x: float
    y: float
    size: float
    path: str

    @property
    def bounds(self) -> Bounds:
        return around(self.x, self.y, self.size, self.size)


class Photo(NamedTuple):
    style: str
    x: float
    y: float
    width: float
    height: float
    picture: Picture

    @property
    def bounds(self) -> Bounds:
        return around(self.x, self.y, self.width, self.height)


class Spots(NamedTuple):
    """A comb of `cells` to write in or, with none, a box to cross. `first` is the number of its first on the paper."""

    style: str
    x: float
    y: float
    first: int
    cells: int = 0

    @property
    def bounds(self) -> Bounds:
        return around(self.x, self.y, *((CELL[0] * self.cells, CELL[1]) if self.cells else BOX))


Shape = Text | Box | Line | Outline | Photo | Spots


class Group(NamedTuple):
    """Shapes around their own origin, which stands at x, y. `key` says what they depict."""

    x: float
    y: float
    shapes: Sequence[Shape]
    key: str = ""


class Figure(NamedTuple):
    width: float
    height: float
    groups: Sequence[Group]

    def shapes(self) -> Iterator[Shape]:
        for group in self.groups:
            yield from moved(group.shapes, group.x, group.y)


def disc(style: str, x: float, y: float, radius: float) -> Box:
    return Box(style, x, y, 2 * radius, 2 * radius, radius)


def text_from(style: str, left: float, y: float, text: str) -> Text:
    return Text(style, left + text_width(text, style) / 2, y, text)


def moved(shapes: Iterable[Shape], dx: float, dy: float) -> list[Shape]:
    return [
        type(s)(s.style, s.x + dx, s.y + dy, s.to_x + dx, s.to_y + dy)
        if isinstance(s, Line)
        else s._replace(x=s.x + dx, y=s.y + dy)
        for s in shapes
    ]


def extent(shapes: Iterable[Shape]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*(shape.bounds for shape in shapes), strict=True)
    return Bounds(min(lefts), min(tops), max(rights), max(bottoms))


def framed(shapes: Sequence[Shape], margin: float = 2) -> Figure:
    """A figure just large enough for the shapes."""
    box = extent(shapes)
    group = Group(margin - box.left, margin - box.top, shapes)
    return Figure(box.width + 2 * margin, box.height + 2 * margin, [group])


def in_painting_order(figure: Figure) -> list[Shape]:
    """Labels lie over all else, and a line that strikes one out lies over it."""
    return sorted(figure.shapes(), key=lambda shape: 2 if shape.style == "strike" else isinstance(shape, Text))


def stacked(above: Figure, below: Figure, gap: float = 4) -> Figure:
    lowered = [group._replace(y=group.y + above.height + gap) for group in below.groups]
    return Figure(max(above.width, below.width), above.height + gap + below.height, [*above.groups, *lowered])


def side_by_side(figures: Sequence[Figure], gap: float = 16) -> Figure:
    groups, left = list[Group](), 0.0
    for figure in figures:
        groups += (group._replace(x=group.x + left) for group in figure.groups)
        left += figure.width + gap
    return Figure(left - gap, max(figure.height for figure in figures), groups)


@cache
def character_widths() -> dict[str, dict[str, int]]:
    """Per font, thousandths of the size, for every character that the sheets can print."""
    table = json.loads(files(__package__).joinpath("widths.json").read_text(encoding="utf-8"))
    characters = table.pop("characters")
    return {font: dict(zip(characters, widths, strict=True)) for font, widths in table.items()}


def printable(text: str) -> str:
    """The text with what the fonts lack transliterated."""
    known = character_widths()["roman"]
    return "".join(c if c in known or c == "\n" else _stand_in(c) for c in text)


def _stand_in(character: str) -> str:
    if unicodedata.category(character) == "Cc":
        return " " * character.isspace()
    plain, is_negated, _ = unicodedata.normalize("NFD", character).partition(NEGATION)
    if plain and is_negated:  # its transliteration would say the opposite
        return f"¬{printable(plain)}"
    return LOOK_ALIKES.get(character) or anyascii(character)


@lru_cache(maxsize=1 << 14)
def text_width(text: str, style: str) -> float:
    font, size = FONTS[style]
    widths = character_widths()[font]
    return sum(widths.get(c, 0) for c in printable(text)) * size / 1000
