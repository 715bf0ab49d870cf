"""An exam's exercises as settings for practice, with nothing of the exam itself."""

from pathlib import Path
from typing import Any, NamedTuple

from generator.errors import InputError, log, refuse
from generator.exam.record.exam_json import read_record
from generator.exam.spec.exam_file import Exam, read_exam
from generator.exam.spec.exercises import options_from
from generator.files.data import Json
from generator.kinds.registry import solved
from generator.model.abilities import Written
from generator.model.options import Options
from generator.model.problem import Problem

# What an exercise on the instructor's own instance keeps. Its sizes and parts may suit that instance alone.
CONVENTIONS = (
    "kind id points difficulty edition convention cutoff_names notation order regular evaluation "
    "algorithms search goal_test ties weight width reopen"
)


class Course(NamedTuple):
    """`taken` has the identity of every instance that was dealt, with its kind."""

    settings: list[Options]
    own: list[Problem[Any, Any]]
    taken: set[tuple[str, str]]
    language: str


def read_course(spec: Path, printed: Path, overrides: Json, includes_own: bool) -> Course:
    """`spec` is an exam file or its record; `printed` is where the record is, if there is one."""
    record = read_record(printed) if printed == spec or printed.exists() else None
    exam = record.exam if record and printed == spec else read_exam(spec)
    dealt = [
        (options.kind, variant.instances[options.id].identity)
        for variant in (record.variants if record else ())
        for options in (record.exam.exercises if record else ())
        if not _is_written(options)
    ]
    refuse(
        f"{key}: none of these exercises takes it"
        for key in overrides
        if not any(hasattr(each, key) for each in exam.exercises)
    )
    shown = [each for each in exam.exercises if includes_own or not _is_written(each)]
    if not includes_own and (exam.own or shown != exam.exercises or any(each.extra for each in shown)):
        log.info("your own questions and instances are left out; --include-own shows them, with their answers")
    if not shown:
        raise InputError(f"{spec} has only questions of your own; --include-own puts them on the page, answers and all")
    for options in shown if includes_own else ():
        if options.erratum or any(each.accept for each in getattr(options, "questions", ())):
            remedy = "correct its text and answers in a copy of the exam file"
            log.warning(f"exercise '{options.id}': the practice page ignores erratum and accept; {remedy}")
    own = [solved(each, exam.own[each.id]) for each in shown if each.id in exam.own] * includes_own
    drawn = (each for each in shown if each.id not in exam.own or not _is_written(each))
    settings = [_for_practice(exam, each, overrides, includes_own) for each in drawn]
    return Course(settings, own, set(dealt), exam.printing.language)


def _for_practice(exam: Exam, options: Options, overrides: Json, includes_own: bool) -> Options:
    if _is_written(options):
        return options
    stated = options.model_dump(include={*CONVENTIONS.split()} if options.id in exam.own else None)
    if not includes_own:
        stated |= {"extra": [], "pictures": {}, "title": "", "room": None, "part_points": None}
    return options_from(stated | {key: value for key, value in overrides.items() if hasattr(options, key)})


def _is_written(options: Options) -> bool:
    return issubclass(options.kind_class, Written)
