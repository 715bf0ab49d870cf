"""Marks by part and in total, worked out afresh from the scans and the decisions."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generator.exam.roster import Student
from generator.marking.answers import Answer, matching_mistakes
from generator.marking.decisions import Decisions
from generator.marking.pile import Pile, ScannedField
from generator.marking.recorded import RecordedExam, part_key
from generator.marking.rubric import Level, OwnItem, judged_fields, level, own_items
from generator.marking.store import Subject
from generator.model.answer_sheet import scored_fields
from generator.model.exercise import Item


def rounded(points: float) -> float:
    """To hundredths, and a half upwards even if binary falls just short of it."""
    return round(points + 1e-9, 2)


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


class PartMark:
    """Points are on the scale printed on the exam."""

    def __init__(self, code: str, item: Item, scanned: Mapping[str, ScannedField], decisions: Decisions) -> None:
        self.code, self.item, self.key = code, item, part_key(item)
        entered, chosen, ticked = (decisions.by_name(kind, code, self.key) for kind in ("answer", "level", "item"))
        closed = scored_fields(item.label, item.fields)
        self.answers = [Answer.of(field, entered.get(field.name), scanned.get(name)) for name, field in closed]
        self.judged = judged_fields(item)
        self.levels: list[Level] = [
            level(item, field, chosen[field.name], decisions) for field in self.judged if field.name in chosen
        ]
        self.own_items: list[OwnItem] = [each for each in own_items(item, decisions) if each.id in ticked]
        self.comment: str = decisions.of(Subject("comment", code, self.key)) or ""
        self.override: float | None = decisions.of(Subject("override", code, self.key))
        self.weight = Weight.of(self.key, decisions)
        self._decisions = decisions

    @cached_property
    def matching(self) -> list[str]:
        return matching_mistakes(self.answers)

    @property
    def mistakes(self) -> list[str]:
        """The one that the answers single out, and the one that a person saw in the working."""
        seen = [each.name for each in self.levels if each.is_mistake]
        return list(dict.fromkeys(self.matching * (len(self.matching) == 1) + seen))

    @cached_property
    def by_field(self) -> float:
        return sum(answer.points for answer in self.answers)

    @cached_property
    def closed(self) -> float:
        """Answers that follow from one slip earn at least its share; if several slips give them, the least."""
        share = min((self._decisions.mistake_share(self.key, name) for name in self.matching), default=0)
        return max(self.by_field, share * sum(answer.field.points for answer in self.answers))

    @property
    def by_rubric(self) -> float:
        """The exam file's criteria share the working's points, so they never make up for a wrong closed answer."""
        levels = sum(each.points for each in self.levels)
        written = sum(each.points for each in self.own_items if each.is_written and each.points > 0)
        excess = min(written, max(0, levels + written - sum(field.points for field in self.judged)))
        points = self.closed + levels + sum(each.points for each in self.own_items) - excess
        return min(max(points, 0), self.item.points)

    @cached_property
    def points(self) -> float:
        if self.weight.is_given:
            return self.item.points
        return self.by_rubric if self.override is None else self.override * self.item.points

    @property
    def is_pending(self) -> bool:
        if self.weight.is_void or self.override is not None:
            return False
        is_judged = len(self.levels) == len(self.judged) or any(
            each.is_written and each.points > 0 for each in self.own_items
        )
        return not is_judged or not all(answer.is_settled for answer in self.answers)


@dataclass(frozen=True)
class Paper:
    """One student's exam. `troubles` are what a person must settle besides its parts."""

    code: str
    student: Student | None
    parts: dict[str, PartMark]
    out_of: float
    override: float | None
    troubles: list[str]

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
    def total(self) -> float:
        return sum(map(self.counted, self.parts.values())) if self.override is None else self.override * self.out_of

    @property
    def pending(self) -> int:
        return len(self.troubles) + sum(part.is_pending for part in self.parts.values() if self.override is None)

    @property
    def is_blank(self) -> bool:
        """As the copy of a student who never came would be."""
        answers = [answer for part in self.parts.values() for answer in part.answers]
        return (
            bool(answers)
            and all(answer.ticks == frozenset() and not answer.doubts for answer in answers)
            and not self.total
        )


