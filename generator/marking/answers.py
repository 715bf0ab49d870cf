"""A student's answers to a part's closed fields, scored, and the usual mistake that they show."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from generator.files.data import Json
from generator.marking.rulings import Ruling
from generator.marking.spots import ScannedField
from generator.model.boxes import WRONG, NoAnswer, TickBox, response_of, ticks_for
from generator.model.cells import text_of
from generator.model.fields import Choice, Field
from generator.model.part import Follow

# One box more or less is as likely a slip of the pen as a mistaken method.
LEAST_EVIDENCE = 2


class Answer(NamedTuple):
    """`ticks` is None while nothing is known. `offered` are the paper's boxes, unless a person entered the answer.

    `doubts` counts what a person has yet to see of it, and `reopened` says why they must look at it again.
    `due` is the response that follows rightly from the student's other answers, if the part works that out.
    """

    field: Field[Any]
    ticks: frozenset[TickBox] | None
    offered: Collection[TickBox] | None = None
    doubts: int = 0
    ruling: Ruling = Ruling()
    reopened: Literal["", "key", "boxes", "pages"] = ""
    is_written: bool = False
    due: Any = None

    @classmethod
    def of(cls, field: Field[Any], ruling: Ruling, entered: Json | None, scanned: ScannedField | None) -> "Answer":
        read = cls(field, None, ruling=ruling)
        if scanned:
            read = cls(
                field, scanned.ticks(field), scanned.offered, 0, ruling, "" if scanned.can_say(field) else "boxes"
            )
            read = read._replace(is_written=bool(scanned.printed.lines))
        if entered is None:
            return read
        answer, basis = cls(field, frozenset(map(TickBox.of, entered["ticks"])), ruling=ruling), entered["basis"]
        if answer.is_unspelt and basis["key"] != answer.key:
            return answer._replace(reopened="key")
        is_unseen = scanned and not {*scanned.scans} <= {*basis["scans"]}
        return answer._replace(reopened="pages") if is_unseen and read.points != answer.points else answer

    @property
    def key(self) -> str:
        """It changes with whatever is right."""
        return json.dumps([self.field.written(self.field.expected), *self.ruling.accepted])

    def entered(self, ticks: Iterable[TickBox], scanned: ScannedField | None) -> Json:
        """What is stored when a person says that these are its ticks."""
        basis = {"key": self.key, "scans": list(scanned.scans if scanned else ())}
        return {"ticks": sorted(box.key for box in ticks), "basis": basis}

    @property
    def is_entered(self) -> bool:
        return self.ticks is not None and self.offered is None

    @property
    def is_settled(self) -> bool:
        return self.ticks is not None and not self.doubts and not self.reopened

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
        return self.credit == 1

    @property
    def is_as_keyed(self) -> bool:
        """Whether it is right without following from any slip."""
        return self._own_credit == 1

    @property
    def follows(self) -> bool:
        """Whether it earns more for following rightly from a slip."""
        return self.credit > self._own_credit

    @property
    def credit(self) -> float:
        if self.due is None or self.no_answer or self.is_unspelt:
            return self._own_credit
        return max(self._own_credit, replace(self.field, expected=self.due).credit(self.response))

    @property
    def _own_credit(self) -> float:
        """Two ticks where one is asked for cost what a wrong one does."""
        if (response := self.response) is NoAnswer.INVALID and isinstance(self.field, Choice):
            return self.field.credit("")
        if response in self.ruling.accepted:
            return 1
        return 0 if isinstance(response, NoAnswer) else self.field.credit(response)

    @property
    def points(self) -> float:
        return self.credit * self.field.points

    def as_ticked(self, response: object) -> frozenset[TickBox]:
        """As much of it as the student's sheet could say."""
        ticks = ticks_for(self.field, response)
        return ticks if self.offered is None or self.is_written else ticks.intersection(self.offered)

    def differences(self, response: object) -> int:
        """How many of its lines, or of a set's members, say something else than that response."""
        different = self.as_ticked(self.field.rounded_to(response, self.response)) ^ self.as_ticked(response)
        if self.field.type == "subset":
            return sum(box.group == "option" for box in different)
        return len({box.line for box in different})

    def passes_for(self, line: str, response: object) -> bool:
        """Whether that line of cells says what the response would, within the field's tolerance."""
        ticks = self.ticks or frozenset()
        if not self.no_answer and (near := self.field.rounded_to(response, self.response)) != self.response:
            ticks = ticks_for(self.field, near)
        return text_of(self.field, line, ticks) == text_of(self.field, line, ticks_for(self.field, response))


def followed(answers: list[Answer], follow: Follow | None) -> list[Answer]:
    """A part's answers, each with what is due after the student's slips."""
    if not follow or all(each.is_as_keyed for each in answers):
        return answers
    due = follow({each.field.name: each.response for each in answers if not each.no_answer})
    return [each._replace(due=due.get(each.field.name)) for each in answers]


def matching_mistakes(answers: Sequence[Answer]) -> list[str]:
    """Those that lead to exactly these answers, in every field. A mistake is named only if it is alone here."""
    if not answers or not all(each.is_settled and not each.no_answer and each.field.mistakes for each in answers):
        return []
    if sum(each.differences(each.field.expected) for each in answers) < LEAST_EVIDENCE:
        return []
    return [
        column[0][0]
        for column in zip(*(each.field.mistakes for each in answers), strict=True)
        if not any(each.differences(response) for each, (_, response) in zip(answers, column, strict=True))
    ]
