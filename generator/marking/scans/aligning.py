"""Cutting each box out of a straightened page, as darkness against its own paper, with its printed frame centred."""

from functools import reduce
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

from generator.marking.scans.locating import Array, fitted, mapped

Darkness = NDArray[np.floating[Any]]
"""From 0, the paper, to 1, black."""
Whole = NDArray[np.int64]

# In pixels of the straightened page, whose scale makes a box this wide.
SIDE = 32
AROUND = 6
# How far a box may lie from where the codes say, as when paper curls; it is less than half the way to the next.
REACH, FINE_REACH = 20, 2
LOST_REACH, LOST_STEP, CURL = 102, 6, 11
NEIGHBOURS = 9
COARSE, WIDEST_MARK = 4, 21


def box_patches(page: Image.Image, corners: Whole) -> tuple[Darkness, Darkness]:
    """`corners` are the top left of each box, as x and y. Returns their patches, and how clear each one's frame is."""
    levels, shade = np.asarray(page), _shade(page)
    offsets, clarity = _best(_cut(_frames(page, shade), corners // 2 - REACH // 2, REACH + 1))
    corners = corners // 2 * 2 + _agreed(corners, 2 * offsets, clarity)
    paper = _cut(shade, (corners + SIDE // 2) // COARSE, 1)
    near = 1 - _cut(levels, corners - FINE_REACH - 4, SIDE + 2 * FINE_REACH + 8) / paper
    offsets, clarity = _best(_clarity(near, SIDE, 2))
    corners = corners + offsets - AROUND
    rows, columns = (corners[:, axis, None] + np.arange(SIDE + 2 * AROUND) for axis in (1, 0))
    patches = 1 - _cut(levels, corners, SIDE + 2 * AROUND) / _shade_at(shade, rows, columns)
    paper = np.minimum(np.quantile(patches[:, _is_outside()], 0.3, axis=1), 0.5).astype(np.float32)[:, None, None]
    return (patches - paper) / (1 - paper), clarity


def lost_corner(page: Image.Image, corners: Whole, codes: Array, lost: int) -> Array | None:
    """A correction to the page's map, when one of the four `codes`, whose centres these are, was not found; or None.

    Three codes fix a photo's perspective only roughly, so places are tried for the fourth until most boxes fit.
    """

    def with_move(move: Array) -> Array:
        return fitted(codes, codes + np.outer(np.arange(4) == lost, move))

    frames = _spread(_frames(page, _shade(page)), CURL, np.maximum)
    steps = np.arange(-LOST_REACH, LOST_REACH + 1, LOST_STEP)
    moves = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2).astype(float)
    # For moves this small, a box moves in proportion.
    pull = np.stack([mapped(with_move(unit), corners.astype(float)) - corners for unit in np.eye(2)])
    x, y = np.clip((corners + np.tensordot(moves, pull, 1)) / 2, 0, np.array(frames.shape[::-1]) - 1).astype(int).T
    scores = frames[y, x].mean(axis=0) - 1e-5 * np.linalg.norm(moves, axis=1)
    best = moves[scores.argmax()]
    return with_move(best) if best.any() else None


def _is_outside() -> NDArray[np.bool_]:
    return np.pad(np.zeros((SIDE + 4, SIDE + 4), bool), AROUND - 2, constant_values=True)


def _shade(page: Image.Image) -> Darkness:
    """The paper's own level, coarsely: what is left once marks are closed over, so a shadow's edge stays in place."""
    closed = _spread(_spread(np.asarray(page.reduce(COARSE)), WIDEST_MARK, np.maximum), WIDEST_MARK, np.minimum)
    shade: Darkness = np.maximum(closed, 20).astype(np.float32)
    return shade


def _spread(levels: NDArray[Any], width: int, extreme: np.ufunc) -> NDArray[Any]:
    """The greatest, or least, in a square around each."""
    for _ in range(2):
        padded = np.pad(levels, ((width // 2,) * 2, (0, 0)), mode="edge")
        levels = reduce(extreme, (padded[row : row + len(levels)] for row in range(width))).T.copy()
    return levels


def _shade_at(shade: Darkness, rows: Whole, columns: Whole) -> Darkness:
    y, x = (np.clip(each // COARSE, 0, most - 1) for each, most in zip((rows, columns), shade.shape, strict=True))
    return shade[y[:, :, None], x[:, None, :]]


def _cut(levels: NDArray[Any], corners: Whole, side: int) -> NDArray[Any]:
    windows = sliding_window_view(levels, (side, side))
    x, y = np.clip(corners, 0, np.array(windows.shape[1::-1]) - 1).T
    patches: NDArray[Any] = windows[y, x]
    return patches


def _frames(page: Image.Image, shade: Darkness) -> Darkness:
    """At half size, how clearly a frame has its top left corner at each pixel."""
    half = np.asarray(page.reduce(2))
    paper = shade.repeat(COARSE // 2, 0).repeat(COARSE // 2, 1)[: half.shape[0], : half.shape[1]]
    percent = (100 - np.minimum(half * (100 / paper), 100)).astype(np.int16)  # half the work of floats
    return _clarity(np.pad(percent, ((2, SIDE), (2, SIDE))), SIDE // 2, 1) / 100


def _clarity(darkness: NDArray[Any], side: int, line: int) -> Darkness:
    """How much darker all four sides of a frame, `line` thick, are than the paper just outside them.

    The result starts two lines in from the corner of `darkness`.
    """
    gap = 2 * line
    height, width = (length - side - 2 * gap + 1 for length in darkness.shape[-2:])
    across = _sums(_sums(darkness, side, -1), line, -2)[..., gap : gap + width]
    down = _sums(_sums(darkness, side, -2), line, -1)[..., gap : gap + height, :]
    edges = ((gap, 0), (gap + side - line, gap + side + line))
    sides = [across[..., on : on + height, :] - across[..., off : off + height, :] for on, off in edges]
    sides += [down[..., on : on + width] - down[..., off : off + width] for on, off in edges]
    clarity: Darkness = (12 * reduce(np.minimum, sides) + reduce(np.add, sides)) / np.float32(16 * side * line)
    return clarity


def _sums(levels: NDArray[Any], length: int, axis: int) -> NDArray[Any]:
    """Of each run of this length, a power of two."""
    runs = levels.swapaxes(axis, -1)
    for step in (2**power for power in range(length.bit_length() - 1)):
        runs = runs[..., step:] + runs[..., :-step]
    return runs.swapaxes(axis, -1)


def _best(windows: Darkness) -> tuple[Whole, Darkness]:
    """The place of the greatest in each, from its middle, and that value."""
    flat, span = windows.reshape(len(windows), -1), windows.shape[1]
    y, x = np.divmod(flat.argmax(axis=1), span)
    return np.column_stack([x, y]) - span // 2, flat.max(axis=1)


def _agreed(corners: Whole, offsets: Whole, clarity: Darkness) -> Whole:
    """Each box takes the median offset of the clear frames nearest to it, since ink may hide its own."""
    clear = clarity >= 0.6 * np.median(clarity) if np.median(clarity) > 0 else np.ones(len(corners), bool)
    distances = ((corners[:, None] - corners[clear][None]) ** 2).sum(axis=2)
    nearest = np.argsort(distances, axis=1)[:, :NEIGHBOURS]
    agreed: Whole = np.median(offsets[clear][nearest], axis=1).astype(np.int64)
    return agreed
