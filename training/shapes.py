"""Strokes for what a cell may hold, in millimetres from its centre, with y downwards."""

import math
from random import Random

import numpy as np

from generator.marking.demo.writing import strokes_of
from training.sources import Writing

Glyph = list[np.ndarray]
DESIGNED = 0.04


def character(name: str, writing: Writing, size: float, dice: Random) -> Glyph:
    """`size` is the height of this writer's digits. The data has lost each sign's size and place."""
    glyph = _distorted(_glyph(name, writing, dice), dice, 0.4 if name in "-/" else 1)
    if name == ",":
        return _comma(glyph, writing, dice)
    if name == "-":
        return moved(fitted(glyph, dice.uniform(1.5, 5.2), 1.3), dice.gauss(0, 0.6), dice.gauss(0.1, 0.8))
    if name in "+∞":
        side = dice.uniform(3.2, 6.6) if name == "∞" else dice.uniform(2.2, 5.2)
        return moved(fitted(glyph, side, 5), dice.gauss(0, 0.45), dice.gauss(0.1, 0.7))
    height = size * dice.uniform(0.88, 1.12)
    glyph = fitted(glyph, max(4, height * 1.3), height)
    squeeze = min(1, dice.uniform(4, 6.6) / max(extent(glyph)[0], 0.1))
    return moved([stroke * (squeeze, 1) for stroke in glyph], *offset(height, dice))


def offset(height: float, dice: Random) -> tuple[float, float]:
    return max(-1.8, min(1.8, dice.gauss(0, 0.6))), dice.gauss(0.15, 0.35 + max(0, 7 - height) * 0.13)


def _glyph(name: str, writing: Writing, dice: Random) -> Glyph:
    if name == "∞":
        return _infinity(writing, dice)
    if dice.random() < DESIGNED and name != ",":
        width = dice.uniform(0.5, 0.85)
        return [np.array(stroke) * (width, 1) for stroke in strokes_of(name, dice, 0.025)]
    if name == "1" and dice.random() < 0.4:
        return _european_one(dice)
    glyph = fitted(dice.choice(writing.glyphs[name]), 1, 1)
    if name in "7Z" and len(glyph) == 1 and dice.random() < (0.6 if name == "7" else 0.25):
        return [*glyph, _bar(glyph[0], dice)]
    if name == "/":
        return _slash(glyph, dice)
    return glyph


def _european_one(dice: Random) -> Glyph:
    """With a rising stroke that may be almost as long as the stem."""
    drop = dice.uniform(0.2, 0.85)
    start, top, foot = (-dice.uniform(0.17, 0.36) - 0.25 * drop, drop), (0, 0), (dice.gauss(0, 0.06), 1)
    glyph = [np.vstack([line(start, top, dice, 0.07), line(top, foot, dice, 0.02)])]
    if drop < 0.55 and dice.random() < 0.25:
        glyph.append(line((-dice.uniform(0.15, 0.35), 1), (dice.uniform(0.15, 0.35), dice.gauss(1, 0.03)), dice))
    return glyph


