"""Where on the printed pages a student may have worked a part."""

from collections.abc import Iterable

from generator.exam.record.layout import Layout, Place, Rect
from generator.marking.storage.rows import Reading
from generator.model.exercise import Item

# In points: less than this between two areas is only their spacing.
LEAST_HEIGHT = 24


def bounds(rects: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*rects, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def room_for(layout: Layout, item: Item) -> list[Place]:
    """Its question, and the room under it."""
    return [area for area in layout.areas if (area.exercise, area.part) == (item.problem.options.id, item.name)]


def has_writing(layout: Layout, reading: Reading, item: Item) -> bool:
    """On that page, in its room, on its exercise's statement or in the space under it. A signature is not writing."""

    def is_on(places: list[Place], height: float) -> bool:
        return any(each.page == reading.page and each.rect[1] <= height <= each.rect[3] for each in places)

    heights = (height for top, bottom in reading.writing or () for height in range(round(top), round(bottom) + 1, 4))
    places = [*room_for(layout, item), *statement_of(layout, item), *foot_of(layout, item)]
    names = [Place(each.page, (0, 0, 0, each.rect[3] + LEAST_HEIGHT)) for each in layout.names]
    return any(is_on(places, height) and not is_on(names, height) for height in heights)


def statement_of(layout: Layout, item: Item) -> list[Place]:
    """All between the previous exercise's last part and the first of this one's, page by page."""
    own = [number for number, area in enumerate(layout.areas) if area.exercise == item.problem.options.id]
    if not own:
        return []
    first, previous = layout.areas[own[0]], layout.areas[own[0] - 1] if own[0] else None
    (left, end, right, _), start = first.rect, (previous.page, previous.rect[3]) if previous else (1, 0)
    spans = (
        (page, start[1] if page == start[0] else 0, end if page == first.page else layout.size[1])
        for page in range(start[0], first.page + 1)
    )
    return [Place(page, (left, top, right, bottom)) for page, top, bottom in spans if bottom - top >= LEAST_HEIGHT]


def foot_of(layout: Layout, item: Item) -> list[Place]:
    """What is left of the page under its room, if no other part follows there."""
    if not (own := room_for(layout, item)) or any(
        area.page == own[-1].page and area.rect[1] > own[-1].rect[1] for area in layout.areas
    ):
        return []
    left, _, right, top = own[-1].rect
    return [Place(own[-1].page, (left, top, right, layout.size[1]))] * (layout.size[1] - top >= LEAST_HEIGHT)
