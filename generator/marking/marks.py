"""The state of a class's marking, worked out from the scans and the decisions alone."""

import zlib
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from generator.exam.roster.students import Student
from generator.marking.decisions import Decisions
from generator.marking.disagreements import Disagreement, disagreements
from generator.marking.judgements import Basis, Judgement
from generator.marking.papers import Paper
from generator.marking.parts import PartMark
from generator.marking.pile import ScannedPile
from generator.marking.recorded import RecordedExam
from generator.marking.roll import Roll, Seat
from generator.marking.storage.rows import Entry, Scan, Standing, Subject
from generator.model.exercise import Item


class Marks:
    def __init__(self, exam: RecordedExam, scans: Sequence[Scan], entries: Iterable[Entry]) -> None:
        self.exam, self.scans, self.decisions = exam, scans, Decisions(entries)
        self.pile = ScannedPile(exam, scans, self.decisions)
        self.roll = Roll(self.pile)
        self._parts: dict[str, dict[str, PartMark]] = {}
        self._papers: dict[str, Paper] = {}

    def add(self, entries: Sequence[Entry]) -> Collection[str]:
        """Returns the codes whose marks or state may have changed. The others are not worked out again."""
        codes, kinds = {each.subject.code for each in entries}, {each.subject.kind for each in entries}
        had_paper = {code: self.roll.has_paper(code) for code in codes - {""}}
        for entry in entries:
            self.decisions.add(entry)
        if "page" in kinds:
            self.pile = ScannedPile(self.exam, self.scans, self.decisions)
        for code in list(self._parts) if "" in codes else codes:
            self._parts.pop(code, None)
        for name in ("disagreements", "papers", "finished", "parts"):
            self.__dict__.pop(name, None)
        is_local = not {"student", "absent"} & kinds and "" not in codes
        if is_local and all(self.roll.has_paper(code) == had for code, had in had_paper.items()):
            self._papers = {code: paper for code, paper in self._papers.items() if code not in codes}
            return codes
        self.roll, self._papers = Roll(self.pile), {}
        return self.exam.variants

    @cached_property
    def scans_by_code(self) -> dict[str, list[Scan]]:
        """By the code printed on them, whether or not they count."""
        by_code: dict[str, list[Scan]] = {}
        for scan in self.scans:
            if scan.reading.code and scan.reading.problem != "other_exam":
                by_code.setdefault(scan.reading.code, []).append(scan)
        return by_code

    @property
    def present(self) -> list[str]:
        return self.roll.present

    @property
    def absent(self) -> list[str]:
        return [seat.code for seat in self.roll.absent if seat.code not in self.present]

    def is_absent(self, code: str) -> bool:
        return self.roll.is_absent(code)

    def student(self, code: str) -> Student | None:
        return self.roll.student(code)

    def label(self, code: str) -> str:
        return self.seat_label(Seat(code, self.student(code), True))

    def seat_label(self, seat: Seat) -> str:
        return f"{seat.student.name} ({seat.code})" if seat.student else seat.code

    def standing(self, code: str) -> Standing:
        if self.roll.has_paper(code):
            return self.paper(code).standing
        return Standing("absent" if self.is_absent(code) else "unseen")

    def paper(self, code: str) -> Paper:
        if code not in self._papers:
            parts, whole = self._parts_of(code), Judgement.of(self.decisions.of(Subject("mark", code)))
            worth = sum(part.item.points * part.weight.factor for part in parts.values())
            disputed = [each for each in self.disagreements if each.bears_on(code, parts, self.decisions)]
            out_of = round(worth, 3) if self.exam.is_by_parts else self.exam.points
            troubles = self._troubles(code, whole)
            self._papers[code] = Paper(code, self.student(code), parts, out_of, whole.override, troubles, disputed)
        return self._papers[code]

    def _parts_of(self, code: str) -> dict[str, PartMark]:
        if code not in self._parts:
            scanned, items = self.pile.fields(code), self.exam.items(code, self.pile.answers_in(code))
            self._parts[code] = {key: PartMark(code, item, scanned, self.pile) for key, item in items.items()}
        return self._parts[code]

    def supposing(self, entries: Sequence[Entry], mark: PartMark) -> PartMark:
        """As it would be if these were the only decisions on their subjects."""
        others = (each for each in self.decisions.entries if each.subject not in {chosen.subject for chosen in entries})
        return Marks(self.exam, self.scans, [*others, *entries]).paper(mark.code).parts[mark.key]

    def basis_of_total(self, code: str) -> Basis:
        """A total set by hand is a person's last word, until another sheet turns up or the key changes."""
        keys = " ".join(part.basis.key for part in self._parts_of(code).values())
        return Basis([scan.key for scan in self.pile.extras_of(code)], key=f"{zlib.crc32(keys.encode()):x}")

    def _troubles(self, code: str, whole: Judgement) -> list[str]:
        student = self.student(code)
        found = {
            "unnamed": not student and self.exam.record.has_students,
            "twice": len(self.roll.copies_of(student)) > 1,
            "differs": any(each.reason == "differs" and each.needs_person for each in self.pile.aside_of(code)),
            "was_absent": self.roll.was_absent(code),
            "late_sheet": not whole.is_empty and not {*self.basis_of_total(code).scans} <= {*whole.basis.scans},
            "new_key": not whole.is_empty and self.basis_of_total(code).key != whole.basis.key,
        }
        return [name for name, holds in found.items() if holds]

    @cached_property
    def disagreements(self) -> list[Disagreement]:
        return disagreements(self.decisions, self.scans)

    @cached_property
    def papers(self) -> list[Paper]:
        return [self.paper(code) for code in self.present]

    @cached_property
    def finished(self) -> list[Paper]:
        return [paper for paper in self.papers if not paper.pending]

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
