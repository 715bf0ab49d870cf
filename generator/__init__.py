"""poda: exam variants and worked solutions for AI courses. docs/api.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING

from generator.errors import InputError, PodaError

if TYPE_CHECKING:
    from generator.api import (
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

__all__ = [
    "ExamResult",
    "InputError",
    "PodaError",
    "Preview",
    "Solution",
    "Written",
    "make_drill",
    "make_exam",
    "make_moodle",
    "make_practice",
    "make_preview",
    "solve",
]


def __getattr__(name: str) -> object:
    """The API loads on first use, which keeps `poda --help` quick."""
    if name not in __all__:
        raise AttributeError(f"module 'generator' has no attribute '{name}'")
    return getattr(import_module("generator.api"), name)
