"""A closed field as cells to write in: the combs that it has, and the ticks that a written text stands for.

Printed paper fixes the lines and the spellings for good.
"""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import repeat
from string import ascii_uppercase, digits
from typing import Any, NamedTuple

from generator.model.boxes import (
    ALL,
    GARBLED,
    NONE,
    Extent,
    TickBox,
    boxes_of,
    cell_lines,
    number_of,
    number_ticks,
    ticks_for,
)
from generator.model.fields import (
    Choice,
    Field,
    FieldWithOptions,
    Interval,
    NodeValues,
    Number,
    NumberRow,
    Quotient,
    Steps,
    as_fraction,
)

# A choice among more is written, if its options have short names.
MOST_TICKED = 8
LONGEST_NAME = 5
SHORT_NAME = re.compile(rf"[A-Z0-9][A-Z0-9,]{{0,{LONGEST_NAME - 1}}}")
# For options that have no short name. I and O pass for digits.
KEYS = [letter for letter in ascii_uppercase if letter not in "IO"]
AS_WRITTEN = str.maketrans("−–.'’", "--,,,", " ()→")
NUMBER = re.compile(r"([+-]?)(?:(∞|INF|OO)|(\d{0,9},?\d{1,9})(?:/(\d{1,9}))?)")


class Comb(NamedTuple):
    """The cells of one `line` of a field. `admits` has the characters that each may hold."""

    line: str
    admits: tuple[str, ...]


def is_written(field: Field[Any]) -> bool:
    """Whether it is answered in cells, where the paper has any."""
    if isinstance(field, Choice):
        return len(field.options) > MOST_TICKED and bool(spellings(field)) and not is_keyed(field)
    if isinstance(field, Steps):
        return bool(spellings(field))
    return isinstance(field, Number | NumberRow | NodeValues | Quotient | Interval)


def spellings(field: FieldWithOptions[Any]) -> dict[str, str]:
    """What is written for each option: its name if short, its beginning, or a letter. Empty if the letters run out."""
    if isinstance(field, Steps) and field.letters:
        return dict(zip(field.options, field.letters, strict=True))
    return _spellings(tuple(field.options), field.vocabulary == "state")


def is_keyed(field: FieldWithOptions[Any]) -> bool:
    """Whether the paper must say how its options are written."""
    return field.vocabulary != "state" or any(_plain(name) != text for name, text in spellings(field).items())


@lru_cache(maxsize=1 << 10)
def _spellings(options: tuple[str, ...], are_states: bool) -> dict[str, str]:
    names = [_plain(option) for option in options]
    beginnings = [[name[:length] for name in names] for length in (1, 2, 3)]
    own = [names, *beginnings] if are_states else [names] * all("→" in each for each in options)
    for texts in own:
        if all(map(SHORT_NAME.fullmatch, texts)) and len({*texts}) == len(texts):
            return dict(zip(options, texts, strict=True))
    return dict(zip(options, KEYS, strict=False)) if len(options) <= len(KEYS) else {}


def _plain(text: str) -> str:
    return text.upper().translate(AS_WRITTEN)


def combs_of(field: Field[Any], extent: Extent) -> list[Comb]:
    match field:
        case Choice():
            return [Comb("", _name_cells(field))]
        case Steps():
            return [Comb(str(step), _name_cells(field)) for step in range(1, extent.length + 1)]
        case NodeValues():
            widths = zip(cell_lines(field), field.widths or repeat(field.width), strict=False)
            return [Comb(line, (digits + field.symbols,) * width) for line, width in widths]
        case NumberRow():
            return [Comb(line, _number_cells(extent, field.is_signed, field.possible)) for line in cell_lines(field)]
        case Number() if field.least_cells:
            width = max(field.least_cells, len(_number_cells(extent, field.is_signed)))
            return [Comb("", (digits + "-," * field.is_signed,) * width)]
        case Number():
            return [Comb("", _number_cells(extent, field.is_signed, field.possible))]
        case Quotient():
            # With a cell to spare, since a fraction need not be in its lowest terms.
            above, below = Extent(10 * extent.largest), Extent(10 * max(10, extent.denominator))
            return [Comb("above", _number_cells(above, field.is_signed)), Comb("below", _number_cells(below, False))]
        case Interval():
            return [Comb(line, _number_cells(extent, field.least < 0)) for line in _ends(extent)]
    return []


def boxes_beside(field: Field[Any], extent: Extent) -> list[TickBox]:
    """Those that a written field keeps: for "there is none", and for the relations of an interval."""
    boxes = boxes_of(field, extent._replace(largest=1, decimals=0))
    return [box for box in boxes if box in (NONE, ALL) or box.group == "relation"]


def _ends(extent: Extent) -> Iterator[str]:
    return (f"{end}{span}" for span in range(1, extent.length + 1) for end in ("low", "high"))


def _name_cells(field: FieldWithOptions[Any]) -> tuple[str, ...]:
    texts = spellings(field).values()
    places = range(max(map(len, texts)))
    return tuple("".join(sorted({text[place] for text in texts if text[place:]})) for place in places)


def _number_cells(extent: Extent, is_signed: bool, possible: Sequence[float] = ()) -> tuple[str, ...]:
    is_infinite = extent.is_infinite or any(map(math.isinf, possible))
    width = is_signed + len(str(extent.largest)) + (extent.decimals and extent.decimals + 1)
    return (digits + "-" * is_signed + "," * bool(extent.decimals) + "+∞" * is_infinite,) * width


def ticks_written(field: Field[Any], line: str, text: str) -> frozenset[TickBox]:
    """What that line says, as the boxes of an answer sheet would. Text that says nothing is kept as it is."""
    if not (plain := _plain(text)):
        return frozenset()
    if isinstance(field, FieldWithOptions):
        named = {_plain(option): option for option in field.options} if field.vocabulary == "state" else {}
        option = {text: option for option, text in spellings(field).items()}.get(plain, named.get(plain))
        return frozenset({TickBox(line, GARBLED, plain) if option is None else TickBox(line, "option", option)})
    number = _number(plain)
    return frozenset([TickBox(line, GARBLED, plain)] if number is None else number_ticks(line, number))


def _number(text: str) -> float | None:
    if not (match := NUMBER.fullmatch(text)) or (match[4] and not int(match[4])):
        return None
    size = math.inf if match[2] else float(Fraction(match[3].replace(",", ".")) / int(match[4] or 1))
    return -size if match[1] == "-" else size


def text_of(field: Field[Any], line: str, ticks: Collection[TickBox]) -> str:
    """What a student writes in that line to say these ticks."""
    own = [box for box in ticks if box.line == line and box not in (NONE, ALL) and box.group != "relation"]
    if not own or own[0].group == GARBLED:
        return own[0].value if own else ""
    if isinstance(field, FieldWithOptions):
        return spellings(field).get(own[0].value, own[0].value) if len(own) == 1 else "?"
    return (
        "?"
        if (number := number_of(own)) is None
        else number_text(number, isinstance(field, NodeValues) and "/" in field.symbols)
    )


def number_text(number: float, is_fraction: bool = False) -> str:
    if math.isinf(number):
        return "+∞" if number > 0 else "-∞"
    if is_fraction:
        return str(as_fraction(number))
    return f"{number + 0:.9f}".rstrip("0").rstrip(".").replace(".", ",")


def right_text(field: Field[Any], line: str) -> str:
    return text_of(field, line, ticks_for(field, field.expected))
