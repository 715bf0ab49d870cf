"""The pieces of a student's scans that the page shows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.exam.layout import Rect
from generator.marking.pile import DoubtfulBox, Pile
from generator.marking.store import Scan
from generator.model.exercise import Item

# In points. Writing strays into the margins, and a row of boxes has its labels above.
AROUND_AREA = (22, 6, 22, 14)
AROUND_BOX = (42, 28, 42, 28)
ABOVE_BOXES, BELOW_BOXES, MARGIN = 30, 10, 30


class Crop(NamedTuple):
    """`rect` of a scanned page of this `size`, with `hidden` covered and a ring around each of `ringed`."""

    scan: int
    page: int
    size: tuple[float, float]
    rect: Rect
    hidden: Sequence[Rect]
    ringed: Sequence[Rect] = ()


def _crop(pile: Pile, scan: Scan, rect: Rect | None = None, around: Rect = (0, 0, 0, 0)) -> Crop:
    layout, page = pile.layout(scan), scan.reading.page
    (width, height), names = layout.size, [place.rect for place in layout.names if place.page == page]
    left, top, right, bottom = rect or (0, 0, width, height)
    start = max(0, left - around[0]), max(0, top - around[1])
    end = min(width, right + around[2]), min(height, bottom + around[3])
    return Crop(scan.id, page, layout.size, (*start, *end), names)


def whole_pages(pile: Pile, code: str) -> list[Crop]:
    return [_crop(pile, scan) for scan in pile.scans_of(code)]


def working(pile: Pile, code: str, item: Item) -> list[Crop]:
    return [
        _crop(pile, scan, area.rect, AROUND_AREA)
        for scan in pile.scans_of(code)
        for area in pile.layout(scan).areas
        if (area.page, area.exercise, area.part) == (scan.reading.page, item.problem.options.id, item.name)
    ]


def _strip(pile: Pile, scan: Scan, prefix: str) -> Iterator[Crop]:
    """Across the page, at the height of the boxes whose ids begin so."""
    if rects := [box.rect for box in pile.boxes(scan) if box.id.startswith(prefix)]:
        top, bottom = min(each[1] for each in rects), max(each[3] for each in rects)
        rect = MARGIN, top, pile.layout(scan).size[0] - MARGIN, bottom
        yield _crop(pile, scan, rect, (0, ABOVE_BOXES, 0, BELOW_BOXES))


def ticked(pile: Pile, code: str, item: Item) -> list[Crop]:
    return [crop for scan in pile.scans_of(code) for crop in _strip(pile, scan, f"{item.label}.")]


def in_doubt(pile: Pile, doubt: DoubtfulBox) -> list[Crop]:
    """Enlarged, and among the rest of its field."""
    crops = _crop(pile, doubt.scan, doubt.box.rect, AROUND_BOX), *_strip(pile, doubt.scan, f"{doubt.box.field}.")
    return [crop._replace(ringed=[doubt.box.rect]) for crop in crops]
