"""What the ink in a box means: nothing, a mark, a cancelled mark, or something for a person to look at."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

from generator.marking.scans.aligning import AROUND, SIDE, Darkness
from generator.marking.storage.rows import Doubt

Verdict = Literal["empty", "marked", "cancelled"] | Doubt
Mask = NDArray[np.bool_]

# Darkness. Print that shows through and well erased pencil stay under TRACE; under CLEAR, ink may be either.
TRACE, CLEAR, PEN = 0.085, 0.17, 0.55
# Shares of the inside of a box. A thick pen's cross can cover DENSE.
DENSE, BLACKED = 0.74, 0.84
# Pixels, 8 to the millimetre: the frame's blurred edge, and the middle that any mark reaches.
EDGE, MIDDLE = 3, 9
SPECK, LEAST_MARK, LEAST_SECOND_STROKE = 9, 24, 10

_ROWS, _COLUMNS = np.indices((SIDE, SIDE))
DEPTH = np.minimum(np.minimum(_ROWS, SIDE - 1 - _ROWS), np.minimum(_COLUMNS, SIDE - 1 - _COLUMNS))
_ANGLES = np.linspace(0, np.pi, 60, endpoint=False)


def verdicts(patches: Darkness, clarity: Darkness) -> list[Verdict]:
    inside = patches[:, AROUND:-AROUND, AROUND:-AROUND]
    inks = _smoothed(_without_frames(inside))
    peaks = np.sort(inks[:, DEPTH > EDGE + 1], axis=1)[:, -SPECK]
    trace = max(TRACE, min(2.2 * float(np.quantile(peaks, 0.25)), CLEAR))
    found: list[Verdict] = [_verdict(*each, trace) for each in zip(inks, peaks, strict=True)]
    typical = float(np.median([peak for peak, each in zip(peaks, found, strict=True) if each == "marked"] or [1]))
    least_clarity = 0.3 * np.median(clarity)
    for index, verdict in enumerate(found):
        if verdict == "marked" and typical < PEN and peaks[index] < 0.55 * typical:
            found[index] = "faint"  # whoever writes in pencil also rubs out
        elif verdict in ("empty", "marked") and clarity[index] < least_clarity:
            found[index] = "hidden"
    return found


def _without_frames(inside: Darkness) -> Darkness:
    """Takes away the frame's blur, as the page's boxes show it, and blanks the frame itself."""
    inks = inside.copy()
    for depth in range(EDGE, EDGE + 4):
        inks[:, depth == DEPTH] -= max(0, float(np.quantile(inside[:, depth == DEPTH], 0.35)))
    inks[:, DEPTH < EDGE] = 0
    return inks


def _smoothed(inks: Darkness) -> Darkness:
    for axis in (1, 2):
        inks = (np.roll(inks, 1, axis) + 2 * inks + np.roll(inks, -1, axis)) / 4
    return inks


def _verdict(ink: Darkness, peak: float, trace: float) -> Verdict:
    if peak < trace:
        return "empty"
    strokes = (ink > max(0.5 * peak, 0.8 * trace)) & (DEPTH > EDGE)
    cover = (ink[DEPTH > EDGE + 1] > 0.45 * peak).mean()
    if cover >= BLACKED:
        return "cancelled" if peak >= 2 * CLEAR else "dense"
    central = _joined_to_middle(strokes)
    if not central.any():  # a neighbour's mark that overshoots, or a speck
        return "empty" if strokes.sum() < 2 * LEAST_MARK and not strokes[DEPTH >= MIDDLE - 1].any() else "stroke"
    if peak < CLEAR:
        return "faint"
    if cover >= DENSE:
        return "dense"
    return "marked" if central.sum() >= LEAST_MARK and _has_second_stroke(central) else "stroke"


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


def _has_second_stroke(strokes: Mask) -> bool:
    """A cross or a tick has ink well off any one straight line, and a pen that slipped has not."""
    y, x = np.nonzero(strokes)
    across = np.rint(np.outer(np.cos(_ANGLES), x) + np.outer(np.sin(_ANGLES), y)).astype(int) + SIDE
    counts = np.bincount(
        (across + 3 * SIDE * np.arange(len(_ANGLES))[:, None]).ravel(), minlength=3 * SIDE * len(_ANGLES)
    )
    band = round(_stroke_width(strokes)) + 2
    within = counts.reshape(len(_ANGLES), -1).cumsum(axis=1)
    off_line = len(x) - (within[:, band:] - within[:, :-band]).max()
    return bool(off_line >= max(LEAST_SECOND_STROKE, 0.09 * len(x)))


def _stroke_width(strokes: Mask) -> float:
    """Twice its area over its perimeter, whose steps count a slanted edge a little long."""
    steps = np.count_nonzero(strokes[1:] != strokes[:-1]) + np.count_nonzero(strokes[:, 1:] != strokes[:, :-1])
    return float(2 * strokes.sum() / (0.75 * steps))
