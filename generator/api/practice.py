"""What `practice` and `drill` do, for programs. docs/api.md describes it."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from generator import limits
from generator.api.exams import (
    OUTPUT,
    File,
    Seed,
    Written,
    checked_seed,
    default_folder,
    own_templates,
    range_problems,
    slug,
)
from generator.errors import refuse
from generator.exam.record import exam_json as records
from generator.files.data import Json
from generator.files.wording import SPANISH
from generator.kinds.registry import kind_named
from generator.model.options import Difficulty, Options
from generator.practice.booklet import fresh_problems, write_practice
from generator.practice.course import Course, read_course
from generator.practice.settings import SELECTIVE, drilled_kinds, has_steps, one_algorithm_each, settings_of
from generator.running.tex import find_pdflatex
from generator.running.workers import Progress, silent
from generator.text.composer import composer_for

PRACTICE_KINDS = ("tree", "table")
PROBLEMS_A_LEVEL, PROBLEMS_AN_EXERCISE, FEWEST_DRILLED = 3, 6, 30


def make_practice(
    kinds: Sequence[str] | File = (),
    *,
    count: int | None = None,
    difficulty: str | None = None,
    seed: Seed | None = None,
    out: File | None = None,
    templates: File | None = None,
    language: str | None = None,
    include_own: bool = False,
    progress: Progress = silent,
    **options: object,
) -> Written:
    """Write a booklet of problems, of some kinds or of an exam file's exercises, followed by their solutions."""
    refuse(range_problems(("count", count, limits.PRACTICE_PROBLEMS)))
    label, overrides, shared, names = _practice_seed(seed), own_templates(templates), _given(options), _names(kinds)
    if _is_exam(names, include_own):
        course = _course(names, difficulty, shared, include_own)
    else:
        usual = drilled_kinds(shared) if shared.keys() & {*SELECTIVE} else PRACTICE_KINDS
        settings = settings_of(names or usual, [difficulty or "medium"], shared)
        course = Course(settings, [], set(), SPANISH)
    composer = composer_for(overrides, language or course.language)
    find_pdflatex()
    count = count or min(max(4, len(course.settings)), limits.PRACTICE_PROBLEMS)
    problems = fresh_problems(course.settings, count * bool(course.settings), label, progress, course.taken)
    folder = Path(out or OUTPUT / f"practica-{slug(label)}")
    return Written(write_practice([*problems, *course.own], label, folder, composer, progress), label)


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
    overrides, shared, names = own_templates(templates), _given(options), _names(kinds)
    if is_exam := _is_exam(names, include_own):
        course, each = _course(names, difficulty, shared, include_own), PROBLEMS_AN_EXERCISE
    else:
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
    printed = spec if spec.suffix.lower() == ".json" else default_folder(spec) / records.NAME
    return read_course(spec, printed, shared, include_own)


def _names(kinds: Sequence[str] | File) -> list[str]:
    return [str(kinds)] if isinstance(kinds, str | Path) else [str(each) for each in kinds]


def _is_exam(names: Sequence[str], include_own: bool) -> bool:
    is_exam = any(Path(name).suffix.lower() in (".toml", ".json") for name in names)
    refuse(["--include-own goes with an exam file"] * (include_own and not is_exam))
    return is_exam


def _given(options: Json) -> Json:
    return {key: value for key, value in options.items() if value is not None}


def _practice_seed(seed: Seed | None) -> str:
    """Short, because a student may want to type it again and there is nothing to hide."""
    return str(100_000 + secrets.randbelow(900_000)) if seed is None else checked_seed(seed)
