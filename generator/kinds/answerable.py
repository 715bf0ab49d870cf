"""Whether a student can give a field's right answer, in boxes, in Moodle and in the mock exam."""

import math
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from generator.errors import refuse
from generator.kinds.registry import built_in_kinds
from generator.model.exercise import Exercise
from generator.model.fields import Choice, Field, FieldWithOptions, Number, NumberRow, Quotient, Steps, Subset
from generator.model.prompt import is_rounded


class Flaw(NamedTuple):
    """`remedy` is the same for every instance that has the flaw."""

    found: str
    remedy: str

    def of(self, part: str, field: Field[Any]) -> str:
        return f"part '{part}': the field '{field.name}' {self.found}; {self.remedy}"


def refuse_unanswerable(exercises: Iterable[Exercise]) -> None:
    """poda's kinds are held to this by its tests."""
    refuse(
        f"kind '{options.kind}', {flaw.of(item.name, field)}"
        for exercise in exercises
        if (options := exercise.problem.options).kind not in built_in_kinds()
        for item in exercise.items
        if item.name in options.weights()
        for field in item.fields
        if (flaw := flaw_of(field))
    )


def flaw_of(field: Field[Any]) -> Flaw | None:
    return next(_flaws(field), None)


def _flaws(field: Field[Any]) -> Iterator[Flaw]:
    if isinstance(field, FieldWithOptions):
        yield from _option_flaws(field)
    elif isinstance(field, Number | NumberRow | Quotient):
        for number in _numbers(field, field.expected):
            yield from _form_flaws(field, number, "has the answer")
            yield from _range_flaws(field, number)
        for mistake, response in field.mistakes:
            for number in _numbers(field, response):
                yield from _form_flaws(field, number, f"has, for the mistake '{mistake}',")


def _numbers(field: Field[Any], response: Any) -> Iterable[Any]:
    return response if field.is_list else [response]


def _form_flaws(field: Field[Any], number: object, has: str) -> Iterator[Flaw]:
    found = f"{has} {number!r:.40}"
    if isinstance(field, Quotient):
        if type(number) not in (int, Fraction):
            yield Flaw(found, "a Quotient takes a Fraction, such as Fraction(2, 3)")
    elif number is None:
        return
    elif isinstance(number, bool) or not isinstance(number, int | float) or math.isnan(number):
        yield Flaw(found, "give it an int or a rounded float; a Fraction goes in a Quotient")
    elif not is_rounded(number):
        yield Flaw(found, "round it, as in round(x, 2), and say so in the question; or ask for a Quotient")


def _range_flaws(field: Number | NumberRow | Quotient, number: float | None) -> Iterator[Flaw]:
    found = f"has the answer {number}"
    if number is None:
        if not getattr(field, "may_be_none", False):
            yield Flaw(found, "give it a number")
    elif number < 0 and not field.is_signed:
        yield Flaw(f"{found}, and no box for a minus sign", "give it is_signed=True")
    elif isinstance(field, Number) and (field.possible or math.isinf(number)) and number not in field.possible:
        yield Flaw(found, "list in `possible` every value that it may have")


def _option_flaws(field: FieldWithOptions[Any]) -> Iterator[Flaw]:
    if not all(isinstance(each, str) for each in field.options):
        yield Flaw("has options that are not texts", "write each, and the answer, as a str")
    if len({*field.options}) < len(field.options):
        yield Flaw("has an option twice", "list each once")
    chosen = [field.expected] if isinstance(field, Choice) else list(field.expected)
    for each in chosen[field.given if isinstance(field, Steps) else 0 :]:
        if each not in list(field.options):
            found = f"has the answer {each!r:.40}, which is not among its options, {list(field.options)!r:.60}"
            yield Flaw(found, "write it exactly as one of them")
    if isinstance(field, Subset) and not chosen and not field.may_be_empty:
        yield Flaw("has an empty answer, and no box for that", "give it may_be_empty=True")
