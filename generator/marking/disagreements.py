"""Decisions on one thing of which neither author saw the other's."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.marking.decisions import Decisions, verdict
from generator.marking.parts import PartMark
from generator.marking.storage.rows import Entry, Scan, Subject


class Disagreement(NamedTuple):
    """All that is disputed in one student's part is one disagreement, `about` their code and that part.

    `heads` has, for each subject, the entries that differ. `codes` are the exams that they name.
    """

    about: tuple[str, ...]
    heads: Mapping[Subject, Sequence[Entry]]
    codes: frozenset[str]

    @property
    def subject(self) -> Subject:
        return next(iter(self.heads))

    @property
    def id(self) -> str:
        """It changes if one more opinion arrives."""
        return "-".join(sorted(entry.id for entries in self.heads.values() for entry in entries))

    @property
    def sides(self) -> list[list[Entry]]:
        """Each has an entry for every subject, and as far as possible one author's."""
        count = max(map(len, self.heads.values()))
        return [[entries[min(side, len(entries) - 1)] for entries in self.heads.values()] for side in range(count)]

    def bears_on(self, code: str, parts: Mapping[str, PartMark], decisions: Decisions) -> bool:
        kind, _, part, name = self.subject
        if self.codes or kind in ("page", "task"):
            return code in self.codes
        if kind == "rubric":
            given = decisions.of(Subject("mark", code, part))
            return bool(given) and (name in given["items"] or any(each.is_written for each in parts[part].custom_items))
        return not part or part in parts


def _about(subject: Subject) -> tuple[str, ...]:
    """The boxes and cells of a field make one answer, which a mix of two people's readings could garble."""
    if subject.kind == "box":
        return subject._replace(name=subject.name.rpartition(".")[0])
    return subject[1:3] if subject.code and subject.part else subject


def disagreements(decisions: Decisions, scans: Sequence[Scan]) -> list[Disagreement]:
    grouped: dict[tuple[str, ...], dict[Subject, list[Entry]]] = defaultdict(dict)
    for subject in sorted(each for each in decisions.disputed if each.kind != "task"):
        distinct = {repr(verdict(entry)): entry for entry in decisions.heads(subject)}
        grouped[_about(subject)][subject] = sorted(
            distinct.values(), key=lambda entry: (entry.author, entry.time, entry.id)
        )
    printed = {scan.key: scan.reading.code for scan in scans} if grouped else {}

    def codes(heads: Mapping[Subject, Sequence[Entry]]) -> frozenset[str]:
        pages = {printed.get(subject.name, "") for subject in heads if subject.kind == "page"}
        return frozenset(pages.union(*(entry.codes for entries in heads.values() for entry in entries)) - {""})

    return [Disagreement(about, heads, codes(heads)) for about, heads in grouped.items()]
