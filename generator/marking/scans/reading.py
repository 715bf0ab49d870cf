"""One picture, read: whose page it is, what its boxes say, and the page straightened for a person to see."""

import io
from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np
from PIL import Image

from generator.exam.record.layout import Layout, PrintedBox
from generator.exam.record.page_codes import CORNERS, MM, PageCode, outline
from generator.marking.scans.aligning import SIDE, Darkness, box_patches, lost_corner
from generator.marking.scans.ink import Verdict, verdicts
from generator.marking.scans.locating import ENOUGH, find_codes, page_map, straightened
from generator.marking.storage.rows import Doubt, Problem, Reading

KEPT_SCALE = 5.5 / MM  # 140 dpi
KEPT_SIDE, QUALITY = 1640, 60
# Of the median frame on a page whose boxes are where its codes say.
LEAST_CLARITY = 0.1
# With more frames missing than this, the others may be their neighbours'.
MOST_HIDDEN = 0.04

LayoutOf = Callable[[PageCode], Layout | Problem]


def read_page(picture: Image.Image | None, layout_of: LayoutOf) -> tuple[Reading, bytes]:
    """With a JPEG of the page."""
    if picture is None:
        return Reading("broken"), b""
    reading, page = _read(picture, layout_of)
    if page is None:
        page = picture.copy()
        page.thumbnail((KEPT_SIDE, KEPT_SIDE))
    page.save(buffer := io.BytesIO(), "JPEG", quality=QUALITY)
    return reading, buffer.getvalue()


def _read(picture: Image.Image, layout_of: LayoutOf) -> tuple[Reading, Image.Image | None]:
    if _is_blank(picture):
        return Reading("blank"), None
    if not (found := sorted(find_codes(picture).items(), key=lambda pair: -len(pair[1]))):
        return Reading("no_codes"), None
    (code, corners), *others = found
    if others and (len(corners) < ENOUGH or len(others[0][1]) >= ENOUGH):
        return Reading("two_pages"), None
    reading = Reading("", code.variant, code.printing, code.page)
    if isinstance(layout := layout_of(code), str):
        return reading._replace(problem=layout), None
    if len(corners) < 2 or (matrix := page_map(corners, layout.size)) is None:
        return reading._replace(problem="few_codes"), None
    if not (boxes := layout.boxes_by_page.get(code.page)):
        return reading, straightened(picture, matrix, layout.size, KEPT_SCALE)
    scale = SIDE / float(np.mean([box.rect[2] - box.rect[0] for box in boxes]))
    places = np.rint(np.array([box.rect[:2] for box in boxes]) * scale).astype(np.int64)
    page = straightened(picture, matrix, layout.size, scale)
    if len(corners) == ENOUGH:
        [lost], zoom = set(CORNERS) - corners.keys(), np.diag([scale, scale, 1])
        centres = np.array([np.mean(outline(corner, layout.size), axis=0) for corner in CORNERS]) * scale
        if (correction := lost_corner(page, places, centres, lost)) is not None:
            matrix = matrix @ np.linalg.inv(zoom) @ correction @ zoom
            page = straightened(picture, matrix / matrix[2, 2], layout.size, scale)
    return _with_boxes(reading, boxes, *box_patches(page, places)), page


def _is_blank(picture: Image.Image) -> bool:
    """Not one word in pencil; a scanner may darken the very edge."""
    small = np.asarray(picture.reduce(2))
    margin = min(small.shape) // 25 + 1
    middle = small[margin:-margin, margin:-margin]
    return not middle.size or bool((middle < 0.85 * np.median(middle[::8, ::8])).sum() < 12 and middle.max() > 128)


def _with_boxes(reading: Reading, boxes: Sequence[PrintedBox], patches: Darkness, clarity: Darkness) -> Reading:
    found = verdicts(patches, clarity)
    if np.median(clarity) < LEAST_CLARITY or found.count("hidden") > max(1, MOST_HIDDEN * len(boxes)):
        return reading._replace(problem="no_boxes")
    judged = list(zip(boxes, _with_fills_doubted(boxes, found), strict=True))
    doubtful: list[tuple[str, Doubt]] = [
        (box.id, each) for box, each in judged if each != "empty" and each != "marked" and each != "cancelled"
    ]
    return reading._replace(marked=[box.id for box, each in judged if each == "marked"], doubtful=doubtful)


def _with_fills_doubted(boxes: Sequence[PrintedBox], found: list[Verdict]) -> list[Verdict]:
    """A filled box may be meant as a mark, if its field has no other or the student fills more than they cross."""
    is_habit = found.count("cancelled") >= found.count("marked")
    is_answered: dict[str, bool] = defaultdict(bool)
    for box, each in zip(boxes, found, strict=True):
        is_answered[box.field] |= each == "marked"
    return [
        "filled" if each == "cancelled" and (is_habit or not is_answered[box.field]) else each
        for box, each in zip(boxes, found, strict=True)
    ]
