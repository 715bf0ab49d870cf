"""From a request to an exam's folder."""

import json
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.errors import log
from generator.exam.record.differences import differences, listed, refuse_differences
from generator.exam.record.exam_json import NAME, Record, exam_json, record_text, variant_json
from generator.exam.record.naming import chosen_variants
from generator.exam.record.variants import Variant
from generator.exam.runs.folder import check_folder, commit, earlier_layouts
from generator.exam.runs.inputs import Plan, Request, read_plan, settle
from generator.exam.runs.marked import check_answers, check_marks
from generator.exam.runs.plan import changes
from generator.exam.runs.timing import estimated_minutes
from generator.exam.sheets.key import KeyEntry, key_latex, write_csv
from generator.exam.sheets.piles import Pile, piles_of, signatures_latex
from generator.exam.sheets.scannable import SheetContents, extents_of
from generator.exam.sheets.typesetting import TypesettingJob, typeset
from generator.exam.sheets.variant_sheets import check_large_print, sheets_of, shell_for
from generator.exam.spec.exam_file import Exam, Heading
from generator.files.staging import Stage, staged
from generator.model.answer_sheet import Extents, joined
from generator.model.sizes import Sizes
from generator.running.tex import find_pdflatex
from generator.running.workers import Progress, python_workers
from generator.text.composer import Composer, composer_for
from generator.text.sources import OwnTemplates


@dataclass(frozen=True)
class Job:
    """What a worker needs to prepare any variant."""

    exam: Exam
    templates: OwnTemplates
    sizes: dict[str, Sizes]
    is_full_key: bool
    stage: Stage
    shell: tuple[str, str]
    extents: Extents
    has_solutions: bool

    @property
    def composer(self) -> Composer:
        """In the exam's own language."""
        return composer_for(self.templates, self.exam.printing.language)


class Prepared(NamedTuple):
    record_line: str
    key: KeyEntry
    differences: list[str]
    form: SheetContents | None


class Built(NamedTuple):
    """`printed` are the variants asked for, and `piles` the files that hold several."""

    seed: str
    printed: list[Variant]
    piles: list[str]
    minutes: int


def build(
    request: Request, out: Path, jobs: int, tex_only: bool, progress: Progress, has_solutions: bool = True
) -> Built:
    with staged(out, "exam") as stage:
        plan = read_plan(request, out)
        record, exam, composer = plan.record, plan.record.exam, composer_for(plan.record.templates)
        words = composer_for(record.templates, exam.printing.language).words
        piles = piles_of(record.variants, record.outputs.by, words, composer.words)
        if not tex_only:
            find_pdflatex()
        with python_workers(jobs, len(record.variants)) as workers:
            settle(plan, workers, progress)
            check_marks(plan, out, request.marked)
            check_answers(plan, out, request.marked, request.force)
            check_folder(plan, out, request.force)
            check_large_print(exam, record.variants)
            printed = chosen_variants(record.variants, request.only)
            earlier = earlier_layouts(out, request.force)
            design = shell_for(composer, exam), _class_extents(record, workers)
            job = Job(exam, record.templates, record.sizes, record.outputs.key == "full", stage, *design, has_solutions)
            prepared = list(_prepare_all(job, record.variants, workers, progress))
            _write_record(plan, prepared, stage, request.force)
            minutes = _write_key(job, record.variants[0], [each.key for each in prepared], tex_only)
            lists = _write_lists(job, [] if request.only else piles)
            stacks = {} if request.only else _stacks(record, out, piles)
            forms = {each.form.code: each.form for each in prepared if each.form}
            typesetting = TypesettingJob(stage, job.shell, workers, jobs, progress, record.seed, forms)
            layouts = {} if tex_only else typeset(typesetting, printed, ["clave", *lists], stacks, has_solutions)
        if tex_only and forms:
            log.info("the page codes are drawn after TeX, so what you compile from tex/ cannot be scanned")
        _warn_of_unprinted(record, out, [] if tex_only else printed)
        commit(plan, stage, request.force, earlier, layouts)
    return Built(record.seed, printed, [] if tex_only else [*stacks, *(f"{name}.pdf" for name in lists)], minutes)


def _class_extents(record: Record, workers: Executor) -> Extents:
    scanned = record.variants if record.exam.printing.answers_in != "blanks" else []
    return joined(workers.map(partial(_extents, record.exam, record.sizes), scanned, chunksize=10))


def _extents(exam: Exam, sizes: dict[str, Sizes], variant: Variant) -> Extents:
    return extents_of(variant.exercises(exam, sizes))


def _prepare_all(job: Job, variants: list[Variant], workers: Executor, progress: Progress) -> Iterator[Prepared]:
    chunk = max(1, min(5, len(variants) // 40))
    for done, prepared in enumerate(workers.map(partial(_prepare, job), variants, chunksize=chunk), 1):
        progress("Solving", done, len(variants))
        yield prepared


def _prepare(job: Job, variant: Variant) -> Prepared:
    exercises = variant.exercises(job.exam, job.sizes)
    entry = variant_json(variant, job.exam, exercises)
    sheets = sheets_of(job.templates, job.exam, variant, exercises, job.is_full_key, job.extents, job.has_solutions)
    job.stage.write(variant.files["exam_tex"], sheets.question.join(job.shell))
    if job.has_solutions:
        job.stage.write(variant.files["solution_tex"], sheets.solution.join(job.shell))
    line = json.dumps(entry, ensure_ascii=False, allow_nan=False)
    return Prepared(line, sheets.key, differences(variant, entry), sheets.form)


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


def _write_key(job: Job, sample: Variant, entries: list[KeyEntry], tex_only: bool) -> int:
    """Returns the minutes that it gives as the exam's length."""
    stage, exam, exercises = job.stage, job.exam, sample.exercises(job.exam, job.sizes)
    stage.write("tex/clave.tex", key_latex(job.composer, exam.heading, entries, exercises).join(job.shell))
    for name, data in exam.files.items():
        for folder in (stage.files / "tex", stage.scratch):
            (folder / name).write_bytes(data)
    if not tex_only:
        write_csv(stage.path("clave.csv"), entries)
    return estimated_minutes(exercises, exam.heading.duration)


def _write_lists(job: Job, piles: list[Pile]) -> list[str]:
    for pile in piles:
        text = signatures_latex(job.composer, job.exam.heading, pile)
        job.stage.write(f"tex/firmas-{pile.stem}.tex", text.join(job.shell))
    return [f"firmas-{pile.stem}" for pile in piles]


def _unprinted(record: Record, out: Path) -> list[Variant]:
    """Those that have no sheet in the folder yet, unless none has."""
    missing = [variant for variant in record.variants if not (out / variant.files["exam"]).exists()]
    return missing if len(missing) < len(record.variants) else []


def _stacks(record: Record, out: Path, piles: list[Pile]) -> dict[str, list[Variant]]:
    stacks = {"imprimir.pdf": record.variants, "nuevos.pdf": _unprinted(record, out)}
    stacks |= {f"imprimir-{pile.stem}.pdf": pile.variants for pile in piles}
    return {name: variants for name, variants in stacks.items() if variants}


def _warn_of_unprinted(record: Record, out: Path, printed: list[Variant]) -> None:
    codes = {variant.code for variant in printed}
    if (missing := [each for each in _unprinted(record, out) if each.code not in codes]) and (
        out / "imprimir.pdf"
    ).exists():
        names = ", ".join(variant.label for variant in missing[:8]) + "…" * (len(missing) > 8)
        log.warning(f"the PDFs lack the new variants {names} until you run without --tex-only or --only")
