"""Where a page has ink, in a few kilobytes: enough to tell a sheet scanned twice from two copies of one page."""

import bz2
import io
import math
from functools import reduce
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Levels = NDArray[np.uint8]
Darkness = NDArray[np.float32]
Mask = NDArray[np.bool_]

# The page's cells, and the pixels across one. On A4 a cell is 0.6 mm, so a cross stands clear of its box's frame.
ROWS, COLUMNS, PIXELS = 498, 352, 3
# Darkness. One scan must show clearly what the other has not even a hint of. No printed tint is SOLID.
HINT, CLEAR, SOLID = 0.08, 0.15, 0.45
# Of the darkest cell next to it. A paler one is that stroke's blur, which differs from scanner to scanner.
BLUR = 0.5
# The rest are in cells; the first three reach this far to each side.
WIDEST_INK, WIDEST_STROKE, STRAIGHT = 6, 2, 7
BLOCK, REACH = COLUMNS // 16, 6
SHIFTS = sorted(product(range(-REACH, REACH + 1), repeat=2), key=lambda shift: math.hypot(*shift))
RIM, CORNER = 8, 74
SPOT, LEAST_WRITING = 3, 4


def trace(jpeg: bytes) -> bytes:
    """Of a straightened page, as the store keeps it. A page that could not be decoded has no bytes, nor has this."""
    if not jpeg:
        return b""
    page = _page(jpeg)
    ink = _ink(page)
    is_hinted = (ink > HINT) & (ink > BLUR * _around(ink, 1, np.maximum))
    is_clear = is_hinted & (ink > CLEAR) & _is_off_rules(page)
    return bz2.compress(np.packbits(np.stack([is_hinted, is_clear], axis=-1)).tobytes())


def adds_ink(one: bytes, other: bytes) -> bool:
    """Whether the first trace has writing that the second lacks."""
    if not one or not other:
        return bool(one)
    (hinted, clear), (others, _) = _masks(one), _masks(other)
    return _most_in_a_spot(clear & _is_inside() & ~_shared(hinted, others)) >= LEAST_WRITING


def _page(jpeg: bytes) -> Levels:
    with Image.open(io.BytesIO(jpeg)) as page:
        return np.asarray(page.convert("L").resize((COLUMNS * PIXELS, ROWS * PIXELS), Image.Resampling.BILINEAR))


def _ink(page: Levels) -> Darkness:
    """Of each cell. Strokes count against whatever tint they lie on, and a wider patch only if it is solid."""
    darkest, mean = _darkest(page), np.asarray(Image.fromarray(page).reduce(PIXELS))
    papers = (_paper(mean, reach) for reach in (WIDEST_INK, WIDEST_STROKE))
    patches, strokes = ((paper - darkest) / paper.clip(20) for paper in papers)
    ink: Darkness = np.where(patches > SOLID, patches, strokes)
    return ink


def _darkest(page: Levels) -> Levels:
    """Of each cell's pixels."""
    return reduce(np.minimum, (page[y::PIXELS, x::PIXELS] for y, x in np.ndindex(PIXELS, PIXELS)))


def _paper(levels: Levels, reach: int) -> Darkness:
    """What would be left without the marks that are narrower than this."""
    return _around(_around(levels, reach, np.maximum), reach, np.minimum).astype(np.float32)


def _is_off_rules(page: Levels) -> Mask:
    """A black-and-white scan drops printed hairlines, which must not then pass for pencil in a grey one."""
    reach = STRAIGHT * PIXELS
    down, across = (_along(_along(each, reach, np.maximum), reach, np.minimum) for each in (page, page.T.copy()))
    is_darker = page < np.minimum(down, across.T) * np.float32(1 - CLEAR)
    return np.asarray(Image.fromarray(is_darker).convert("L").reduce(PIXELS)) > 0


def _along(cells: NDArray[Any], reach: int, combine: np.ufunc) -> NDArray[Any]:
    """Each combined with those above and below it."""
    padded = np.pad(cells, ((reach, reach), (0, 0)), mode="edge")
    combined: NDArray[Any] = reduce(combine, (padded[row : row + len(cells)] for row in range(2 * reach + 1)))
    return combined


def _around(cells: NDArray[Any], reach: int, combine: np.ufunc) -> NDArray[Any]:
    return _along(_along(cells, reach, combine).T.copy(), reach, combine).T.copy()


def _masks(packed: bytes) -> tuple[Mask, Mask]:
    """The cells with a hint of ink, and those with clear ink."""
    bits = np.unpackbits(np.frombuffer(bz2.decompress(packed), np.uint8)).astype(bool).reshape(ROWS, COLUMNS, 2)
    return bits[..., 0], bits[..., 1]


def _is_inside() -> Mask:
    """Away from the paper's edges, which cast shadows, and from its corners, which get stapled and torn."""
    y, x = (np.minimum(steps, steps.max() - steps) for steps in np.ogrid[:ROWS, :COLUMNS])
    inside: Mask = (np.minimum(x, y) >= RIM) & (x + y >= CORNER)
    return inside


def _shared(ink: Mask, other: Mask) -> Mask:
    """The cells of `ink` that have some of `other` next to them. Paper curls, so each block finds its own shift."""
    closeness = np.pad(3 * _around(other, 1, np.maximum).astype(np.uint8) + other, REACH).ravel()
    width = COLUMNS + 2 * REACH
    shifts = np.array([down * width + across for down, across in SHIFTS])
    y, x = np.nonzero(ink)
    places, blocks = (y + REACH) * width + x + REACH, y // BLOCK * (COLUMNS // BLOCK) + x // BLOCK
    count = (ROWS // BLOCK + 1) * (COLUMNS // BLOCK)
    fits = np.array([np.bincount(blocks, closeness[places + shift], count) for shift in shifts])
    # With its neighbours, or a block that holds one digit would slide it onto the nearest print.
    best = np.argmax([_around(fit.reshape(-1, COLUMNS // BLOCK), 1, np.add).ravel() for fit in fits], axis=0)
    found = np.zeros_like(ink)
    found[y, x] = closeness[places + shifts[best[blocks]]] > 0
    return found


def _most_in_a_spot(cells: Mask) -> int:
    return int(_around(cells.astype(np.uint8), SPOT, np.add).max())
