"""From the marks to the files that leave poda. They replace the earlier ones all at once."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from generator.errors import InputError, log, plural
from generator.exam.sheets.typesetting import Batch, TypesettingJob, typeset_batch
from generator.exam.sheets.variant_sheets import shell_for
from generator.figures.charts import bars, histogram, strips
from generator.figures.page import Page, on_page
from generator.files.checksums import read_checksums
from generator.files.staging import Stage, staged
from generator.formats.latex.document import latex
from generator.marking.grades import statistics
from generator.marking.grades.responses import response_rows
from generator.marking.grades.returned import bind, returned_latex, returned_name, scanned_pages
from generator.marking.grades.tables import as_text, gradebook_rows, mark_rows, write_csv, write_workbook
from generator.marking.grades.uploading import filled_rows, matched_rows, write_feedback
from generator.marking.grades.worksheet import Worksheet, read_worksheet
from generator.marking.marks import Marks
from generator.marking.papers import Paper
from generator.marking.storage.files import forgotten, older_copy, witness
from generator.running.tex import find_pdflatex
from generator.running.workers import Progress, python_workers, with_tex

CLASS_FILES = ("notas.csv", "notas.xlsx", "respuestas.csv", "informe.pdf")
MOODLE_FILES = ("moodle-notas.csv", "moodle-devolver.zip")
STUDENTS_PER_RUN = 40


def write_grades(
    marks: Marks, worksheet: Path | None, out_of: float | None, jobs: int, progress: Progress
) -> list[str]:
    """Returns the names of the files, relative to the exam's folder."""
    exam = marks.exam
    if "graded" in forgotten(exam.folder, marks.decisions.entries):
        raise InputError(older_copy(exam.folder), "the grades written from the newer one are left as they are")
    with exam.composer.speaking():
        rows, scaled = mark_rows(marks), mark_rows(marks, out_of)
    sheet = read_worksheet(worksheet) if worksheet else None
    classmates = [seat.student for seat in marks.roll.seats if seat.student]
    uploaded = matched_rows(sheet, marks.finished, classmates) if sheet else {}
    find_pdflatex()
    _warn(marks)
    with staged(exam.folder, "exam") as stage:
        write_csv(stage.path("notas.csv"), gradebook_rows(scaled, exam.record.has_students))
        write_workbook(stage.path("notas.xlsx"), exam.composer.words["marks"], rows)
        write_csv(stage.path("respuestas.csv"), as_text(response_rows(marks)))
        returned = _write_pdfs(marks, stage, jobs, progress)
        for_moodle = _write_moodle(marks, sheet, uploaded, stage) if sheet else ()
        # A file of earlier grades would be uploaded as if it were current.
        known = read_checksums(exam.folder)
        stale = [name for name in known if name in MOODLE_FILES or name.startswith("devolver/")]
        if not sheet and any(name in known and (exam.folder / name).exists() for name in MOODLE_FILES):
            log.info("the earlier files for Moodle are removed; give --worksheet for new ones")
        stage.commit(stale)
    if not exam.scope:
        witness(exam.folder, "graded", marks.decisions.entries)
    return [*CLASS_FILES, *for_moodle, *returned]


def _warn(marks: Marks) -> None:
    if unfinished := [paper.label for paper in marks.papers if paper.pending]:
        log.warning(f"{plural(len(unfinished), 'exam')} not finished, with no total to upload: {_some(unfinished)}")
    if unseen := list(map(marks.seat_label, marks.roll.unseen)):
        remedy = "scan or mark those exams, or say with 'poda mark' who was absent"
        log.warning(f"nothing is known of {plural(len(unseen), 'student')}: {_some(unseen)}; {remedy}")
    if blank := [paper.label for paper in marks.papers if paper.is_blank]:
        log.warning(f"no box or cell is used in the exam of {_some(blank)}; if absent, say so with 'poda mark'")
    if aside := sum(each.needs_person for each in marks.pile.aside):
        log.warning(f"{plural(aside, 'scanned page')} set aside may belong to someone; see 'poda mark'")
    if marks.disagreements:
        log.warning(f"{plural(len(marks.disagreements), 'disagreement')} between markers to settle; see 'poda mark'")


def _some(labels: Sequence[str]) -> str:
    return ", ".join(labels[:8]) + ("…" if len(labels) > 8 else "")


def _write_moodle(marks: Marks, sheet: Worksheet, papers: dict[int, Paper], stage: Stage) -> Sequence[str]:
    write_csv(stage.path(MOODLE_FILES[0]), filled_rows(sheet, papers))
    if sheet.has_groups:
        log.warning(
            f"{sheet.path}: students submit in groups, so there is no {MOODLE_FILES[1]}: Moodle would give each "
            "returned exam to a whole group, or to the wrong one. Use an assignment without groups to return them"
        )
        return MOODLE_FILES[:1]
    files = {row: stage.path(returned_name(marks, paper)) for row, paper in papers.items()}
    write_feedback(stage.path(MOODLE_FILES[1]), sheet, files, marks.exam.file_words["returned"])
    return MOODLE_FILES


def _write_pdfs(marks: Marks, stage: Stage, jobs: int, progress: Progress) -> list[str]:
    exam, papers = marks.exam.record.exam, marks.papers
    shell, names = shell_for(marks.exam.composer, exam), [returned_name(marks, paper) for paper in papers]
    for name, data in exam.files.items():
        (stage.scratch / name).write_bytes(data)

    def source(name: str, body: str) -> Path:
        (path := stage.scratch / f"{name}.tex").write_text(body.join(shell), encoding="utf-8")
        return path

    sheets: list[Path] = []
    for done, paper in enumerate(papers):
        progress("Writing", done, len(papers))
        sheets += (source(f"{paper.code}-{n}", body) for n, body in enumerate(returned_latex(marks, paper)))
    pdfs = [path.with_suffix(".pdf") for path in sheets]
    batches = [
        Batch("report", [source("informe", _report_latex(marks))], [stage.path("informe.pdf")]),
        *_batches(sheets),
    ]
    with python_workers(jobs, len(papers)) as workers:
        with_tex(
            partial(typeset_batch, TypesettingJob(stage, shell, workers, jobs, progress)),
            batches,
            jobs,
            len(sheets) + 1,
            progress,
        )
        scans = [scanned_pages(marks, paper) for paper in papers]
        bound = workers.map(partial(bind, marks.exam.store), pdfs[::2], scans, pdfs[1::2], map(stage.path, names))
        for done, _ in enumerate(bound, 1):
            progress("Binding", done, len(papers))
    return names


def _batches(sheets: list[Path]) -> Iterable[Batch]:
    for start in range(0, len(sheets), 2 * STUDENTS_PER_RUN):
        sources = sheets[start : start + 2 * STUDENTS_PER_RUN]
        yield Batch(f"returned-{start}", sources, [path.with_suffix(".pdf") for path in sources])


def _report_latex(marks: Marks) -> str:
    exam = marks.exam.record.exam
    found = {
        "summary": statistics.summary(marks.finished) if marks.finished else None,
        "parts": list(statistics.part_statistics(marks)),
        "commonest": statistics.mistake_counts(marks),
        "tests": list(statistics.tests(marks)),
        "hardness": list(statistics.hardness(marks)),
    }
    charts = {"histogram": histogram, "bars": bars, "strips": strips}
    with on_page(Page(exam.printing.paper)):
        return latex(marks.exam.composer.render("marking/report", heading=exam.heading, marks=marks, **found, **charts))
