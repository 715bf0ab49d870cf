"""From a planned exam to its folder."""

import json
import math
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.errors import InputError, log
from generator.exam import record as records
from generator.exam.key import KeyEntry, key_entry, key_latex, write_csv
from generator.exam.record import Record, files_of
from generator.exam.spec import Exam
from generator.exam.variants import Variant, instance_for
from generator.files.staging import Stage, staged
from generator.kinds.registry import solved
from generator.model.exercise import Exercise, numbered
from generator.render.composer import composer_for
from generator.render.latex import latex, shell
from generator.render.tex import Typeset, Typesetter
from generator.render.workers import Progress, python_workers, with_tex

# Sheets per TeX run. Batches do not depend on --jobs, so neither does the output.
QUESTIONS_PER_RUN = 100
SOLUTIONS_PER_RUN = 150
# Up to this many variants, the key shares the solutions' run, which saves starting TeX.
SMALL_CLASS = 10
WHOLE_CLASS_FILES = ("imprimir.pdf", "clave.pdf", "clave.csv")


@dataclass(frozen=True)
class Job:
    """What a worker needs to prepare any variant."""

    exam: Exam
    seed: str
    templates: Path | None
    stage: Stage
    shell: tuple[str, str]


class Prepared(NamedTuple):
    record_line: str
    key: KeyEntry
    instances: list[str]


class Batch(NamedTuple):
    """`sources` are .tex files whose bodies are typeset in one run, then cut into `targets`."""

    name: str
    sources: list[Path]
    targets: list[Path]


def build(
    record: Record,
    earlier: Record | None,
    out: Path,
    templates: Path | None,
    jobs: int,
    tex_only: bool,
    progress: Progress,
) -> None:
    exam, composer = record.exam, composer_for(templates)
    with staged(out) as stage, python_workers(jobs, len(record.variants)) as workers:
        job = Job(exam, record.seed, templates, stage, shell(composer, exam.logo.name if exam.logo else None))
        prepared = list(_prepare_all(job, record.variants, workers, progress))
        _note_repeats(record, prepared)
        records.write_record(stage.path(records.NAME), record, (each.record_line for each in prepared))
        entries = [each.key for each in prepared]
        stage.write("tex/clave.tex", key_latex(composer, exam.heading, entries).join(job.shell))
        if exam.logo:
            for folder in (stage.files / "tex", stage.scratch):
                (folder / exam.logo.name).write_bytes(exam.logo.data)
        if not tex_only:
            write_csv(stage.path("clave.csv"), entries)
            _typeset(job, record.variants, workers, jobs, progress)
        stage.commit(_retire(earlier, record, stage, tex_only) if earlier else ())


def exercises_of(variant: Variant, exam: Exam, seed: str) -> list[Exercise]:
    return numbered([solved(options, instance_for(variant, options, seed)) for options in exam.exercises])


def _prepare_all(job: Job, variants: list[Variant], workers: Executor, progress: Progress) -> Iterator[Prepared]:
    """The first is prepared here, so that impossible settings are reported before any worker starts."""
    yield _prepare(job, variants[0])
    chunk = max(1, min(5, len(variants) // 40))
    for done, prepared in enumerate(workers.map(partial(_prepare, job), variants[1:], chunksize=chunk), 2):
        progress("Solving", done, len(variants))
        yield prepared


def _prepare(job: Job, variant: Variant) -> Prepared:
    composer, files = composer_for(job.templates), files_of(variant)
    try:
        exercises = exercises_of(variant, job.exam, job.seed)
        line = records.variant_line(variant, exercises)
    except (InputError, LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        if len(variant.instances) < len(job.exam.exercises):
            raise
        raise InputError(f"the recorded variant {variant.code} is damaged ({error}); restore exam.json") from None
    context = {
        "heading": job.exam.heading,
        "code": variant.code,
        "student": variant.student,
        "exercises": exercises,
    }
    for sheet, name in (("question", files["exam_tex"]), ("solution", files["solution_tex"])):
        job.stage.write(name, latex(composer.render(f"sheets/{sheet}", **context)).join(job.shell))
    instances = [json.dumps(exercise.problem.instance) for exercise in exercises]
    return Prepared(line, key_entry(composer, variant, exercises), instances)


def _note_repeats(record: Record, prepared: list[Prepared]) -> None:
    """Among instances drawn student by student; those that are handed out have their own warning."""
    for index, options in enumerate(record.exam.exercises):
        different = len({each.instances[index] for each in prepared})
        if different < len(prepared) and not all(options.id in variant.instances for variant in record.variants):
            log.info(f"exercise '{options.id}': {different} different instances among {len(prepared)} variants")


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
        files = [files_of(variant) for variant in variants[start : start + size]]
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


def _retire(earlier: Record, record: Record, stage: Stage, tex_only: bool) -> list[str]:
    """What the earlier run wrote that no longer holds. A record that loses anything is kept under another name."""
    is_same = (earlier.seed, records.exam_json(earlier.exam)) == (record.seed, records.exam_json(record.exam))
    now = {variant.stem for variant in record.variants} if is_same else set()
    gone = [name for variant in earlier.variants if variant.stem not in now for name in files_of(variant).values()]
    if gone:
        stage.path(records.PREVIOUS).write_bytes((stage.out / records.NAME).read_bytes())
        log.info(f"the replaced exam is recorded in {stage.out / records.PREVIOUS}")
    elif tex_only and len(now) > len(earlier.variants) and (stage.out / WHOLE_CLASS_FILES[0]).exists():
        log.warning(f"{', '.join(WHOLE_CLASS_FILES)} lack the new variants until you run without --tex-only")
    return [*gone, *WHOLE_CLASS_FILES] if gone else []
