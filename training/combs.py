"""A strip of paper with printed combs, filled in by one simulated writer, and the truth about each cell."""

from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFont

from generator.marking.scans.handwriting import ALPHABET, EMPTY, OTHER
from training import shapes
from training.sources import Writing

# Pixels to the millimetre, and then millimetres.
FINE = 16
WIDTH, HEIGHT, MARGIN = 6, 8, 2
CELLS = 10
SIZE = ((CELLS * WIDTH + 2 * MARGIN) * FINE, (HEIGHT + 2 * MARGIN) * FINE)
# An empty cell into which a neighbour reaches further than this is for a person to see.
OVERSHOOT = 1.4
SHARES = {
    **dict.fromkeys(ALPHABET, 1.15),
    **dict.fromkeys("0123456789", 2.8),
    **dict.fromkeys("ABCDEFGHS+∞", 1.7),
    **{"1": 3.8, "-": 2.5, ",": 2.5, EMPTY: 13, "crossed": 13, "overwritten": 7, "foreign": 3},
}
FONTS = [ImageFont.load_default(size * FINE) for size in (3, 4, 5)]


class Comb(NamedTuple):
    """`ink` and `printed` are darkness. Each of `contents` is one of SHARES, OTHER, or None for a gap."""

    ink: Image.Image
    printed: Image.Image
    contents: list[str | None]


def centre(cell: int) -> tuple[float, float]:
    return MARGIN + (cell + 0.5) * WIDTH, MARGIN + HEIGHT / 2


def some_comb(writing: Writing, dice: Random) -> Comb:
    contents = dice.choices(list(SHARES), list(SHARES.values()), k=CELLS)
    for gap in dice.sample(range(CELLS), dice.choice((0, 0, 1, 2))):
        contents[gap] = None
    size = dice.triangular(2.6, 8.4, 5.2)
    nib = dice.uniform(0.55, 0.9) if size > 4.5 and dice.random() < 0.15 else dice.uniform(0.16, min(0.62, size / 7))
    ink, spans = Image.new("L", SIZE), {}
    for cell, content in enumerate(contents):
        if content:
            spans[cell] = _fill(ink, centre(cell), content, writing, size, nib, dice)
    for cell, (left, right) in spans.items():
        for neighbour, reach in ((cell - 1, -left), (cell + 1, right)):
            if 0 <= neighbour < CELLS and contents[neighbour] == EMPTY and reach > WIDTH / 2 + OVERSHOOT:
                contents[neighbour] = OTHER
    return Comb(ink, _printed(contents, dice), contents)


def _fill(ink, at, content, writing, size, nib, dice) -> tuple[float, float]:
    """Returns how far the ink goes to the left and right."""
    if content == "foreign":
        glyph = shapes.foreign(writing, size, dice)
    else:
        name = content if content in ALPHABET else dice.choice(ALPHABET + "0123456789" * 4)
        if content == "overwritten" and name in "-,":
            name = dice.choice("0123456789")
        if name.isdigit() and dice.random() < 0.27:
            glyph = _paste_digit(ink, at, dice.choice(writing.pictures[name]), size, dice)
        else:
            glyph = shapes.character(name, writing, size, dice)
            _draw(ink, at, glyph, max(nib, 0.3) if name == "," else nib, dice)
            if dice.random() < 0.04:
                _draw(ink, at, shapes.moved(glyph, dice.gauss(0, 0.12), dice.gauss(0, 0.12)), nib, dice)
    if content == "crossed":
        glyph = shapes.crossing_out(dice, shapes.middle(glyph) * 0.8, size)
    elif content == "overwritten":
        others = "0123456789" if name.isdigit() else ALPHABET[10:36]
        over = shapes.character(dice.choice(others.replace(name, "")), writing, size * dice.uniform(1, 1.2), dice)
        glyph = shapes.moved(over, *(shapes.middle(glyph) - shapes.middle(over)) * dice.uniform(0.3, 1))
        nib *= dice.uniform(1, 1.5)
    if content not in ALPHABET:
        _draw(ink, at, glyph, nib, dice)
    low, high = shapes.bounds(glyph)
    return low[0], high[0]


