"""Simulated handwriting in boxes. Lengths are in sides of a box, from its centre."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import Literal, NamedTuple

from PIL import Image, ImageChops, ImageDraw

Point = tuple[float, float]
Stroke = list[Point]
Gesture = Literal[
    "cross", "tick", "cancelled", "filled", "erased", "stray",
    "struck", "struck twice", "retraced", "heavy", "ringed", "ringed cross",
]  # fmt: skip
CROSSED = ("cross", "cancelled", "erased", "struck", "struck twice", "retraced", "heavy", "ringed cross")
# How much wider than the pen's own line a heavy cross is.
HEAVY = 2.3
FINENESS = 3


class Pen(NamedTuple):
    """`darkness` is from 0 to 1, and `care` how little the hand wanders."""

    width: float
    darkness: float
    care: float


def some_pen(dice: Random, is_pencil: bool = False) -> Pen:
    """Lines of 0.3 to 0.6 mm in a box of 4."""
    darkness = dice.uniform(0.3, 0.55) if is_pencil else dice.uniform(0.65, 0.95)
    return Pen(dice.uniform(0.075, 0.15), darkness, dice.uniform(0.5, 1))


def draw_in_box(page: Image.Image, rect: Sequence[float], gesture: Gesture, pen: Pen, dice: Random) -> None:
    """`rect` is in the page's pixels."""
    side, centre = rect[2] - rect[0], ((rect[0] + rect[2]) / 2, (rect[1] + rect[3]) / 2)
    darkness = pen.darkness * dice.uniform(0.85, 1.05)
    if gesture == "erased":
        darkness = dice.uniform(0.03, 0.12)
    elif gesture in ("cancelled", "filled"):
        darkness = max(darkness, 0.55)
    elif gesture == "heavy":
        darkness, pen = max(darkness, 0.9), pen._replace(width=HEAVY * pen.width)
    strokes = [wobbled(stroke, dice, 0.012 / pen.care) for stroke in _strokes(gesture, pen, dice)]
    placed = [[(centre[0] + x * side, centre[1] + y * side) for x, y in stroke] for stroke in strokes]
    draw_strokes(page, placed, pen.width * side, min(1, darkness))


def draw_strokes(page: Image.Image, strokes: Sequence[Stroke], width: float, darkness: float) -> None:
    xs, ys = zip(*(point for stroke in strokes for point in stroke), strict=True)
    box = (int(min(xs) - width - 1), int(min(ys) - width - 1), int(max(xs) + width + 2), int(max(ys) + width + 2))
    tile = Image.new("L", ((box[2] - box[0]) * FINENESS, (box[3] - box[1]) * FINENESS), 255)
    for stroke in strokes:
        points = [((x - box[0]) * FINENESS, (y - box[1]) * FINENESS) for x, y in stroke]
        ImageDraw.Draw(tile).line(points, round(255 * (1 - darkness)), max(1, round(width * FINENESS)))
    page.paste(ImageChops.multiply(page.crop(box), tile.reduce(FINENESS)), box)


def _strokes(gesture: Gesture, pen: Pen, dice: Random) -> Iterator[Stroke]:
    slack = 0.07 / pen.care
    dx, dy, size = dice.uniform(-slack, slack), dice.uniform(-slack, slack), dice.uniform(0.32, 0.42 + 2 * slack)

    def near(x: float, y: float) -> Point:
        return dx + size * x + dice.uniform(-slack, slack) / 2, dy + size * y + dice.uniform(-slack, slack) / 2

    if gesture in CROSSED:
        yield from ([near(-1, -1), near(1, 1)], [near(1, -1), near(-1, 1)])
    if gesture == "retraced":
        for aside in (-0.3, 0.3):
            yield from ([near(aside - 1, -1), near(1, 1 - aside)], [near(1, aside - 1), near(aside - 1, 1)])
    if gesture in ("struck", "struck twice"):
        yield from _strikes(dice, gesture == "struck twice")
    if gesture in ("ringed", "ringed cross"):
        yield ring((dx / 2, dy / 2), dice.uniform(0.75, 1), dice.uniform(0.75, 0.95), dice)
    if gesture == "tick":
        foot = (dx - 0.08, dice.uniform(0.2, 0.36))
        yield [(foot[0] - dice.uniform(0.22, 0.34), foot[1] - dice.uniform(0.28, 0.42)), foot, near(1.1, -1.3)]
    if gesture in ("cancelled", "filled"):
        yield from (_scribble(pen, dice, is_upright) for is_upright in (False, True))
    if gesture == "stray":
        angle, (x, y) = dice.uniform(0, math.pi), (dice.uniform(-0.7, 0.7), dice.uniform(-0.7, 0.7))
        ends = -dice.uniform(0.2, 1.5), dice.uniform(0.2, 1.5)
        yield [(x + end * math.cos(angle), y + end * math.sin(angle)) for end in ends]


def _strikes(dice: Random, is_double: bool) -> list[Stroke]:
    slope, reach = dice.uniform(-0.3, 0.3), dice.uniform(0.55, 0.9)
    heights = (-0.13, 0.13) if is_double else (dice.uniform(-0.1, 0.1),)
    return [[(-reach, height - slope * reach), (reach, height + slope * reach)] for height in heights]


def ring(centre: Point, across: float, down: float, dice: Random) -> Stroke:
    """With these radii. Its ends do not quite meet."""
    start, turn = dice.uniform(0, math.tau), dice.uniform(0.93, 1.1) * math.tau
    steps = ((start + turn * step / 24, 1 + step / 300) for step in range(25))
    return [(centre[0] + size * across * math.cos(at), centre[1] + size * down * math.sin(at)) for at, size in steps]


def _scribble(pen: Pen, dice: Random, is_upright: bool) -> Stroke:
    turns = round(1 / (pen.width * dice.uniform(0.55, 0.95)))
    points = [((-1) ** turn * dice.uniform(0.42, 0.6), turn / turns - 0.5) for turn in range(turns + 1)]
    return [(y, x) for x, y in points] if is_upright else points


def wobbled(stroke: Stroke, dice: Random, by: float) -> Stroke:
    """Each straight piece bows a little."""
    points = stroke[:1]
    for (x, y), (to_x, to_y) in pairwise(stroke):
        bow = dice.gauss(0, by * 2)
        for step in (0.25, 0.5, 0.75, 1):
            aside = bow * math.sin(step * math.pi)
            points.append((x + (to_x - x) * step + (to_y - y) * aside, y + (to_y - y) * step - (to_x - x) * aside))
    return points
