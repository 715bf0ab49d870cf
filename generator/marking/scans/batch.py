"""Reading a batch of files into an exam's store. What was read before is not read again."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.errors import InputError, log
from generator.exam.record.layout import LAYOUT, Layout, read_layouts
from generator.exam.record.page_codes import PageCode
from generator.files.text import visible
from generator.marking.ledger import Ledger
from generator.marking.recorded import RecordedExam
from generator.marking.scans.reading import Original, is_unchecked, read_page
from generator.marking.scans.sources import Source, files_in, open_source, pictures
from generator.marking.storage.rows import Problem, Reading, Scan, now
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
    sources, refusals = _sources(paths)
    ledger.begin()
    store.keep_layouts(layouts)
    del layouts
    scans = store.scans()
    tasks = list(_tasks(sources, scans))
    exam = _Exam(store, ledger.exam.mark, _originals(ledger.exam) if tasks else {})
    before = {(scan.source, scan.number): scan for scan in scans if is_unchecked(scan.reading)}
    unchecked: list[str] = []
    done, total = 0, sum(len(numbers) for _, numbers in tasks)
    progress("Reading", done, total)
    with python_workers(jobs, total) as workers:
        for (source, numbers), pages in zip(tasks, workers.map(partial(_read, exam), tasks), strict=True):
            name = visible(source.path.name)
            time, read = now(), []
            for number, (reading, jpeg) in zip(numbers, pages, strict=True):
                scan = Scan(0, source.checksum, number, name, reading, time, author)
                if not (earlier := before.get((source.checksum, number))):
                    read.append((scan, jpeg))
                elif not is_unchecked(reading):
                    read.append((earlier._replace(reading=reading), jpeg))
            if read:
                store.add_scans(read)
            unchecked += [reading.code for reading, _ in pages if is_unchecked(reading)]
            progress("Reading", done := done + len(numbers), total)
    if unchecked:
        _warn_of_unchecked(ledger.exam.variants[unchecked[0]].files["exam"], len(unchecked))
    return refusals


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


def _sources(paths: Sequence[Path]) -> tuple[list[Source], list[Refusal]]:
    sources: dict[str, Source] = {}
    errors: dict[Path, str] = {}
    for path in files_in(paths):
        try:
            source = open_source(path)
            sources.setdefault(source.checksum, source)
        except InputError as error:
            errors[path] = str(error)
    if paths and not sources:
        raise InputError(*errors.values() or [f"{paths[0]}: it holds no PDF, TIFF, JPEG or PNG"])
    for error_text in errors.values():
        log.warning(error_text)
    refusals = [Refusal(visible(path.name), text.removeprefix(f"{path}: ")) for path, text in errors.items()]
    return list(sources.values()), refusals


def _tasks(sources: Sequence[Source], scans: Sequence[Scan]) -> Iterator[tuple[Source, list[int]]]:
    final = (each for each in scans if each.reading.problem not in WORTH_RETRYING and not is_unchecked(each.reading))
    read = {(each.source, each.number) for each in final}
    for source in sources:
        numbers = [number for number in range(1, source.pages + 1) if (source.checksum, number) not in read]
        for start in range(0, len(numbers), PAGES_PER_TASK):
            yield source, numbers[start : start + PAGES_PER_TASK]


def _read(exam: _Exam, task: tuple[Source, list[int]]) -> list[tuple[Reading, bytes]]:
    return [read_page(picture, exam.layout_of, exam.originals) for picture in pictures(task[0].path, task[1])]
