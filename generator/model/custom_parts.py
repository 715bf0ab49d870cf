"""A part that an instructor writes: in an exercise of their own, or added to a generated one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from string import ascii_lowercase
from typing import Annotated, Any, Self

from pydantic import AliasChoices, BeforeValidator, Field, PrivateAttr, model_validator

from generator import limits
from generator.files.arithmetic import NAME, Values, evaluated, with_draw
from generator.files.data import Strict
from generator.files.fractions import parse_fraction
from generator.files.pictures import Picture
from generator.files.text import tidy
from generator.files.wording import Prose, Title, Wording, every_text
from generator.model import fields
from generator.model.part import Part
from generator.model.rounding import readable
from generator.model.tolerances import (
    CELLS,
    USUAL_DECIMALS,
    USUAL_TOLERANCE,
    Tolerance,
    is_short,
    number_within,
    printed_tolerance,
)
from generator.model.work import LINE_HEIGHT_CM, Work

USUAL_LINES = 7


def decimal_comma(given: object) -> object:
    return str(given).replace(",", ".") if isinstance(given, str | bool) else given


Worth = Annotated[float, Field(gt=0, le=1000), BeforeValidator(decimal_comma)]


def _in_figures(number: float | Fraction) -> str:
    return f"{Decimal(str(number)):f}" if isinstance(number, float) else str(number)


class CustomField(Strict):
    """`answer` is a number, a fraction, true or false, or one or a list of `options`. A `formula` gives a number.

    On a student's sheet, `values` are those of the formula's variables.
    """

    label: Title
    answer: Any = None
    options: Annotated[list[Prose], Field(max_length=len(ascii_lowercase))] = []  # noqa: RUF012
    formula: Annotated[str, BeforeValidator(str)] = Field("", exclude_if=lambda given: not given)
    tolerance: Tolerance | None = Field(None, exclude_if=lambda given: given is None)
    _values: Values = PrivateAttr({})

    @model_validator(mode="after")
    def _can_be_scored(self) -> Self:
        if len({repr(each) for each in self.options}) < len(self.options):
            raise ValueError("options: two are the same")
        if self.answer == []:
            raise ValueError("answer: no option is right; add one that says so")
        if (self.answer is None) == (not self.formula):
            raise ValueError("answer: give either it or a formula" if self.formula else "answer: missing; add it")
        if (self.formula or self.tolerance is not None) and (self.options or isinstance(self.answer, bool)):
            raise ValueError("a formula or a tolerance is for a number; leave it out, or the options")
        if not self.formula:
            self.field("")
        return self

    def with_values(self, values: Values) -> Self:
        own = self.model_copy()
        own._values = values
        return own

    def tried_on(self, draws: Iterable[Values]) -> Self:
        """With a tolerance, if some result is long and it has none. ValueError names a draw that has no answer."""
        tolerance = self.tolerance
        for values in draws if self.formula else ():
            try:
                exact = evaluated(self.formula, values)
                tolerance = USUAL_TOLERANCE if tolerance is None and not is_short(exact) else tolerance
                number_within("", exact, tolerance)
            except ValueError as error:
                raise ValueError(f"formula '{self.formula:.60}'{with_draw(self.formula, values)}: {error}") from None
        return self.model_copy(update={"tolerance": tolerance})

    @property
    def margin(self) -> str:
        return printed_tolerance(self.tolerance) if self.tolerance else ""

    @property
    def worked(self) -> str:
        """The formula with this student's numbers."""
        numbers = {name: _in_figures(readable(value)) for name, value in self._values.items()}
        bracketed = {name: f"({text})" if {*text} & {*"-/"} else text for name, text in numbers.items()}
        return NAME.sub(lambda name: bracketed.get(name[0], name[0]), self.formula)

    @property
    def type(self) -> str:
        return "number" if self.formula else self.field("").type

    @property
    def is_multiple(self) -> bool:
        return isinstance(self.answer, list)

    def field(self, name: str) -> fields.Field[Any]:
        letters = ascii_lowercase[: len(self.options)]
        if self.options and self.is_multiple:
            return fields.Subset(name, frozenset(map(self._letter, self.answer)), list(letters), may_be_empty=False)
        if self.options:
            return fields.Choice(name, self._letter(self.answer), list(letters))
        if isinstance(self.answer, bool):
            return fields.yes_or_no(name, self.answer)
        if self.formula or self.tolerance:
            exact = evaluated(self.formula, self._values) if self.formula else parse_fraction(self.answer)
            return number_within(name, exact, self.tolerance)
        with suppress(ValueError):
            number = parse_fraction(self.answer)
            if "/" in str(self.answer):
                return fields.Quotient(name, number, True)
            if is_short(number):
                return fields.Number(name, int(number) if number.denominator == 1 else float(number), least_cells=CELLS)
        raise ValueError(
            f'answer: give a number of up to {USUAL_DECIMALS} decimals, a fraction such as "3/5", true or false; '
            "for a text, list its options; for a longer number, add a tolerance"
        )

    def _letter(self, answer: object) -> str:
        return ascii_lowercase[place_among(self.options, answer)]


