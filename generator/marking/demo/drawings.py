"""Simulated working: a shaky copy of the solved tree, or lines of scribble."""

import math
from collections.abc import Sequence
from random import Random

from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

from generator.figures.shapes import Box, Figure, Line, Text
from generator.marking.demo.pen import Pen, Stroke, draw_strokes, wobbled
from generator.marking.demo.sheets import SCALE

# In points.
LINE_WIDTH, LINE_GAP, LETTER = 0.9, 17, 3.2
TRACED = ("name", "value", "note")


def sketch(page: Image.Image, rect: Sequence[float], figure: Figure, pen: Pen, dice: Random) -> None:
    left, top, right, bottom = rect
    zoom = min((right - left) / figure.width, (bottom - top) / figure.height, 1.4)

    def at(x: float, y: float) -> tuple[float, float]:
        return (left + x * zoom + dice.gauss(0, 0.7)) * SCALE, (top + y * zoom + dice.gauss(0, 0.7)) * SCALE

    strokes: list[Stroke] = []
    font, ink = ImageFont.load_default(8.5 * zoom * SCALE), round(255 * (1 - pen.darkness))
    for shape in figure.shapes():
        if isinstance(shape, Line) and shape.style != "strike":
            strokes.append(wobbled([at(shape.x, shape.y), at(shape.to_x, shape.to_y)], dice, 0.015))
        elif isinstance(shape, Box) and shape.style not in ("band", "badge", "blank"):
            turns = [(math.cos(step * math.tau / 11), math.sin(step * math.tau / 11)) for step in range(13)]
            strokes.append([at(shape.x + 0.6 * shape.width * x, shape.y + 0.55 * shape.height * y) for x, y in turns])
        elif isinstance(shape, Text) and shape.style in TRACED and len(shape.text) < 5:
            ImageDraw.Draw(page).text(at(shape.x, shape.y), anyascii(shape.text), ink, font, "mm")
    for stroke in strokes:
        draw_strokes(page, [stroke], LINE_WIDTH * SCALE, pen.darkness)


def scribble(page: Image.Image, rect: Sequence[float], pen: Pen, dice: Random) -> None:
    left, top, right, bottom = rect
    for line in range(min(3, int((bottom - top) // LINE_GAP))):
        x, y, end = left, top + (line + 0.6) * LINE_GAP, left + (right - left) * dice.uniform(0.5, 0.85)
        while x < end:
            steps = range(6 * dice.randint(2, 9))
            word = [(x + LETTER * (n / 4 + math.cos(n) / 2), y + dice.uniform(1.5, 4) * math.sin(n)) for n in steps]
            draw_strokes(page, [[(a * SCALE, b * SCALE) for a, b in word]], LINE_WIDTH * SCALE, pen.darkness)
            x = word[-1][0] + 3 * LETTER
