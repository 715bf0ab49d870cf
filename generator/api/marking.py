"""What the commands that follow the exam do, for programs. docs/api.md describes it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from socketserver import BaseServer

from generator.api.exams import OUTPUT, File, make_exam, range_problems
from generator.errors import InputError, refuse
from generator.exam.record.naming import nobody
from generator.exam.record.variants import file_name
from generator.marking import opening
from generator.marking.finding import codes_matching
from generator.marking.history.moves import report
from generator.marking.marks import Marks
from generator.marking.storage.store import STORE
from generator.marking.summaries import (
    EventJson,
    SheetJson,
    StudentJson,
    UnreadJson,
    event_json,
    sheets_json,
    students_json,
    unread_json,
)
from generator.marking.team import merging, sharing, tasks
from generator.running.workers import Progress, silent

MOST_POINTS = 10_000


@dataclass(frozen=True)
class Scanned:
    """`sheets` and `unread` are what `poda scan --json` prints. `labels` names each variant; `absent` have no page."""

    sheets: dict[str, SheetJson]
    unread: list[UnreadJson]
    labels: dict[str, str]
    absent: list[str]


@dataclass(frozen=True)
class Grades:
    """`students` is what `poda grades --json` prints, and `files` were written, relative to `out`."""

    out: Path
    students: dict[str, StudentJson]
    files: list[str]


@dataclass(frozen=True)
class MarkingPage:
    """`server` answers at `url` during its `serve_forever()`, until `shutdown()`."""

    url: str
    server: BaseServer


@dataclass(frozen=True)
class Shared:
    """`out` is the marker's folder. It has the exams with these `codes`, and these `parts` of each."""

    out: Path
    codes: list[str]
    parts: list[str]


@dataclass(frozen=True)
class Merged:
    """`added` counts the decisions and scans that were new, and `conflicts` all the disagreements left to settle."""

    added: int
    conflicts: int


def scan(
    folder: File,
    files: File | Sequence[File] = (),
    *,
    jobs: int = 1,
    author: str | None = None,
    progress: Progress = silent,
) -> Scanned:
    """Read scanned pages into the exam's folder. The result covers all that has been read so far."""
    from generator.marking.scans.batch import read_batch

    refuse(range_problems(("jobs", jobs, 1024)))
    ledger = opening.open_ledger(Path(folder), progress=progress)
    opening.refuse_markers_folder(ledger.store, "scan")
    refusals = read_batch(ledger, _paths(files), opening.author_at(ledger.store, author), jobs, progress)
    report(marks := ledger.marks(), ledger.events)
    opening.warn_of_copies(ledger)
    labels = {code: marks.label(code) for code in marks.exam.variants}
    without_pages = [seat.code for seat in marks.roll.seats if not seat.has_paper and seat.code not in marks.present]
    return Scanned(sheets_json(marks), unread_json(marks.pile.aside, refusals), labels, without_pages)


def mark(folder: File, *, port: int = 0, author: str | None = None, progress: Progress = silent) -> MarkingPage:
    """Get the marking page ready, on this port of the loopback address or on a free one."""
    from generator.marking.page.desk import Desk
    from generator.marking.page.server import page_server

    refuse(range_problems(("port", port or None, 65_535)))
    opening.warn_of_copies(ledger := opening.open_ledger(Path(folder), progress=progress))
    return MarkingPage(*page_server(Desk(ledger, opening.author_at(ledger.store, author)), port))


def share(
    folder: File,
    to: str,
    *,
    parts: str | Sequence[str] = (),
    groups: str | Sequence[str] = (),
    out: File | None = None,
    author: str | None = None,
    progress: Progress = silent,
) -> Shared:
    """Write a folder for another marker, with some parts, some groups, or everything."""
    who, ledger = opening.checked_name(to, "--to"), opening.open_ledger(Path(folder), progress=progress)
    opening.refuse_markers_folder(ledger.store, "share")
    opening.warn_of_copies(ledger)
    scope = tasks.scope_for(marks := ledger.marks(), who, _texts(parts), _texts(groups))
    own = Path(folder) if Path(folder).name not in ("", "..") else Path(folder).resolve()
    target = Path(out) if out else own.with_name(f"{own.name}-{file_name(who) or 'x'}")
    sharing.write_share(ledger, scope, target, opening.author_at(ledger.store, author))
    labels = dict.fromkeys(item.shown_label for key, item in marks.parts.items() if scope.has_part(key))
    return Shared(target, list(scope.codes), list(labels))


