"""Cutting boxes or cells out of a picture, as darkness against their own paper, with the printed frame centred."""

from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from generator.marking.scans.filters import Darkness, sums
from generator.marking.scans.locating import Array, shrunk, warped
from generator.marking.scans.page import DOTS, Page

# In pixels of a patch, which has 8 to the millimetre of ordinary print.
LINE, GAP, REACH = 2, 4, 4


class Shape(NamedTuple):
    """Of a frame, and how much is cut `around` it."""

    width: int
    height: int
    around: int


BOX, CELL = Shape(32, 32, 6), Shape(48, 64, 8)


class Patches(NamedTuple):
    """`clarity` is how much darker each frame is than its paper, and `rects` is where it is on the scan, in points."""

    darkness: Darkness
    clarity: Darkness
    rects: Array


def patches_at(page: Page, rects: Array, shape: Shape) -> Patches:
    """`rects` may be up to half a millimetre off."""
    step, margin = float(np.mean(rects[:, 2] - rects[:, 0])) / shape.width, shape.around + REACH
    corners = (rects[:, :2] + rects[:, 2:] - step * np.array(shape[:2])) / 2
    wide = _cut(page, corners - margin * step, step, (shape.width + 2 * margin, shape.height + 2 * margin))
    spare = shape.around - GAP
    fits = _clarity(wide[:, spare:-spare, spare:-spare], shape).reshape(len(rects), -1)
    y, x = np.divmod(np.arange(fits.shape[1]), 2 * REACH + 1)
    best = (fits - 0.004 * np.hypot(x - REACH, y - REACH)).argmax(axis=1)
    windows = sliding_window_view(wide, (shape.height + 2 * shape.around, shape.width + 2 * shape.around), (1, 2))
    each, moves = np.arange(len(rects)), (np.column_stack([x[best], y[best]]) - REACH) * step
    return Patches(_on_bare_paper(windows[each, y[best], x[best]]), fits[each, best], rects + np.tile(moves, 2))


def _cut(page: Page, corners: Array, step: float, size: tuple[int, int]) -> Darkness:
    """From the picture itself, which is sharper than the straightened page. A pixel is `step` points wide."""
    picture, matrix = shrunk(page.picture, page.matrix, 1 / step)
    maps = (matrix @ np.array([(step, 0, left), (0, step, top), (0, 0, 1)]) for left, top in corners)
    levels = np.stack([np.asarray(warped(picture, each / each[2, 2], size)) for each in maps])
    x, y = (
        ((corners[:, axis, None] + step * np.arange(length)) * DOTS).astype(int).clip(0, page.paper.shape[1 - axis] - 1)
        for axis, length in enumerate(size)
    )
    darkness: Darkness = 1 - levels / page.paper[y[:, :, None], x[:, None, :]]
    return darkness


def _on_bare_paper(patches: Darkness) -> Darkness:
    """The page's level for paper is that of its brightest grains, so each patch's own rim corrects it."""
    is_rim = np.pad(np.zeros(np.array(patches.shape[1:]) - 6, bool), 3, constant_values=True)
    paper = np.minimum(np.quantile(patches[:, is_rim], 0.3, axis=1), 0.12).astype(np.float32)[:, None, None]
    return (patches - paper) / (1 - paper)


def _clarity(darkness: Darkness, shape: Shape) -> Darkness:
    """For each place of a frame, how much darker all its sides are than the paper beside them."""
    across = _sides(darkness, shape.width, shape.height)
    down = [side.swapaxes(1, 2) for side in _sides(darkness.swapaxes(1, 2), shape.height, shape.width)]
    clarity: Darkness = (12 * reduce(np.minimum, across + down) + reduce(np.add, across + down)) / 16
    return clarity


def _sides(darkness: Darkness, width: int, height: int) -> list[Darkness]:
    """The top and the bottom, each against the lighter of its two sides, since print or ink may lie on the other."""
    span = 2 * REACH + 1
    lines = sums(sums(darkness, width, 2)[:, :, GAP : GAP + span], LINE, 1) / (width * LINE)
    sides = ([lines[:, row + off : row + off + span] for off in (0, GAP, 2 * GAP)] for row in (0, height - LINE))
    return [line - np.minimum(above, below) for above, line, below in sides]
