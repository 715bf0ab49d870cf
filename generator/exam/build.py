"""From a planned exam to its folder."""

import json
import math
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.errors import log
from generator.exam.differences import differences, listed, refuse_differences
from generator.exam.folder import check_folder, commit
from generator.exam.inputs import Plan, Request, read_plan, settle
from generator.exam.key import KeyEntry, key_entry, key_latex, write_csv
from generator.exam.plan import changes
from generator.exam.record import NAME, Record, exam_json, record_text, variant_json
from generator.exam.spec import Exam, Heading
from generator.exam.variants import Variant
from generator.files.staging import Stage, staged
from generator.render.composer import composer_for, rendering
from generator.render.latex import latex, shell
from generator.render.sources import OwnTemplates
from generator.render.tex import Typeset, Typesetter, find_pdflatex
from generator.render.workers import Progress, python_workers, with_tex

# Sheets per TeX run. Batches do not depend on --jobs, so neither does the output.
QUESTIONS_PER_RUN = 100
SOLUTIONS_PER_RUN = 150
# Up to this many variants, the key shares the solutions' run, which saves starting TeX.
SMALL_CLASS = 10


@dataclass(frozen=True)
class Job:
    """What a worker needs to prepare any variant."""

    exam: Exam
    templates: OwnTemplates
    stage: Stage
    shell: tuple[str, str]


class Prepared(NamedTuple):
    record_line: str
    key: KeyEntry
    differences: list[str]


class Batch(NamedTuple):
    """`sources` are .tex files whose bodies are typeset in one run, then cut into `targets`."""

    name: str
    sources: list[Path]
    targets: list[Path]


def build(request: Request, out: Path, jobs: int, tex_only: bool, progress: Progress) -> Record:
    with staged(out, "exam") as stage:
        plan = read_plan(request, out)
        record, exam, composer = plan.record, plan.record.exam, composer_for(plan.record.templates)
        if not tex_only:
            find_pdflatex()
        with python_workers(jobs, len(record.variants)) as workers:
            settle(plan, workers, progress)
            check_folder(plan, out, request.force)
            job = Job(exam, record.templates, stage, shell(composer, exam.logo.name if exam.logo else None))
            prepared = list(_prepare_all(job, record.variants, workers, progress))
            _write_record(plan, prepared, stage, request.force)
            _write_key(job, [each.key for each in prepared], tex_only)
            if not tex_only:
                _typeset(job, record.variants, workers, jobs, progress)
        commit(plan, stage, request.force)
    if (
        tex_only
        and plan.in_folder
        and len(record.variants) > len(plan.in_folder.variants)
        and (out / "imprimir.pdf").exists()
    ):
        log.warning("imprimir.pdf, clave.pdf and clave.csv lack the new variants until you run without --tex-only")
    return record


def _prepare_all(job: Job, variants: list[Variant], workers: Executor, progress: Progress) -> Iterator[Prepared]:
    chunk = max(1, min(5, len(variants) // 40))
    for done, prepared in enumerate(workers.map(partial(_prepare, job), variants, chunksize=chunk), 1):
        progress("Solving", done, len(variants))
        yield prepared


def _prepare(job: Job, variant: Variant) -> Prepared:
    composer, exercises = composer_for(job.templates), variant.exercises(job.exam)
    entry = variant_json(variant, job.exam, exercises)
    context = {"heading": job.exam.heading, "code": variant.code, "student": variant.student, "exercises": exercises}
    with rendering():
        for sheet, name in (("question", "exam_tex"), ("solution", "solution_tex")):
            job.stage.write(variant.files[name], latex(composer.render(f"sheets/{sheet}", **context)).join(job.shell))
        key = key_entry(composer, variant, exercises)
    return Prepared(json.dumps(entry, ensure_ascii=False, allow_nan=False), key, differences(variant, entry))


def _write_record(plan: Plan, prepared: list[Prepared], stage: Stage, force: bool) -> None:
    """A record that only prints again stays as it is, under the release that wrote it."""
    record, source = plan.record, plan.source
    found = [difference for each in prepared for difference in each.differences]
    if source and not force:
        refuse_differences(found, source.release)
    if source and found and not any(changes(source, record)):
        log.warning("\n  ".join(["correcting the record:", *listed(found)]))
    if source and not found and _content(source) == _content(record):
        if source is plan.in_folder:
            return
        record = replace(record, release=source.release)
    stage.write(NAME, record_text(record, (each.record_line for each in prepared)))


def _content(record: Record) -> object:
    return replace(record, exam=Exam(Heading(), [])), exam_json(record.exam)


def _write_key(job: Job, entries: list[KeyEntry], tex_only: bool) -> None:
    stage, exam = job.stage, job.exam
    stage.write("tex/clave.tex", key_latex(composer_for(job.templates), exam.heading, entries).join(job.shell))
    if exam.logo:
        for folder in (stage.files / "tex", stage.scratch):
            (folder / exam.logo.name).write_bytes(exam.logo.data)
    if not tex_only:
        write_csv(stage.path("clave.csv"), entries)


def _typeset(job: Job, variants: list[Variant], workers: Executor, jobs: int, progress: Progress) -> None:
    """Questions and solutions never share a run, so no answer can end up inside a question's file."""
    stage = job.stage
    questions = list(_batches(stage, "exam", variants, QUESTIONS_PER_RUN))
    solutions = list(_batches(stage, "solution", variants, SOLUTIONS_PER_RUN))
    if len(variants) > SMALL_CLASS:
        solutions.append(Batch("key", [], []))
    solutions[-1].sources.append(stage.path("tex/clave.tex"))
    solutions[-1].targets.append(stage.path("clave.pdf"))
    runs = with_tex(partial(_run, job, workers), [*solutions, *questions], jobs, 2 * len(variants) + 1, progress)
    from generator.render.pdf import join_for_duplex

    join_for_duplex(runs[len(solutions) :], stage.path("imprimir.pdf"))


def _batches(stage: Stage, sheet: str, variants: Sequence[Variant], most: int) -> Iterator[Batch]:
    size = math.ceil(len(variants) / math.ceil(len(variants) / most))
    for start in range(0, len(variants), size):
        files = [variant.files for variant in variants[start : start + size]]
        sources, targets = ([stage.path(each[name]) for each in files] for name in (f"{sheet}_tex", sheet))
        yield Batch(f"{sheet}-{start}", sources, targets)


def _run(job: Job, workers: Executor, typesetter: Typesetter, batch: Batch) -> Typeset:
    before, after = job.shell
    bodies = (source.read_text(encoding="utf-8")[len(before) : -len(after)] for source in batch.sources)
    source = job.stage.scratch / f"{batch.name}.tex"
    source.write_text("".join([before, *bodies, after]), encoding="utf-8")
    run = typesetter.run(source)
    from generator.render.pdf import cut

    workers.submit(cut, run, batch.targets).result()
    return run
