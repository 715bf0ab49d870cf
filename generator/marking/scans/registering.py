"""How far each part of a scan lies from where the codes say, as when paper curls. Lengths are in dots."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from generator.exam.record.page_codes import CORNERS, outline
from generator.marking.scans.filters import Darkness, Levels, Mask, reduced, spread, sums_around
from generator.marking.scans.locating import Array, fitted, mapped
from generator.marking.scans.page import DOT, DOTS, Page

TILE = 36
# It is less than half the way from one box to the next.
REACH = 6
LOST_REACH, CURL = 22, 2
# No darker than print, or a blot would draw every tile to itself.
DARKEST = 0.4
# A tile with much less print than this has little say: the tail of a letter fits the letter itself better.
SLIGHT = 10
NEIGHBOURS = 0.4


class Shifts(NamedTuple):
    """For each tile of the page, by row and column: how far right and down its print is found."""

    tiles: Array

    def at(self, points: Array) -> Array:
        """Both in points."""
        x, y = np.clip(points * DOTS // TILE, 0, np.array(self.tiles.shape[1::-1]) - 1).astype(int).T
        shifts: Array = self.tiles[y, x] / DOTS
        return shifts

    def applied(self, printed: Mask) -> Mask:
        """The print, moved to where the scan has it. A hairline could fall between two tiles, so widen it first."""
        side, margin = TILE * DOT, (REACH + 1) * DOT
        padded, moved = np.pad(printed, margin), np.empty_like(printed)
        starts = margin - np.rint(self.tiles * DOT).astype(int)
        for row, column in np.ndindex(self.tiles.shape[:2]):
            tile = moved[row * side : (row + 1) * side, column * side : (column + 1) * side]
            left, top = starts[row, column] + (column * side, row * side)
            tile[:] = padded[top : top + tile.shape[0], left : left + tile.shape[1]]
        return moved


def shifts_of(page: Page, printed: Levels) -> Shifts:
    """Its neighbours say roughly where a tile is, since ink may hide its own print, or that may be a single line."""
    fits, _ = _fits(page, printed, REACH)
    near, steps = sums_around(fits, 1), np.arange(-REACH, REACH + 1) ** 2
    rough = near + 0.3 * sums_around(fits, 3) - 1e-4 * np.add.outer(steps, steps)
    is_close = spread(rough == rough.max(axis=(2, 3), keepdims=True), 1)
    return Shifts(_peaks(fits + NEIGHBOURS * near + 0.01 * rough, is_close) - REACH)


def with_lost_corner(page: Page, printed: Levels, lost: int) -> Page:
    """Three codes fix a photo's perspective only roughly, so places are tried for the fourth until the print fits."""
    codes = np.array([np.mean(outline(corner, page.size), axis=0) for corner in CORNERS])

    def with_move(move: Array) -> Array:
        return fitted(codes, codes + np.outer(np.arange(4) == lost, move / DOTS))

    fits, has_print = _fits(page, printed, LOST_REACH)
    if not has_print.any():
        return page
    fits, centres = (
        spread(fits[has_print], CURL) + spread(fits[has_print], 1),
        (np.argwhere(has_print)[:, ::-1] + 0.5) * TILE / DOTS,
    )
    moves = np.argwhere(np.ones((2 * LOST_REACH + 1,) * 2)) - LOST_REACH
    # For moves this small, a tile moves in proportion.
    pull = np.stack([mapped(with_move(unit), centres) - centres for unit in np.eye(2)]) * DOTS
    pulled = moves[:, 0, None, None] * pull[0] + moves[:, 1, None, None] * pull[1]
    x, y = np.rint(pulled + LOST_REACH).clip(0, 2 * LOST_REACH).astype(int).T
    scores = fits[np.arange(len(fits))[:, None], y, x].mean(axis=0) - 1e-4 * np.linalg.norm(moves, axis=1)
    if np.abs(best := moves[scores.argmax()]).max() <= CURL:
        return page
    matrix = page.matrix @ with_move(best)
    return Page(page.picture, matrix / matrix[2, 2], page.size)


def _fits(page: Page, printed: Levels, reach: int) -> tuple[Darkness, Mask]:
    """By a tile's row and column, how well its print fits the scan at each shift; and which tiles have any print."""
    side, span = TILE + 2 * reach, 2 * reach + 1
    wanted = _tiles(1 - reduced(printed, DOT) / np.float32(255), 0)
    has_print = wanted.max(axis=(2, 3)) > DARKEST / 2
    seen = _tiles(1 - page.dots / page.paper, reach)[has_print]
    waves = np.fft.rfft2(wanted[has_print], (side, side))
    lines = waves.conj() * _thin_lines(side)
    strength = 2 * (waves * lines).real.sum(axis=(1, 2), keepdims=True) / side**2
    fits = np.zeros((*has_print.shape, span, span), np.float32)
    fits[has_print] = np.fft.irfft2(np.fft.rfft2(seen) * lines)[:, :span, :span] / (strength + SLIGHT)
    return fits, has_print


@cache
def _thin_lines(side: int) -> Darkness:
    """A filter that drops tints and shadows."""
    squares = np.add.outer(np.fft.fftfreq(side) ** 2, np.fft.rfftfreq(side) ** 2)
    weights: Darkness = (np.exp(-4 * squares) - np.exp(-60 * squares)).astype(np.float32)
    return weights


def _tiles(darkness: Darkness, margin: int) -> Darkness:
    padded = np.pad(darkness.clip(0, DARKEST), [(margin, margin + -length % TILE) for length in darkness.shape])
    return sliding_window_view(padded, (TILE + 2 * margin,) * 2)[::TILE, ::TILE]


def _peaks(fits: Darkness, is_allowed: Mask) -> Array:
    """The x and y of each tile's best fit, between dots."""
    span = fits.shape[-1]
    best = np.where(is_allowed, fits, -np.inf).reshape(*fits.shape[:2], -1).argmax(axis=-1)
    (rows, columns), (y, x) = np.indices(best.shape), np.clip(np.divmod(best, span), 1, span - 2)

    def between(down: int, across: int) -> Darkness:
        before, middle, after = (fits[rows, columns, y + step * down, x + step * across] for step in (-1, 0, 1))
        offset: Darkness = np.clip((after - before) / np.maximum(2 * (2 * middle - before - after), 1e-9), -0.5, 0.5)
        return offset

    return np.stack([x + between(0, 1), y + between(1, 0)], axis=-1)
