"""The pieces of a student's scans that the page shows."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from generator.exam.record.layout import Layout, Place, Rect
from generator.marking.pile import ScannedPile
from generator.marking.places import bounds, foot_of, room_for, statement_of
from generator.marking.spots import SeenSpot
from generator.marking.storage.rows import Scan
from generator.model.exercise import Item

# In points. Writing strays into the margins, and a row of boxes has its labels above.
AROUND_AREA = (22, 6, 22, 14)
AROUND_ROOM = (0, 0, 0, 4)
AROUND_LINE = (60, 28, 100, 28)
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


def _places(pile: ScannedPile, code: str, find: Callable[[Layout], list[Place]], margins: Rect) -> list[Crop]:
    return [
        _crop(pile, scan, place.rect, margins)
        for scan in pile.scans_of(code)
        for place in find(pile.layout(scan))
        if place.page == scan.reading.page
    ]


def working(pile: ScannedPile, code: str, item: Item, margins: Rect = AROUND_AREA) -> list[Crop]:
    """With the statement's figure, if that is where the part is worked."""
    figure = statement(pile, code, item) if item.place == "statement" else []
    tall = [number for number, crop in enumerate(figure) if crop.rect[3] - crop.rect[1] >= FIGURE_HEIGHT]
    return [*figure[min(tall, default=0) :], *_places(pile, code, partial(room_for, item=item), margins)]


def statement(pile: ScannedPile, code: str, item: Item) -> list[Crop]:
    return _places(pile, code, partial(statement_of, item=item), AROUND_AREA)


def _strips(pile: ScannedPile, code: str, prefix: str, unless_in: Sequence[Crop], below: float) -> Iterator[Crop]:
    """Across each page, at the height of the boxes and cells whose ids begin so."""
    for scan in pile.scans_of(code):
        spots = [spot for spot in pile.spots(scan) if spot.id.startswith(prefix)]
        if not all(_shows(unless_in, spot) for spot in spots):
            _, top, _, bottom = bounds(spot.rect for spot in spots)
            rect = MARGIN, top, pile.layout(scan).size[0] - MARGIN, bottom
            yield _crop(pile, scan, rect, (MARGIN / 2, ABOVE_BOXES, MARGIN / 2, below))


def _shows(crops: Sequence[Crop], place: Place) -> bool:
    return any(each.page == place.page and bounds([each.rect, place.rect]) == each.rect for each in crops)


def ticked(pile: ScannedPile, code: str, item: Item) -> list[Crop]:
    """Its boxes and cells, unless they show in its working."""
    return list(_strips(pile, code, f"{item.label}.", working(pile, code, item), BELOW_BOXES))


def of_field(pile: ScannedPile, code: str, name: str, unless_in: Sequence[Crop] = ()) -> list[Crop]:
    """`name` is such as `1b.move`. A correction may be written under it as well as over it."""
    return list(_strips(pile, code, f"{name}.", unless_in, ABOVE_BOXES))


def around(pile: ScannedPile, spots: Sequence[SeenSpot], margins: Rect) -> Crop:
    """Those on the first one's page, ringed together."""
    rect = bounds(each.printed.rect for each in spots if each.scan is spots[0].scan)
    return _crop(pile, spots[0].scan, rect, margins)._replace(ringed=[rect])


def written_on(pile: ScannedPile, code: str, item: Item) -> list[Crop]:
    """Its room, and whatever else of its statement or of the page under it has handwriting."""
    shown = working(pile, code, item)

    def has_ink(crop: Crop) -> bool:
        bands = pile.pages[code][crop.page].reading.writing or ()
        return any(
            top < crop.rect[3] - AROUND_AREA[3] and bottom > crop.rect[1] + AROUND_AREA[3] for top, bottom in bands
        )

    above = [crop for crop in statement(pile, code, item) if crop not in shown and has_ink(crop)]
    return [*above, *shown, *filter(has_ink, _places(pile, code, partial(foot_of, item=item), AROUND_AREA))]


def height(crops: Sequence[Crop], width: float) -> float:
    """One under another, each drawn that wide."""
    return sum(width * (each.rect[3] - each.rect[1]) / (each.rect[2] - each.rect[0]) for each in crops)
