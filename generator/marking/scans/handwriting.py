"""What a cell holds, by a small convolutional network. training/ makes its weights; see docs/handwriting.md."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]

PATCH = (40, 32)
"""Rows and columns, at 4 px/mm: a cell, centred to within about 1.5 px, with 1 mm around it."""
ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-+/,∞"
EMPTY, OTHER = "", "?"
CLASSES = (*ALPHABET, EMPTY, OTHER)
WEIGHTS = "handwriting.npz"
STRIDES = (2, 2, 1, 2, 1)

# What a character may be taken for, in a cell that does not admit it. The first that is admitted counts.
LOOK_ALIKES = {"0": "O", "O": "0", "1": "I/", "I": "1", "/": "1I", "5": "S", "S": "5", "2": "Z", "Z": "2"}
# The share of the probability that a sure reading needs.
SURE, SURELY_EMPTY = 0.8, 0.97
# How much more a correction counts than it did in training.
WARINESS = 4
# The characters that a cell does not admit weigh this much over the number that it does, and at most as they come.
STRANGERS = 2
# A lighter character may have been rubbed out, or be on the back of the page.
LEAST_INK = 0.14

BATCH = 32
# OpenBLAS starts its threads for a product with more multiplications than this.
ONE_THREAD = 2**18


class Character(NamedTuple):
    """`text` is "" for an empty cell, "?" for a corrected or foreign one, or else the likeliest admitted character."""

    text: str
    is_sure: bool


def read_cells(patches: Floats, admits: Sequence[str]) -> list[Character]:
    """`patches` are darkness, from 0 for the paper to 1, frames included. `admits` has each cell's characters."""
    found = [judged(each, admitted) for each, admitted in zip(probabilities(patches), admits, strict=True)]
    return [
        each._replace(is_sure=False) if each.text and ink < LEAST_INK else each
        for each, ink in zip(found, _darkest(patches), strict=True)
    ]


def judged(chances: Floats, admitted: str) -> Character:
    """From the probability of each of CLASSES."""
    texts, votes = _votes(admitted)
    scores = votes @ chances
    best = int(scores.argmax())
    share = scores[best] / scores.sum()
    if texts[best] == EMPTY:
        return Character(EMPTY, bool(chances[CLASSES.index(EMPTY)] >= SURELY_EMPTY))
    return Character(texts[best], texts[best] != OTHER and bool(share >= SURE))


@cache
def _votes(admitted: str) -> tuple[list[str], Floats]:
    """The possible readings, and how much each of CLASSES counts for each."""
    texts = [*dict.fromkeys(admitted), EMPTY, OTHER]
    votes = np.zeros((len(texts), len(CLASSES)), np.float32)
    for column, name in enumerate(CLASSES):
        if taken := [text for text in (name, *LOOK_ALIKES.get(name, "")) if text in texts]:
            votes[texts.index(taken[0]), column] = WARINESS if name == OTHER else 1
        else:
            votes[-1, column] = STRANGERS / max(STRANGERS, len(admitted))
    return texts, votes


def probabilities(patches: Floats) -> Floats:
    """Of each of CLASSES, for each patch."""
    chances = np.empty((len(patches), len(CLASSES)), np.float32)
    for start in range(0, len(patches), BATCH):
        scores = _scores(channels(patches[start : start + BATCH]))
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances[start : start + BATCH] = odds / odds.sum(axis=1, keepdims=True)
    return chances


def channels(patches: Floats) -> Floats:
    """The network's input: the darkness, and the same against the darkest ink in the cell, which brings pencil out."""
    darkness = patches.astype(np.float32).clip(0, 1)
    ink = _darkest(darkness).clip(0.2)[:, None, None]
    return np.stack([darkness, np.minimum(darkness / ink, 1)], axis=-1)


def _darkest(patches: Floats) -> Floats:
    """Well inside the frame."""
    darkest: Floats = patches[:, 8:-8, 8:-8].max(axis=(1, 2))
    return darkest


def _scores(maps: Floats) -> Floats:
    *convolutions, hidden, last = _layers()
    for (weights, bias), stride in zip(convolutions, STRIDES, strict=True):
        maps = np.maximum(_convolved(maps, weights, stride) + bias, 0)
    features = np.maximum(_product(maps.reshape(len(maps), -1), hidden[0]) + hidden[1], 0)
    scores: Floats = _product(features, last[0]) + last[1]
    return scores


def _convolved(maps: Floats, weights: Floats, stride: int) -> Floats:
    """`maps` are by patch, row, column and channel; `weights` by row, column, channel in and channel out."""
    side, depth = len(weights), weights.shape[-1]
    padded = np.pad(maps, ((0, 0), (1, 1), (1, 1), (0, 0)))
    windows = sliding_window_view(padded, (side, side), (1, 2))[:, ::stride, ::stride].transpose(0, 1, 2, 4, 5, 3)
    flat = weights.reshape(-1, depth)
    return _product(windows.reshape(-1, len(flat)), flat).reshape(*windows.shape[:3], depth)


def _product(rows: Floats, weights: Floats) -> Floats:
    """In pieces too small for threads, since every core already has a process that reads pages."""
    height = int(np.gcd(len(rows), 32))
    step = ONE_THREAD // (height * weights.shape[1])
    blocks = rows.reshape(-1, height, rows.shape[1])
    total: Floats = blocks[..., :step] @ weights[:step]
    for start in range(step, len(weights), step):
        total += blocks[..., start : start + step] @ weights[start : start + step]
    return total.reshape(len(rows), -1)


@cache
def _layers() -> list[tuple[Floats, Floats]]:
    with files(__package__).joinpath(WEIGHTS).open("rb") as file, np.load(file) as stored:
        return [
            (stored[f"weights{layer}"].astype(np.float32, order="C"), stored[f"bias{layer}"].astype(np.float32))
            for layer in range(len(STRIDES) + 2)
        ]
