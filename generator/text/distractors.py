"""The options that a list offers for an answer with too many possible ones. They must not point at the right one."""

import math
from collections.abc import Iterator
from itertools import product

from generator.files.intervals import Span, union
from generator.model.fields import Interval, Subset
from generator.model.stream import Stream

MOST_BOXES, FEW_BOXES = 12, 8
WINDOW = 4
EVERY_NUMBER = (Span.closed(-math.inf, math.inf),)


def boxes_for(field: Subset) -> list[str]:
    """Of a long list, a sample with at least as many wrong options as right ones, if it has any."""
    stream = Stream("boxes", list(field.options), sorted(field.expected))
    right, wrong = (
        stream.shuffled(each for each in field.options if (each in field.expected) == is_right)
        for is_right in (True, False)
    )
    if len(field.options) <= (MOST_BOXES if len(right) <= len(wrong) else FEW_BOXES):
        return list(field.options)
    half = MOST_BOXES // 2
    right = right[: min(half if len(right) <= half else stream.between(half // 2, half), len(wrong) or half)]
    return [each for each in field.options if each in right or each in wrong[: MOST_BOXES - len(right)]]


def intervals_for(field: Interval) -> list[tuple[Span, ...]]:
    """Each end takes a few values in a row, among which its own stands anywhere."""
    stream = Stream("intervals", field.id, field.written(field.expected))
    spans = field.expected if _ends(field.expected) else _invented(field, stream)
    windows = [_window(end, field.least, stream) for end in _ends(spans)]
    moved = (_moved(spans, dict(zip(_ends(spans), ends, strict=True))) for ends in product(*windows))
    others = [each for spans in moved if _is_tidy(spans) for each in _turned(spans) if each != field.expected]
    kept = stream.shuffled(others)[: WINDOW**2 - bool(_ends(field.expected))]
    near = sorted([*kept, *[field.expected] * bool(_ends(field.expected))])
    return list(dict.fromkeys([*near, *[EVERY_NUMBER] * math.isinf(field.least), (), field.expected]))


def _ends(spans: tuple[Span, ...]) -> list[float]:
    return sorted({end for span in spans for end in span[:2] if math.isfinite(end)})


def _invented(field: Interval, stream: Stream) -> tuple[Span, ...]:
    """What the options cluster around when the answer is every number, or none."""
    low = stream.between(0, 9)
    return (Span.closed(low, math.inf if math.isinf(field.least) else low + stream.between(2, 9)),)


def _window(end: float, least: float, stream: Stream) -> list[float]:
    below = stream.between(0, int(min(WINDOW - 1, max(0, end - least))))
    return [round(end + step, 9) for step in range(-below, WINDOW - below)]


def _moved(spans: tuple[Span, ...], ends: dict[float, float]) -> tuple[Span, ...]:
    return tuple(s._replace(low=ends.get(s.low, s.low), high=ends.get(s.high, s.high)) for s in spans)


def _is_tidy(spans: tuple[Span, ...]) -> bool:
    return tuple(union(spans)) == spans and all(
        span.low < span.high or (span.low == span.high and span.has_low and span.has_high) for span in spans
    )


def _turned(spans: tuple[Span, ...]) -> Iterator[tuple[Span, ...]]:
    """With a single end, every relation to it."""
    if len(spans) > 1 or spans[0].is_bounded_below == spans[0].is_bounded_above:
        yield spans
        return
    [end] = _ends(spans)
    for has_end in (False, True):
        yield from ((Span(-math.inf, end, False, has_end),), (Span(end, math.inf, has_end, False),))
