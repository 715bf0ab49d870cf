"""What the browser sends, checked."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from generator import limits
from generator.files.text import visible
from generator.marking.finding import codes_matching
from generator.marking.marks import Marks
from generator.marking.parts import PartMark

NUMBER = re.compile(r"[+-]?([0-9]{1,9}\.?[0-9]*|\.[0-9]+)")
AS_TYPED = str.maketrans(",'’−–", "...--", " ")
# A limit is shown to hundredths, and may be typed as shown.
SLACK = 0.005001
MOST_UNDONE = 20


class RefusedError(Exception):
    """Its arguments are those of the macro in templates/marking/refusals.xml."""


class ConflictError(Exception):
    """What the form would replace has changed since its page was drawn."""


class FormData:
    def __init__(self, marks: Marks, values: Mapping[str, Sequence[str]]) -> None:
        self._marks, self._values = marks, values

    def all(self, name: str) -> Sequence[str]:
        return self._values.get(name, ())

    def text(self, name: str, longest: int = limits.COMMENT_LENGTH) -> str:
        text = visible("\n".join("".join(self.all(name)[-1:]).splitlines())).strip()
        if len(text) > longest:
            raise RefusedError("long", longest)
        return text

    def one_of(self, name: str, known: Collection[str]) -> str:
        if (value := self.text(name)) not in known:
            raise RefusedError("unknown")
        return value

    def number(self, name: str, least: float, most: float) -> float | None:
        """None if left empty."""
        if not (typed := self.text(name)):
            return None
        text = typed.translate(AS_TYPED)
        if not NUMBER.fullmatch(text) or not least - SLACK <= float(text) <= most + SLACK:
            raise RefusedError("number", typed, least, most)
        return min(max(float(text), least), most)

    def share(self, name: str, whole: float, is_signed: bool = False) -> float | None:
        points = self.number(name, -whole if is_signed else 0, whole)
        return points and points / whole

    @property
    def seen(self) -> int:
        if not re.fullmatch("[0-9]{1,15}", seen := self.text("seen")):
            raise RefusedError("unknown")
        return int(seen)

    @property
    def done(self) -> list[str]:
        """The screens that this tab has confirmed and may undo, oldest first: each is the id of an act."""
        return list(self.all("done")[-MOST_UNDONE:])

    @cached_property
    def code(self) -> str:
        return self.one_of("code", self._marks.exam.variants)

    @cached_property
    def part(self) -> PartMark:
        parts = self._marks.paper(self.code).parts
        return parts[self.one_of("part", parts)]

    def matches(self, name: str, only_sitters: bool = False) -> list[str]:
        return codes_matching(self._marks, self.text(name), only_sitters)
