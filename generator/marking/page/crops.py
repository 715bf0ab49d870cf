"""The pieces of a student's scans that the page shows."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from generator.exam.record.layout import Layout, Place, Rect
from generator.marking.pile import DoubtfulBox, ScannedPile
from generator.marking.places import bounds, room_for, statement_of
from generator.marking.spots import SeenSpot
from generator.marking.storage.rows import Scan
from generator.model.exercise import Item

# In points. Writing strays into the margins, and a row of boxes has its labels above.
AROUND_AREA = (22, 6, 22, 14)
AROUND_BOX = (42, 28, 42, 28)
AROUND_LINE = (60, 30, 100, 30)
ABOVE_BOXES, BELOW_BOXES, MARGIN = 30, 10, 30
# A piece of statement as tall as this holds its figure, and what comes before it is the foot of another page.
FIGURE_HEIGHT = 150


class Crop(NamedTuple):
    """`rect` of a scanned page of this `size`, with `hidden` covered and a ring around each of `ringed`."""

    scan: int
    page: int
    size: tuple[float, float]
    rect: Rect
    hidden: Sequence[Rect]
    ringed: Sequence[Rect] = ()


def _crop(pile: ScannedPile, scan: Scan, rect: Rect | None = None, around: Rect = (0, 0, 0, 0)) -> Crop:
    layout, page = pile.layout(scan), scan.reading.page
    (width, height), names = layout.size, [place.rect for place in layout.names if place.page == page]
    left, top, right, bottom = rect or (0, 0, width, height)
    start = max(0, left - around[0]), max(0, top - around[1])
    end = min(width, right + around[2]), min(height, bottom + around[3])
    return Crop(scan.id, page, layout.size, (*start, *end), names)


def whole_pages(pile: ScannedPile, code: str) -> list[Crop]:
    """A marker's folder may lack the picture of a page that its parts are not on."""
    return [_crop(pile, scan) for scan in pile.scans_of(code) if pile.exam.store.has_picture(scan.id)]


def _places(pile: ScannedPile, code: str, item: Item, find: Callable[[Layout, Item], list[Place]]) -> list[Crop]:
    return [
        _crop(pile, scan, place.rect, AROUND_AREA)
        for scan in pile.scans_of(code)
        for place in find(pile.layout(scan), item)
        if place.page == scan.reading.page
    ]


def working(pile: ScannedPile, code: str, item: Item) -> list[Crop]:
    """With the statement's figure, if that is where the part is worked."""
    figure = statement(pile, code, item) if item.place == "statement" else []
    tall = [number for number, crop in enumerate(figure) if crop.rect[3] - crop.rect[1] >= FIGURE_HEIGHT]
    return [*figure[max(tall, default=0) :], *_places(pile, code, item, room_for)]


def statement(pile: ScannedPile, code: str, item: Item) -> list[Crop]:
    return _places(pile, code, item, statement_of)


def _strip(pile: ScannedPile, scan: Scan, prefix: str) -> Iterator[Crop]:
    """Across the page, at the height of the boxes and cells whose ids begin so."""
    if rects := [spot.rect for spot in pile.spots(scan) if spot.id.startswith(prefix)]:
        _, top, _, bottom = bounds(rects)
        rect = MARGIN, top, pile.layout(scan).size[0] - MARGIN, bottom
        yield _crop(pile, scan, rect, (0, ABOVE_BOXES, 0, BELOW_BOXES))


def ticked(pile: ScannedPile, code: str, item: Item) -> list[Crop]:
    """Its boxes and cells, unless they show in its working."""
    shown = working(pile, code, item)
    return [
        crop
        for scan in pile.scans_of(code)
        if not all(_shows(shown, spot) for spot in pile.spots(scan) if spot.id.startswith(f"{item.label}."))
        for crop in _strip(pile, scan, f"{item.label}.")
    ]


def _shows(crops: Sequence[Crop], place: Place) -> bool:
    return any(each.page == place.page and bounds([each.rect, place.rect]) == each.rect for each in crops)


def of_field(pile: ScannedPile, code: str, name: str) -> list[Crop]:
    """`name` is such as `1b.move`."""
    return [crop for scan in pile.scans_of(code) for crop in _strip(pile, scan, f"{name}.")]


def around(pile: ScannedPile, spots: Sequence[SeenSpot], margins: Rect) -> Crop:
    """Those on the first one's page, ringed together."""
    rect = bounds(each.printed.rect for each in spots if each.scan is spots[0].scan)
    return _crop(pile, spots[0].scan, rect, margins)._replace(ringed=[rect])


def in_doubt(pile: ScannedPile, doubt: DoubtfulBox) -> list[Crop]:
    """Enlarged, and among the rest of its field."""
    crops = _crop(pile, doubt.scan, doubt.box.rect, AROUND_BOX), *_strip(pile, doubt.scan, f"{doubt.box.field}.")
    return [crop._replace(ringed=[doubt.box.rect]) for crop in crops]
