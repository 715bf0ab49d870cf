"""Simulated handwriting in cells: one designed shape or two for each character, drawn by an unsteady hand."""

import math
from collections.abc import Sequence
from random import Random

from PIL import Image

from generator.marking.demo.pen import Pen, Point, Stroke, draw_strokes, wobbled

# A point is two digits, x and y, from the top left. Commas part strokes, and a stroke with ~ is a curve.
SHAPES = {
    "0": ("~50 12 05 28 59 88 95 82 50 31",),
    "1": ("13 60 69", "50 59", "22 50 59, 29 89"),
    "2": ("~12 30 70 83 46 09, 09 99",),
    "3": ("~11 40 81 73 34, ~34 85 88 49 08",),
    "4": ("60 06 96, 72 79", "20 05 95, 71 79"),
    "5": ("90 20 14, ~14 53 96 78 49 08",),
    "6": ("~70 32 06 29 69 97 65 35 07",),
    "7": ("00 90 39, 25 95",),
    "8": ("~81 50 11 23 75 88 49 18 26 73 81",),
    "9": ("~81 40 02 24 64 81, 81 85 79", "~81 40 02 24 64 81, ~81 85 68 29"),
    "A": ("09 50 99, 26 86",),
    "B": ("10 19, ~10 60 82 34, ~34 85 97 69 19",),
    "C": ("~91 50 12 05 28 59 98",),
    "D": ("10 19, ~00 51 94 87 49 09",),
    "E": ("90 10 19 99, 14 74",),
    "F": ("90 10 19, 14 74",),
    "G": ("~81 50 12 05 28 59 88 95, 45 95",),
    "H": ("10 19, 80 89, 15 85",),
    "I": ("50 59, 20 80, 29 89",),
    "J": ("~70 75 68 39 07, 20 90",),
    "K": ("10 19, 80 15 99",),
    "L": ("10 19 99",),
    "M": ("09 10 56 80 99",),
    "N": ("09 10 89 90",),
    "O": ("~50 12 05 28 59 88 95 82 50 31",),
    "P": ("10 19, ~10 60 92 64 15",),
    "Q": ("~50 12 05 27 58 87 94 81 50, 56 99",),
    "R": ("10 19, ~10 60 82 64 14, 34 99",),
    "S": ("~81 50 11 23 75 88 49 08",),
    "T": ("00 90, 50 59",),
    "U": ("~00 05 18 49 88 95 90",),
    "V": ("00 59 90",),
    "W": ("00 29 53 79 90",),
    "X": ("00 99, 90 09",),
    "Y": ("00 55 90, 55 59",),
    "Z": ("00 90 09 99", "00 90 09 99, 25 85"),
    "-": ("05 95",),
    "+": ("05 95, 52 58",),
    "/": ("90 09",),
    ",": ("~57 58 39",),
    "∞": ("~55 23 05 27 55 73 95 77 55",),
}
WIDE = "MW∞"
# A pen's width is in sides of a box, and a cell is two of them tall.
BOXES_TALL = 2


def write_in_cell(page: Image.Image, rect: Sequence[float], character: str, pen: Pen, dice: Random) -> None:
    """`rect` is in the page's pixels."""
    width = dice.uniform(0.68, 0.8) if character in WIDE else dice.uniform(0.45, 0.62)
    height, slant, slack = dice.uniform(0.55, 0.72), dice.uniform(-0.03, 0.12), 0.03 / pen.care
    dx, dy = dice.uniform(-slack, slack), dice.uniform(-slack, slack) + 0.1 * (character == ",")
    strokes = [
        [(dx + x * width - y * slant, dy + y * height) for x, y in stroke]
        for stroke in strokes_of(character, dice, 0.012 / pen.care)
    ]
    _draw(page, rect, strokes, pen, dice)


def cross_out(page: Image.Image, rect: Sequence[float], pen: Pen, dice: Random) -> None:
    """With a cross, two strokes or a scribble."""
    turns = dice.randint(6, 11)
    strokes = dice.choice(
        (
            [[(-0.45, -0.42), (0.45, 0.42)], [(0.45, -0.42), (-0.45, 0.42)]],
            [[(-0.5, 0.2), (0.5, -0.35)], [(-0.5, 0.38), (0.5, -0.15)]],
            [[(0.4 * (-1) ** turn, 0.7 * (turn / turns - 0.5)) for turn in range(turns + 1)]],
        )
    )
    _draw(page, rect, [wobbled(_shaken(stroke, dice, 0.03), dice, 0.012 / pen.care) for stroke in strokes], pen, dice)


def strokes_of(character: str, dice: Random, unsteadiness: float) -> list[Stroke]:
    """In a square of side 1, from its centre."""
    strokes = []
    for path in dice.choice(SHAPES[character]).split(", "):
        points = [(int(x) / 9 - 0.5, int(y) / 9 - 0.5) for x, y in map(tuple, path.lstrip("~").split())]
        points = _shaken(points, dice, unsteadiness)
        strokes.append(_curve(points) if path.startswith("~") else wobbled(points, dice, unsteadiness / 2))
    return strokes


def _shaken(stroke: Stroke, dice: Random, by: float) -> Stroke:
    return [(dice.gauss(x, by), dice.gauss(y, by)) for x, y in stroke]


def _curve(points: Stroke) -> Stroke:
    """A Catmull-Rom spline through them."""
    padded = [points[0], *points, points[-1]]
    spans = [padded[start : start + 4] for start in range(len(points) - 1)]
    return [*(_along(span, step / 4) for span in spans for step in range(4)), points[-1]]


def _along(span: Stroke, t: float) -> Point:
    weights = (-t * (1 - t) ** 2, 2 - 5 * t**2 + 3 * t**3, t + 4 * t**2 - 3 * t**3, t**3 - t**2)
    x, y = (math.fsum(w * point[axis] for w, point in zip(weights, span, strict=True)) / 2 for axis in (0, 1))
    return x, y


def _draw(page: Image.Image, rect: Sequence[float], strokes: Sequence[Stroke], pen: Pen, dice: Random) -> None:
    """`strokes` are in widths and heights of the cell, from its centre."""
    left, top, width, height = rect[0], rect[1], rect[2] - rect[0], rect[3] - rect[1]
    placed = [[(left + (x + 0.5) * width, top + (y + 0.5) * height) for x, y in stroke] for stroke in strokes]
    draw_strokes(page, placed, pen.width * height / BOXES_TALL, min(1, pen.darkness * dice.uniform(0.85, 1.05)))
