"""What the reader left to a person, as tiles: a cell, a box, a line of cells, or a field with or without its room."""

import math
import zlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Literal, NamedTuple

from generator.marking.answers import Answer
from generator.marking.looks import Look
from generator.marking.marks import Marks
from generator.marking.page import crops
from generator.marking.page.editors import Editor, as_printed
from generator.marking.page.packing import COLUMN, Size
from generator.marking.parts import PartMark
from generator.marking.pile import ScannedPile
from generator.marking.spots import ScannedField, SeenSpot

Extent = Literal["cell", "box", "line", "field", "room"]
EXTENTS: tuple[Extent, ...] = ("cell", "box", "line", "field", "room")
WIDER: dict[Extent, Extent] = {"cell": "line", "box": "field", "line": "room", "field": "room"}
UNREAD = "?"
# Around its spots, in points.
MARGINS = {"cell": (6, 6, 6, 6), "box": (22, 16, 22, 16), "line": crops.AROUND_LINE}
SIZES = {"cell": Size(78, 122), "box": Size(120, 122), "line": Size(308, 148)}
TITLE, EDITOR_ROW, TABLE_ROW = 34, 46, 24


class Group(NamedTuple):
    """Cells go by what was read. Nothing in it, or in their order, says what is right."""

    extent: Extent
    read: bool | str = ""
    why: str = ""


@dataclass(frozen=True)
class ReadingTile:
    """`which` is the id of a cell or a box, or the name of a line. Other fields of the same room go `with_it`."""

    pile: ScannedPile
    part: PartMark
    answer: Answer
    extent: Extent
    which: str = ""
    why: str = ""
    with_it: Sequence["ReadingTile"] = ()

    @property
    def scanned(self) -> ScannedField:
        return self.part.scanned[self.answer.field.name]

    @property
    def name(self) -> str:
        return f"{self.part.item.label}.{self.answer.field.name}"

    @cached_property
    def id(self) -> str:
        """It changes if another scan takes the place of the one shown."""
        scans = zlib.crc32(" ".join(self.scanned.scans).encode())
        return f"{self.part.code}~{self.name}~{self.extent}~{self.which}~{scans:x}"

    @property
    def spots(self) -> list[SeenSpot]:
        if self.extent == "line":
            return self.scanned.cells(self.which)
        return [self.scanned.notable[self.which]] if self.which else list(self.scanned.notable.values())

    @property
    def lines(self) -> list[str]:
        return [self.which] if self.extent == "line" else list(self.scanned.printed.lines)

    def text(self, line: str) -> str:
        return self.scanned.text(line).replace(UNREAD, "")

    def is_unread(self, line: str) -> bool:
        """Whether it has ink that the reader made nothing of, so that its text cannot just be confirmed."""
        cells = (cell for cell in self.scanned.cells(line) if cell.settled is None)
        return any(cell.value == UNREAD or "hidden" in cell.doubts for cell in cells)

    @cached_property
    def group(self) -> Group:
        if self.extent == "cell":
            return Group("cell", self.spots[0].value)
        return Group(self.extent, self.extent == "box" and self.spots[0].value, self.why)

    @cached_property
    def crops(self) -> list[crops.Crop]:
        pile, code, item = self.pile, self.part.code, self.part.item
        if self.extent in MARGINS:
            return [crops.around(pile, self.spots, MARGINS[self.extent])]
        shown = crops.written_on(pile, code, item) if self.extent == "room" else []
        for each in (self, *self.with_it):
            shown += crops.of_field(pile, code, each.name, unless_in=shown)
        return shown

    @property
    def editor(self) -> Editor:
        """It shows no right answer."""
        ticks = [self.scanned.printed.boxes[spot.printed.id] for spot in self.scanned.boxes() if spot.value]
        printed = as_printed(self.part.item, self.answer, self.scanned)
        texts, unread = {line: self.text(line) for line in self.lines}, list(filter(self.is_unread, self.lines))
        return Editor(self.part.item, printed, ticks, texts, (), f"{self.id}:", unread)

    @cached_property
    def size(self) -> Size:
        if self.extent in SIZES:
            return SIZES[self.extent]
        editors = sum(each._editor_height for each in (self, *self.with_it))
        return Size(COLUMN, TITLE + crops.height(self.crops, COLUMN) + editors)

    @property
    def _editor_height(self) -> float:
        """An estimate. A screen that turns out too tall scrolls before it can be confirmed."""
        boxes, lines = self.scanned.offered, self.scanned.printed.lines.values()
        if not lines and self.answer.field.type in ("sequence", "numbers"):
            return TABLE_ROW * (2 + len({box.value for box in boxes}))
        width = sum(38 + 6 * len(box.value or "nothing") for box in boxes) + sum(44 + 13 * len(each) for each in lines)
        return TABLE_ROW + EDITOR_ROW * math.ceil(width / COLUMN)

    def widened(self) -> "ReadingTile":
        if self.extent == "cell":
            line = next(line for line, cells in self.scanned.printed.lines.items() if self.which in cells)
            return replace(self, extent="line", which=line, why="asked")
        return replace(self, extent=WIDER.get(self.extent, "room"), which="", why="asked")

    def holds(self, other: "ReadingTile") -> bool:
        """Of two tiles of one field."""
        if EXTENTS.index(self.extent) <= EXTENTS.index(other.extent):
            return False
        return self.extent in ("field", "room") or other.which in [
            spot.printed.id for spot in self.spots if self.extent == "line"
        ]


