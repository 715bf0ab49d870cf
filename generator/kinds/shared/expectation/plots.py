"""Expected values as straight lines over a probability."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from generator.figures.page import current_page
from generator.figures.shapes import (
    LINE_HEIGHT,
    Figure,
    Line,
    Shape,
    Text,
    disc,
    extent,
    framed,
    moved,
    text_from,
    text_width,
)
from generator.files.values import printed

WIDTH, HEIGHT, GAP = 120, 80, 30


class Plot(NamedTuple):
    """Each of `lines` has a label and its values at 0 and at 1. `point` is the one to mark."""

    title: str
    variable: str
    lines: Sequence[tuple[str, Fraction, Fraction]]
    point: tuple[Fraction, Fraction]


def plotted(*plots: Plot) -> list[Figure]:
    """Side by side if they fit."""
    panels, row = [list(_panel(plot)) for plot in plots], list[Shape]()
    for panel in panels:
        row += moved(panel, extent(row).right + GAP - extent(panel).left if row else 0, 0)
    return [framed(row)] if extent(row).width < current_page().width else list(map(framed, panels))


def _panel(plot: Plot) -> Iterator[Shape]:
    values = sorted({value for _, *ends in plot.lines for value in ends})

    def y(value: Fraction) -> float:
        return round(-10 - HEIGHT * float((value - values[0]) / (values[-1] - values[0] or 1)), 1)

    yield Text("name", WIDTH / 2, -HEIGHT - 24, plot.title)
    yield from (Line("edge", x, 0, x, -HEIGHT - 15) for x in (0, WIDTH))
    yield from (Line("edge", 0, 0, WIDTH, 0), Text("note", 0, 7, "0"), Text("note", WIDTH, 7, "1"))
    yield from (Line("piece", 0, y(start), WIDTH, y(end)) for _, start, end in plot.lines)
    for height, text in _apart({(y(start), printed(start)) for _, start, _ in plot.lines}):
        yield text_from("note", -3 - text_width(text, "note"), height, text)
    for height, text in _apart({(y(end), f"{printed(end)}\xa0\xa0({label})") for label, _, end in plot.lines}):
        yield text_from("note", WIDTH + 3, height, text)
    x = round(WIDTH * float(plot.point[0]), 1)
    yield from (Line("pruned", x, 0, x, y(plot.point[1])), disc("badge", x, y(plot.point[1]), 2.2))
    yield Text("accent", x, 16, f"{plot.variable}\xa0=\xa0{printed(plot.point[0])}")


def _apart(labels: set[tuple[float, str]]) -> Iterator[tuple[float, str]]:
    """Each as near its height as the one below it allows."""
    floor = 0.0
    for height, text in sorted(labels, reverse=True):
        floor = min(height, floor - LINE_HEIGHT)
        yield floor, text
