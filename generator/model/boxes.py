"""A closed field as tick boxes: which it has, which a response ticks, and what a set of ticks answers."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from functools import lru_cache, reduce
from typing import Any, NamedTuple

from generator.files.intervals import Span, union
from generator.files.sorting import alphabetical
from generator.model.fields import (
    Choice,
    Field,
    FieldWithColumns,
    FieldWithOptions,
    Interval,
    NodeValues,
    Number,
    NumberRow,
    Quotient,
    Route,
    Signs,
    Steps,
    Subset,
)

# Steps and leading digits are added in blocks, so that their number says little even of a lone variant's answer.
BLOCK = 3
UNREADABLE_STEP = "?"
GARBLED = "garbled"


class TickBox(NamedTuple):
    """`line` is a step, a row's cell, an end of an interval or a half of a fraction.

    `group` is `option`, `none`, `all`, `sign`, `infinite`, `relation`, or the power of ten of the digit in `value`.
    Written text that is no number and no option is GARBLED, with that text as its `value`.
    """

    line: str
    group: str
    value: str = ""

    @property
    def key(self) -> str:
        return "|".join(self)

    @staticmethod
    @lru_cache(maxsize=1 << 14)
    def of(key: str) -> "TickBox":
        return TickBox(*key.split("|", 2))

    @property
    def amount(self) -> float:
        """What a digit adds to its number."""
        return float(Decimal(self.value).scaleb(int(self.group)))


NONE, ALL = TickBox("", "none"), TickBox("", "all")
WRONG = frozenset({NONE, ALL})
"""Ticks that no field accepts: they stand for a wrong answer that nobody spelt out."""


class NoAnswer(Enum):
    BLANK = "blank"
    INVALID = "invalid"


class Extent(NamedTuple):
    """What a field's boxes must be able to say. A class shares one, so that no sheet's shape tells its answer."""

    largest: int = 10
    decimals: int = 0
    is_infinite: bool = False
    length: int = 1
    may_be_empty: bool = False
    denominator: int = 1
    revisits: bool = False

    def joined(self, other: "Extent") -> "Extent":
        return Extent._make(map(max, self, other))


def extent_of(field: Field[Any]) -> Extent:
    match field:
        case Number():
            numbers = [field.expected, *field.possible, *(response for _, response in field.mistakes)]
            return _holding(number for number in numbers if number is not None).joined(Extent(decimals=field.decimals))
        case NumberRow():
            rows = [field.expected, field.possible, *(response for _, response in field.mistakes)]
            cells = (number for row in rows for number in row if number is not None)
            return _holding(cells).joined(Extent(decimals=field.decimals))
        case Quotient():
            fractions = [field.expected, *(response for _, response in field.mistakes)]
            largest = max(each.denominator for each in fractions)
            return _holding(each.numerator for each in fractions)._replace(denominator=largest)
        case Interval():
            spans = union(field.expected)
            ends = (end for span in spans for end in span[:2] if math.isfinite(end))
            return _holding(ends)._replace(length=max(1, len(spans)))
        case Steps():
            steps = max(0, len(field.expected) - field.given)
            revisits = bool({*field.expected[: field.given]} & {*field.expected[field.given :]})
            may_be_empty = field.may_be_empty or not steps
            return Extent(length=field.length or _in_blocks(steps), may_be_empty=may_be_empty, revisits=revisits)
    return Extent()


def _in_blocks(count: int) -> int:
    """With at least one to spare."""
    return (count // BLOCK + 1) * BLOCK


def _holding(numbers: Iterable[float]) -> Extent:
    def extent(number: float) -> Extent:
        if math.isinf(number):
            return Extent(is_infinite=True)
        return Extent(int(abs(number)), max(0, -min(_digits(number))))

    return reduce(Extent.joined, map(extent, numbers), Extent())


def _digits(number: float) -> dict[int, str]:
    """Those that are not zero, by power of ten; zero itself is a 0 among the units."""
    whole, _, decimals = f"{Decimal(f'{abs(number):.15g}'):.9f}".partition(".")
    places = zip(range(len(whole) - 1, -10, -1), whole + decimals, strict=True)
    return {place: digit for place, digit in places if digit != "0"} or {0: "0"}


def boxes_of(field: Field[Any], extent: Extent) -> list[TickBox]:
    match field:
        case Choice():
            return _options("", _listed(field))
        case Subset():
            return [*_options("", _listed(field)), *[NONE] * field.may_be_empty]
        case Steps():
            options = [each for each in _listed(field) if extent.revisits or each not in field.expected[: field.given]]
            steps = (box for step in range(1, extent.length + 1) for box in _options(str(step), options))
            return [*steps, *[NONE] * (isinstance(field, Route) or extent.may_be_empty)]
        case NumberRow():
            return [box for line in cell_lines(field) for box in _number_boxes(line, extent, field.is_signed)]
        case Signs():
            sizes = zip(field.columns, (abs(each or 0) for each in field.expected), strict=True)
            return [box for column, size in sizes for box in _options(column, (_text(size), _text(-size)))]
        case Number():
            return [*_number_boxes("", extent, field.is_signed), *[NONE] * field.may_be_none]
        case Quotient():
            below = _number_boxes("below", Extent(max(extent.denominator, 8)), False)
            return [*_number_boxes("above", extent, field.is_signed), *(box for box in below if box.value != "0")]
        case Interval():
            ends = (f"{end}{span}" for span in range(1, extent.length + 1) for end in ("low", "high"))
            return [*(box for end in ends for box in _end_boxes(end, extent, field.least < 0)), NONE, ALL]
    return []


def _listed(field: FieldWithOptions[Any]) -> Sequence[str]:
    """States go in alphabetical order, where a student finds them. A test's letters are in order already."""
    return sorted(field.options, key=alphabetical) if field.vocabulary == "state" else field.options