def _fields(marks: Marks) -> Iterator[tuple[PartMark, Answer]]:
    for paper in marks.papers:
        for part in paper.parts.values():
            yield from ((part, answer) for answer in part.answers if answer.field.name in part.scanned)


def _tile_for(whole: ReadingTile, look: Look) -> ReadingTile:
    """A cell that could not be read fits under no heading, and is seen in its line."""
    if look.at == "field":
        return replace(whole, extent="room" if look.why == "elsewhere" else "field", why=look.why)
    if look.at == "line" or look.spots[0].value == UNREAD:
        return replace(whole, extent="line", which=look.line, why=look.why if look.at == "line" else "unread")
    return replace(whole, extent=look.at, which=look.spots[0].printed.id, why=look.why)


def _in_order(tiles: Sequence[ReadingTile]) -> list[ReadingTile]:
    return sorted(tiles, key=lambda each: (EXTENTS.index(each.extent), each.group, each.name, each.part.code))


def left_to_see(marks: Marks, sent_on: Collection[str] = ()) -> list[ReadingTile]:
    """Those whose ids are `sent_on` come with more around them."""
    tiles = []
    for part, answer in _fields(marks):
        if answer.doubts and marks.paper(part.code).is_left(part):
            own: dict[str, ReadingTile] = {}
            for look in part.looks[answer.field.name]:
                tile = _tile_for(ReadingTile(marks.pile, part, answer, "field"), look)
                while tile.id in sent_on and tile.extent in WIDER:
                    tile = tile.widened()
                own[tile.id] = tile
            tiles += [tile for tile in own.values() if not any(each.holds(tile) for each in own.values())]
    rooms = groupby((each for each in tiles if each.extent == "room"), lambda each: each.part)
    joined = (replace(first, with_it=others) for first, *others in (same for _, same in rooms))
    return _in_order([*(each for each in tiles if each.extent != "room"), *joined])


def settled(marks: Marks) -> list[ReadingTile]:
    """What people have decided, under what they made of it."""
    tiles = []
    for part, answer in _fields(marks):
        whole = ReadingTile(marks.pile, part, answer, "field", why="settled")
        if not answer.is_entered and any(spot.settled is not None for spot in whole.spots):
            tiles += list(_settled_in(whole)) or [whole]
    return _in_order(tiles)


def _settled_in(whole: ReadingTile) -> Iterator[ReadingTile]:
    """A line that was seen whole is shown whole."""
    for line in whole.lines:
        cells = [cell for cell in whole.scanned.cells(line) if cell.settled is not None]
        if len(cells) < len(whole.scanned.cells(line)) or all(cell.read and cell.value == cell.read for cell in cells):
            yield from (replace(whole, extent="cell", which=cell.printed.id) for cell in cells)
        elif any(cell.read or cell.value or cell.doubts for cell in cells):
            yield replace(whole, extent="line", which=line)
    for box in whole.scanned.boxes():
        if box.settled is not None and (box.read or box.value or box.doubts):
            yield replace(whole, extent="box", which=box.printed.id)


def tile_with(marks: Marks, name: str) -> ReadingTile | None:
    """By its id, whether or not it is still left to see. None if its scan no longer counts."""
    code, field, extent, which, *_ = (*name.split("~"), "", "", "")
    parts = marks.paper(code).parts.values() if code in marks.exam.variants and extent in EXTENTS else ()
    for part in parts:
        for answer in (each for each in part.asked if each.field.name in part.scanned):
            tile = ReadingTile(marks.pile, part, answer, next(each for each in EXTENTS if each == extent), which)
            if tile.name == field and tile.id == name and _is_printed(tile):
                return tile
    return None


def _is_printed(tile: ReadingTile) -> bool:
    if tile.extent in ("cell", "box"):
        return (spot := tile.scanned.notable.get(tile.which)) is not None and spot.is_cell == (tile.extent == "cell")
    return tile.which in tile.scanned.printed.lines if tile.extent == "line" else not tile.which
