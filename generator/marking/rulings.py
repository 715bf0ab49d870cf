"""What is ruled for the whole class after the exam, in the exam file or on the page."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.files.wording import Wording
from generator.kinds.choice.problem import ChoiceProblem, Dealt
from generator.kinds.choice.question import Question
from generator.marking.decisions import Decisions
from generator.marking.recorded import part_key
from generator.marking.storage.rows import Subject
from generator.model.exercise import Item


class Weight(NamedTuple):
    """A part counts `factor` times its printed points; one that `is_given` earns them for everyone."""

    factor: float = 1
    is_given: bool = False

    @property
    def is_void(self) -> bool:
        return self.is_given or not self.factor

    @classmethod
    def of(cls, part: str, decisions: Decisions) -> "Weight":
        return cls(**decisions.of(Subject("weight", part=part)) or {})


class Ruling(NamedTuple):
    """On a test question. `accepted` are the letters, on one student's sheet, of further options that are right."""

    is_void: bool = False
    accepted: Sequence[str] = ()


def question_subject(part: str, place: int) -> Subject:
    """`place` is the question's in the bank, from 0."""
    return Subject("question", "", part, str(place))


def bank_of(item: Item) -> Sequence[Question]:
    """All the questions of a test, whoever got them."""
    return item.subject.options.questions if isinstance(item.subject, ChoiceProblem) else ()


def dealt_questions(item: Item) -> dict[str, Dealt]:
    """By the name of its field. Only a test has any."""
    if not isinstance(item.subject, ChoiceProblem):
        return {}
    return {field.name: dealt for field, dealt in zip(item.asked, item.subject.dealt, strict=True)}


def rulings(item: Item, decisions: Decisions) -> dict[str, Ruling]:
    """By field. What the exam file says and what the page says both hold."""

    def ruling(dealt: Dealt) -> Ruling:
        ruled = decisions.of(question_subject(part_key(item), dealt.place)) or {}
        letters = {*dealt.accepted, *(dealt.letters[dealt.order.index(place)] for place in ruled.get("accept", ()))}
        return Ruling(dealt.question.void or ruled.get("void", False), sorted(letters - {*dealt.right}))

    return {name: ruling(dealt) for name, dealt in dealt_questions(item).items()}


def erratum_subject(item: Item) -> Subject:
    return Subject("erratum", name=item.problem.options.id)


def errata(item: Item, decisions: Decisions) -> tuple[Wording, str]:
    """Of its exercise: the exam file's, which is Markdown, and the page's, which is plain text."""
    return item.problem.options.erratum, decisions.of(erratum_subject(item)) or ""