def cell_lines(field: FieldWithColumns) -> list[str]:
    """By place, since a column's heading may be any text."""
    return [str(place) for place in range(1, len(field.columns) + 1)]


def _text(number: float) -> str:
    return repr(float(number))


def _options(line: str, options: Iterable[str]) -> list[TickBox]:
    return [TickBox(line, "option", option) for option in options]


def _number_boxes(line: str, extent: Extent, is_signed: bool) -> Iterator[TickBox]:
    yield from [TickBox(line, "sign")] * is_signed
    leading, others = str(extent.largest)[0], str(extent.largest)[1:]
    for place in range(len(others), -extent.decimals - 1, -1):
        highest = min(9, _in_blocks(int(leading))) if place == len(others) else 9
        yield from (TickBox(line, str(place), str(digit)) for digit in range(place != 0, highest + 1))
    yield from [TickBox(line, "infinite")] * extent.is_infinite


def _end_boxes(line: str, extent: Extent, is_signed: bool) -> list[TickBox]:
    return [
        TickBox(line, "relation", "open"),
        TickBox(line, "relation", "closed"),
        *_number_boxes(line, extent, is_signed),
    ]


def ticks_for(field: Field[Any], response: Any) -> frozenset[TickBox]:
    """The boxes that say `response`, whether or not a sheet has them all."""
    boxes: Iterable[TickBox] = ()
    match field:
        case Choice():
            boxes = _options("", [response])
        case Subset():
            boxes = _options("", response)
        case Steps():
            boxes = [TickBox(str(step), "option", each) for step, each in enumerate(response[field.given :], 1)]
        case NumberRow() | NodeValues():
            cells = zip(cell_lines(field), response, strict=True)
            boxes = [box for line, number in cells if number is not None for box in number_ticks(line, number)]
        case Signs():
            cells = zip(field.columns, response, strict=True)
            boxes = [TickBox(column, "option", _text(number)) for column, number in cells if number is not None]
        case Number() if response is not None:
            boxes = number_ticks("", response)
        case Quotient():
            below = number_ticks("below", response.denominator) if response.denominator > 1 else []
            boxes = [*number_ticks("above", response.numerator), *below]
        case Interval() if response:
            spans = enumerate(union(response), 1)
            boxes = [box for number, span in spans for box in _span_ticks(number, span)] or [ALL]
    return frozenset(boxes) or frozenset({NONE})


def number_ticks(line: str, number: float) -> list[TickBox]:
    if math.isinf(number):
        size = [TickBox(line, "infinite")]
    else:
        size = [TickBox(line, str(place), digit) for place, digit in _digits(number).items()]
    return [TickBox(line, "sign")] * (number < 0) + size


