"""Reading a batch of files into an exam's store. What was read before is not read again."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image

from generator.errors import InputError, log
from generator.exam.record.layout import LAYOUT, Layout, read_layouts
from generator.exam.record.page_codes import PageCode
from generator.files.text import visible
from generator.marking.ledger import Ledger
from generator.marking.recorded import RecordedExam
from generator.marking.scans.gathering import TAKEN, files_in
from generator.marking.scans.reading import Original, Read, is_unchecked, read_pages
from generator.marking.scans.sources import LONG_SIDE, Source, open_source, pictures
from generator.marking.storage.rows import Problem, Scan, now
from generator.marking.storage.store import Store
from generator.running.workers import Progress, python_workers

PAGES_PER_TASK = 6
# Putting the right exam.json or layout.json back may cure these.
WORTH_RETRYING = ("no_layout", "other_exam")


class Refusal(NamedTuple):
    file: str
    reason: str


class _Exam(NamedTuple):
    """What a worker needs to know of it."""

    store: Store
    mark: str
    originals: Mapping[str, Original]

    def layout_of(self, code: PageCode) -> Layout | Problem:
        if code.exam != self.mark or code.variant not in self.originals:
            return "other_exam"
        return stored.layout() if (stored := self.store.layout(code.variant, code.printing)) else "no_layout"


def read_batch(ledger: Ledger, paths: Sequence[Path], author: str, jobs: int, progress: Progress) -> list[Refusal]:
    """Returns the files that cannot be opened, unless none can."""
    folder, store = ledger.folder, ledger.store
    if not (layouts := read_layouts(folder)) and not store.printings():
        remedy = "for an exam printed without page codes, use 'poda mark' and type each code"
        raise InputError(f"{folder} has no {LAYOUT}, which 'poda exam' writes with scan = true; {remedy}")
    with TemporaryDirectory(prefix="poda-") as scratch:
        sources, refusals = _sources(paths, Path(scratch))
        ledger.begin()
        store.keep_layouts(layouts)
        del layouts
        _read_sources(ledger, sources, author, jobs, progress)
    return refusals


def _read_sources(ledger: Ledger, sources: Sequence[Source], author: str, jobs: int, progress: Progress) -> None:
    before = {(scan.source, scan.number): scan for scan in ledger.store.scans()}
    tasks = list(_tasks(sources, before))
    exam = _Exam(ledger.store, ledger.exam.mark, _originals(ledger.exam) if tasks else {})
    unchecked: list[str] = []
    done, total = 0, sum(len(numbers) for _, numbers in tasks)
    progress("Reading", done, total)
    with python_workers(jobs, total) as workers:
        for (source, numbers), pages in zip(tasks, workers.map(partial(_read, exam), tasks), strict=True):
            time = now()
            read = [
                (_to_keep(Scan(0, half, number, source.name, reading, time, author), before), jpeg)
                for number, halves in zip(numbers, pages, strict=True)
                for half, (reading, jpeg) in zip(_halves(source), halves, strict=False)
            ]
            if kept := [(scan, jpeg) for scan, jpeg in read if scan]:
                ledger.store.add_scans(kept)
            unchecked += [reading.code for reading, _ in chain(*pages) if is_unchecked(reading)]
            progress("Reading", done := done + len(numbers), total)
    if unchecked:
        _warn_of_unchecked(ledger.exam.variants[unchecked[0]].files["exam"], len(unchecked))


def _halves(source: Source) -> tuple[str, str]:
    """The second of two pages side by side is stored as if from another file, under the same name and number."""
    return source.checksum, source.checksum[::-1]


def _to_keep(scan: Scan, before: Mapping[tuple[str, int], Scan]) -> Scan | None:
    """A page that is read again keeps its turn, unless it had been set aside."""
    earlier = before.get((scan.source, scan.number))
    if earlier is None or earlier.reading.problem in WORTH_RETRYING:
        return scan
    is_better = is_unchecked(earlier.reading) and not is_unchecked(scan.reading)
    return earlier._replace(reading=scan.reading) if is_better else None


def _originals(exam: RecordedExam) -> dict[str, Original]:
    def on_figures(code: str) -> set[str]:
        items = exam.items(code).values() if exam.record.exam.printing.answers_in == "beside" else ()
        return {f"{item.label}.{name}" for item in items if item.place == "form" for name in item.placed}

    return {code: Original(exam.folder / each.files["exam"], on_figures(code)) for code, each in exam.variants.items()}


def _warn_of_unchecked(file: str, pages: int) -> None:
    log.warning(
        f"{pages:,} of the pages could not be compared with what was printed, so 'poda mark' will show you every "
        f"answer on them that loses points: files such as {file} are missing, or of another printing; "
        "put back the ones that were printed, and then scan the same files again"
    )


def _sources(paths: Sequence[Path], scratch: Path) -> tuple[list[Source], list[Refusal]]:
    sources: dict[str, Source] = {}
    refusals: dict[str, Refusal] = {}
    for given in files_in(paths, scratch):
        try:
            source = open_source(given)
            sources.setdefault(source.checksum, source)
        except InputError as error:
            refusals[given.place] = Refusal(visible(given.name), str(error))
    messages = [f"{place}: {each.reason}" for place, each in refusals.items()]
    if paths and not sources:
        raise InputError(*messages or [f"{paths[0]}: it holds no {TAKEN}"])
    for message in messages:
        log.warning(message)
    return list(sources.values()), list(refusals.values())


def _tasks(sources: Sequence[Source], before: Mapping[tuple[str, int], Scan]) -> Iterator[tuple[Source, list[int]]]:
    def is_settled(source: Source, number: int) -> bool:
        readings = [before[half, number].reading for half in _halves(source) if (half, number) in before]
        return bool(readings) and not any(each.problem in WORTH_RETRYING or is_unchecked(each) for each in readings)

    for source in sources:
        numbers = [number for number in range(1, source.pages + 1) if not is_settled(source, number)]
        for start in range(0, len(numbers), PAGES_PER_TASK):
            yield source, numbers[start : start + PAGES_PER_TASK]


def _read(exam: _Exam, task: tuple[Source, list[int]]) -> list[list[Read]]:
    source, numbers = task
    return [
        read_pages(picture, partial(_sharper, source, number), exam.layout_of, exam.originals)
        for number, picture in zip(numbers, pictures(source.path, numbers), strict=True)
    ]


def _sharper(source: Source, number: int) -> Image.Image | None:
    return pictures(source.path, [number], round(LONG_SIDE * 2**0.5))[0]
