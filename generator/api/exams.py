"""What the commands do, for programs. docs/api.md describes it."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, get_args

from generator import limits
from generator.errors import InputError, log, refuse
from generator.exam.record import exam_json as records
from generator.exam.runs.inputs import Request, read_plan
from generator.exam.runs.preview import write_preview
from generator.exam.runs.run import build
from generator.files.built_in import TEMPLATES
from generator.files.data import Json
from generator.files.text import tidy
from generator.files.wording import SPANISH
from generator.kinds.registry import kind_named
from generator.marking.opening import changing_the_exam
from generator.model.options import Difficulty, Options
from generator.model.problem import Problem
from generator.practice.booklet import fresh_problems, write_practice, write_solved
from generator.practice.course import Course, read_course
from generator.practice.settings import drilled_kinds, has_steps, one_algorithm_each, settings_of
from generator.practice.solving import custom_problem
from generator.running.tex import find_pdflatex
from generator.running.workers import Progress, silent
from generator.text.composer import composer_for
from generator.text.sources import OwnTemplates, read_own_templates

OUTPUT = Path("output")
BUILT_IN_EXAM = TEMPLATES / "exam.toml"
PRACTICE_KINDS = ("tree", "table")
PROBLEMS_A_LEVEL, PROBLEMS_AN_EXERCISE, FEWEST_DRILLED = 3, 6, 30
File = str | Path
Seed = str | int


@dataclass(frozen=True)
class ExamResult:
    """`variants` has, by code, the files of each variant, and `piles` those for the room, relative to `out`."""

    out: Path
    seed: str
    variants: dict[str, dict[str, str]]
    piles: Sequence[str] = ()
    minutes: int = 0


@dataclass(frozen=True)
class Preview:
    question: Path
    solution: Path
    key: Path
    minutes: int


@dataclass(frozen=True)
class Written:
    """`more` are the files after the first, of an export that was split."""

    path: Path
    seed: str
    more: Sequence[Path] = ()


@dataclass(frozen=True)
class Solution:
    """`answer` is what `poda solve --json` prints."""

    answer: Json
    _problem: Problem[Any, Any]
    _name: str

    def write(
        self,
        out: File | None = None,
        *,
        templates: File | None = None,
        language: str = SPANISH,
        progress: Progress = silent,
    ) -> list[Path]:
        """Typeset the question and the worked solution; returns the two PDFs."""
        return write_solved(
            self._problem, Path(out or OUTPUT / self._name), composer_for(_templates(templates), language), progress
        )


def make_exam(
    spec: File | None = None,
    *,
    variants: int | None = None,
    roster: File | None = None,
    seed: Seed | None = None,
    out: File | None = None,
    jobs: int = 1,
    templates: File | None = None,
    tex_only: bool = False,
    force: bool = False,
    unlike: File | Sequence[File] = (),
    spare: int | None = None,
    by: str | None = None,
    only: str | Sequence[str] = (),
    exclude: str | Sequence[str] = (),
    key: str | None = None,
    author: str | None = None,
    progress: Progress = silent,
) -> ExamResult:
    """Write an exam's folder. `spec` is an exam file, an exam.json to print again, or None for the built-in exam."""
    refuse(range_problems(("variants", variants, limits.VARIANTS), ("jobs", jobs, 1024)))
    folder = Path(out or _default_folder(spec))
    if spare:
        refuse(range_problems(("spare", spare, limits.VARIANTS)))
    outputs = {name: given for name, given in (("by", by), ("key", key), ("exclude", _texts(exclude))) if given}
    earlier = [Path(path) for path in ([unlike] if isinstance(unlike, str | Path) else unlike)]
    request = replace(
        _request(spec, variants, roster, seed, templates),
        unlike=earlier,
        force=force,
        spare=spare,
        only=_texts(only),
        outputs=outputs,
    )
    with changing_the_exam(folder, author) as marked:
        built = build(replace(request, marked=marked), folder, jobs, tex_only, progress)
    return ExamResult(folder, built.seed, {each.code: each.files for each in built.printed}, built.piles, built.minutes)


def make_preview(
    spec: File | None = None,
    *,
    seed: Seed | None = None,
    out: File | None = None,
    templates: File | None = None,
    progress: Progress = silent,
) -> Preview:
    """Write one variant that no exam will have, and no record. The same seed shows the same one."""
    folder = Path(out or f"{_default_folder(spec)}-prueba")
    (question, solution, key), minutes = write_preview(_request(spec, None, None, seed, templates), folder, progress)
    return Preview(question, solution, key, minutes)


def make_practice(
    kinds: Sequence[str] = (),
    *,
    count: int | None = None,
    difficulty: str = "medium",
    seed: Seed | None = None,
    out: File | None = None,
    templates: File | None = None,
    language: str = SPANISH,
    progress: Progress = silent,
    **options: object,
) -> Written:
    """Write a booklet of `count` problems, followed by their solutions. The kinds take turns."""
    refuse(range_problems(("count", count, limits.PRACTICE_PROBLEMS)))
    label, overrides = _practice_seed(seed), _templates(templates)
    settings = settings_of(kinds or PRACTICE_KINDS, [difficulty], _given(options))
    find_pdflatex()
    problems = fresh_problems(settings, count or max(4, len(settings)), label, progress)
    folder = Path(out or OUTPUT / f"practica-{_slug(label)}")
    return Written(write_practice(problems, label, folder, composer_for(overrides, language), progress), label)


