"""poda: exam variants and worked solutions for AI courses. docs/api.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING

from generator.errors import InputError, PodaError

if TYPE_CHECKING:
    from generator.api.checking import check_kind
    from generator.api.exams import ExamResult, Preview, Written, make_exam, make_moodle, make_preview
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
    from generator.api.practice import make_drill, make_practice
    from generator.api.solving import Solution, solve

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
    "check_kind",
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
_MODULES = {
    "checking": ("check_kind",),
    "practice": ("make_drill", "make_practice"),
    "solving": ("Solution", "solve"),
    "marking": (
        *("Grades", "MarkingPage", "Merged", "Scanned", "Shared"),
        *("history", "make_demo", "make_grades", "mark", "merge", "scan", "share"),
    ),
}


def __getattr__(name: str) -> object:
    """The API loads on first use, which keeps `poda --help` quick."""
    if name not in __all__:
        raise AttributeError(f"module 'generator' has no attribute '{name}'")
    module = next((module for module, names in _MODULES.items() if name in names), "exams")
    return getattr(import_module(f"generator.api.{module}"), name)
