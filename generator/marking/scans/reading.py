"""One picture, read: whose page it is, what is written on it, and the page straightened for a person to see."""

import io
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from generator.exam.record.layout import Layout, PrintedCell
from generator.exam.record.page_codes import CORNERS, PageCode
from generator.marking.scans.contents import Found, boxes_on, cells_on
from generator.marking.scans.locating import ENOUGH, Array, find_codes, page_map
from generator.marking.scans.page import Page
from generator.marking.scans.printed import frames_alone, printed_page
from generator.marking.scans.quality import is_blank, is_dithered
from generator.marking.scans.registering import shifts_of, with_lost_corner
from generator.marking.scans.writing import Surroundings, bands, spots_near
from generator.marking.storage.rows import Doubt, Problem, Reading

KEPT_SIDE, QUALITY = 1640, 60
# With more frames missing than both of these, the others may be their neighbours'.
FEW_LOST, SHARE_LOST = 2, 0.04

LayoutOf = Callable[[PageCode], Layout | Problem]


class Original(NamedTuple):
    """The file that a variant was printed from, and those of its fields that are answered on a figure."""

    pdf: Path | None = None
    on_figures: Collection[str] = ()


def read_page(
    picture: Image.Image | None, layout_of: LayoutOf, originals: Mapping[str, Original] = {}
) -> tuple[Reading, bytes]:
    """With a JPEG of the page. `originals` go by the variant's code."""
    if picture is None:
        return Reading("broken"), b""
    reading, page = _read(picture, layout_of, originals)
    if page is None:
        page = picture.copy()
        page.thumbnail((KEPT_SIDE, KEPT_SIDE))
    page.save(buffer := io.BytesIO(), "JPEG", quality=QUALITY)
    return reading, buffer.getvalue()


def is_unchecked(reading: Reading) -> bool:
    """Whether there was no printed page to compare it with. Writing that was found never starts at the very top."""
    return any(top == 0 for top, _ in reading.writing or ())


def _read(
    picture: Image.Image, layout_of: LayoutOf, originals: Mapping[str, Original]
) -> tuple[Reading, Image.Image | None]:
    if is_blank(picture):
        return Reading("blank"), None
    flaw: Problem = "dithered" if is_dithered(picture) else ""
    if not (found := sorted(find_codes(picture).items(), key=lambda pair: -len(pair[1]))):
        return Reading(flaw or "no_codes"), None
    (code, corners), *others = found
    if others and (len(corners) < ENOUGH or len(others[0][1]) >= ENOUGH):
        return Reading("two_pages"), None
    reading = Reading(flaw, code.variant, code.printing, code.page)
    if isinstance(layout := layout_of(code), str):
        return reading._replace(problem=layout), None
    if flaw or len(corners) < 2 or (matrix := page_map(corners, layout.size)) is None:
        return reading._replace(problem=flaw or "few_codes"), None
    page, original = Page(picture, matrix, layout.size), originals.get(code.variant, Original())
    return _read_upright(reading, page, code, layout, original, set(CORNERS) - corners.keys())


def _read_upright(
    reading: Reading, page: Page, code: PageCode, layout: Layout, original: Original, lost: set[int]
) -> tuple[Reading, Image.Image]:
    boxes, cells = layout.boxes_by_page.get(code.page, []), layout.cells_by_page.get(code.page, [])
    spots = [*cells, *boxes]
    printed = printed_page(original.pdf, code, layout.size) if original.pdf else None
    known = frames_alone(spots, layout.size) if printed is None else printed
    if len(lost) == 1:
        page = with_lost_corner(page, known, *lost)
    shifts = shifts_of(page, known)
    found = [*cells_on(page, shifts, cells), *boxes_on(page, shifts, boxes)]
    if _is_lost(found):
        return reading._replace(problem="no_boxes"), page.upright
    around: dict[str, Doubt]
    if printed is None:
        heights = [(0.0, layout.size[1])]
        around = dict.fromkeys({spot.field: spot.id for spot in reversed(spots)}.values(), "unchecked")
    else:
        writing = _writing(Surroundings(page, printed, shifts), found)
        on_figures = original.on_figures if layout.answers == "beside" else ()
        heights, around = bands(writing), dict.fromkeys(spots_near(writing, spots, on_figures), "near")
    return _with_contents(reading, found, around)._replace(writing=heights), page.upright


def _is_lost(found: Sequence[Found]) -> bool:
    """The cells of one number count once, since one dab of correcting fluid hides them all."""
    lost = {
        (each.spot.field, each.spot.line) if isinstance(each.spot, PrintedCell) else each.spot.id
        for each in found
        if each.is_lost
    }
    return len(lost) > max(FEW_LOST, SHARE_LOST * len(found))


def _writing(surroundings: Surroundings, found: Sequence[Found]) -> Array:
    for each in found:
        if isinstance(each.spot, PrintedCell) and each.value:
            surroundings.drop_character(each.rect)
        elif each.lines:
            surroundings.drop_cross(each.rect, each.lines)
        elif each.doubt in ("cancelled", "filled", "dense"):
            surroundings.drop_filling(each.rect)
        surroundings.drop_inside(each.rect)
    return surroundings.writing()


def _with_contents(reading: Reading, found: Sequence[Found], around: Mapping[str, Doubt]) -> Reading:
    return reading._replace(
        marked=[each.spot.id for each in found if each.value is True],
        written={each.spot.id: each.value for each in found if isinstance(each.value, str) and each.value},
        doubtful=[
            (each.spot.id, doubt)
            for each in found
            for doubt in dict.fromkeys((each.doubt, around.get(each.spot.id)))
            if doubt
        ],
    )
