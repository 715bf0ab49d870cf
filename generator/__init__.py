"""poda: exam variants and worked solutions for AI courses. docs/api.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING

from generator.errors import InputError, PodaError

if TYPE_CHECKING:
    from generator.api.exams import (
        ExamResult,
        Preview,
        Solution,
        Written,
        make_drill,
        make_exam,
        make_moodle,
        make_practice,
        make_preview,
        solve,
    )
    from generator.api.marking import (
        Grades,
        MarkingPage,
        Merged,
        Scanned,
        Shared,
        history,
        make_demo,
        make_grades,
        mark,
        merge,
        scan,
        share,
    )

__all__ = [
    "ExamResult",
    "Grades",
    "InputError",
    "MarkingPage",
    "Merged",
    "PodaError",
    "Preview",
    "Scanned",
    "Shared",
    "Solution",
    "Written",
    "history",
    "make_demo",
    "make_drill",
    "make_exam",
    "make_grades",
    "make_moodle",
    "make_practice",
    "make_preview",
    "mark",
    "merge",
    "scan",
    "share",
    "solve",
]
_MARKING = {"Grades", "MarkingPage", "Merged", "Scanned", "Shared"}
_MARKING |= {"history", "make_demo", "make_grades", "mark", "merge", "scan", "share"}


def __getattr__(name: str) -> object:
    """The API loads on first use, which keeps `poda --help` quick."""
    if name not in __all__:
        raise AttributeError(f"module 'generator' has no attribute '{name}'")
    return getattr(import_module("generator.api.marking" if name in _MARKING else "generator.api.exams"), name)
