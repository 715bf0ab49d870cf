"""One picture, read: whose page it is, what is written on it, and the page straightened for a person to see."""

import io
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from generator.exam.record.layout import Layout, PrintedCell
from generator.exam.record.page_codes import CORNERS, PageCode
from generator.marking.scans.contents import Found, boxes_on, cells_on
from generator.marking.scans.locating import Array, page_map
from generator.marking.scans.page import Page
from generator.marking.scans.printed import frames_alone, printed_page
from generator.marking.scans.quality import is_dithered
from generator.marking.scans.registering import shifts_of, with_lost_corner
from generator.marking.scans.views import View, halves_of, leaves_a_half_free, view_of
from generator.marking.scans.writing import Surroundings, bands, spots_near
from generator.marking.storage.rows import Doubt, Problem, Reading

KEPT_SIDE, QUALITY = 1640, 60
# With more frames missing than both of these, the others may be their neighbours'.
FEW_LOST, SHARE_LOST = 2, 0.04

LayoutOf = Callable[[PageCode], Layout | Problem]
Read = tuple[Reading, bytes]
"""With a JPEG of the page."""


class Original(NamedTuple):
    """The file that a variant was printed from, and those of its fields that are answered on a figure."""

    pdf: Path | None = None
    on_figures: Collection[str] = ()


def read_page(picture: Image.Image, layout_of: LayoutOf, originals: Mapping[str, Original] = {}) -> Read:
    """`originals` go by the variant's code."""
    return _with_jpeg(view_of(picture), layout_of, originals)


def read_pages(
    picture: Image.Image | None,
    sharper: Callable[[], Image.Image | None],
    layout_of: LayoutOf,
    originals: Mapping[str, Original],
) -> list[Read]:
    """One, or two that lie side by side. `sharper` gives the same picture with pixels enough for two."""
    if picture is None:
        return [(Reading("broken"), b"")]
    whole = _with_jpeg(view := view_of(picture), layout_of, originals)
    may_be_two = whole[0].problem in ("two_pages", "no_codes", "few_codes") or leaves_a_half_free(view)
    halves = halves_of(view, sharper) if may_be_two else []
    return [_with_jpeg(each, layout_of, originals) for each in halves] or [whole]


def _with_jpeg(view: View, layout_of: LayoutOf, originals: Mapping[str, Original]) -> Read:
    reading, page = _read(view, layout_of, originals)
    if page is None:
        page = view.picture.copy()
        page.thumbnail((KEPT_SIDE, KEPT_SIDE))
    page.save(buffer := io.BytesIO(), "JPEG", quality=QUALITY)
    return reading, buffer.getvalue()


def is_unchecked(reading: Reading) -> bool:
    """Whether there was no printed page to compare it with. Writing that was found never starts at the very top."""
    return any(top == 0 for top, _ in reading.writing or ())


def _read(view: View, layout_of: LayoutOf, originals: Mapping[str, Original]) -> tuple[Reading, Image.Image | None]:
    if view.is_blank:
        return Reading("blank"), None
    flaw: Problem = "dithered" if is_dithered(view.picture) else ""
    if not view.found:
        return Reading(flaw or "no_codes"), None
    (code, corners), *others = view.found
    if others and view.whole_pages != 1:
        return Reading("two_pages"), None
    reading = Reading(flaw, code.variant, code.printing, code.page)
    if isinstance(layout := layout_of(code), str):
        return reading._replace(problem=layout), None
    if flaw or len(corners) < 2 or (matrix := page_map(corners, layout.size)) is None:
        return reading._replace(problem=flaw or "few_codes"), None
    page, original = Page(view.picture, matrix, layout.size), originals.get(code.variant, Original())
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
