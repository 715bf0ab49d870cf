"""Sets of real numbers, as the answer to «for which values…?»."""

import math
from collections.abc import Iterable
from typing import NamedTuple, TypedDict

from generator.files.values import json_value


class SpanJson(TypedDict):
    low: float | str
    high: float | str
    has_low: bool
    has_high: bool


class Span(NamedTuple):
    """An interval; `has_low` and `has_high` say whether its ends belong to it."""

    low: float
    high: float
    has_low: bool
    has_high: bool

    @classmethod
    def closed(cls, low: float, high: float) -> "Span":
        return cls(low, high, math.isfinite(low), math.isfinite(high))

    @property
    def is_bounded_below(self) -> bool:
        return math.isfinite(self.low)

    @property
    def is_bounded_above(self) -> bool:
        return math.isfinite(self.high)

    def touches(self, following: "Span") -> bool:
        """Whether no number lies between this span and one that starts no earlier."""
        return self.high > following.low or (self.high == following.low and (self.has_high or following.has_low))

    def joined(self, following: "Span") -> "Span":
        high, has_high = max((self.high, self.has_high), (following.high, following.has_high))
        return Span(self.low, high, self.has_low, has_high)

    def to_json(self) -> SpanJson:
        ends = json_value(self.low), json_value(self.high)
        return {"low": ends[0], "high": ends[1], "has_low": self.has_low, "has_high": self.has_high}


def union(spans: Iterable[Span]) -> list[Span]:
    """The same numbers as disjoint spans in order: those that touch or overlap are joined."""
    joined: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.low, not span.has_low)):
        if joined and joined[-1].touches(span):
            joined[-1] = joined[-1].joined(span)
        else:
            joined.append(span)
    return joined
