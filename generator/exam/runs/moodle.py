"""An exam as files of Moodle questions."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import chain, count, takewhile
from pathlib import Path

from generator.errors import InputError, log
from generator.exam.record.differences import differences, refuse_differences
from generator.exam.record.exam_json import Record, variant_json
from generator.exam.record.variants import Variant
from generator.exam.runs.inputs import Plan, settle
from generator.exam.spec.exam_file import Exam
from generator.files.staging import Stage, staged_file
from generator.files.wording import spoken
from generator.formats.latex.document import shell
from generator.formats.moodle import Category, Drawn, MoodleQuestion, lightened, question, quizzes
from generator.kinds.registry import solved
from generator.model.abilities import Written
from generator.model.exercise import numbered
from generator.running.tex import Typesetter
from generator.running.workers import Progress, python_workers, with_tex
from generator.text.composer import Composer, composer_for
from generator.text.gaps import marks_itself
from generator.text.sources import OwnTemplates

FIGURES_PER_RUN = 100
MEGABYTE = 1_000_000
Letters = list[set[str]]
"""For each exercise, those of its parts that mark themselves."""


def write_moodle(plan: Plan, out: Path, most_megabytes: float | None, jobs: int, progress: Progress) -> list[Path]:
    record, composer = plan.record, composer_for(plan.record.templates, plan.record.exam.printing.language)
    for options in (each for each in record.exam.exercises if each.erratum):
        log.warning(f"exercise '{options.id}': its erratum shows only in the feedback; correct the question itself")
    with staged_file(out, ".xml") as stage, python_workers(jobs, len(record.variants)) as workers:
        settle(plan, workers, progress)
        own = workers.map(partial(_marking_themselves, record.exam, (plan.source or record).release), record.variants)
        shared = [set.intersection(*column) for column in zip(*own, strict=True)]
        rows = []
        for row in workers.map(partial(_questions, record.exam, record.templates, shared), record.variants):
            rows.append(row)
            progress("Solving", len(rows), len(record.variants))
        categories = dict(_categories(record, composer, rows))
        for name, data in record.exam.files.items():
            (stage.scratch / name).write_bytes(data)
        pictures: dict[Drawn, bytes] = {}

        def draw_missing() -> None:
            sources = [each for each in _figures(categories) if each not in pictures]
            starts = range(0, len(sources), FIGURES_PER_RUN)
            draw = partial(_pictures, stage, shell(composer), sources, workers)
            pictures.update(zip(sources, chain(*with_tex(draw, starts, jobs, len(starts), progress)), strict=True))

        draw_missing()
        categories = {path: [lightened(each, pictures) for each in group] for path, group in categories.items()}
        draw_missing()
        most = None if most_megabytes is None else int(most_megabytes * MEGABYTE)
        return _write(stage, out, quizzes(categories, pictures, most))


def _figures(categories: Mapping[Category, Sequence[MoodleQuestion]]) -> list[Drawn]:
    fields = (field for group in categories.values() for each in group for field in (each.text, each.feedback))
    return list(dict.fromkeys(source for field in fields for source in field.figures.values()))


def _marking_themselves(exam: Exam, release: str, variant: Variant) -> Letters:
    exercises = variant.exercises(exam)
    refuse_differences(differences(variant, variant_json(variant, exam, exercises)), release)
    return [{item.letter for item in each.items if marks_itself(item)} for each in exercises]


def _questions(exam: Exam, templates: OwnTemplates, shared: Letters, variant: Variant) -> list[list[MoodleQuestion]]:
    """For each exercise, a cloze question, an essay or both: the same for all, as a quiz picks each at random."""
    composer, questions = composer_for(templates, variant.language(exam)), []
    problems = (solved(options, variant.instances[options.id]) for options in exam.exercises)
    corrected = [each.corrected() if isinstance(each, Written) else each for each in problems]
    for exercise, letters in zip(numbered(corrected), shared, strict=True):
        halves = {
            is_cloze: [i for i in exercise.items if (i.letter in letters) == is_cloze] for is_cloze in (True, False)
        }
        asked = ((exercise._replace(items=items), is_cloze) for is_cloze, items in halves.items() if items)
        questions.append([question(composer, each, variant.code, is_cloze) for each, is_cloze in asked])
    return questions


def _categories(
    record: Record, composer: Composer, rows: Sequence[list[list[MoodleQuestion]]]
) -> Iterator[tuple[Category, list[MoodleQuestion]]]:
    """A class that mixes languages has a set of them for each."""
    title = spoken(record.exam.heading.title, composer.language) or composer.words["single_title"]
    languages = [variant.language(record.exam) for variant in record.variants]
    for language in dict.fromkeys(languages):
        own = [row for row, each in zip(rows, languages, strict=True) if each == language]
        within = (title, language) if len({*languages}) > 1 else (title,)
        for index, options in enumerate(record.exam.exercises):
            name = f"{index + 1}. {options.id}"
            names = name, composer.text("sheets/moodle", "written_parts", name)
            for half in range(len(own[0][index])):
                yield (*within, names[half]), [row[index][half] for row in own]


def _pictures(
    stage: Stage,
    around: tuple[str, str],
    sources: Sequence[Drawn],
    workers: Executor,
    typesetter: Typesetter,
    start: int,
) -> list[bytes]:
    from generator.formats.png import pngs

    batch = sources[start : start + FIGURES_PER_RUN]
    body = "".join([*(each.latex for each in batch), "\\typeout{poda-sheet 0}\n"])
    (source := stage.scratch / f"figures-{start}.tex").write_text(body.join(around), encoding="utf-8")
    return workers.submit(pngs, typesetter.run(source).pdf, [(each.scale, each.is_photo) for each in batch]).result()


def _write(stage: Stage, out: Path, files: Sequence[bytes]) -> list[Path]:
    """The first is `out`, and the others are numbered from 2."""

    def named(number: int) -> Path:
        return out.with_stem(f"{out.stem}-{number}")

    paths = [out, *map(named, range(2, len(files) + 1))]
    for path, content in zip(paths, files, strict=True):
        if path != out and path.exists() and (path.is_dir() or b"<quiz>" not in path.read_bytes()[:200]):
            raise InputError(f"--out: {path} exists and holds no Moodle questions; give another name")
        stage.path(path.name).write_bytes(content)
    for path in paths:
        stage.commit_file(path.name)
    for path in takewhile(Path.exists, map(named, count(len(files) + 1))):
        log.warning(f"{path} is not part of this export; do not import it with these")
    return paths
