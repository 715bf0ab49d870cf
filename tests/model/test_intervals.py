"""The union of intervals, against asking of each number whether it belongs."""

import math
from itertools import pairwise, product

from generator.files.intervals import Span, union

from reference.intervals import holds

ENDS = [-math.inf, 0, 1, 2, math.inf]
SPANS = [
    Span(low, high, has_low, has_high)
    for low, high, has_low, has_high in product(ENDS, ENDS, (True, False), (True, False))
    if low < high or (low == high and has_low and has_high)
    if (math.isfinite(low) or not has_low) and (math.isfinite(high) or not has_high)
]
NUMBERS = [half / 2 for half in range(-1, 6)]


def members(spans):
    return [x for x in NUMBERS if any(holds(span, x) for span in spans)]


def test_a_union_has_the_same_numbers_with_a_gap_between_its_spans():
    for spans in [*product(SPANS, repeat=2), *product(SPANS[::2], repeat=3)]:
        joined = union(spans)
        assert members(joined) == members(spans)
        for before, after in pairwise(joined):
            assert before.high < after.low or (before.high == after.low and not (before.has_high or after.has_low))


def test_an_infinite_end_is_open_and_no_bound():
    spans = Span.closed(-math.inf, 1), Span.closed(1, math.inf)
    facts = [(span.has_low, span.has_high, span.is_bounded_below, span.is_bounded_above) for span in spans]
    assert facts == [(False, True, False, True), (True, False, True, False)]
