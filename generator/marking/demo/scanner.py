"""Simulated copiers and phones: what becomes of a sheet between the printer and the file."""

import io
import math
from random import Random
from typing import Literal, NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from generator.marking.scans.locating import Array, fitted, warped

PAPER_DPI = 240
Mode = Literal["grey", "colour", "bilevel", "photo", "diffused", "screened"]
"""The last two are a copier's photo mode, which makes greys of black dots: by error diffusion, or with a screen."""
# The order in which the dots of a screen grow.
SCREEN = np.array([(12, 5, 6, 13), (4, 0, 1, 7), (11, 3, 2, 8), (15, 10, 9, 14)])


class Conditions(NamedTuple):
    """`shrink` is the printer's scale, `skew` is in degrees, and `torn` is a corner lost to a staple.

    `paper` is how bright it comes out, up to 1. By default it is nearly white.
    """

    mode: Mode = "grey"
    dpi: int = 200
    quarter_turns: int = 0
    skew: float = 0
    shrink: float = 1
    torn: int | None = None
    show_through: float = 0
    paper: float | None = None


def some_conditions(dice: Random, mode: Mode) -> Conditions:
    return Conditions(
        mode,
        dice.choice((150, 200, 300)),
        dice.choice((0, 0, 2, 1, 3)),
        dice.uniform(-10, 10) if mode == "photo" else dice.uniform(-3, 3),
        dice.choice((1, 1, 0.97, 0.94, 0.9)),
        dice.choice((None, None, None, None, 0, 1, 2, 3)),
        dice.uniform(0, 0.08),
    )


def scanned(sheet: Image.Image, conditions: Conditions, dice: Random, back: Image.Image | None = None) -> Image.Image:
    """`sheet` and its `back` are grey, at PAPER_DPI."""
    if back and conditions.show_through:
        ghost = ImageOps.mirror(back).filter(ImageFilter.BoxBlur(2))
        sheet = ImageChops.multiply(sheet, ghost.point(lambda level: 255 - (255 - level) * conditions.show_through))
    if conditions.torn is not None:
        sheet = _torn(sheet, conditions.torn, dice)
    is_photo = conditions.mode == "photo"
    picture = _placed(_curled(sheet, dice) if is_photo else sheet, conditions, dice)
    picture = picture.filter(ImageFilter.GaussianBlur(dice.uniform(0.5, 1.0) if is_photo else dice.uniform(0.3, 0.7)))
    light = _shadow(picture.size, dice) if is_photo else conditions.paper or dice.uniform(0.92, 1)
    grain = np.random.default_rng(dice.getrandbits(32)).standard_normal(picture.size[::-1], np.float32)
    levels = (np.asarray(picture, np.float32) * 0.92 + 20) * light + grain * dice.uniform(1.5, 4.5)
    picture = Image.fromarray(levels.clip(0, 255).astype(np.uint8))
    return _in_mode(picture.rotate(90 * conditions.quarter_turns, expand=True), conditions.mode, dice)


def _torn(sheet: Image.Image, corner: int, dice: Random) -> Image.Image:
    x, y = (corner in (1, 2)) * sheet.width, (corner in (2, 3)) * sheet.height
    across, down = (dice.uniform(1, 1.6) * PAPER_DPI * (-1 if edge else 1) for edge in (x, y))
    torn = sheet.copy()
    ImageDraw.Draw(torn).polygon([(x, y), (x + across, y), (x, y + down)], dice.choice((40, 235)))
    return torn


def _curled(sheet: Image.Image, dice: Random) -> Image.Image:
    """Paper that does not lie flat: its middle is up to 1 mm from where its corners put it."""
    bulge, strips, (width, height) = dice.uniform(-1, 1) * PAPER_DPI / 25.4, 12, sheet.size
    mesh = []
    for strip in range(strips):
        top, bottom = (height * edge // strips for edge in (strip, strip + 1))
        upper, lower = (bulge * math.sin(math.pi * y / height) for y in (top, bottom))
        quad = (upper, top + upper, lower, bottom + lower, width + lower, bottom + lower, width + upper, top + upper)
        mesh.append(((0, top, width, bottom), quad))
    return sheet.transform(sheet.size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR, fillcolor=255)


def _placed(sheet: Image.Image, conditions: Conditions, dice: Random) -> Image.Image:
    is_photo, angle = conditions.mode == "photo", math.radians(conditions.skew)
    size = np.array(sheet.size) * conditions.dpi / PAPER_DPI
    frame = np.rint(size * (1.35 if is_photo else 1))
    square = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])
    turn = np.array([(math.cos(angle), math.sin(angle)), (-math.sin(angle), math.cos(angle))])
    corners: Array = square * size * conditions.shrink @ turn + frame / 2
    if is_photo:
        corners += np.array([[dice.uniform(-0.06, 0.06) for _ in range(2)] for _ in square]) * size
    matrix = fitted(corners, (square + 0.5) * sheet.size, is_affine=not is_photo)
    return warped(sheet, matrix, (int(frame[0]), int(frame[1])), 70 if is_photo else 245)


def _shadow(size: tuple[int, int], dice: Random) -> Array:
    """Light that fades across the table, and the phone's own shadow, with a fairly sharp edge."""
    y, x = np.mgrid[0:1:160j, 0:1:120j]
    angle, other = dice.uniform(0, math.tau), dice.uniform(0, math.tau)
    fading = 0.8 + 0.15 * ((x - 0.5) * math.cos(angle) + (y - 0.5) * math.sin(angle))
    edge = (x - 0.5) * math.cos(other) + (y - 0.5) * math.sin(other) - dice.uniform(-0.1, 0.3)
    light = fading * (1 - dice.uniform(0.2, 0.5) / (1 + np.exp(-edge * dice.uniform(30, 150))))
    return np.asarray(Image.fromarray(light.astype(np.float32)).resize(size, Image.Resampling.BILINEAR))


def _in_mode(picture: Image.Image, mode: Mode, dice: Random) -> Image.Image:
    if mode == "bilevel":
        threshold = dice.uniform(140, 185)
        return picture.point(lambda level: 255 * (level > threshold), "1")
    if mode == "diffused":
        return picture.convert("1", dither=Image.Dither.FLOYDSTEINBERG)
    if mode == "screened":
        y, x = np.ogrid[: picture.height, : picture.width]
        return Image.fromarray(np.asarray(picture) > 247 - 16 * SCREEN[y % 4, x % 4])
    if mode != "grey":
        picture = ImageOps.colorize(picture, (10, 12, 40), (255, 250, 235))
    picture.save(buffer := io.BytesIO(), "JPEG", quality=dice.randint(55, 85))
    return Image.open(buffer)