class Marks:
    """The state of an exam's marking at one moment."""

    def __init__(self, exam: RecordedExam) -> None:
        self.exam, self.decisions = exam, Decisions(exam.store.changes())
        self.scans = exam.store.scans()
        self.pile = Pile(exam, self.scans, self.decisions)
        self._papers: dict[str, Paper] = {}

    def refreshed(self) -> "Marks":
        """The state now. If only some students' marks have changed, the others are not worked out again."""
        new = Marks(self.exam)
        changed = [each.subject for each in new.decisions.changes if each.id > self.decisions.last]
        is_local = all(each.code and each.kind != "student" for each in changed)
        if is_local and new.scans == self.scans and new.present == self.present:
            touched = {each.code for each in changed}
            new._papers = {code: paper for code, paper in self._papers.items() if code not in touched}
        return new

    def is_absent(self, code: str) -> bool:
        """By a person's word, whatever was scanned."""
        return bool(self.decisions.of(Subject("absent", code)))

    @cached_property
    def present(self) -> list[str]:
        """The codes of which anything is known, in the order of the class list."""
        known = self.pile.codes | self.decisions.marked_codes()
        known |= {
            each.scan.reading.code for each in self.pile.aside if each.needs_person and each.reason != "other_exam"
        }
        return [code for code in self.exam.variants if code in known and not self.is_absent(code)]

    def student(self, code: str) -> Student | None:
        """A spare copy's is the one that a person has named."""
        named = self.decisions.of(Subject("student", code))
        return Student(**named) if named else self.exam.variants[code].student

    def label(self, code: str) -> str:
        return f"{student.name} ({code})" if (student := self.student(code)) else code

    def paper(self, code: str) -> Paper:
        if code not in self._papers:
            scanned = self.pile.fields(code)
            parts = {key: PartMark(code, item, scanned, self.decisions) for key, item in self.exam.items(code).items()}
            override = self.decisions.of(Subject("override", code))
            self._papers[code] = Paper(
                code, self.student(code), parts, self.exam.points, override, self._troubles(code)
            )
        return self._papers[code]

    def _troubles(self, code: str) -> list[str]:
        student = self.student(code)
        found = {
            "unnamed": not student and self.exam.record.has_students,
            "twice": student and len(self._codes_by_student.get(student.key, ())) > 1,
            "differs": any(
                each.reason == "differs" and each.needs_person and each.scan.reading.code == code
                for each in self.pile.aside
            ),
        }
        return [name for name, holds in found.items() if holds]

    @cached_property
    def _codes_by_student(self) -> dict[str, list[str]]:
        codes: dict[str, list[str]] = {}
        for code in self.present:
            if student := self.student(code):
                codes.setdefault(student.key, []).append(code)
        return codes

    @cached_property
    def papers(self) -> list[Paper]:
        return [self.paper(code) for code in self.present]

    @cached_property
    def finished(self) -> list[Paper]:
        return [paper for paper in self.papers if not paper.pending]

    @cached_property
    def absent(self) -> list[str]:
        """Not unused spare copies, nor the copy of a student who sat another."""
        present, has_roster = {*self.present}, self.exam.record.has_students
        others = ((code, self.student(code)) for code in self.exam.variants if code not in present)
        return [code for code, who in others if (who.key not in self._codes_by_student if who else not has_roster)]

    @cached_property
    def parts(self) -> dict[str, Item]:
        """Each part that the class has, as one of its variants has it, in the order of the exam."""
        items: dict[str, Item] = {}
        for code in (*self.exam.sample, *self.present):
            items = self.exam.items(code) | items
        return dict(sorted(items.items(), key=lambda pair: (pair[1].number, pair[1].letter, pair[0])))

    def marks_of(self, part: str) -> list[PartMark]:
        """In order of code, which says nothing of the names."""
        return [paper.parts[part] for paper in sorted(self.papers, key=lambda paper: paper.code) if part in paper.parts]
