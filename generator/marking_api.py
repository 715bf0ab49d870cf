"""What the commands that follow the exam do, for programs. docs/api.md describes it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from socketserver import BaseServer

from generator.api import OUTPUT, File, make_exam, range_problems
from generator.errors import InputError, refuse
from generator.marking.marks import Marks
from generator.marking.recorded import RecordedExam
from generator.marking.summaries import (
    SheetJson,
    StudentJson,
    UnreadJson,
    sheets_json,
    students_json,
    unread_json,
)
from generator.render.workers import Progress, silent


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


def scan(folder: File, files: File | Sequence[File] = (), *, jobs: int = 1, progress: Progress = silent) -> Scanned:
    """Read scanned pages into the exam's folder. The result covers all that has been read so far."""
    from generator.marking.scans.batch import read_batch

    refuse(range_problems(("jobs", jobs, 1024)))
    exam, paths = RecordedExam(Path(folder)), [Path(each) for each in ([files] if isinstance(files, File) else files)]
    refusals = read_batch(exam.folder, exam.record, paths, jobs, progress)
    marks = Marks(exam)
    labels = {code: marks.label(code) for code in exam.variants}
    return Scanned(sheets_json(marks), unread_json(marks.pile.aside, refusals), labels, marks.absent)


def mark(folder: File, *, port: int = 0, progress: Progress = silent) -> MarkingPage:
    """Get the marking page ready, on this port of the loopback address or on a free one."""
    from generator.marking.page.server import page_server

    refuse(range_problems(("port", port or None, 65_535)))
    return MarkingPage(*page_server(Path(folder), port, progress))


def make_grades(folder: File, *, worksheet: File | None = None, jobs: int = 1, progress: Progress = silent) -> Grades:
    """Write the marks, the report and the returned exams; with Moodle's grading `worksheet`, the files to upload."""
    from generator.marking.grades.writing import write_grades

    refuse(range_problems(("jobs", jobs, 1024)))
    marks = Marks(RecordedExam(Path(folder)))
    files = write_grades(marks, None if worksheet is None else Path(worksheet), jobs, progress)
    return Grades(Path(folder), students_json(marks), files)


def make_demo(out: File | None = None, *, jobs: int = 1, progress: Progress = silent) -> Grades:
    """A simulated class's exam: printed, sat, scanned and mostly marked. Run again, it keeps the marks given since."""
    from generator.marking.demo import classroom
    from generator.marking.store import STORE

    folder = Path(out or OUTPUT / "demo")
    if not (roster := folder / "clase-simulada.csv").exists():
        if folder.exists() and (folder.is_file() or any(folder.iterdir())):
            raise InputError(f"--out: {folder} is in use; give the demonstration a folder of its own")
        folder.mkdir(parents=True, exist_ok=True)
        roster.write_text(classroom.ROSTER, encoding="utf-8")
    if not (folder / STORE).exists():
        make_exam(classroom.EXAM, roster=roster, seed="clase-simulada", out=folder, jobs=jobs, progress=progress)
        scan(folder, classroom.sit_exam(folder, jobs, progress), jobs=jobs, progress=progress)
        classroom.mark_most(folder)
    return make_grades(folder, jobs=jobs, progress=progress)
