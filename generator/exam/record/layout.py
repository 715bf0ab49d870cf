"""layout.json: where the boxes, the cells and the room for each part are, on every printing of every variant."""

import json
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, Field, ValidationError

from generator import limits
from generator.errors import InputError
from generator.files.data import Json
from generator.files.text import read_bytes
from generator.model.boxes import TickBox
from generator.model.options import Answers

LAYOUT = "layout.json"
# A layout with no `cells` is still written as format 1.
FORMAT = 2
Length = Annotated[float, Field(ge=0, le=2000)]
Rect = tuple[Length, Length, Length, Length]
"""Left, top, right and bottom, in points from the top left corner of the page."""


@dataclass(slots=True)
class Place:
    page: Annotated[int, Field(ge=1)]
    rect: Rect


@dataclass(slots=True)
class Spot(Place):
    """A box or a cell of the field that `id` begins with."""

    id: Annotated[str, Field(pattern=r"^\w+\.\w+\.\d+$")]

    @property
    def field(self) -> str:
        return self.id.rpartition(".")[0]


@dataclass(slots=True)
class PrintedBox(Spot):
    """`means` is the key of a TickBox."""

    right: bool
    means: Annotated[str, Field(pattern=r"\|.*\|")]


@dataclass(slots=True)
class PrintedCell(Spot):
    """It holds one of the characters that it `admits`. The cells of a field's `line` spell one number or name."""

    right: str
    line: str
    admits: str


AnySpot = TypeVar("AnySpot", bound=Spot)


@dataclass(slots=True)
class Area(Place):
    exercise: str
    part: str


class PrintedField(NamedTuple):
    """`boxes` says what each of its boxes, by id, means. `lines` has the ids of each line's cells, in order."""

    pages: set[int]
    boxes: dict[str, TickBox]
    lines: dict[str, list[str]]


class Layout(BaseModel, defer_build=True):
    """One printing of a variant. `spare_pages` ask nothing, and `names` are where the student is named."""

    format: Literal[1, 2]
    exam: str
    printing: str
    size: tuple[Length, Length]
    pages: int
    spare_pages: list[int]
    names: list[Place]
    areas: list[Area]
    boxes: list[PrintedBox]
    cells: list[PrintedCell] = Field(default_factory=list)

    @property
    def answers(self) -> Answers:
        return "sheet" if self.format == 1 else "beside"

    @cached_property
    def spots(self) -> dict[str, PrintedBox | PrintedCell]:
        """By id."""
        return {spot.id: spot for spots in (self.cells, self.boxes) for spot in spots}

    @cached_property
    def cells_by_page(self) -> dict[int, list[PrintedCell]]:
        return _by_page(self.cells)

    @cached_property
    def boxes_by_page(self) -> dict[int, list[PrintedBox]]:
        return _by_page(self.boxes)

    @cached_property
    def fields(self) -> dict[str, PrintedField]:
        fields: dict[str, PrintedField] = defaultdict(lambda: PrintedField(set(), {}, {}))
        for box in self.boxes:
            (field := fields[box.field]).pages.add(box.page)
            field.boxes[box.id] = TickBox.of(box.means)
        for cell in self.cells:
            (field := fields[cell.field]).pages.add(cell.page)
            field.lines.setdefault(cell.line, []).append(cell.id)
        return dict(fields)


def _by_page(spots: Iterable[AnySpot]) -> dict[int, list[AnySpot]]:
    pages = defaultdict(list)
    for spot in spots:
        pages[spot.page].append(spot)
    return dict(pages)


class StoredLayout(NamedTuple):
    """`text` is a Layout as JSON, which takes a fraction of the memory that its thousands of objects would."""

    mark: str
    text: str

    @classmethod
    def of(cls, layout: Json) -> "StoredLayout":
        return cls(layout["printing"], json.dumps(layout, ensure_ascii=False, separators=(",", ":")))

    def layout(self) -> Layout:
        try:
            return Layout.model_validate_json(self.text)
        except ValidationError as error:
            place = ".".join(map(str, error.errors()[0]["loc"]))
            raise InputError(f"{LAYOUT} is damaged at {place}; restore it from a copy") from None


Layouts = dict[str, list[StoredLayout]]
"""By code, latest first. In the file, the others are under the latest one's key `earlier`."""


def read_layouts(folder: Path) -> Layouts:
    def compacted(data: Json) -> object:
        if "printing" not in data:
            return data
        if data["format"] > FORMAT:
            raise InputError(f"{path} was written by a newer poda; upgrade it")
        earlier = [printing for each in data.pop("earlier", ()) for printing in each]
        return [StoredLayout.of(data), *earlier]

    if not (path := folder / LAYOUT).is_file():
        return {}
    with suppress(ValueError, TypeError, KeyError, AttributeError, RecursionError):
        layouts: Layouts = json.loads(read_bytes(path, limits.RECORD_BYTES), object_hook=compacted)
        if all(each and all(isinstance(printing, StoredLayout) for printing in each) for each in layouts.values()):
            return layouts
    raise InputError(f"{path} is damaged; restore it from a copy")


def merged(earlier: Layouts, printed: Layouts, codes: Iterable[str]) -> Layouts:
    """For these codes. A printing is never dropped, since it may be on paper."""
    layouts = {}
    for code in codes:
        new = printed.get(code, [])
        layouts[code] = new + [old for old in earlier.get(code, ()) if all(old.mark != each.mark for each in new)]
    return {code: printings for code, printings in layouts.items() if printings}


def layouts_text(layouts: Layouts) -> str:
    lines = (f'"{code}":{_entry(*printings)}' for code, printings in layouts.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _entry(latest: StoredLayout, *earlier: StoredLayout) -> str:
    others = ",".join(each.text for each in earlier)
    return f'{latest.text[:-1]},"earlier":[{others}]}}' if earlier else latest.text
