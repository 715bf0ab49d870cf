"""What the boxes and cells of one page hold."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from generator.exam.record.layout import PrintedBox, PrintedCell, Spot
from generator.marking.scans.aligning import BOX, CELL, Patches, Shape, patches_at
from generator.marking.scans.filters import Mask
from generator.marking.scans.handwriting import OTHER, PATCH, read_cells
from generator.marking.scans.ink import MARKS, Verdict, inks_in
from generator.marking.scans.locating import Array
from generator.marking.scans.page import Page
from generator.marking.scans.registering import Shifts
from generator.marking.scans.strokes import Line
from generator.marking.storage.rows import Doubt

# Of any frame that is found, and as a share of the page's usual one.
LEAST_CLARITY, LEAST_SHARE = 0.07, 0.3
BLOTTED = 0.25


class Found(NamedTuple):
    """A box or a cell, at `rect` on the scan. It `is_lost` if its frame is missing, and not under the student's ink."""

    spot: Spot
    rect: Array
    value: bool | str
    doubt: Doubt | None
    is_lost: bool
    lines: Sequence[Line] = ()


def boxes_on(page: Page, shifts: Shifts, boxes: Sequence[PrintedBox]) -> list[Found]:
    if not boxes:
        return []
    patches = _patches(page, shifts, boxes, BOX)
    inks, (is_hidden, is_lost) = inks_in(patches.darkness), _hidden(patches)
    verdicts = _with_fills_doubted(boxes, [ink.verdict for ink in inks])

    def found(index: int, verdict: Verdict) -> Found:
        if is_lost[index] or (is_hidden[index] and verdict in ("empty", "near", *MARKS)):
            verdict = "hidden"
        doubt = None if verdict == "empty" or verdict == "marked" else verdict
        return Found(boxes[index], patches.rects[index], verdict in MARKS, doubt, is_lost[index], inks[index].lines)

    return [found(*each) for each in enumerate(verdicts)]


def cells_on(page: Page, shifts: Shifts, cells: Sequence[PrintedCell]) -> list[Found]:
    if not cells:
        return []
    patches = _patches(page, shifts, cells, CELL)
    halved = patches.darkness.reshape(len(cells), PATCH[0], 2, PATCH[1], 2).mean(axis=(2, 4)).clip(0, 1)
    characters, (is_hidden, is_lost) = read_cells(halved, [cell.admits for cell in cells]), _hidden(patches)

    def found(index: int, text: str, is_sure: bool) -> Found:
        doubt: Doubt | None = "spoilt" if text == OTHER else None if is_sure else "unsure"
        if is_lost[index] or (is_hidden[index] and text != OTHER):
            text, doubt = "", "hidden"
        return Found(cells[index], patches.rects[index], text, doubt, is_lost[index])

    return [found(index, *each) for index, each in enumerate(characters)]


def _patches(page: Page, shifts: Shifts, spots: Sequence[Spot], shape: Shape) -> Patches:
    rects = np.array([spot.rect for spot in spots])
    return patches_at(page, rects + np.tile(shifts.at((rects[:, :2] + rects[:, 2:]) / 2), 2), shape)


def _hidden(patches: Patches) -> tuple[Mask, Mask]:
    """The frames that are not found, and those of them that no ink covers."""
    is_hidden = patches.clarity < max(LEAST_CLARITY, LEAST_SHARE * float(np.median(patches.clarity)))
    return is_hidden, is_hidden & (patches.darkness.mean(axis=(1, 2)) < BLOTTED)


def _with_fills_doubted(boxes: Sequence[PrintedBox], found: list[Verdict]) -> list[Verdict]:
    """A filled box may be meant as a mark, if its field has no other or the student fills more than they cross."""
    marked = [box.field for box, each in zip(boxes, found, strict=True) if each in MARKS]
    is_habit = found.count("cancelled") >= len(marked)
    return [
        "filled" if each == "cancelled" and (is_habit or box.field not in marked) else each
        for box, each in zip(boxes, found, strict=True)
    ]
