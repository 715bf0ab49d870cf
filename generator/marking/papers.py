"""One student's exam: its parts, added up."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.exam.roster.students import Student
from generator.marking.disagreements import Disagreement
from generator.marking.parts import PartMark
from generator.marking.storage.rows import Standing


def rounded(points: float) -> float:
    """To hundredths, and a half upwards even if binary falls just short of it."""
    return round(points + 1e-9, 2)


@dataclass(frozen=True)
class Paper:
    """`troubles` and `disagreements` are what a person must settle besides its parts."""

    code: str
    student: Student | None
    parts: dict[str, PartMark]
    out_of: float
    override: float | None
    troubles: list[str]
    disagreements: Sequence[Disagreement] = ()

    @property
    def label(self) -> str:
        return f"{self.student.name} ({self.code})" if self.student else self.code

    @cached_property
    def scale(self) -> float:
        """However parts are reweighted, the exam is worth the same."""
        worth = sum(part.item.points * part.weight.factor for part in self.parts.values())
        return self.out_of / worth if worth else 0

    @property
    def is_reweighted(self) -> bool:
        return any(part.weight.factor != 1 for part in self.parts.values())

    def counted(self, part: PartMark) -> float:
        return part.points * part.weight.factor * self.scale

    def worth(self, part: PartMark) -> float:
        return part.item.points * part.weight.factor * self.scale

    @property
    def exercises(self) -> dict[str, float]:
        points: dict[str, float] = {}
        for part in self.parts.values():
            name = part.item.problem.options.id
            points[name] = points.get(name, 0) + self.counted(part)
        return points

    @property
    def sum_of_parts(self) -> float:
        return sum(map(self.counted, self.parts.values()))

    @property
    def total(self) -> float:
        return self.sum_of_parts if self.override is None else self.override * self.out_of

    def is_left(self, part: PartMark) -> bool:
        """A total set by hand leaves no part to mark."""
        return part.is_pending and self.override is None

    @cached_property
    def pending(self) -> int:
        """A part in dispute counts once."""
        left = {(self.code, key) for key, part in self.parts.items() if self.is_left(part)}
        return len(self.troubles) + len(left | {each.about for each in self.disagreements})

    @property
    def standing(self) -> Standing:
        return Standing("unfinished" if self.pending else "marked", rounded(self.total))

    @property
    def is_blank(self) -> bool:
        """As the copy of a student who never came would be."""
        answers = [answer for part in self.parts.values() for answer in part.answers]
        return (
            bool(answers)
            and all(answer.ticks == frozenset() and not answer.doubts for answer in answers)
            and not self.total
        )
