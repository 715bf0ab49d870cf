"""Fields as the gaps of a Moodle question."""

import math
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from generator.model.exercise import Item
from generator.model.fields import (
    Choice,
    Field,
    FieldWithColumns,
    Interval,
    Number,
    NumberRow,
    Quotient,
    Route,
    Steps,
    Subset,
)
from generator.model.prompt import MOST_DECIMALS
from generator.text.distractors import boxes_for, intervals_for

STEPS_IN_A_ROW = 4


class Gap(NamedTuple):
    """`tag` is `number`, which takes `value`, or `one` or `several`, whose `options` say if each is right.

    An option of None stands for "none". `column` heads the gap if its field has several. A wrong option costs the
    share `penalty`, if not what Moodle makes it. `weight` is in hundredths of a point, as Moodle takes whole numbers.
    """

    tag: Literal["number", "one", "several"]
    value: float = 0
    options: Sequence[tuple[object, bool]] = ()
    column: str = ""
    tolerance: float = 0
    penalty: float = 0
    is_sample: bool = False
    is_step: bool = False
    weight: int = 1
    is_fine: bool = False
    """Whether two decimals are too few."""


def gaps_of(field: Field[Any]) -> list[Gap]:
    """None for what a person must judge. So that the number of lists does not tell that of steps, a few are spare."""
    gaps = _gaps(field)
    weighted = [gap._replace(weight=max(1, round(100 * field.points / len(gaps)))) for gap in gaps]
    if isinstance(field, Steps) and gaps[0].is_step:
        return weighted + [_step(field, None)] * (STEPS_IN_A_ROW - len(gaps) % STEPS_IN_A_ROW)
    return weighted


def _gaps(field: Field[Any]) -> list[Gap]:
    expected = field.expected
    match field:
        case Number():
            return [_number(expected, field.possible, field.tolerance)]
        case Quotient():
            return [_quotient(float(expected))]
        case FieldWithColumns(columns=columns):
            possible, tolerance = (field.possible, field.tolerance) if isinstance(field, NumberRow) else ((), 0)
            cells = zip(columns, expected, strict=True)
            return [_number(value, possible, tolerance)._replace(column=column) for column, value in cells]
        case Choice(options=options, penalty=penalty):
            right = [each for each in options if field.credit(each) == 1]
            return [_one(options, *right)._replace(penalty=penalty)]
        case Subset():
            return [_several(field)]
        case Interval():
            return [_one(intervals_for(field), expected)]
        case Route() if paths := field.candidates():
            return [_one([*paths, None], expected or None)]
        case Steps(given=given):
            return [_step(field, step) for step in expected[given:] or [None]]
    return []


def _number(right: float | None, possible: Sequence[float], tolerance: float) -> Gap:
    """A numerical gap takes no infinity, and a list that appeared only for infinite values would give them away."""
    return _one(possible, right) if possible else Gap("number", round(right or 0, MOST_DECIMALS), tolerance=tolerance)


def _quotient(right: float) -> Gap:
    """Right to two decimals, or to two significant figures if that is finer."""
    decimals = max(2, 1 - math.floor(math.log10(abs(right)))) if right else 3
    return Gap("number", round(right, decimals + 2), tolerance=1 / 10**decimals, is_fine=0 < abs(right) < 0.1)


def _one(options: Sequence[object], *right: object) -> Gap:
    """Moodle refuses a list of one option."""
    return Gap("one", options=[(each, each in right) for each in (*options, *[None] * (len(options) < 2))])


def _step(field: Steps, step: str | None) -> Gap:
    return _one([*field.options, None], step)._replace(is_step=True)


def _several(field: Subset) -> Gap:
    """Moodle makes a wrong tick cancel one right one, which is too little where the wrong options are fewer."""
    boxes = [(each, each in field.expected) for each in boxes_for(field)]
    wrong = sum(not is_right for _, is_right in boxes)
    penalty = 1 / max(1, wrong) if 2 * wrong < len(boxes) else 0
    options = [*boxes, *[(None, not field.expected)] * field.may_be_empty]
    return Gap("several", options=options, penalty=penalty, is_sample=len(boxes) < len(field.options))


def marks_itself(item: Item) -> bool:
    return any(field.is_closed for field in item.fields)


def takes_numbers(items: Sequence[Item]) -> bool:
    return any(gap.tag == "number" for item in items for field in item.fields for gap in _gaps(field))
