"""Where a page has ink, in a few kilobytes: enough to tell a sheet scanned twice from two copies of one page."""

import io
import struct
import zlib
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Cells = NDArray[np.uint8]
Mask = NDArray[np.bool_]

# On A4 a cell is 0.6 mm wide, so a cross stands clear of its box's frame.
COLUMNS, PIXELS = 352, 3
SHAPE = struct.Struct("<H")
# Darkness. One scan must show clearly what the other has not even a hint of.
HINT, CLEAR = 0.07, 0.15
# The rest are in cells. Paper curls, so each block of the page is laid over the other scan by itself.
BLOCK, REACH = 32, 4
WIDEST_STROKE, RIM, SPOT, LEAST_WRITING = 5, 8, 7, 4


def trace(jpeg: bytes) -> bytes:
    """Of a straightened page, as the store keeps it."""
    darkness = _darkness(jpeg)
    cells = (darkness > HINT).astype(np.uint8) + (darkness > CLEAR)
    return SHAPE.pack(COLUMNS) + zlib.compress(cells.tobytes())


def adds_ink(one: bytes, other: bytes) -> bool:
    """Whether the first trace has writing that the second lacks."""
    first, second = _cells(one), _cells(other)
    if first.shape != second.shape:
        return True
    return _most_in_a_spot(_unexplained(first == 2, second > 0)) >= LEAST_WRITING


def _darkness(jpeg: bytes) -> NDArray[np.float32]:
    """Of each cell's darkest pixel, against the paper around it."""
    with Image.open(io.BytesIO(jpeg)) as page:
        rows = round(COLUMNS * page.height / page.width)
        small = page.convert("L").resize((COLUMNS * PIXELS, rows * PIXELS), Image.Resampling.BILINEAR)
    levels = np.asarray(small)
    darkest = reduce(np.minimum, (levels[y::PIXELS, x::PIXELS] for y, x in np.ndindex(PIXELS, PIXELS)))
    paper = _around(_around(np.asarray(small.reduce(PIXELS)), WIDEST_STROKE, np.maximum), WIDEST_STROKE, np.minimum)
    darkness: NDArray[np.float32] = 1 - darkest / np.maximum(paper, 20).astype(np.float32)
    return darkness


def _cells(packed: bytes) -> Cells:
    return np.frombuffer(zlib.decompress(packed[SHAPE.size :]), np.uint8).reshape(-1, *SHAPE.unpack_from(packed))


def _around(cells: NDArray[Any], reach: int, combine: np.ufunc) -> NDArray[Any]:
    """Each cell combined with those in a square around it."""
    for _ in range(2):
        padded = np.pad(cells, ((reach, reach), (0, 0)), mode="edge")
        cells = reduce(combine, (padded[row : row + len(cells)] for row in range(2 * reach + 1))).T.copy()
    return cells


def _unexplained(ink: Mask, other: Mask) -> Mask:
    """The cells of `ink` with nothing of `other` next to them, at the shift that suits their block best."""
    height, width = ink.shape
    ink = np.pad(ink[RIM:-RIM, RIM:-RIM], RIM)
    near = np.pad(_around(other, 1, np.maximum), REACH)
    left = np.array([ink & ~near[y : y + height, x : x + width] for y, x in np.ndindex(2 * REACH + 1, 2 * REACH + 1)])
    found = np.zeros_like(ink)
    for y in range(0, height, BLOCK):
        for x in range(0, width, BLOCK):
            block = left[:, y : y + BLOCK, x : x + BLOCK]
            found[y : y + BLOCK, x : x + BLOCK] = block[block.sum(axis=(1, 2)).argmin()]
    return found


def _most_in_a_spot(cells: Mask) -> int:
    return int(_around(cells.astype(np.uint8), SPOT // 2, np.add).max())
