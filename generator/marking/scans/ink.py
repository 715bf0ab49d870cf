"""What the ink in a box means: nothing, a mark, a cancelled mark, or something for a person to look at."""

from collections.abc import Sequence
from statistics import median_high, median_low
from typing import Literal, NamedTuple

import numpy as np

from generator.marking.scans.aligning import BOX
from generator.marking.scans.filters import Darkness, Mask
from generator.marking.scans.strokes import Line, strokes_in, weight_of
from generator.marking.storage.rows import Doubt

Verdict = Literal["empty", "marked"] | Doubt
MARKS = ("marked", "untidy")

# Darkness. Print that shows through and well erased pencil stay under TRACE; under CLEAR, ink may be either.
TRACE, CLEAR, PEN = 0.085, 0.17, 0.55
# Shares of the inside of a box. A thick pen's cross can cover DENSE.
THICK, DENSE, BLACKED = 0.66, 0.74, 0.84
# Of a mark's own darkness: a line through it may be this much lighter.
STRAY = 0.4
# Pixels, 8 to the millimetre: the frame's blurred edge, and the middle that any mark reaches.
SIDE, EDGE, MIDDLE = BOX.width, 3, 9
SPECK, LEAST_MARK = 9, 24
# The most that a frame darkens each ring of pixels further in than its edge.
BLURS = (0.3, 0.15, 0.07, 0.04)
# Against the student's other marks on the page.
LIGHTER, HEAVIER = 0.55, 1.7
# Against the page's other frames.
THICKER = 1.35

_ROWS, _COLUMNS = np.indices((SIDE, SIDE))
DEPTH = np.minimum(np.minimum(_ROWS, SIDE - 1 - _ROWS), np.minimum(_COLUMNS, SIDE - 1 - _COLUMNS))
# The middle of each side, which the heaviest cross leaves bare.
_NOTCHES = [
    np.rot90((_ROWS > EDGE) & (_ROWS <= EDGE + 2) & (abs(2 * _COLUMNS - SIDE + 1) < 12), turn) for turn in range(4)
]


class Ink(NamedTuple):
    """What one box holds. A mark has a `weight`, and the `lines` of its strokes."""

    verdict: Verdict
    peak: float = 0
    weight: float = 0
    lines: Sequence[Line] = ()


def inks_in(patches: Darkness) -> list[Ink]:
    inks = _smoothed(_without_frames(patches[:, BOX.around : -BOX.around, BOX.around : -BOX.around]))
    peaks = np.sort(inks[:, DEPTH > EDGE + 1], axis=1)[:, -SPECK]
    trace = _trace(peaks)
    found = [_ink(ink, float(peak), trace) for ink, peak in zip(inks, peaks, strict=True)]
    found = [_ringed(ink) if is_thick else ink for ink, is_thick in zip(found, _thickened(patches), strict=True)]
    marks = [each for each in found if each.verdict in MARKS]
    return [_compared(each, [other for other in marks if other is not each]) for each in found]


def _thickened(patches: Darkness) -> Mask:
    """A ring that hugs a frame is neither inside it nor clear of it. It shows at the middle of most of its sides."""
    sides = [np.rot90(patches, turn, (1, 2))[:, 1 : BOX.around + 4, 16:-16].sum(axis=(1, 2)) for turn in range(4)]
    thickness = np.median(sides, axis=0)
    is_thick: Mask = thickness > THICKER * median_low(thickness)
    return is_thick


def _ringed(ink: Ink) -> Ink:
    if ink.verdict == "empty":
        return ink._replace(verdict="near")
    return ink._replace(verdict="untidy") if ink.verdict == "marked" else ink


def _trace(peaks: Darkness) -> float:
    """It is higher on a noisy page, if that has enough boxes for some to be empty."""
    return max(TRACE, min(2.2 * float(np.quantile(peaks, 0.25)), CLEAR)) if np.sum(peaks < TRACE) >= 8 else TRACE


def _compared(ink: Ink, others: Sequence[Ink]) -> Ink:
    """A single odd mark among the others never makes this one odd, unless it is the only other."""
    if ink.verdict not in MARKS or not others:
        return ink
    if ink.peak < LIGHTER * (usual := median_low(each.peak for each in others)) and usual < PEN:
        return ink._replace(verdict="faint")  # whoever writes in pencil also rubs out
    weights = [each.weight for each in others]
    is_usual = LIGHTER * median_low(weights) <= ink.weight <= HEAVIER * median_high(weights)
    return ink if is_usual else ink._replace(verdict="untidy")


def _without_frames(inside: Darkness) -> Darkness:
    """Takes away the frame's blur, as the page's boxes show it, and blanks the frame itself."""
    inks = inside.copy()
    for depth, most in enumerate(BLURS, EDGE):
        inks[:, depth == DEPTH] -= np.clip(np.quantile(inside[:, depth == DEPTH], 0.35), 0, most)
    inks[:, DEPTH < EDGE] = 0
    return inks


def _smoothed(inks: Darkness) -> Darkness:
    for axis in (1, 2):
        inks = (np.roll(inks, 1, axis) + 2 * inks + np.roll(inks, -1, axis)) / 4
    return inks


def _ink(ink: Darkness, peak: float, trace: float) -> Ink:
    if peak < trace:
        return Ink("empty")
    strokes = (ink > max(0.5 * peak, 0.8 * trace)) & (DEPTH > EDGE)
    cover = (ink[DEPTH > EDGE + 1] > 0.45 * peak).mean()
    bare_sides = sum(bool(ink[notch].min() < 0.45 * peak) for notch in _NOTCHES) if cover >= DENSE else 0
    if cover >= BLACKED and bare_sides < 2:
        return Ink("cancelled" if peak >= 2 * CLEAR else "dense")
    central = _joined_to_middle(strokes)
    if not central.any():  # a neighbour's mark that overshoots, or a speck
        return Ink("empty" if strokes.sum() < 2 * LEAST_MARK and not strokes[DEPTH >= MIDDLE - 1].any() else "stroke")
    if peak < CLEAR:
        return Ink("faint")
    if cover >= DENSE:
        return Ink("dense")
    if central.sum() < LEAST_MARK or len((shape := strokes_in(central)).lines) < 2:
        return Ink("stroke")
    is_clean = cover < THICK and shape.explain((ink > max(STRAY * peak, trace)) & (DEPTH > EDGE))
    return Ink("marked" if is_clean else "untidy", peak, weight_of(ink, central, shape.width), shape.lines)


def _joined_to_middle(strokes: Mask) -> Mask:
    """Across gaps of a pixel, as pencil leaves. With a bit for each pixel, a shift moves them all; the rim is blank."""
    ink, joined = (int.from_bytes(np.packbits(mask).tobytes()) for mask in (strokes, strokes & (DEPTH >= MIDDLE)))
    while True:
        grown = joined
        for shift in (1, 1, SIDE, SIDE):
            grown |= grown << shift | grown >> shift
        if grown & ink == joined:
            bits = np.unpackbits(np.frombuffer(joined.to_bytes(strokes.size // 8), np.uint8))
            return bits.reshape(strokes.shape).astype(bool)
        joined = grown & ink
