"""Combs through a simulated device, cut into labelled patches. It shares no code with the benchmark's devices."""

import io
from collections.abc import Iterator
from random import Random

import numpy as np
from PIL import Image, ImageFilter

from generator.marking.scans.handwriting import OTHER, PATCH
from training import combs
from training.sources import Writing

# Pixels to the millimetre.
SCALE = 4


def some_patches(writing: Writing, count: int, seed: str) -> tuple[np.ndarray, list[str]]:
    """Darkness as bytes, and what each cell holds."""
    dice, patches, contents = Random(seed), [], []
    grain = np.random.default_rng(dice.getrandbits(32)).standard_normal((600, 1600), np.float32)
    back = combs.some_comb(writing, dice)
    while len(patches) < count:
        comb = combs.some_comb(writing, dice)
        for patch, content in _scanned(comb, back, grain, dice):
            patches.append(patch)
            contents.append(content)
        back = comb
    return np.array(patches[:count]), contents[:count]


def _scanned(comb: combs.Comb, back: combs.Comb, grain: np.ndarray, dice: Random) -> Iterator[tuple[np.ndarray, str]]:
    scale, is_bilevel = dice.choice((5.3, 5.9, 7, 7.9, 7.9, 10)), dice.random() < 0.25
    size = (round(combs.SIZE[0] * scale / combs.FINE), round(combs.SIZE[1] * scale / combs.FINE))

    def seen(picture: Image.Image, blur: float) -> np.ndarray:
        small = picture.reduce(2).resize(size, Image.BILINEAR) if scale < 8 else picture.resize(size, Image.BOX)
        return np.asarray(small.filter(ImageFilter.GaussianBlur(blur)), np.float32) / 255

    def noise() -> np.ndarray:
        y, x = dice.randrange(400), dice.randrange(800)
        return grain[y : y + size[1], x : x + size[0]]

    blur, is_pencil = dice.uniform(0.1, 0.6 if is_bilevel else 1.05), dice.random() < (0.08 if is_bilevel else 0.3)
    strokes = seen(comb.ink, blur)
    ink = strokes * (dice.uniform(0.2 + 0.25 * is_bilevel, 0.6) if is_pencil else dice.uniform(0.6, 1))
    ink *= 1 + noise() * dice.uniform(0, 0.25 if is_pencil else 0.08)
    light = (1 - ink.clip(0, 1)) * (1 - seen(comb.printed, blur) * dice.uniform(0.65, 1))
    if dice.random() < 0.35:
        light *= 1 - seen(combs.show_through(back, dice), scale * dice.uniform(0.13, 0.3)) * dice.uniform(0.02, 0.13)
    light += noise() * dice.uniform(0.003, 0.04)
    contents = comb.contents
    if is_bilevel:
        is_black = light < dice.uniform(0.55, 0.8)
        contents = _surviving(contents, strokes, is_black, scale)
        darkness = _speckled(is_black, noise(), scale, dice)
    else:
        darkness = _compressed(light, dice)
    for cell, content in enumerate(contents):
        if content is not None:
            yield _cut(darkness, cell, dice), content


def _surviving(contents: list[str | None], strokes: np.ndarray, is_black: np.ndarray, scale: float) -> list[str | None]:
    """Black and white loses light strokes. What is half lost is for a person; what is all lost teaches nothing."""
    left = list(contents)
    for cell, content in enumerate(contents):
        x, y = combs.centre(cell)
        inside = np.s_[
            round((y - 3.6) * scale) : round((y + 3.6) * scale), round((x - 2.6) * scale) : round((x + 2.6) * scale)
        ]
        if content and (written := strokes[inside] > 0.6 * strokes[inside].max()).any():
            kept = is_black[inside][written]
            left[cell] = None if kept.sum() < 0.15 * scale**2 else OTHER if kept.mean() < 0.55 else content
    return left


def _speckled(is_black: np.ndarray, noise: np.ndarray, scale: float, dice: Random) -> Image.Image:
    if dice.random() < 0.5:
        is_black = is_black | (noise > dice.uniform(2.4 if scale > 7 else 2.8, 3.8))
    return Image.fromarray(is_black.astype(np.uint8) * 255)


def _compressed(light: np.ndarray, dice: Random) -> Image.Image:
    paper, black = dice.uniform(110, 245), dice.uniform(0, 0.15)
    picture = Image.fromarray(((black + light * (1 - black)) * paper).clip(0, 255).astype(np.uint8))
    picture.save(buffer := io.BytesIO(), "JPEG", quality=dice.randint(40, 92))
    # The paper's level is only estimated, and worse at a shadow's edge.
    across = np.linspace(-1, 1, light.shape[1], dtype=np.float32)
    error = dice.gauss(0.005, 0.012) + np.sin(across * dice.uniform(3, 40)) * dice.choice((0, 0, 0.02, 0.06))
    darkness = 1 - np.asarray(Image.open(buffer), np.float32) / (paper * (1 + error))
    return Image.fromarray((darkness * 255).clip(0, 255).astype(np.uint8))


def _cut(darkness: Image.Image, cell: int, dice: Random) -> np.ndarray:
    scale = np.array(darkness.size) / combs.SIZE * combs.FINE
    at = np.add(combs.centre(cell), [max(-0.55, min(0.55, dice.gauss(0, 0.2))) for _ in range(2)])
    half = np.array(PATCH[::-1]) / SCALE / 2 * dice.uniform(0.97, 1.03)
    box = (*((at - half) * scale), *((at + half) * scale))
    return np.asarray(darkness.resize(PATCH[::-1], dice.choice((Image.BILINEAR, Image.HAMMING, Image.BOX)), box))