def _draw(ink: Image.Image, at, glyph: shapes.Glyph, nib: float, dice: Random) -> None:
    pen = ImageDraw.Draw(ink)
    for stroke in glyph:
        points, width = ((stroke + at) * FINE).ravel().tolist(), max(2, round(nib * FINE * dice.uniform(0.85, 1.15)))
        level, radius = dice.randint(205, 255), (width - 1) / 2
        if len(points) > 2:
            pen.line(points, level, width)
        for x, y in (points[:2], points[-2:]):
            pen.ellipse((x - radius, y - radius, x + radius, y + radius), level)


def _paste_digit(ink: Image.Image, at, picture: np.ndarray, size: float, dice: Random) -> shapes.Glyph:
    """Returns the corners of its ink."""
    height = min(size, 7.2) * dice.uniform(0.9, 1.1)
    width, (x, y) = min(height * dice.uniform(0.7, 1.1), 6.2), shapes.offset(height, dice)
    # A digit takes 20 of the picture's 28 pixels. Cutting at a higher level thins its strokes.
    tile = Image.fromarray(picture).resize((round(width * 1.4 * FINE), round(height * 1.4 * FINE)), Image.BILINEAR)
    cut = dice.uniform(40, 170) * picture.max() / 255
    tile = Image.fromarray(((np.asarray(tile, np.float32) - cut) * 5).clip(0, 255).astype(np.uint8))
    left, top = round((at[0] + x) * FINE - tile.width / 2), round((at[1] + y) * FINE - tile.height / 2)
    ink.paste(255, (left, top), tile)
    return [(np.reshape(tile.getbbox(), (2, 2)) + np.array([left, top])) / FINE - at]


def _printed(contents: list[str | None], dice: Random) -> Image.Image:
    printed = Image.new("L", SIZE)
    pen, rule = ImageDraw.Draw(printed), dice.choice((2, 3, 3, 3, 4))
    top, bottom = MARGIN * FINE, (MARGIN + HEIGHT) * FINE
    for _ in range(dice.choice((0, 0, 2, 5))):
        _print_nearby(pen, dice.uniform(0, SIZE[0]), dice)
    for cell in range(-1, CELLS + 1):
        left, right = ((MARGIN + edge * WIDTH) * FINE for edge in (cell, cell + 1))
        if 0 <= cell < CELLS and contents[cell] is not None:
            before, after = rule // 2, (rule - 1) // 2
            pen.rectangle((left - before, top - before, right + after, bottom + after), None, 255, rule)
        elif dice.random() < 0.6:
            gap, text = dice.uniform(0.6, 1.2) * FINE, dice.choice("/=:)(HM8,")
            x, anchor = (right - gap, "rm") if dice.random() < 0.5 else (left + gap, "lm")
            if dice.random() < 0.3:
                pen.line((x, 0, x, SIZE[1]), 255, dice.randint(2, 6))
            else:
                pen.text((x, SIZE[1] / 2), text, 255, dice.choice(FONTS), anchor)
    return printed


def _print_nearby(pen: ImageDraw.ImageDraw, x: float, dice: Random) -> None:
    """A rule, an edge, a node or a label, above or below."""
    outwards = dice.choice((-1, 1))
    y = SIZE[1] / 2 + outwards * (HEIGHT / 2 + dice.uniform(0.5, 1.1)) * FINE
    if (way := dice.random()) < 0.3:
        pen.line((x - 150, y, x + 150, y), 255, dice.randint(2, 6))
    elif way < 0.6:
        pen.line((x, y - outwards * dice.uniform(0, 8), x + dice.uniform(-90, 90), y + outwards * 40), 255, 4)
    elif way < 0.8:
        pen.regular_polygon((x, y + outwards * 50, 50), dice.choice((3, 4, 24)), 0, dice.choice((0, 50, 255)), 255, 4)
    else:
        pen.text((x, y), "nodo 48", 255, FONTS[0], "ms" if outwards < 0 else "mt")


def show_through(comb: Comb, dice: Random) -> Image.Image:
    """What might be on the back: another comb, or text."""
    back = ImageChops.lighter(comb.ink, comb.printed)
    if dice.random() < 0.4:
        text = "".join(dice.choices("aeionstdlm  AB148", k=45))
        ImageDraw.Draw(back).text((0, dice.uniform(30, 120)), text, 255, FONTS[1])
    return ImageChops.offset(back.transpose(Image.FLIP_LEFT_RIGHT), dice.randrange(SIZE[0]), dice.randrange(SIZE[1]))
