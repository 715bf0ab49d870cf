"""The shape of the ink in a box: a cross or a tick is two strokes, and nothing else. Lengths are in pixels."""

from typing import NamedTuple

import numpy as np

from generator.marking.scans.filters import Darkness, Mask
from generator.marking.scans.locating import Array

LEAST_SECOND_STROKE = 10
# How far a stroke's edge strays from an arc, and how much ink may lie further off than that.
WAVER, MOST_STRAY = 1.0, 3
STIFFNESS = 5000
# Anything wider is a blot, or has been gone over.
WIDEST = 7
# The sine of the least angle between two strokes that cross or meet.
LEAST_ANGLE = 0.45
_ANGLES = np.linspace(0, np.pi, 60, endpoint=False)
_NORMALS = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


class Line(NamedTuple):
    """From the centre of the box, it is `offset` away along its `normal`."""

    normal: Array
    offset: float

    def distances(self, points: Array) -> Array:
        distances: Array = np.abs(points @ self.normal - self.offset)
        return distances


class Strokes(NamedTuple):
    """The straight lines that best follow some ink: two, or one if the ink is a single stroke."""

    lines: list[Line]
    width: float

    def explain(self, ink: Mask) -> bool:
        """Whether they meet as a cross's or a tick's do, and there is no other ink."""
        (first, second), points = self.lines, points_of(ink)
        if self.width > WIDEST or abs(np.linalg.det([first.normal, second.normal])) < LEAST_ANGLE:
            return False
        one, other = first.distances(points), second.distances(points)
        own = (one <= other + 1) & (one < self.width / 2 + 2), (other <= one + 1) & (other < self.width / 2 + 2)
        off = np.minimum(_off_arc(first, points, own[0]), _off_arc(second, points, own[1]))
        return bool((off > self.width / 2 + WAVER).sum() <= MOST_STRAY)


def _off_arc(line: Line, points: Array, own: Mask) -> Array:
    """How far each point is from the line, once that is bowed to follow its `own` points."""
    along, across = points @ (-line.normal[1], line.normal[0]), points @ line.normal
    powers = np.vander(along, 3)
    terms = np.linalg.solve(powers[own].T @ powers[own] + np.diag([STIFFNESS, 1e-6, 1e-6]), powers[own].T @ across[own])
    off: Array = np.abs(across - powers @ terms)
    return off


def points_of(ink: Mask) -> Array:
    return np.argwhere(ink)[:, ::-1].astype(np.float64) - (len(ink) - 1) / 2


def strokes_in(ink: Mask) -> Strokes:
    points, width = points_of(ink), _width(ink)
    first, is_off = _fullest_band(points, round(width) + 2)
    if is_off.sum() < max(LEAST_SECOND_STROKE, 0.09 * len(points)):
        return Strokes([first], width)
    lines = [first, _fullest_band(points[is_off], round(width) + 1)[0]]
    for _ in range(3):
        one, other = (line.distances(points) for line in lines)
        own = ((one <= other + 1) & (one < width / 2 + 2), (other <= one + 1) & (other < width / 2 + 2))
        lines = [_through(points[each]) if each.sum() > 2 else line for each, line in zip(own, lines, strict=True)]
    return Strokes(lines, width)


def weight_of(ink: Darkness, strokes: Mask, width: float) -> float:
    """The ink for each pixel of a stroke's length, which blur leaves as it is."""
    return float(ink[strokes].mean() * width)


def _fullest_band(points: Array, width: int) -> tuple[Line, Mask]:
    """With the points that it leaves out."""
    reach = int(np.abs(points).sum(axis=1).max()) + width + 1
    across = np.floor(_NORMALS @ points.T).astype(int) + reach
    counts = np.bincount(
        (across + 2 * reach * np.arange(len(_ANGLES))[:, None]).ravel(), minlength=2 * reach * len(_ANGLES)
    )
    totals = counts.reshape(len(_ANGLES), -1).cumsum(axis=1)
    within = totals[:, width:] - totals[:, :-width]
    angle, before = divmod(int(within.argmax()), within.shape[1])
    is_off = (across[angle] <= before) | (across[angle] > before + width)
    return _through(points[~is_off]), is_off


def _through(points: Array) -> Line:
    x, y = (points - (centre := points.mean(axis=0))).T
    along = np.arctan2(2 * x @ y, x @ x - y @ y) / 2
    normal = np.array([-np.sin(along), np.cos(along)])
    return Line(normal, float(centre @ normal))


def _width(ink: Mask) -> float:
    """Twice its area over its perimeter, whose steps count a slanted edge a little long."""
    steps = np.count_nonzero(ink[1:] != ink[:-1]) + np.count_nonzero(ink[:, 1:] != ink[:, :-1])
    return float(2 * ink.sum() / (0.75 * steps))
