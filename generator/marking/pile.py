"""The scanned pile, sorted: each student's pages, what their boxes say, and what is set aside."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from generator.exam.layout import Layout, PrintedBox
from generator.marking.decisions import Decisions
from generator.marking.recorded import RecordedExam
from generator.marking.store import Doubt, Problem, Scan, Subject
from generator.model.boxes import Box

Reason = Problem | Literal["doubled", "differs", "discarded"]


class Aside(NamedTuple):
    """A page that is not read for anyone. A person may discard it, or give it to an `owner` as an extra sheet."""

    scan: Scan
    reason: Reason
    owner: str = ""
    is_discarded: bool = False

    @property
    def needs_person(self) -> bool:
        return not self.owner and not self.is_discarded and self.reason not in ("blank", "doubled")


class DoubtfulBox(NamedTuple):
    """`is_marked` is None until a person says."""

    scan: Scan
    box: PrintedBox
    doubt: Doubt
    is_marked: bool | None

    @property
    def subject(self) -> Subject:
        return box_subject(self.scan, self.box.id)


class ScannedField(NamedTuple):
    offered: Collection[Box]
    ticks: frozenset[Box]
    doubts: int


def box_subject(scan: Scan, box: str) -> Subject:
    """It holds for any scan of that paper."""
    return Subject("box", scan.reading.code, "", f"{scan.reading.printing} {box}")


class Pile:
    """Of two scans of a page the first counts, unless it is discarded."""

    def __init__(self, exam: RecordedExam, scans: Sequence[Scan], decisions: Decisions) -> None:
        self.exam, self.decisions = exam, decisions
        self.pages: dict[str, dict[int, Scan]] = defaultdict(dict)
        self.aside: list[Aside] = []
        for scan in scans:
            decision = decisions.of(Subject("page", name=str(scan.id))) or {}
            if reason := scan.reading.problem or ("discarded" if decision.get("discard") else self._clash(scan)):
                self.aside.append(Aside(scan, reason, decision.get("code", ""), bool(decision.get("discard"))))
            else:
                self.pages[scan.reading.code][scan.reading.page] = scan

    def _clash(self, scan: Scan) -> Reason:
        if not (rivals := self.rivals(scan)):
            return ""
        this, first = scan.reading, rivals[0].reading
        unsure = {box for box, _ in (*this.doubtful, *first.doubtful)}
        return (
            "doubled" if this.printing == first.printing and {*this.marked} ^ {*first.marked} <= unsure else "differs"
        )

    def rivals(self, scan: Scan) -> list[Scan]:
        """The pages in use that have its number or, being of another printing, ask for the same fields."""

        def is_rival(other: Scan) -> bool:
            if other.reading.page == scan.reading.page or other.reading.printing == scan.reading.printing:
                return other.reading.page == scan.reading.page
            return bool({box.field for box in self.boxes(scan)} & {box.field for box in self.boxes(other)})

        return list(filter(is_rival, self.scans_of(scan.reading.code)))

    def scans_of(self, code: str) -> list[Scan]:
        return [scan for _, scan in sorted(self.pages.get(code, {}).items())]

    def extras_of(self, code: str) -> list[Scan]:
        return [each.scan for each in self.aside if each.owner == code]

    @cached_property
    def codes(self) -> set[str]:
        return {*self.pages, *(each.owner for each in self.aside if each.owner)}

    def layout(self, scan: Scan) -> Layout:
        return self.exam.layout(scan.reading.code, scan.reading.printing)

    def boxes(self, scan: Scan) -> list[PrintedBox]:
        return self.layout(scan).boxes_by_page.get(scan.reading.page, [])

    def doubtful(self, code: str) -> Iterator[DoubtfulBox]:
        for scan in self.scans_of(code):
            doubts = dict(scan.reading.doubtful)
            for box in (box for box in (self.boxes(scan) if doubts else ()) if box.id in doubts):
                yield DoubtfulBox(scan, box, doubts[box.id], self.decisions.of(box_subject(scan, box.id)))

    def marked(self, code: str) -> set[str]:
        """As read, and as a person has settled the doubtful ones."""
        read = {box for scan in self.scans_of(code) for box in scan.reading.marked}
        return read | {each.box.id for each in self.doubtful(code) if each.is_marked}

    def fields(self, code: str) -> dict[str, ScannedField]:
        """By name, those whose boxes have all been scanned."""
        marked, fields = self.marked(code), {}
        unsettled = [each.box.field for each in self.doubtful(code) if each.is_marked is None]
        scanned = {(scan.reading.printing, scan.reading.page) for scan in self.scans_of(code)}
        for printing in {printing for printing, _ in scanned}:
            for name, field in self.exam.layout(code, printing).fields.items():
                if all((printing, page) in scanned for page in field.pages):
                    ticks = frozenset(field.boxes[box] for box in field.boxes.keys() & marked)
                    fields[name] = ScannedField(field.boxes.values(), ticks, unsettled.count(name))
        return fields

    @cached_property
    def has_whole_exams(self) -> bool:
        """Whether most students' questions were scanned too, and not just their answer sheets."""
        return 2 * sum(map(self._has_questions, self.pages)) > len(self.pages)

    def _has_questions(self, code: str) -> bool:
        return any(
            not self.boxes(scan) and scan.reading.page not in self.layout(scan).spare_pages
            for scan in self.scans_of(code)
        )

    def missing(self, code: str) -> list[int]:
        """Pages that ask nothing are never missed, since scanners may skip them."""
        if not (scans := self.scans_of(code)):
            return []
        layout = self.layout(scans[0])
        is_whole = self.has_whole_exams or self._has_questions(code)
        wanted = range(1, layout.pages + 1) if is_whole else sorted(layout.boxes_by_page)
        return [page for page in wanted if page not in self.pages[code] and page not in layout.spare_pages]
