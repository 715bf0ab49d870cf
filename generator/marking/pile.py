"""The scanned pile, sorted: each student's pages, what their boxes say, and what is set aside."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from generator.exam.record.layout import Layout, PrintedBox, PrintedCell
from generator.marking.decisions import Decisions
from generator.marking.places import has_writing, room_for, statement_of
from generator.marking.recorded import RecordedExam
from generator.marking.spots import ScannedField, SeenSpot
from generator.marking.storage.rows import IF_COSTLY, Doubt, Problem, Reading, Scan, Subject
from generator.model.exercise import Item
from generator.model.options import Answers

Reason = Problem | Literal["doubled", "differs", "discarded", "rescanned"]
CURED_BY_A_RESCAN = ("dithered", "few_codes", "no_boxes")


class Aside(NamedTuple):
    """A page that is not read for anyone. A person may discard it, or give it to an `owner` as an extra sheet."""

    scan: Scan
    reason: Reason
    owner: str = ""
    is_discarded: bool = False

    @property
    def needs_person(self) -> bool:
        return not self.owner and not self.is_discarded and self.reason not in ("blank", "doubled", "rescanned")

    @property
    def code(self) -> str:
        """Of the exam that it is, or may be, a page of."""
        return self.owner or ("" if self.reason == "other_exam" else self.scan.reading.code)


def page_subject(scan: Scan) -> Subject:
    return Subject("page", name=scan.key)


def _inked(reading: Reading) -> set[str]:
    unsure = (spot for spot, doubt in _doubts(reading).items() if doubt != "hidden")
    return {*reading.marked, *reading.written, *unsure}


def _doubts(reading: Reading) -> dict[str, Doubt]:
    """Of what its boxes and cells hold."""
    return {spot: doubt for spot, doubt in reading.doubtful if doubt not in IF_COSTLY}


def _says_the_same(first: Reading, second: Reading) -> bool:
    """Wherever both are sure, and the second shows no ink that the first lost."""
    unsure, (one, other) = (
        {*_doubts(first), *_doubts(second)},
        ({**dict.fromkeys(each.marked, "×"), **each.written} for each in (first, second)),
    )
    return {spot for spot, _ in one.items() ^ other.items()} <= unsure and _inked(second) <= {*one, *_doubts(first)}


class ScannedPile:
    """Of two scans of a page the first counts, unless it is discarded or the second has writing and it has less."""

    def __init__(self, exam: RecordedExam, scans: Sequence[Scan], decisions: Decisions) -> None:
        self.exam, self.decisions = exam, decisions
        self.pages: dict[str, dict[int, Scan]] = defaultdict(dict)
        self._reasons: dict[str, Reason] = {}
        for scan in scans:
            if scan.reading.problem or scan.reading.code not in exam.variants:
                self._reasons[scan.key] = scan.reading.problem or "other_exam"
            elif self._fate(scan).get("discard"):
                self._reasons[scan.key] = "discarded"
            else:
                self._place(scan)
        self.aside = [self._aside(scan) for scan in scans if scan.key in self._reasons]

    def _fate(self, scan: Scan) -> dict[str, str]:
        return self.decisions.of(page_subject(scan)) or {}

    def _place(self, scan: Scan) -> None:
        if rivals := self.rivals(scan):
            is_fuller, reason = self._compared(scan, rivals)
            loser = rivals[0] if is_fuller else scan
            self._reasons[loser.key] = reason
            if loser is scan:
                return
        self.pages[scan.reading.code][scan.reading.page] = scan

    def _compared(self, scan: Scan, rivals: Sequence[Scan]) -> tuple[bool, Reason]:
        """Whether it takes its rival's place, and why the one that does not count is set aside."""
        this, first = scan.reading, rivals[0].reading
        if this.printing != first.printing:
            return False, "differs"
        is_same = _says_the_same(first, this)
        if self.boxes(scan) and self.layout(scan).answers == "sheet":
            return (False, "doubled") if is_same else (not _inked(first), "differs")
        adds, lacks = self.exam.adds_ink(scan, rivals[0]), self.exam.adds_ink(rivals[0], scan)
        is_unused = not is_same and not (_inked(first) and _inked(this)) and adds != lacks
        return adds and not lacks, "differs" if (adds and lacks) or not (is_same or is_unused) else "doubled"

    def _aside(self, scan: Scan) -> Aside:
        fate, reason = self._fate(scan), self._reasons[scan.key]
        if reason in CURED_BY_A_RESCAN and self._is_rescanned(scan):
            reason = "rescanned"
        return Aside(scan, reason, fate.get("code", ""), bool(fate.get("discard")))

    def _is_rescanned(self, failed: Scan) -> bool:
        """An empty answer sheet may be the unused copy, and so says nothing of the one that could not be read."""
        good = self.pages.get(failed.reading.code, {}).get(failed.reading.page)
        is_later = good is not None and (good.time, good.number) > (failed.time, failed.number)
        return good is not None and is_later and bool(_inked(good.reading) or not self.spots(good))

    def rivals(self, scan: Scan) -> list[Scan]:
        """The pages in use that have its number or, being of another printing, ask for the same fields."""

        def is_rival(other: Scan) -> bool:
            if other.reading.page == scan.reading.page or other.reading.printing == scan.reading.printing:
                return other.reading.page == scan.reading.page
            return bool({spot.field for spot in self.spots(scan)} & {spot.field for spot in self.spots(other)})

        return list(filter(is_rival, self.scans_of(scan.reading.code)))

    def scans_of(self, code: str) -> list[Scan]:
        return [scan for _, scan in sorted(self.pages.get(code, {}).items())]

    @cached_property
    def _aside_by_code(self) -> dict[str, list[Aside]]:
        by_code = defaultdict(list)
        for each in self.aside:
            by_code[each.code].append(each)
        return by_code

    def aside_of(self, code: str) -> list[Aside]:
        return self._aside_by_code.get(code, [])

    def extras_of(self, code: str) -> list[Scan]:
        return [each.scan for each in self.aside_of(code) if each.owner]

    def evidence(self, code: str) -> list[str]:
        """The keys of the scans which show that someone sat this copy."""
        others = (each.scan for each in self.aside_of(code) if each.owner or each.needs_person)
        return [scan.key for scan in (*self.scans_of(code), *others)]

    def working_pages(self, code: str, item: Item) -> list[Scan]:
        """Those with its room or its exercise's statement, whose figure students also write on."""

        def holds_it(scan: Scan) -> bool:
            places = (*room_for(self.layout(scan), item), *statement_of(self.layout(scan), item))
            return any(place.page == scan.reading.page for place in places)

        return list(filter(holds_it, self.scans_of(code)))

    def layout(self, scan: Scan) -> Layout:
        return self.exam.layout(scan.reading.code, scan.reading.printing)

    def boxes(self, scan: Scan) -> list[PrintedBox]:
        return self.layout(scan).boxes_by_page.get(scan.reading.page, [])

    def spots(self, scan: Scan) -> list[PrintedCell | PrintedBox]:
        return [*self.layout(scan).cells_by_page.get(scan.reading.page, []), *self.boxes(scan)]

    def fields(self, code: str) -> dict[str, ScannedField]:
        """By name, those whose boxes and cells have all been scanned."""
        scanned = {(scan.reading.printing, scan.reading.page): scan for scan in self.scans_of(code)}
        notable, fields = self._notable(code), {}
        for printing in {printing for printing, _ in scanned}:
            for name, field in self.exam.layout(code, printing).fields.items():
                if all((printing, page) in scanned for page in field.pages):
                    pages = [scanned[printing, page] for page in sorted(field.pages)]
                    fields[name] = ScannedField(field, notable[printing, name], pages)
        return fields

    def seen_spots(self, code: str) -> list[SeenSpot]:
        return [spot for field in self._notable(code).values() for spot in field.values()]

    def _notable(self, code: str) -> dict[tuple[str, str], dict[str, SeenSpot]]:
        """By printing and field. What a person has settled stays so, even if the scan that counts now has no doubt."""
        settled = self.decisions.by_name("box", code)
        found: dict[tuple[str, str], dict[str, SeenSpot]] = defaultdict(dict)
        for scan in self.scans_of(code):
            printing, marked, doubts = scan.reading.printing, {*scan.reading.marked}, defaultdict(list)
            for name, doubt in scan.reading.doubtful:
                doubts[name].append(doubt)
            for spot in self.spots(scan):
                decided, own = settled.get(f"{printing} {spot.id}"), found[printing, spot.field]
                if (
                    isinstance(spot, PrintedCell)
                    or not own
                    or spot.id in marked
                    or spot.id in doubts
                    or decided is not None
                ):
                    own[spot.id] = SeenSpot(scan, spot, doubts.get(spot.id, ()), decided)
        return found

    def may_have_written(self, code: str, item: Item) -> bool:
        """Whether there is writing on its room or its figure or, if the answer sheet is empty, there may be."""
        if pages := self.working_pages(code, item):
            return any(has_writing(self.layout(scan), scan.reading, item) for scan in pages)
        return not any(_inked(scan.reading) for scan in self.scans_of(code))

    def answers_in(self, code: str) -> Answers | None:
        """As this copy was printed, which may not be as the exam now is."""
        return next((self.layout(scan).answers for scan in self.scans_of(code)), None)

    @cached_property
    def has_whole_exams(self) -> bool:
        """Whether most students' questions were scanned too, and not just their answer sheets."""
        return 2 * sum(map(self._has_questions, self.pages)) > len(self.pages)

    def _has_questions(self, code: str) -> bool:
        return self.answers_in(code) == "beside" or any(
            not self.boxes(scan) and scan.reading.page not in self.layout(scan).spare_pages
            for scan in self.scans_of(code)
        )

    def is_on_screen(self, code: str) -> bool:
        """Whether this exam's working is marked from its scans, and not from the paper."""
        return code in self.pages and (self.has_whole_exams or self._has_questions(code))

    def missing(self, code: str) -> list[int]:
        """Pages that ask nothing are never missed, since scanners may skip them."""
        if not (scans := self.scans_of(code)):
            return []
        layout = self.layout(scans[0])
        wanted = range(1, layout.pages + 1) if self.is_on_screen(code) else sorted(layout.boxes_by_page)
        return [page for page in wanted if page not in self.pages[code] and page not in layout.spare_pages]
