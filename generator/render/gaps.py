"""Fields as the gaps of a Moodle question."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from generator.model.exercise import Item
from generator.model.fields import Choice, Field, Number, Numbers, Quotient, Route, Steps, Subset

TWO_DECIMALS = 0.01


class Gap(NamedTuple):
    """`tag` is `number`, which takes `value`, or `one` or `several`, whose `options` say if each is right.

    An option of None stands for "none". `column` heads the gap if its field has several.
    """

    tag: Literal["number", "one", "several"]
    value: float = 0
    options: Sequence[tuple[object, bool]] = ()
    column: str = ""
    tolerance: float = 0


def gaps_of(field: Field[Any]) -> list[Gap]:
    """None if Moodle has no type for the field, or if it earns no points."""
    expected = field.expected
    match field:
        case _ if not field.points:
            return []
        case Number(possible=possible) if possible:
            # A numerical gap takes no infinity, and a list that appeared only for infinite values would give them away.
            return [_one(possible, expected)]
        case Number():
            return [Gap("number", expected or 0)]
        case Quotient():
            return [Gap("number", round(float(expected), 4), tolerance=TWO_DECIMALS)]
        case Numbers(columns=columns):
            return [Gap("number", value, column=column) for column, value in zip(columns, expected, strict=True)]
        case Choice(options=options):
            return [_one(options, expected)]
        case Subset(options=options):
            return [Gap("several", options=[*((each, each in expected) for each in options), (None, not expected)])]
        case Route(candidates=candidates):
            return [_one([*paths, None], expected or None)] if (paths := candidates()) else []
        case Steps(options=options, given=given):
            return [_one(options, step) for step in expected[given:]]
    return []


def _one(options: Sequence[object], expected: object) -> Gap:
    """Moodle refuses a list of one option."""
    return Gap("one", options=[(each, each == expected) for each in (*options, *[None] * (len(options) < 2))])


def marks_itself(item: Item) -> bool:
    """Whether gaps can ask for most of what its closed fields are worth."""
    closed = [field for field in item.fields if field.is_closed]
    asked = sum(field.points for field in closed if gaps_of(field))
    return asked > 0 and 2 * asked >= sum(field.points for field in closed)


def weight_of(field: Field[Any]) -> int:
    """Of each of its gaps: Moodle takes whole numbers, so these are hundredths of a point."""
    return max(1, round(100 * field.points / len(gaps_of(field))))
