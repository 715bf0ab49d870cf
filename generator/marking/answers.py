"""A student's answers to a part's closed fields, scored, and the usual mistake that they show."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from generator.marking.pile import ScannedField
from generator.model.boxes import WRONG, Box, NoAnswer, response_of, ticks_for
from generator.model.fields import Choice, Field

# One box more or less is as likely a slip of the pen as a mistaken method.
LEAST_EVIDENCE = 2


class Answer(NamedTuple):
    """`ticks` is None while nothing is known. `offered` are the paper's boxes, unless a person entered the answer."""

    field: Field[Any]
    ticks: frozenset[Box] | None
    offered: Collection[Box] | None = None
    doubts: int = 0

    @classmethod
    def of(cls, field: Field[Any], entered: Sequence[str] | None, scanned: ScannedField | None) -> "Answer":
        if entered is not None:
            return cls(field, frozenset(map(Box.of, entered)))
        return cls(field, scanned.ticks, scanned.offered, scanned.doubts) if scanned else cls(field, None)

    @property
    def is_entered(self) -> bool:
        return self.ticks is not None and self.offered is None

    @property
    def is_settled(self) -> bool:
        return self.ticks is not None and not self.doubts

    @property
    def response(self) -> Any:
        return response_of(self.field, self.ticks or ())

    @property
    def no_answer(self) -> str:
        return response.value if isinstance(response := self.response, NoAnswer) else ""

    @property
    def is_unspelt(self) -> bool:
        """A person has said that it is wrong, and not what it is."""
        return self.is_entered and self.ticks == WRONG

    @property
    def is_right(self) -> bool:
        return self.points == self.field.points

    @property
    def points(self) -> float:
        """Two ticks where one is asked for cost what a wrong one does."""
        if (response := self.response) is NoAnswer.INVALID and isinstance(self.field, Choice):
            return self.field.score("")
        return 0 if isinstance(response, NoAnswer) else self.field.score(response)

    def as_ticked(self, response: object) -> frozenset[Box]:
        """As much of it as the student's sheet could say."""
        ticks = ticks_for(self.field, response)
        return ticks if self.offered is None else ticks.intersection(self.offered)


def matching_mistakes(answers: Sequence[Answer]) -> list[str]:
    """Those that lead to exactly these answers, in every field. A mistake is named only if it is alone here."""
    if not answers or not all(each.is_settled and not each.no_answer and each.field.mistakes for each in answers):
        return []
    given = [each.as_ticked(each.response) for each in answers]
    right = [each.as_ticked(each.field.expected) for each in answers]
    if (
        sum(_differences(each.field, *ticks) for each, *ticks in zip(answers, given, right, strict=True))
        < LEAST_EVIDENCE
    ):
        return []
    return [
        column[0][0]
        for column in zip(*(each.field.mistakes for each in answers), strict=True)
        if given == [each.as_ticked(response) for each, (_, response) in zip(answers, column, strict=True)]
    ]


def _differences(field: Field[Any], given: frozenset[Box], right: frozenset[Box]) -> int:
    if field.type == "subset":
        return sum(box.group == "option" for box in given ^ right)
    return len({box.line for box in given ^ right})