def merge(
    folder: File, sources: File | Sequence[File], *, author: str | None = None, progress: Progress = silent
) -> Merged:
    """Take in markers' folders, or copies of the store, in any order and any number of times."""
    ledger = opening.open_ledger(Path(folder), progress=progress)
    try:
        added = merging.merge(ledger, _paths(sources), opening.author_at(ledger.store, author))
    finally:
        report(marks := ledger.marks(), ledger.events)
    opening.warn_of_copies(ledger)
    return Merged(added, len(marks.disagreements))


def history(folder: File, who: str | None = None, *, progress: Progress = silent) -> list[EventJson]:
    """Every change to the class's exams or, by name, ID or code, to one student's; oldest first."""
    opening.warn_of_copies(ledger := opening.open_ledger(Path(folder), progress=progress))
    codes = ledger.exam.variants if who is None else _codes_of_one(ledger.marks(), who)
    return [event_json(each) for each in ledger.store.history() if each.code in codes]


def _codes_of_one(marks: Marks, who: str) -> list[str]:
    """The copy that they sat, and the one printed for them if it is another."""
    if not (codes := codes_matching(marks, who)):
        raise InputError(nobody(who, map(marks.student, marks.exam.variants)))
    people = [{marks.student(code), marks.exam.variants[code].student} - {None} for code in codes]
    if len(codes) > 1 and not set.intersection(*people):
        raise InputError(f"'{who}' may be {' or '.join(map(marks.label, codes[:8]))}; give the code")
    return codes


def make_grades(
    folder: File,
    *,
    worksheet: File | None = None,
    out_of: float | None = None,
    jobs: int = 1,
    progress: Progress = silent,
) -> Grades:
    """Write the marks, the report and the returned exams; with Moodle's grading `worksheet`, the files to upload."""
    from generator.marking.grades.writing import write_grades

    refuse(range_problems(("jobs", jobs, 1024)))
    if out_of is not None and not 0 < out_of <= MOST_POINTS:
        raise InputError(f"--out-of: {out_of:g} is out of range; give the gradebook item's maximum, such as 100")
    opening.warn_of_copies(ledger := opening.open_ledger(Path(folder), progress=progress))
    if ledger.exam.is_partial:
        opening.refuse_markers_folder(ledger.store, "grades")
    files = write_grades(
        marks := ledger.marks(), None if worksheet is None else Path(worksheet), out_of, jobs, progress
    )
    return Grades(Path(folder), students_json(marks), files)


def _paths(files: File | Sequence[File]) -> list[Path]:
    return [Path(each) for each in ([files] if isinstance(files, File) else files)]


def _texts(given: str | Sequence[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(map(str, given))


def make_demo(out: File | None = None, *, jobs: int = 1, progress: Progress = silent) -> Grades:
    """A simulated class's exam: printed, sat, scanned and mostly marked. Run again, it keeps the marks given since."""
    from generator.marking.demo import classroom

    folder = Path(out or OUTPUT / "demo")
    if not (roster := folder / "clase-simulada.csv").exists():
        if folder.exists() and (folder.is_file() or any(folder.iterdir())):
            raise InputError(f"--out: {folder} is in use; give the demonstration a folder of its own")
        folder.mkdir(parents=True, exist_ok=True)
        roster.write_text(classroom.ROSTER, encoding="utf-8")
    if not (folder / STORE).exists():
        make_exam(classroom.EXAM, roster=roster, seed="clase-simulada", out=folder, jobs=jobs, progress=progress)
        scan(folder, classroom.sit_exam(folder, jobs, progress), jobs=jobs, author=classroom.MARKER, progress=progress)
        classroom.mark_most(folder)
    return make_grades(folder, jobs=jobs, progress=progress)
