"""Pictures as arrays, and what is done to each pixel with its neighbours."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Levels = NDArray[np.uint8]
Darkness = NDArray[np.floating[Any]]
"""From 0, the paper, to 1, black."""
Mask = NDArray[np.bool_]
Whole = NDArray[np.int64]


def spread(values: NDArray[Any], reach: int, extreme: np.ufunc = np.maximum) -> NDArray[Any]:
    """The greatest, or least, within this reach of each, along the last two axes."""
    values = np.pad(values, [(0, 0)] * (values.ndim - 2) + [(reach, reach)] * 2, mode="edge")
    width = 1
    while step := min(width, 2 * reach + 1 - width):
        values = extreme(values[..., step:, :], values[..., :-step, :])
        values = extreme(values[..., step:], values[..., :-step])
        width += step
    return values


def closed(levels: Levels, reach: int) -> Levels:
    """What is left once the marks narrower than twice this are closed over. A shadow's edge stays in place."""
    return spread(spread(levels, reach), reach, np.minimum)


def sums(values: NDArray[Any], length: int, axis: int) -> NDArray[Any]:
    """Of each run of this length."""
    totals = np.insert(values.cumsum(axis), 0, 0, axis).swapaxes(axis, -1)
    runs: NDArray[Any] = totals[..., length:] - totals[..., :-length]
    return runs.swapaxes(axis, -1)


def sums_around(values: NDArray[Any], reach: int) -> NDArray[Any]:
    """Of the square around each, along the first two axes."""
    for axis in (0, 1):
        padded = np.pad(values, [(reach * (each == axis),) * 2 for each in range(values.ndim)]).swapaxes(0, axis)
        values = sum(
            (padded[start : start + values.shape[axis]] for start in range(1, 2 * reach + 1)),
            padded[: values.shape[axis]],
        ).swapaxes(0, axis)
    return values


def reduced(levels: Levels, factor: int) -> Levels:
    return np.asarray(Image.fromarray(levels).reduce(factor))


def enlarged(values: NDArray[Any], factor: int, shape: tuple[int, ...]) -> NDArray[Any]:
    return values.repeat(factor, 1).repeat(factor, 0)[: shape[0], : shape[1]]
