"""The tick boxes and cells of a variant's closed fields, numbered through its paper."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, groupby
from typing import Any

from generator.model.boxes import Extent, TickBox, boxes_of, extent_of, ticks_for
from generator.model.cells import Comb, boxes_beside, combs_of, is_keyed, is_written, right_text, spellings
from generator.model.fields import Field, FieldWithOptions, Steps

# A field that needs more keeps its blank, and a person enters what it says.
MOST_BOXES = 600
MOST_ROWS = 20
Extents = Mapping[str, Extent]
"""By the `name` of a BoxedField."""


@dataclass(frozen=True)
class BoxedField:
    """`name` is such as `1b.move`. Templates know each cell and box by a number, which for the first is `start`."""

    name: str
    field: Field[Any]
    boxes: Sequence[TickBox]
    start: int = 0
    combs: Sequence[Comb] = ()

    @cached_property
    def cells(self) -> dict[str, range]:
        """The numbers of each line's cells. They come before the boxes."""
        starts = accumulate((len(comb.admits) for comb in self.combs), initial=self.start)
        return {
            comb.line: range(start, start + len(comb.admits)) for comb, start in zip(self.combs, starts, strict=False)
        }

    @property
    def keys(self) -> Mapping[str, str]:
        """What is written for each option, if the paper must say it."""
        field = self.field
        return spellings(field) if self.combs and isinstance(field, FieldWithOptions) and is_keyed(field) else {}

    @property
    def size(self) -> int:
        return sum(len(comb.admits) for comb in self.combs) + len(self.boxes)

    def right_in(self, comb: Comb) -> list[str]:
        """What a perfect answer writes in each of its cells."""
        text = right_text(self.field, comb.line)
        return [text[place : place + 1] for place in range(len(comb.admits))]

    @cached_property
    def numbers(self) -> dict[TickBox, int]:
        return {box: number for number, box in enumerate(self.boxes, self.start + self.size - len(self.boxes))}

    @cached_property
    def lines(self) -> dict[str, list[list[TickBox]]]:
        """The groups of each line. Boxes that stand alone are in `lone`."""
        ordinary = (box for box in self.boxes if box not in self.lone)
        return {
            line: [list(group) for _, group in groupby(boxes, lambda box: box.group)]
            for line, boxes in groupby(ordinary, lambda box: box.line)
        }

    @cached_property
    def lone(self) -> list[TickBox]:
        return [box for box in self.boxes if box.group in ("none", "all")]

    @cached_property
    def right(self) -> frozenset[TickBox]:
        return ticks_for(self.field, self.field.expected)

    @property
    def fits_paper(self) -> bool:
        is_tall = isinstance(self.field, Steps) and len(self.field.options) > MOST_ROWS and not self.combs
        return self.size <= MOST_BOXES and not is_tall


def scored_fields(label: str, fields: Iterable[Field[Any]]) -> Iterator[tuple[str, Field[Any]]]:
    """The closed fields that earn points, by name, of the part with this label."""
    return ((f"{label}.{field.name}", field) for field in fields if field.is_closed and field.points)


def joined(extents: Iterable[Extents]) -> Extents:
    whole: dict[str, Extent] = {}
    for name, extent in (pair for each in extents for pair in each.items()):
        whole[name] = extent.joined(whole.get(name, extent))
    return whole


def boxed(name: str, field: Field[Any], extent: Extent | None = None) -> BoxedField:
    return BoxedField(name, field, boxes_of(field, extent or extent_of(field)))


def beside(name: str, field: Field[Any], extent: Extent | None = None) -> BoxedField:
    """With cells, if it can be written."""
    if not is_written(field):
        return boxed(name, field, extent)
    extent = extent or extent_of(field)
    return BoxedField(name, field, boxes_beside(field, extent), combs=combs_of(field, extent))


def numbered_through(fields: Iterable[BoxedField]) -> Iterator[BoxedField]:
    start = 0
    for each in fields:
        yield replace(each, start=start)
        start += each.size