def _span_ticks(number: int, span: Span) -> Iterator[TickBox]:
    for line, end, is_closed in ((f"low{number}", span.low, span.has_low), (f"high{number}", span.high, span.has_high)):
        if math.isfinite(end):
            yield TickBox(line, "relation", "closed" if is_closed else "open")
            yield from number_ticks(line, end)


class _ContradictionError(Exception):
    """The ticks say no one thing."""


def response_of(field: Field[Any], ticks: Collection[TickBox]) -> Any:
    """A response that the field can score, or NoAnswer."""
    if not ticks:
        return NoAnswer.BLANK
    if NONE in ticks or ALL in ticks:
        return _lone_response(field, NONE in ticks) if len(ticks) == 1 else NoAnswer.INVALID
    lines: dict[str, list[TickBox]] = defaultdict(list)
    for box in ticks:
        lines[box.line].append(box)
    try:
        return _response(field, lines)
    except _ContradictionError:
        return NoAnswer.INVALID


def _lone_response(field: Field[Any], is_none: bool) -> object:
    match field:
        case Subset():
            return frozenset()
        case Steps():
            return field.expected if len(field.expected) <= field.given else ()
        case FieldWithColumns():
            return (None,) * len(field.columns)
        case Interval():
            return () if is_none else (Span(-math.inf, math.inf, False, False),)
    return None


def _response(field: Field[Any], lines: dict[str, list[TickBox]]) -> object:
    def single(line: str) -> str | None:
        return lines[line][0].value if [box.group for box in lines[line]] == ["option"] else None

    match field:
        case Subset():
            return frozenset(box.value for box in lines[""])
        case Steps():
            return _steps(field, [single(str(step)) or UNREADABLE_STEP for step in range(1, max(map(int, lines)) + 1)])
        case NumberRow() | NodeValues():
            return tuple(number_of(lines[line]) for line in cell_lines(field))
        case Signs():
            return tuple(None if (cell := single(column)) is None else float(cell) for column in field.columns)
        case Number():
            return _number(lines[""])
        case Quotient():
            return _fraction(_number(lines["above"]), _number(lines["below"]) if lines["below"] else 1)
        case Interval():
            numbers = sorted({line.removeprefix("low").removeprefix("high") for line in lines})
            return tuple(_span(lines[f"low{number}"], lines[f"high{number}"]) for number in numbers)
    if (choice := single("")) is None:
        raise _ContradictionError
    return choice


def _steps(field: Steps, steps: list[str]) -> tuple[str, ...]:
    """Repeating the given start, or adding the closing step, is no mistake."""
    start, asked = list(field.expected[: field.given]), list(field.expected[field.given :])
    if steps[: field.given] == start != asked[: field.given]:
        steps = steps[field.given :]
    if steps[-1:] == [field.closing] and (steps[-1:] != asked[-1:] or steps[:-1] == asked):
        steps = steps[:-1]
    return (*(start or [UNREADABLE_STEP] * field.given), *steps)


def _fraction(above: float, below: float) -> Fraction:
    if not below or math.isinf(above + below) or math.isnan(above + below):
        raise _ContradictionError
    return (Fraction(above) / Fraction(below)).limit_denominator(10**6)


def _number(boxes: Sequence[TickBox]) -> float:
    sign = -1 if any(box.group == "sign" for box in boxes) else 1
    groups = [box.group for box in boxes if box.group != "sign"]
    if groups == ["infinite"]:
        return sign * math.inf
    if not groups or "infinite" in groups or GARBLED in groups or len(set(groups)) < len(groups):
        raise _ContradictionError
    return sign * round(sum(box.amount for box in boxes if box.group != "sign"), 9)


def number_of(boxes: Sequence[TickBox]) -> float | None:
    """Ticks that say no one number lose their own cell, and not the row."""
    try:
        return _number(boxes)
    except _ContradictionError:
        return None


def _span(low: Sequence[TickBox], high: Sequence[TickBox]) -> Span:
    (start, has_start), (end, has_end) = _end(low, -math.inf), _end(high, math.inf)
    if start > end:
        raise _ContradictionError
    return Span(start, end, has_start, has_end)


def _end(boxes: Sequence[TickBox], unbounded: float) -> tuple[float, bool]:
    if not boxes:
        return unbounded, False
    if len(relations := [box.value for box in boxes if box.group == "relation"]) != 1:
        raise _ContradictionError
    return _number([box for box in boxes if box.group != "relation"]), relations == ["closed"]
