"""Checking a kind of exercise."""

import logging
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from generator.api.exams import make_exam, make_moodle
from generator.api.practice import make_drill
from generator.checking.faults import Faults
from generator.checking.instances import parts_in, sample
from generator.checking.wording import WordingCheck, check_files
from generator.errors import InputError, log
from generator.files.wording import SPANISH
from generator.kinds.registry import built_in_kinds, guest_kinds, kind_named
from generator.model.abilities import Written
from generator.model.problem import Problem
from generator.text.composer import composer_for

ENGLISH = "en"


def check_kind(name: str) -> list[str]:
    """All that this kind lacks, each with its place and remedy; nothing, if it is ready for a class."""
    faults = Faults()
    try:
        kind = kind_named(name)
    except InputError as error:
        if name not in built_in_kinds() | guest_kinds():
            raise
        return list(error.problems)
    if issubclass(kind, Written):
        raise InputError(f"'{name}' has only the questions of an exam file; check that with 'poda preview'")
    check_files(kind, ENGLISH, faults)
    with _logging_only(logging.ERROR):  # what would be warned of is listed as a fault
        for problem in sample(name, faults):
            _check_problem(problem, faults)
    if not faults.listed():
        _use(name, faults)
    return faults.listed()


def _check_problem(problem: Problem[Any, Any], faults: Faults) -> None:
    parts = list(parts_in(problem, faults))
    for language in (SPANISH, ENGLISH):
        check = WordingCheck(composer_for((), language), problem, faults)
        check.kind()
        for part in parts:
            check.part(part)
        check.steps()


def _use(name: str, faults: Faults) -> None:
    """A scanned exam in two languages, its key, its Moodle questions and its practice page."""
    if not (has_tex := bool(shutil.which("pdflatex"))):
        log.warning("pdflatex is not installed, so paper and Moodle are not tried")
    with tempfile.TemporaryDirectory() as scratch:
        spec, roster = Path(scratch, "exam.toml"), Path(scratch, "class.csv")
        spec.write_text(f'scan = true\n[[exercise]]\nkind = "{name}"\n', encoding="utf-8")
        roster.write_text(f"Nombre;Idioma\nMuestra;{SPANISH}\nSample;{ENGLISH}\n", encoding="utf-8")
        uses: dict[str, Callable[[], object]] = {
            "poda exam": lambda: make_exam(
                spec, roster=roster, out=Path(scratch, "exam"), tex_only=not has_tex, key="full"
            ),
            "poda drill": lambda: make_drill(spec, count=2, out=Path(scratch, "drill.html")),
            "poda moodle": lambda: has_tex and make_moodle(spec, roster=roster, out=Path(scratch, "moodle.xml")),
        }
        for command, use in uses.items():
            with _logging_only(logging.WARNING), faults.noting(command):
                use()


@contextmanager
def _logging_only(level: int) -> Iterator[None]:
    before = log.level
    log.setLevel(level)
    try:
        yield
    finally:
        log.setLevel(before)