def place_among(options: list[Wording], answer: object) -> int:
    """The answer is an option's text in any of its languages, or in all."""
    wanted = {tidy(str(each)) for each in (answer.values() if isinstance(answer, dict) else [answer])}
    places = [place for place, each in enumerate(options) if wanted <= {*map(tidy, every_text(each))}]
    if len(places) > 1:
        raise ValueError(f"answer: '{answer!s:.60}' fits more than one option; give it in every language")
    if not places:
        raise ValueError(f"answer: '{answer!s:.60}' is none of the options; copy the right one's text")
    return places[0]


class Criterion(Strict):
    text: Title
    points: Annotated[float, Field(ge=-1000, le=1000), BeforeValidator(decimal_comma)] | None = None


Rubric = list[Annotated[Criterion, BeforeValidator(lambda given: {"text": given} if isinstance(given, str) else given)]]
CustomFields = Annotated[list[CustomField], Field(max_length=20)]


class CustomPart(Strict):
    statement: Prose = Field(validation_alias=AliasChoices("statement", "question", "text"))
    points: Worth | None = None
    room: Annotated[float, Field(ge=0, le=limits.ROOM_CM), BeforeValidator(decimal_comma)] | None = None
    solution: Prose = ""
    rubric: Rubric = []  # noqa: RUF012
    fields: CustomFields = []  # noqa: RUF012

    def texts(self) -> Iterator[tuple[str, Wording]]:
        yield from (("statement", self.statement), ("solution", self.solution))
        for number, field in enumerate(self.fields, 1):
            yield from ((f"fields.{number}", text) for text in (field.label, *field.options))
        yield from ((f"rubric.{number}", each.text) for number, each in enumerate(self.rubric, 1))

    def tried_on(self, draws: Sequence[Values]) -> Self:
        tried = []
        for number, field in enumerate(self.fields, 1):
            try:
                tried.append(field.tried_on(draws))
            except ValueError as error:
                raise ValueError(f"fields.{number}: {error}") from None
        return self.model_copy(update={"fields": tried})

    def part(self, name: str, pictures: Mapping[str, Picture], title: Wording = "") -> Part:
        """With closed fields and no room, they earn all its points."""
        closed = (question := CustomQuestion(self, pictures, title)).closed
        lines = USUAL_LINES * (not closed) if self.room is None else round(self.room / LINE_HEIGHT_CM)
        work = Work(checks=3 * len(closed), lines=lines)
        is_closed = bool(closed) and not lines and not self.rubric
        listed = [each.name for each, own in zip(closed, self.fields, strict=True) if own.options]
        working = 0 if is_closed else 0.5
        return Part(name, "own", question, closed, work, working, room=self.room, is_even=is_closed, placed=listed)


@dataclass(frozen=True, eq=False)
class CustomQuestion:
    own: CustomPart
    pictures: Mapping[str, Picture]
    title: Wording

    @property
    def closed(self) -> list[fields.Field[Any]]:
        return [each.field(f"field{number}") for number, each in enumerate(self.own.fields, 1)]

    def state_name(self, option: str) -> str:
        return option

    def criteria(self, points: float) -> list[tuple[Wording, float]]:
        """Those without points share what the others leave of these."""
        rubric = self.own.rubric
        left = max(0, points - sum(max(0, each.points or 0) for each in rubric))
        unset = sum(each.points is None for each in rubric)
        return [(each.text, left / unset if each.points is None else each.points) for each in rubric]
