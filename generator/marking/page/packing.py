"""How many tiles fit a screen. It lays them out in rows as mark.css does, and all lengths are in CSS pixels."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple, Protocol, TypeVar

GAP, HEADING = 6, 24
# What the page's own bars and margins take of the window.
FRAME = (36, 106)
USUAL_WINDOW = (1920, 1080)
# Three fit side by side in the usual window, each showing a page's width at nearly its printed size.
COLUMN = 622
# Or two, each with its working and its solution side by side.
NARROW_WORK, NARROW_SOLUTION = 531, 408
# Or four, where the closed answers are right and the working needs only a glance.
SMALL_COLUMN = 465
# Of running text.
CHARACTER, LINE = 6.6, 18


class Size(NamedTuple):
    width: float
    height: float


class Tile(Protocol):
    @property
    def group(self) -> object: ...

    @property
    def size(self) -> Size: ...


AnyTile = TypeVar("AnyTile", bound=Tile)


def room_in(window: str) -> Size:
    """`window` is such as `1366x768`, if the browser has said."""
    width, height = map(int, window.split("x")) if re.fullmatch(r"\d{3,4}x\d{3,4}", window) else USUAL_WINDOW
    return Size(width - FRAME[0], height - FRAME[1])


def text_height(characters: int, width: float) -> float:
    return LINE * -(-characters * CHARACTER // width)


def _in_rows(sizes: Iterable[Size], width: float) -> Size:
    rows: list[Size] = []
    for size in sizes:
        if rows and rows[-1].width + GAP + size.width <= width:
            rows[-1] = Size(rows[-1].width + GAP + size.width, max(rows[-1].height, size.height))
        else:
            rows.append(size)
    return Size(max(row.width for row in rows), sum(row.height + GAP for row in rows) - GAP)


def grouped(tiles: Sequence[AnyTile], room: Size) -> list[tuple[Any, list[AnyTile], Size]]:
    """Each group, with its tiles and the size that they take under their heading."""
    groups = [(group, list(own)) for group, own in groupby(tiles, lambda each: each.group)]
    sizes = (_in_rows((each.size for each in own), room.width) for _, own in groups)
    return [(*pair, Size(size.width, size.height + HEADING)) for pair, size in zip(groups, sizes, strict=True)]


def screenful(tiles: Iterable[AnyTile], room: Size, most: int) -> list[AnyTile]:
    """The first ones, and at least one."""
    taken: list[AnyTile] = []
    for tile in tiles:
        height = _in_rows((size for *_, size in grouped([*taken, tile], room)), room.width).height
        if taken and (len(taken) == most or height > max(room.height, taken[0].size.height + HEADING)):
            break
        taken.append(tile)
    return taken
