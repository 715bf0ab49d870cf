"""An exam as a file of Moodle questions."""

from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial
from pathlib import Path

from generator.exam.differences import differences, refuse_differences
from generator.exam.inputs import Plan, settle
from generator.exam.record import variant_json
from generator.exam.spec import Exam
from generator.exam.variants import Variant
from generator.files.staging import Stage, staged_file
from generator.files.wording import spoken
from generator.render.composer import composer_for
from generator.render.latex import shell
from generator.render.moodle import MoodleQuestion, question, quiz
from generator.render.sources import OwnTemplates
from generator.render.tex import Typesetter
from generator.render.workers import Progress, python_workers, with_tex

FIGURES_PER_RUN = 100


def write_moodle(plan: Plan, out: Path, jobs: int, progress: Progress) -> None:
    record, composer = plan.record, composer_for(plan.record.templates, plan.record.exam.printing.language)
    with staged_file(out, ".xml") as stage, python_workers(jobs, len(record.variants)) as workers:
        settle(plan, workers, progress)
        rows, release = [], (plan.source or record).release
        for row in workers.map(partial(_questions, record.exam, release, record.templates), record.variants):
            rows.append(row)
            progress("Solving", len(rows), len(record.variants))
        fields = (field for row in rows for each in row for field in (each.text, each.feedback))
        sources = list(dict.fromkeys(source for field in fields for source in field.figures.values()))
        for name, data in record.exam.files.items():
            (stage.scratch / name).write_bytes(data)
        starts = range(0, len(sources), FIGURES_PER_RUN)
        draw = partial(_pictures, stage, shell(composer), sources, workers)
        pictures = [png for batch in with_tex(draw, starts, jobs, len(starts), progress) for png in batch]
        title = spoken(record.exam.heading.title, composer.language) or composer.words["single_title"]
        names = [(title, f"{number}. {options.id}") for number, options in enumerate(record.exam.exercises, 1)]
        categories: dict[tuple[str, ...], Sequence[MoodleQuestion]] = dict(
            zip(names, zip(*rows, strict=True), strict=True)
        )
        stage.path(out.name).write_bytes(quiz(categories, dict(zip(sources, pictures, strict=True))))
        stage.commit_file(out.name)


def _questions(exam: Exam, release: str, templates: OwnTemplates, variant: Variant) -> list[MoodleQuestion]:
    exercises = variant.exercises(exam)
    refuse_differences(differences(variant, variant_json(variant, exam, exercises)), release)
    return [question(composer_for(templates, variant.language(exam)), each, variant.code) for each in exercises]


def _pictures(
    stage: Stage, around: tuple[str, str], sources: Sequence[str], workers: Executor, typesetter: Typesetter, start: int
) -> list[bytes]:
    from generator.render.png import pngs

    body = "".join([*sources[start : start + FIGURES_PER_RUN], "\\typeout{poda-sheet 0}\n"])
    (source := stage.scratch / f"figures-{start}.tex").write_text(body.join(around), encoding="utf-8")
    return workers.submit(pngs, typesetter.run(source).pdf).result()
