"""The options of the kind `choice`."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

from pydantic import BeforeValidator, Field, PositiveInt

from generator import limits
from generator.files.fractions import parse_fraction
from generator.files.wording import Wording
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


class ChoiceOptions(Options):
    file: str | None = Field(None, description="a bank in GIFT, Aiken or Moodle XML")
    questions: Annotated[list[Question], Field(max_length=limits.BANK_QUESTIONS)] = Field(
        [], description="each with its text, options and answer"
    )
    count: Annotated[PositiveInt | dict[str, PositiveInt] | None, BeforeValidator(_count)] = Field(
        None, description="for each student, or a table by category; by default, all"
    )
    penalty: Annotated[str, BeforeValidator(_penalty, json_schema_input_type=str | float)] = Field(
        "0", description='the share of a question that a wrong answer costs; "auto" cancels out guessing'
    )
    shuffle: bool = Field(True, description="the order of questions and of their options")

    def weights(self) -> dict[str, float]:
        return {"test": 1}

    def templates(self) -> set[str]:
        return {"kinds/choice", "parts/test"}

    def texts(self) -> Iterator[tuple[str, Wording]]:
        yield from super().texts()
        for number, question in enumerate(self.questions, 1):
            place = f"file: the question at {question.source}" if question.source else f"questions.{number}"
            yield from ((place, text) for text in question.texts())
