"""poda: exam variants and worked solutions for AI courses. docs/api.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING

from generator.errors import InputError, PodaError

if TYPE_CHECKING:
    from generator.api import ExamResult, Solution, Written, make_drill, make_exam, make_moodle, make_practice, solve

__all__ = [
    "ExamResult",
    "InputError",
    "PodaError",
    "Solution",
    "Written",
    "make_drill",
    "make_exam",
    "make_moodle",
    "make_practice",
    "solve",
]


def __getattr__(name: str) -> object:
    """The API loads on first use, which keeps `poda --help` quick."""
    if name not in __all__:
        raise AttributeError(f"module 'generator' has no attribute '{name}'")
    return getattr(import_module("generator.api"), name)
