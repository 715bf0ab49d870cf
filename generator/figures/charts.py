"""The plots of the marks report."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from generator.figures.shapes import Box, Figure, Line, Shape, Text, disc, framed, moved, text_from, text_width
from generator.files.values import printed

COLUMN, TALLEST = 36, 110
ROW, LONGEST, PANEL_GAP = 13, 110, 60
STRIP_WIDTH, STRIP_HEIGHT, STRIP_STEP = 125, 80, 168
DOT = 1.1
MOST_TICKS = 8


def histogram(counts: Sequence[int], out_of: float) -> Figure:
    """Of equal bins from 0 to `out_of`. Those below a pass are grey."""
    shapes: list[Shape] = []
    for index, count in enumerate(counts):
        x, height = (index + 0.5) * COLUMN, round(TALLEST * count / max(counts), 1)
        if count:
            style = "badge" if 2 * index >= len(counts) else "evaluated"
            shapes += [Box(style, x, -height / 2, COLUMN - 3, height), Text("value", x, -height - 6, str(count))]
    edges = range(len(counts) + 1)
    labels = [Text("name", edge * COLUMN, 8, printed(round(out_of * edge / len(counts), 2))) for edge in edges]
    return framed([*shapes, Line("edge", 0, 0, len(counts) * COLUMN, 0), *labels])


def bars(labels: Sequence[str], panels: Sequence[tuple[str, Sequence[tuple[float | None, str]]]]) -> Figure:
    """A row for each label. A panel has a title and, for each row, a length of at most 1 and what to call it."""
    left = max(text_width(label, "name") for label in labels) + 10
    shapes: list[Shape] = [text_from("name", 0, row * ROW, label) for row, label in enumerate(labels)]
    for index, (title, values) in enumerate(panels):
        shapes += moved(_panel(title, values), left + index * (LONGEST + PANEL_GAP), 0)
    return framed(shapes)


def _panel(title: str, values: Sequence[tuple[float | None, str]]) -> Iterator[Shape]:
    yield text_from("value", 0, -ROW, title)
    for row, (value, text) in enumerate(values):
        yield Box("cell", LONGEST / 2, row * ROW, LONGEST, ROW - 4)
        if (length := round(LONGEST * (value or 0), 1)) > 0:
            yield Box("badge", length / 2, row * ROW, length, ROW - 4)
        yield text_from("name", LONGEST + 5, row * ROW, text)


def strips(panels: Sequence[tuple[Sequence[str], Mapping[int, Sequence[float]]]]) -> Figure:
    """Side by side. Each has lines of caption and, for each value of a measure, shares from 0 to 1."""
    return framed([each for n, panel in enumerate(panels) for each in moved(_strip(*panel), n * STRIP_STEP, 0)])


def _strip(captions: Sequence[str], groups: Mapping[int, Sequence[float]]) -> Iterator[Shape]:
    step = STRIP_WIDTH / len(groups)
    yield Box("cell", STRIP_WIDTH / 2, -STRIP_HEIGHT / 2, STRIP_WIDTH, STRIP_HEIGHT + 8)
    yield from (Text("note", -12, -STRIP_HEIGHT * share / 100, f"{share} %") for share in (0, 50, 100))
    for index, (value, shares) in enumerate(groups.items()):
        middle, reach = (index + 0.5) * step, min(0.35 * step, 16)
        for place, share in enumerate(shares):
            # The golden ratio spreads any number of dots evenly.
            yield disc("evaluated", middle + reach * (2 * ((place * 0.618 + 0.5) % 1) - 1), -STRIP_HEIGHT * share, DOT)
        mean = -STRIP_HEIGHT * fmean(shares)
        yield Line("chosen", middle - reach - 2, mean, middle + reach + 2, mean)
        if not index % (len(groups) // MOST_TICKS + 1):
            yield Text("name", middle, 11, str(value))
    yield from (Text("note", STRIP_WIDTH / 2, 22 + 9 * line, text) for line, text in enumerate(captions))
