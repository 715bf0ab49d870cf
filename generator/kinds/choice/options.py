"""The options of the kind `choice`."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Annotated

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PositiveInt,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from generator import limits
from generator.files.data import Json
from generator.files.fractions import parse_fraction
from generator.files.wording import Wording
from generator.kinds.choice.amendments import is_amendment
from generator.kinds.choice.question import Question
from generator.model.options import Options


def _penalty(given: object) -> str:
    text = {"true": "auto", "false": "0"}.get(typed := str(given).strip().lower().lstrip("-−"), typed)
    with suppress(ValueError):
        if text == "auto" or 0 <= parse_fraction(text) <= 1:
            return text if text == "auto" else str(parse_fraction(text))
    raise ValueError('give the share of a question\'s points that a wrong answer costs, such as "1/3", or "auto"')


def _count(given: object) -> object:
    numbers = given.values() if isinstance(given, dict) else [given]
    if given is not None and not all(type(each) is int and each > 0 for each in numbers):
        raise ValueError('give a whole number above 0, or one for each category: { "Tema 1" = 3, "Tema 2" = 2 }')
    return given


def _unless_amendment(entry: object, question: ValidatorFunctionWrapHandler) -> object:
    return None if is_amendment(entry) else question(entry)


# Amendments leave the list only once it is validated, so that errors give each entry's number in the file.
Questions = Annotated[
    list[Annotated[Question, WrapValidator(_unless_amendment)]],
    Field(max_length=limits.BANK_QUESTIONS),
    AfterValidator(lambda entries: [each for each in entries if each is not None]),
]


class ChoiceOptions(Options):
    """`amendments` are the entries of `questions` that only correct one of the bank's, by their number."""

    file: str | None = Field(None, description="a bank in GIFT, Aiken or Moodle XML")
    questions: Questions = Field([], description="each with its text, options and answer")
    amendments: dict[int, Json] = Field({}, exclude=True)
    count: Annotated[PositiveInt | dict[str, PositiveInt] | None, BeforeValidator(_count)] = Field(
        None, description="for each student, or a table by category; by default, all"
    )
    penalty: Annotated[str, BeforeValidator(_penalty, json_schema_input_type=str | float)] = Field(
        "0", description='the share of a question that a wrong answer costs; "auto" cancels out guessing'
    )
    shuffle: bool = Field(True, description="the order of questions and of their options")

    @model_validator(mode="before")
    @classmethod
    def _with_amendments(cls, given: Json) -> Json:
        entries = given["questions"] if isinstance(given.get("questions"), list) else []
        return given | {"amendments": {number: each for number, each in enumerate(entries, 1) if is_amendment(each)}}

    def weights(self) -> dict[str, float]:
        return {"test": 1}

    def texts(self) -> Iterator[tuple[str, Wording]]:
        yield from super().texts()
        numbers = (number for number in count(1) if number not in self.amendments)
        for number, question in zip(numbers, self.questions, strict=False):
            place = f"file, {question.source}" if question.source else f"questions.{number}"
            yield from ((place, text) for text in question.texts())
