"""Which students' working a gallery may show, under what heading, and where on the page it is."""

import json
import math
import zlib
from collections.abc import Sequence
from typing import Literal, NamedTuple

from generator.exam.record.layout import Rect
from generator.marking.marks import Marks
from generator.marking.page import crops
from generator.marking.parts import PartMark
from generator.marking.pile import ScannedPile
from generator.marking.places import bounds, room_for
from generator.marking.rubric import LEVELS, written_items
from generator.model.fields import WORKING, Field

Kind = Literal["right", "scant", "mistake", "wrong", "open", "blank"]
KINDS: tuple[Kind, ...] = ("right", "scant", "mistake", "wrong", "open", "blank")
POINTS_PER_CM = 28.35
# Full marks are proposed only for ink over this share of the room that the part was given, and at least a line of it.
LEAST_SHARE, LEAST_INK = 0.15, 6
# In points, and in characters: a printed line is no shorter, and holds no more.
PRINTED_LINE, LONGEST_LINE = 12, 115
AROUND_INK, LABELS = 8, 12


class Group(NamedTuple):
    """`right` and `scant` have every closed answer right, and only `right` has ink enough to propose full marks."""

    kind: Kind
    mistake: str = ""


def in_gallery(marks: Marks, part: str) -> list[tuple[Group, PartMark]]:
    found = [(_group(marks.pile, mark), mark) for mark in marks.marks_of(part) if can_be_shown(marks, mark)]
    return sorted(found, key=lambda pair: (KINDS.index(pair[0].kind), pair[0].mistake))


def can_be_shown(marks: Marks, mark: PartMark) -> bool:
    """Whether levels are all that it lacks, and one tile can show all that they depend on."""
    pile, code = marks.pile, mark.code
    if not mark.judged or not marks.paper(code).is_left(mark) or not mark.judgement.is_empty or mark.is_disputed:
        return False
    if written_items(mark.item) or not all(each.is_settled for each in mark.answers):
        return False
    if not pile.scans_of(code) or any(each.owner or each.needs_person for each in pile.aside_of(code)):
        return False
    pages = {place.page for place in room_for(pile.layout(pile.scans_of(code)[0]), mark.item)}
    return bool(pages) and pages <= {crop.page for crop in crops.working(pile, code, mark.item)}


def tile_id(mark: PartMark) -> str:
    """It changes with the scans, the key and the closed answers."""
    shown = json.dumps([mark.basis, [sorted(each.ticks or ()) for each in mark.answers]], default=repr)
    return f"{mark.code}~{mark.item.label}~{zlib.crc32(f'{mark.key} {shown}'.encode()):x}"


def offered_levels(mark: PartMark, field: Field[object]) -> list[str]:
    return [*LEVELS, *(mark.matching if field.name == WORKING and len(mark.matching) == 1 else ())]


def _group(pile: ScannedPile, mark: PartMark) -> Group:
    shown = crops.working(pile, mark.code, mark.item)
    if all(_bands(pile, mark, crop) == [] for crop in shown):
        return Group("blank")
    if not mark.answers:
        return Group("open")
    if all(each.is_as_keyed for each in mark.answers):
        return Group("right" if _is_worked(pile, mark, shown) else "scant")
    return Group("mistake", mark.matching[0]) if len(mark.matching) == 1 else Group("wrong")


def _bands(pile: ScannedPile, mark: PartMark, crop: crops.Crop) -> list[tuple[float, float]] | None:
    """Where it has handwriting. None if its reader did not look."""
    if (writing := pile.pages[mark.code][crop.page].reading.writing) is None:
        return None
    cut = ((max(top, crop.rect[1]), min(bottom, crop.rect[3])) for top, bottom in writing)
    return [(top, bottom) for top, bottom in cut if top < bottom]


def _foot(pile: ScannedPile, mark: PartMark, crop: crops.Crop) -> Rect | None:
    """Around the boxes and cells that are printed under its room."""
    item, spots = mark.item, pile.spots(pile.pages[mark.code][crop.page])
    names = {f"{item.label}.{field.name}" for field in item.fields if field.name not in item.placed}
    rects = [spot.rect for spot in spots if spot.field in names and crop.rect[1] <= spot.rect[1] <= crop.rect[3]]
    return bounds(rects) if rects else None


def _is_worked(pile: ScannedPile, mark: PartMark, shown: Sequence[crops.Crop]) -> bool:
    """Ink beside the closed answers is not working, and a blank printed under them needs ink of its own."""
    ink, has_last_blank = 0.0, not any(field in mark.item.asked[1:] for field in mark.judged)
    for crop in shown:
        bands, foot = _bands(pile, mark, crop) or [], _foot(pile, mark, crop)
        ink += sum(max(0, min(bottom, foot[1] if foot else bottom) - top) for top, bottom in bands)
        has_last_blank |= any(not foot or bottom > foot[3] + LEAST_INK for _, bottom in bands)
    return has_last_blank and ink >= max(LEAST_INK, LEAST_SHARE * mark.item.room * POINTS_PER_CM)


def room_crops(pile: ScannedPile, mark: PartMark, question: str) -> list[crops.Crop]:
    """Its whole room, which may hold ink too faint for the reader. What is printed around it goes if it has none.

    `question` is the printed text, if the screen shows it elsewhere.
    """
    shown = crops.working(pile, mark.code, mark.item, crops.AROUND_ROOM)
    if len(shown) > 1 or (bands := _bands(pile, mark, shown[0])) is None:
        return shown
    (left, top, right, bottom), foot = shown[0].rect, _foot(pile, mark, shown[0])
    start = min(
        [top + PRINTED_LINE * math.ceil(len(question) / LONGEST_LINE), *(each - AROUND_INK for each, _ in bands)]
    )
    if foot and not mark.item.placed and all(field.name in mark.scanned for field in mark.item.asked[1:]):
        bottom = min(bottom, max([foot[1] - LABELS, *(each + AROUND_INK for _, each in bands)]))
    return [shown[0]._replace(rect=(left, max(top, start), right, bottom))] if start < bottom else shown
