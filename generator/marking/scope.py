"""The piece of an exam that one marker has been given."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.marking.storage.rows import Subject

# In a marker's record. The real one would let them draw a resit's exercises.
NO_SEED = "withheld"


class Scope(NamedTuple):
    """`codes` are the exams that `who` has. With no `parts` they have every part; with no `groups`, every group."""

    who: str
    codes: Sequence[str]
    parts: Sequence[str] = ()
    groups: Sequence[str] = ()

    @property
    def is_partial(self) -> bool:
        return bool(self.parts or self.groups)

    def has_part(self, part: str) -> bool:
        return not self.parts or part in self.parts

    def holds(self, subject: Subject) -> bool:
        """Whoever marks by parts is not told whose an exam is, nor anything else about it as a whole."""
        if subject.kind == "task" or (subject.code and subject.code not in self.codes):
            return False
        if subject.part:
            return self.has_part(subject.part)
        return not self.parts or subject.kind not in ("student", "absent", "mark")

    def allows(self, subject: Subject) -> bool:
        """Rubrics are anyone's to change. What rules on the exam itself is left to whoever has all of it."""
        is_ruling = subject.kind in ("weight", "question", "erratum", "page") or subject == Subject("share")
        return self.holds(subject) and not (is_ruling and self.is_partial)
