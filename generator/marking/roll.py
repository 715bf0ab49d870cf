"""Who sat which copy. Everyone on the list has a paper, is absent by a person's word, or is not yet seen."""

import zlib
from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from generator.exam.roster.students import Student
from generator.files.data import Json
from generator.marking.pile import ScannedPile
from generator.marking.storage.rows import Subject


class Seat(NamedTuple):
    """A line of the class's grades. Without a paper, `code` is that of the copy printed for the student."""

    code: str
    student: Student | None
    has_paper: bool


def picked(code: str, student: Student) -> Json:
    """What is stored for a student of the list. It follows corrections to the list, by the code of their own copy."""
    return {**student._asdict(), "code": code}


class Roll:
    def __init__(self, pile: ScannedPile) -> None:
        self._pile, self._decisions, self._variants = pile, pile.decisions, pile.exam.variants
        self._has_list = pile.exam.record.has_students

    def student(self, code: str) -> Student | None:
        """The one that a person has named, or else the one that it was printed for."""
        if not (named := self._decisions.of(Subject("student", code))):
            return self._variants[code].student
        listed = self._variants.get(named.get("code"))
        return (listed and listed.student) or Student(**{key: each for key, each in named.items() if key != "code"})

    def is_borrowed(self, code: str) -> bool:
        """Whether it was sat by someone other than the student that it was printed for."""
        printed_for, student = self._variants[code].student, self.student(code)
        return bool(printed_for and student and printed_for.key != student.key)

    def evidence(self, code: str) -> set[str]:
        """The scans and marks which show that someone sat this copy."""
        return {*self._pile.evidence(code), *(entry.id for entry in self._decisions.marks_on(code))}

    def evidence_mark(self, code: str) -> str:
        """A page sends it back with an absence, to show what it was drawn from."""
        return f"{zlib.crc32(' '.join(sorted(self.evidence(code))).encode()):x}"

    def absence(self, code: str) -> Json:
        """What is stored when a person says that its student did not come. It covers only what they can see now."""
        return {"is_absent": True, "basis": sorted(self.evidence(code))}

    def _covers(self, code: str) -> bool | None:
        """Whether the absence of its student covers all that there is of this copy; None if nobody said so."""
        said = self._decisions.of(Subject("absent", code))
        return (self.is_borrowed(code) or self.evidence(code) <= {*said["basis"]}) if said else None

    def is_absent(self, code: str) -> bool:
        """Of the student that it was printed for."""
        return self._covers(code) is True

    def was_absent(self, code: str) -> bool:
        """Said to be so, before scans or marks that say otherwise."""
        return self._covers(code) is False

    def has_paper(self, code: str) -> bool:
        if self.is_absent(code) and not self.is_borrowed(code):
            return False
        return bool(self.evidence(code) or self._decisions.of(Subject("student", code)))

    @cached_property
    def present(self) -> list[str]:
        """The copies that someone sat, in the order of the class list."""
        return list(filter(self.has_paper, self._variants))

    @cached_property
    def _copies(self) -> dict[str, list[str]]:
        copies = defaultdict(list)
        for code in self.present:
            if student := self.student(code):
                copies[student.key].append(code)
        return copies

    def copies_of(self, student: Student | None) -> list[str]:
        return self._copies.get(student.key, []) if student else []

    @cached_property
    def seats(self) -> list[Seat]:
        """Without unused spare copies."""
        present, seats = {*self.present}, []
        for code, variant in self._variants.items():
            student = variant.student if self.is_borrowed(code) else self.student(code)
            is_listed = bool(student) or not self._has_list
            if is_listed and not self.copies_of(student) and (student or code not in present):
                seats.append(Seat(code, student, False))
            if code in present:
                seats.append(Seat(code, self.student(code), True))
        return seats

    @cached_property
    def absent(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.has_paper and self.is_absent(seat.code)]

    @cached_property
    def unseen(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.has_paper and not self.is_absent(seat.code)]
