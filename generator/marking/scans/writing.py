"""Handwriting outside the boxes and cells: the ink that a scan has and the printed page has not."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import product

import numpy as np

from generator.exam.record.layout import Spot
from generator.exam.record.page_codes import MARGIN, MM, SIDE
from generator.marking.scans.aligning import BOX
from generator.marking.scans.filters import Levels, Mask, closed, enlarged, reduced, spread, sums_around
from generator.marking.scans.locating import Array
from generator.marking.scans.page import DOT, DOTS, SCALE, Page
from generator.marking.scans.registering import Shifts
from generator.marking.scans.strokes import Line

# Darkness. Print that shows through stays under INK, and the blurred edge of print under BESIDE_PRINT.
INK, BESIDE_PRINT = 0.12, 0.35
NOISES = 4.5
# Anything printed darker than this level hides what is written on it, as far as so many pixels from it.
TINT, BLUR = 225, 2
ACROSS_FRAME = 2 * BLUR + 5
# In dots. What is wider than a stroke is a shadow. A speck is no more than 3 across.
WIDEST_STROKE, WORD, LEAST_WRITING = 5, 4, 4
# Paper's edges cast shadows, and its corners get stapled and torn.
RIM, CORNER = 6 * MM, 40 * MM
# What is wide and this much darker than the paper, within so many dots of a side, is a punched hole.
HOLE, PUNCHED = 0.6, round(18 * MM * DOTS)
# How far a character, a filling and a cross may run past their frame.
PAST_CELL, PAST_FILLING, PAST_CROSS = 2.5 * MM, 1.2 * MM, 5 * MM
SIDEWAYS, UP_AND_DOWN, ON_A_FIGURE = 25 * MM, 7 * MM, 6 * MM
LEAST_GAP = 4 * MM


class Surroundings:
    """`ink` has the pixels with ink that was not printed. What belongs to a box or a cell is then taken from it."""

    def __init__(self, page: Page, printed: Levels, shifts: Shifts) -> None:
        paper = spread(closed(page.dots, WIDEST_STROKE // 2), 1, np.minimum).astype(np.float32)

        def is_darker(share: float) -> Mask:
            limit = (paper - np.maximum(share * paper, NOISES * page.noise)).clip(0).astype(np.uint8)
            found: Mask = page.levels < enlarged(limit, DOT, page.levels.shape)
            return found

        is_print = shifts.applied(spread(printed < TINT, BLUR))
        self.ink: Mask = (is_darker(INK) & ~spread(is_print, 1)) | (is_darker(BESIDE_PRINT) & ~is_print)
        is_hole = spread(paper < HOLE * page.paper, 2)
        is_hole[:, PUNCHED:-PUNCHED] = False
        self.is_inside = _is_inside(page) & ~is_hole

    def _around(self, rect: Array, margin: float) -> tuple[slice, slice]:
        left, top, right, bottom = np.rint((rect + margin * np.array([-1, -1, 1, 1])) * SCALE).astype(int).clip(0)
        return slice(top, bottom), slice(left, right)

    def drop_inside(self, rect: Array) -> None:
        self.ink[self._around(rect, 0)] = False

    def drop_filling(self, rect: Array) -> None:
        self.ink[self._around(rect, PAST_FILLING)] = False

    def drop_character(self, rect: Array) -> None:
        """With the strokes that run on from it across the frame, but not a sign that stands just outside."""
        inside = self.ink[self._around(rect, 0)].copy()
        self.drop_inside(rect)
        if not (outside := self.ink[around := self._around(rect, PAST_CELL)]).any():
            return
        own, (rows, columns) = np.zeros_like(outside), self._around(rect, 0)
        own[rows.start - around[0].start :, columns.start - around[1].start :][: len(inside), : inside.shape[1]] = (
            inside
        )
        own = spread(own, ACROSS_FRAME) & outside
        while own.any():
            outside &= ~own
            own = spread(own, 2) & outside

    def drop_cross(self, rect: Array, lines: Sequence[Line]) -> None:
        """Only along its strokes, so that a ring around it, or a line through it, is left."""
        rows, columns = around = self._around(rect, PAST_CROSS)
        y, x = np.nonzero(self.ink[around])
        side = rect[2] - rect[0]
        points = (np.column_stack([x + columns.start, y + rows.start]) + 0.5) / SCALE - (rect[:2] + rect[2:]) / 2
        off = np.min([line.distances(points * BOX.width / side) for line in lines], axis=0) * side / BOX.width
        is_own = off < 0.3 * MM + 0.22 * np.linalg.norm(points, axis=1)
        self.ink[around][y[is_own], x[is_own]] = False

    def writing(self) -> Array:
        """The x and y, in points, of each dot of it."""
        ink = ((reduced(self.ink.view(np.uint8) * np.uint8(DOT**2), DOT) >= 2) & self.is_inside).view(np.uint8)
        in_word = sums_around(ink, WORD)
        is_more_than_a_speck = (in_word >= LEAST_WRITING) & (in_word > sums_around(ink, 2))
        return (np.argwhere(ink & is_more_than_a_speck)[:, ::-1] + 0.5) / DOTS


def _is_inside(page: Page) -> Mask:
    height, width = page.dots.shape
    top, left = np.arange(height, dtype=np.int16)[:, None], np.arange(width, dtype=np.int16)
    right, bottom, code = left[::-1], top[::-1], (MARGIN + SIDE + MM) * DOTS
    is_inside: Mask = np.minimum(np.minimum(left, right), np.minimum(top, bottom)) >= round(RIM * DOTS)
    for x, y in product((left, right), (top, bottom)):
        is_inside &= (x + y >= round(CORNER * DOTS)) & ((x > code) | (y > code))
    return is_inside


def bands(writing: Array) -> list[tuple[float, float]]:
    """The top and bottom of each stretch of the page's height that has some."""
    heights = np.unique(writing[:, 1])
    runs = np.split(heights, np.flatnonzero(np.diff(heights) > LEAST_GAP) + 1)
    return [(round(float(run[0]), 1), round(float(run[-1]), 1)) for run in runs if len(run)]


def spots_near(writing: Array, spots: Sequence[Spot], on_figures: Collection[str]) -> set[str]:
    """Each bit of writing may concern the nearest spot of any field within reach or, on a figure, any that it is by."""
    x, y = (np.unique((writing // MM).astype(int) @ (1, 1j)).view(float).reshape(-1, 2).T + 0.5) * MM
    fields, near = defaultdict(list), set[str]()
    for spot in spots:
        fields[spot.field].append(spot)
    for name, own in fields.items():
        left, top, right, bottom = np.array([spot.rect for spot in own]).T[:, :, None]
        is_level = (y > top.min() - UP_AND_DOWN) & (y < bottom.max() + UP_AND_DOWN)
        across = np.maximum(left - x[is_level], x[is_level] - right).clip(0)
        down = np.maximum(top - y[is_level], y[is_level] - bottom).clip(0)
        distances = np.hypot(across, down)
        if name in on_figures:
            is_near = distances <= ON_A_FIGURE
        else:
            is_near = (across <= SIDEWAYS) & (down <= UP_AND_DOWN)
            is_near &= distances <= np.where(is_near, distances, np.inf).min(axis=0)
        near.update(spot.id for spot, each in zip(own, is_near.any(axis=1), strict=True) if each)
    return near
