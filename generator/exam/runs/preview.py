"""One variant of an exam file, to look at. It reads and writes no record."""

import re
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from generator.errors import InputError
from generator.exam.runs.inputs import SAMPLE, Request, read_plan, settle
from generator.exam.runs.timing import estimated_minutes
from generator.exam.sheets.key import key_latex
from generator.exam.sheets.scannable import extents_of
from generator.exam.sheets.variant_sheets import sheets_of, shell_for
from generator.files.text import read_text
from generator.formats.publish import publish
from generator.model.answer_sheet import joined
from generator.running.tex import find_pdflatex
from generator.running.workers import Progress, python_workers
from generator.text.composer import composer_for

SEED = "a preview's seed"
PAUSE = 0.4


def write_preview(request: Request, out: Path, progress: Progress) -> tuple[list[Path], int]:
    """The question sheet, solution and key, and the minutes that the exam should take."""
    if request.spec.suffix.lower() == ".json":
        raise InputError(f"{request.spec}: preview takes an exam file; a record's sheets are in its examenes folder")
    plan = read_plan(replace(request, variants=SAMPLE, seed=f"{SEED} {request.seed or ''}"), None)
    find_pdflatex()
    with python_workers(1, SAMPLE) as workers:
        settle(plan, workers, progress)
    exam, templates = plan.record.exam, plan.record.templates
    composer = composer_for(templates, exam.printing.language)
    variant = replace(plan.record.variants[0], code=composer.words["preview"])
    exercises = variant.exercises(exam, plan.record.sizes)
    extents = joined(extents_of(each.exercises(exam, plan.record.sizes)) for each in plan.record.variants)
    sheets = sheets_of(templates, exam, variant, exercises, False, extents)
    key = key_latex(composer, exam.heading, [sheets.key], exercises)
    bodies = {"enunciado": sheets.question, "solucion": sheets.solution, "clave-de-prueba": key}
    sources = {name: body.join(shell_for(composer, exam)) for name, body in bodies.items()}
    written = publish(sources, out, progress, exam.files)
    return written, estimated_minutes(exercises, exam.heading.duration)


def edits(spec: Path, templates: Path | None) -> Iterator[None]:
    """Yields at once, and then whenever the exam file, a file that it names or a template is saved."""
    seen = None
    while True:
        if (now := _stamps(spec, templates)) != seen:
            seen = now
            yield
        time.sleep(PAUSE)


def _stamps(spec: Path, templates: Path | None) -> dict[Path, tuple[int, int]]:
    paths, stamps = [spec, *(templates.rglob("*") if templates else ())], {}
    with suppress(InputError):
        paths += [
            spec.parent / name
            for _, name in re.findall(r"""(?m)^\s*(?:file|logo)\s*=\s*(["'])(.*?)\1""", read_text(spec))
        ]
    for path in paths:
        with suppress(OSError, ValueError):
            stamps[path] = (status := path.stat()).st_mtime_ns, status.st_size
    return stamps
