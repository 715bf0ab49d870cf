"""The real handwriting, and which of it may be used for what. README.md credits it."""

import gzip
import json
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

# Only the benchmark reads these.
HELD_OUT = ("val", "gmd", "uqb")
# Not trained on either: thresholds are chosen on these, and on MNIST's last training digits.
TUNING, TUNING_DIGITS = ("tos", "pri"), 5000
# Many of this source's characters are one stroke of several: an H may look like a 1.
FRAGMENTARY = ("ibm",)


class Writing(NamedTuple):
    """By label. A glyph is a list of strokes, each an array of x and y; a picture is one of MNIST's."""

    glyphs: dict[str, list[list[np.ndarray]]]
    pictures: dict[str, np.ndarray]


def unipen(path: Path, is_wanted) -> dict[str, list[list[np.ndarray]]]:
    """The glyphs of the sources that `is_wanted` accepts."""
    glyphs = defaultdict(list)
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for each in map(json.loads, lines):
            if is_wanted(each["source"]):
                glyphs[each["label"]].append([np.array(stroke, float) / 99 for stroke in each["strokes"] if stroke])
    return dict(glyphs)


def mnist(folder: Path, name: str, part: slice = slice(None)) -> dict[str, np.ndarray]:
    """`name` is "train" or "t10k"."""
    pictures = np.fromfile(folder / f"{name}-images-idx3-ubyte", np.uint8, offset=16).reshape(-1, 28, 28)[part]
    labels = np.fromfile(folder / f"{name}-labels-idx1-ubyte", np.uint8, offset=8)[part]
    return {str(digit): pictures[labels == digit] for digit in range(10)}


def for_training(strokes: Path, digits: Path, without: tuple[str, ...] = ()) -> Writing:
    glyphs = unipen(strokes, lambda source: source not in HELD_OUT + TUNING + without)
    return Writing(glyphs, mnist(digits, "train", slice(-TUNING_DIGITS)))


def for_tuning(strokes: Path, digits: Path) -> Writing:
    return Writing(unipen(strokes, TUNING.__contains__), mnist(digits, "train", slice(-TUNING_DIGITS, None)))