def make_drill(
    kinds: Sequence[str] | File = (),
    *,
    count: int | None = None,
    difficulty: str | None = None,
    seed: Seed | None = None,
    out: File | None = None,
    jobs: int = 1,
    templates: File | None = None,
    language: str | None = None,
    include_own: bool = False,
    progress: Progress = silent,
    **options: object,
) -> Written:
    """Write the practice page, of some kinds or of an exam file's exercises. They take turns, as do difficulties."""
    from generator.practice.page import write_drill

    refuse(range_problems(("count", count, limits.DRILL_PROBLEMS), ("jobs", jobs, 1024)))
    overrides, shared = _templates(templates), _given(options)
    names = [str(kinds)] if isinstance(kinds, str | Path) else [str(each) for each in kinds]
    if is_exam := any(Path(name).suffix.lower() in (".toml", ".json") for name in names):
        course, each = _course(names, difficulty, shared, include_own), PROBLEMS_AN_EXERCISE
    else:
        refuse(["--include-own goes with an exam file"] * include_own)
        course, each = Course(_drilled(names, difficulty, shared), [], set(), SPANISH), PROBLEMS_A_LEVEL
    composer_for(overrides, language := language or course.language)
    label, path = _practice_seed(seed), Path(out or OUTPUT / "practica.html")
    count = count or min(max(FEWEST_DRILLED, each * len(course.settings)), limits.DRILL_PROBLEMS)
    problems = fresh_problems(course.settings, count * bool(course.settings), label, progress, course.taken)
    write_drill([*problems, *course.own], None if is_exam else label, path, (overrides, language), jobs, progress)
    return Written(path, label)


def _drilled(kinds: Sequence[str], difficulty: str | None, shared: Json) -> list[Options]:
    difficulties = [difficulty] if difficulty else get_args(Difficulty)
    settings = settings_of(kinds or drilled_kinds(shared), difficulties, shared)
    refuse(f"'{kind}' has no steps to drill; use 'poda practice'" for kind in kinds if not has_steps(kind_named(kind)))
    return one_algorithm_each(settings) if "algorithms" in shared else settings


def _course(names: Sequence[str], difficulty: str | None, shared: Json, include_own: bool) -> Course:
    refuse(["give either one exam file or kinds of exercise"] * (len(names) > 1))
    refuse(["--difficulty: the exam file sets it for each exercise; leave it out"] * bool(difficulty))
    spec = Path(names[0])
    printed = spec if spec.suffix.lower() == ".json" else _default_folder(spec) / records.NAME
    return read_course(spec, printed, shared, include_own)


def make_moodle(
    spec: File | None = None,
    *,
    variants: int | None = None,
    roster: File | None = None,
    seed: Seed | None = None,
    out: File | None = None,
    jobs: int = 1,
    templates: File | None = None,
    max_size: float | None = None,
    progress: Progress = silent,
) -> Written:
    """Write an exam's variants as Moodle XML, in files of at most `max_size` MB; a seed draws as in `make_exam`."""
    from generator.exam.runs.moodle import write_moodle

    refuse(range_problems(("variants", variants, limits.VARIANTS), ("jobs", jobs, 1024)))
    if max_size is not None and not 0.01 <= max_size <= 10_000:
        raise InputError(f"--max-size: {max_size:g} is out of range; give Moodle's upload limit in MB, such as 2")
    plan = read_plan(_request(spec, variants, roster, seed, templates), None)
    if seed is None and (paper := _default_folder(spec) / records.NAME).exists() and paper != Path(spec or ""):
        log.warning(f"this draws a new exam; for the one already printed, run: poda moodle {paper}")
    find_pdflatex()
    path = Path(out or f"{_default_folder(spec)}-moodle.xml")
    return Written(path, plan.record.seed, write_moodle(plan, path, max_size, jobs, progress)[1:])


def solve(source: File, **options: object) -> Solution:
    """Solve a file or a `game:position`. `options` are those of an exercise in the exam file."""
    problem = custom_problem(str(source), options)
    name = Path(source).stem if Path(source).suffix[1:].isalpha() and ":" not in str(source)[2:] else str(source)
    return Solution(dict(problem.answer()), problem, _slug(name))


def _request(
    spec: File | None, variants: int | None, roster: File | None, seed: Seed | None, templates: File | None
) -> Request:
    roster_path, folder = (None if each is None else Path(each) for each in (roster or None, templates))
    return Request(Path(spec or BUILT_IN_EXAM), variants, roster_path, None if seed is None else _seed(seed), folder)


def _texts(given: str | Sequence[str]) -> list[str]:
    return [tidy(str(text)) for text in ([given] if isinstance(given, str) else given)]


def _templates(folder: File | None) -> OwnTemplates:
    return () if folder is None else read_own_templates(Path(folder))


def _given(options: Json) -> Json:
    return {key: value for key, value in options.items() if value is not None}


def range_problems(*numbers: tuple[str, int | None, int]) -> list[str]:
    wrong = [(name, number, most) for name, number, most in numbers if number is not None and not 1 <= number <= most]
    return [f"--{name}: {number} is out of range; the limit is 1 to {most:,}" for name, number, most in wrong]


def _default_folder(spec: File | None) -> Path:
    if spec is None:
        return OUTPUT / "examen"
    return OUTPUT / (Path(spec).resolve().parent.name if Path(spec).name == records.NAME else Path(spec).stem)


def _seed(seed: Seed) -> str:
    if not 0 < len(text := tidy(str(seed))) <= 200:
        raise InputError("--seed: it must have 1 to 200 characters; leave it out and poda will draw one")
    return text


def _practice_seed(seed: Seed | None) -> str:
    """Short, because a student may want to type it again and there is nothing to hide."""
    return str(100_000 + secrets.randbelow(900_000)) if seed is None else _seed(seed)


def _slug(text: str) -> str:
    return re.sub(r"\W+", "-", text).strip("-")[:60] or "problema"
