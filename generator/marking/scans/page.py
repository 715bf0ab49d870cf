"""A scanned page, upright and at a known scale."""

from functools import cached_property

import numpy as np
from PIL import Image

from generator.exam.record.page_codes import MM, Point
from generator.marking.scans.filters import Darkness, Levels, closed, reduced
from generator.marking.scans.locating import Array, straightened

SCALE = 5.5 / MM  # pixels to the point: 140 dpi
# What need not be sharp is done on a grid of dots, each this many pixels wide.
DOT = 3
DOTS = SCALE / DOT  # to the point
WIDEST_MARK = round(12 * MM * DOTS)
DARKEST_PAPER = 20


class Page:
    """`matrix` takes points of the page to pixels of the `picture`."""

    def __init__(self, picture: Image.Image, matrix: Array, size: Point) -> None:
        self.picture, self.matrix, self.size = picture, matrix, size
        self.upright = straightened(picture, matrix, size, SCALE)
        self.levels: Levels = np.asarray(self.upright)
        self.dots = reduced(self.levels, DOT)

    @cached_property
    def paper(self) -> Darkness:
        """The paper's own level at each dot."""
        return closed(self.dots, WIDEST_MARK // 2).clip(DARKEST_PAPER).astype(np.float32)

    @cached_property
    def noise(self) -> float:
        """The standard deviation of bare paper, in levels."""
        some = self.levels[::7].astype(np.int16)
        steps = np.bincount(np.abs(some[:, 3:] - some[:, :-3]).ravel()).cumsum()
        return float(np.interp(0.5, steps / steps[-1], np.arange(len(steps)) + 0.5))