def _bar(stroke: np.ndarray, dice: Random) -> np.ndarray:
    level, rise = dice.uniform(-0.05, 0.15), dice.gauss(0.02, 0.04)
    stem = stroke[len(stroke) // 3 :]
    x = stem[np.abs(stem[:, 1] - level).argmin(), 0]
    return line((x - dice.uniform(0.13, 0.35), level + rise), (x + dice.uniform(0.13, 0.35), level - rise), dice)


def _slash(glyph: Glyph, dice: Random) -> Glyph:
    width, height = extent(glyph)
    return glyph if width > 0.35 * height else [line((dice.uniform(0.35, 0.8), 0), (0, 1), dice)]


def _infinity(writing: Writing, dice: Random) -> Glyph:
    if (way := dice.random()) < 0.4:
        eight = fitted(dice.choice(writing.glyphs["8"]), 1, 1)
        turn = (dice.choice((-1, 1)), dice.choice((-1, 1)) * dice.uniform(0.4, 0.7) / max(extent(eight)[0], 0.3))
        return [stroke[:, ::-1] * turn for stroke in eight]
    if way < 0.5:
        loops = [fitted(dice.choice(writing.glyphs["O"]), 0.5, 0.6) for _ in range(2)]
        return [
            each
            for loop, side in zip(loops, (-1, 1), strict=True)
            for each in moved(loop, side * extent(loop)[0] / 2, 0)
        ]
    turns = dice.uniform(0, math.tau) + np.linspace(0, math.tau * dice.uniform(0.93, 1.08), 36)
    x, y = np.cos(turns), np.sin(2 * turns) * dice.uniform(0.3, 0.7)
    return [np.column_stack([x + dice.gauss(0, 0.12) * x**2, y * (1 + dice.gauss(0, 0.2) * x)]) / 2]


def _comma(glyph: Glyph, writing: Writing, dice: Random) -> Glyph:
    """On the line, or raised as many in Spain write it; or a point."""
    x, y = max(-2, min(2, dice.gauss(0, 0.9))), dice.uniform(1.2, 3.1)
    if dice.random() < 0.25:
        side = dice.uniform(0.25, 0.7)
        return moved(fitted([scribble_round(dice)], side, side), x, min(y, 2.9))
    if dice.random() < 0.3 or extent(glyph)[0] > extent(glyph)[1]:
        glyph = [line((dice.uniform(0, 0.7), 0), (0, 1), dice, 0.12)]
    return moved(fitted(glyph, 1.4, dice.uniform(0.9, 2.4)), x, -y * 0.85 if dice.random() < 0.2 else y)


def crossing_out(dice: Random, centre: tuple[float, float], size: float) -> Glyph:
    """One stroke or more, a cross or a scribble, over a character of this height."""
    angle = dice.choice((0, 0.8, -0.8, -0.8, dice.uniform(-1.3, 1.3))) + dice.gauss(0, 0.15)
    way, reach = dice.random(), max(2.1, size * dice.uniform(0.45, 0.8))
    if way < 0.55:
        count = dice.choice((1, 1, 1, 2, 2, 3))
        gap = dice.uniform(0.6, 1.6)
        levels = [(each - (count - 1) / 2) * gap for each in range(count)]
        glyph = [line((-reach, dice.gauss(y, 0.25)), (reach, dice.gauss(y, 0.25)), dice) for y in levels]
    elif way < 0.75:
        rise, angle = reach * dice.uniform(0.6, 1), dice.gauss(0, 0.15)
        glyph = [line((-0.7 * reach, y), (0.7 * reach, dice.gauss(-y, 0.4)), dice) for y in (rise, -rise)]
    elif way < 0.92:
        turns, angle = dice.randint(3, 18), dice.uniform(-1.6, 1.6)
        ends = [((-1) ** n * dice.uniform(0.5, 1), dice.gauss(1.7 * n / turns - 0.85, 0.05)) for n in range(turns + 1)]
        glyph = [np.array(ends) * reach * 0.85]
    else:
        glyph = fitted([scribble_round(dice)], 1.7 * reach, 1.7 * reach)
    turned = [stroke @ _rotation(angle) for stroke in glyph]
    squeeze = min(1, dice.uniform(5.5, 8) / extent(turned)[0])
    return moved([each * (squeeze, 1) for each in turned], dice.gauss(centre[0], 0.3), dice.gauss(centre[1], 0.4))


def foreign(writing: Writing, size: float, dice: Random) -> Glyph:
    """Two characters in one cell, or a sign that is not in the alphabet."""
    if (way := dice.random()) < 0.55:
        first, second = dice.choice("-----+1111234567890AB"), dice.choice("0123456789∞∞,")
        pair = [character(name, writing, size, dice) for name in (first, second)]
        pair = [[each * (min(1, 2.8 / max(extent(glyph)[0], 0.1)), 0.9) for each in glyph] for glyph in pair]
        left, right = (moved(glyph, -middle(glyph)[0], 0) for glyph in pair)
        gap = dice.uniform(0.2, 0.5)
        return moved(left, -extent(right)[0] / 2 - gap, 0) + moved(right, extent(left)[0] / 2 + gap, 0)
    if way < 0.7:
        glyph = dice.choice(writing.glyphs[dice.choice("<>")])
    elif way < 0.78:
        glyph = [line((0, y), (1, dice.gauss(y, 0.05)), dice) for y in (0, dice.uniform(0.3, 0.5))]
    elif way < 0.86:
        hook = np.array([(0, 0.2), (0.1, 0.03), (0.3, 0), (0.5, 0.12), (0.45, 0.33), (0.25, 0.48), (0.24, 0.7)])
        glyph = [hook, line((0.24, 0.95), (0.25, 1), dice)]
    else:
        glyph = [np.array([(dice.random(), dice.random()) for _ in range(dice.randint(6, 10))])]
    return moved(fitted(_distorted(glyph, dice, 1), min(size, 5), size), *offset(size, dice))


def scribble_round(dice: Random) -> np.ndarray:
    turns = np.linspace(0, math.tau * dice.uniform(2.5, 6), 60)
    drift = np.outer(np.linspace(-1, 1, 60), (dice.gauss(0, 0.5), dice.gauss(0, 0.7)))
    return (
        np.column_stack([np.cos(turns), np.sin(turns)]) * (0.7 + 0.3 * np.sin(turns * dice.random()))[:, None] + drift
    )


def line(start, end, dice: Random, bow: float = 0.03) -> np.ndarray:
    dx, dy, bend = end[0] - start[0], end[1] - start[1], 4 * dice.gauss(0, bow)
    steps = [(t, bend * t * (1 - t)) for t in (0, 0.2, 0.4, 0.6, 0.8, 1)]
    return np.array([(start[0] + dx * t + dy * aside, start[1] + dy * t - dx * aside) for t, aside in steps])


def _distorted(glyph: Glyph, dice: Random, amount: float) -> Glyph:
    """Slanted, turned, stretched and bent, with each stroke a little out of place."""
    shear = np.array([(math.exp(dice.gauss(0, 0.16)), 0), (dice.gauss(0.03, 0.13) * amount, 1)])
    matrix = shear @ _rotation(dice.gauss(0, 0.07))
    bend = np.array([dice.gauss(0, 0.035 * amount) for _ in range(4)]).reshape(2, 2)
    phase = (dice.uniform(0, math.tau), dice.uniform(0, math.tau))
    return [
        (stroke + np.sin(4.5 * stroke + phase) @ bend + (dice.gauss(0, 0.015), dice.gauss(0, 0.015))) @ matrix
        for stroke in glyph
    ]


def _rotation(angle: float) -> np.ndarray:
    return np.array([(math.cos(angle), math.sin(angle)), (-math.sin(angle), math.cos(angle))])


def bounds(glyph: Glyph) -> tuple[np.ndarray, np.ndarray]:
    points = np.concatenate(glyph)
    return points.min(axis=0), points.max(axis=0)


def extent(glyph: Glyph) -> np.ndarray:
    low, high = bounds(glyph)
    return high - low


def middle(glyph: Glyph) -> np.ndarray:
    low, high = bounds(glyph)
    return (low + high) / 2


def fitted(glyph: Glyph, width: float, height: float) -> Glyph:
    """Centred, and as large as fits with its proportions."""
    low, high = bounds(glyph)
    scale = min(width / max(high[0] - low[0], 1e-3), height / max(high[1] - low[1], 1e-3))
    return [(stroke - (low + high) / 2) * scale for stroke in glyph]


def moved(glyph: Glyph, x: float, y: float) -> Glyph:
    return [np.add(stroke, (x, y)) for stroke in glyph]
