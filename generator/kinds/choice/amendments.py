"""Corrections to a bank's questions, written in the exam file so that the bank stays as it is."""

from collections.abc import Mapping, Sequence

from pydantic import AliasChoices, Field, StrictBool

from generator.errors import InputError, nearest, refuse
from generator.files.data import Json, Strict, validated
from generator.files.wording import Prose, Wording, every_text
from generator.kinds.choice.question import Accepted, Question, as_read


class Amendment(Strict):
    """`options` are some of the question's, to tell it from others with the same text."""

    text: Prose = Field(validation_alias=AliasChoices("text", "statement", "question"))
    options: list[Prose] = []  # noqa: RUF012
    void: StrictBool = False
    accept: Accepted = []  # noqa: RUF012


def is_amendment(entry: object) -> bool:
    return isinstance(entry, dict) and "answer" not in entry and ("void" in entry or "accept" in entry)


def amended(bank: Sequence[Question], entries: Mapping[int, Json]) -> list[Question]:
    """`entries` are by their number among the exercise's `questions`."""
    questions, numbers, problems = list(bank), dict[int, int](), list[str]()
    for number, entry in entries.items():
        try:
            amendment = validated(Amendment, entry)
            place = _place_of(amendment, bank)
            if numbers.setdefault(place, number) != number:
                raise InputError(f"text: entry {numbers[place]} already corrects this question; join the two")
            questions[place] = _applied(amendment, bank[place])
        except InputError as error:
            problems += (f"questions.{number}.{problem}" for problem in error.problems)
    refuse(problems)
    return questions


def _place_of(amendment: Amendment, bank: Sequence[Question]) -> int:
    if not bank:
        raise InputError(
            "answer: missing; add it. Only a question of the bank in `file` is corrected by its text alone"
        )
    alike = [place for place, each in enumerate(bank) if _is_same(amendment.text, each.text)]
    if not alike:
        typed, texts = every_text(amendment.text)[0], (str(each.text) for each in bank)
        raise InputError(f"text: the bank has no question '{typed:.200}'; the nearest is '{nearest(typed, texts)}'")
    places = [place for place in alike if all(_option(text, bank[place]) for text in amendment.options)]
    if not places:
        raise InputError("options: no question with this text has all of these; copy them from the bank")
    if len(places) > 1:
        where = ", ".join(bank[place].source for place in places[:5])
        raise InputError(
            f'text: the questions at {where} all have it; add options = ["…"] with one that only yours has'
        )
    return places[0]


def _applied(amendment: Amendment, question: Question) -> Question:
    accept = [each if isinstance(each, bool) else _option(each, question) or each for each in amendment.accept]
    return validated(Question, question.model_dump() | {"void": amendment.void, "accept": accept})


def _option(typed: Wording, question: Question) -> Wording | None:
    return typed if typed in question.options else next((o for o in question.options if _is_same(typed, o)), None)


def _is_same(typed: Wording, text: Wording) -> bool:
    return bool({*map(as_read, every_text(typed))} & {*map(as_read, every_text(text))})
