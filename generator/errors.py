"""The failures that poda explains instead of showing a traceback, and its warnings."""

import logging
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

log = logging.getLogger("poda")


class PodaError(Exception):
    """Something outside the input went wrong: TeX is missing, or it failed."""


class InputError(PodaError):
    """The input is wrong. Each of `problems` names a place and a remedy."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)

    def at(self, place: object) -> "InputError":
        return InputError(*(f"{place}: {problem}" for problem in self.problems))


def refuse(problems: Iterable[str]) -> None:
    """Raise all the problems at once, if there are any."""
    if found := list(problems):
        raise InputError(*found)


def suggestion(word: object, valid: Iterable[str]) -> str:
    """The nearest valid spelling of `word`, or else the valid ones."""
    choices = list(valid)
    near = get_close_matches(str(word).lower(), [choice.lower() for choice in choices], n=1)
    if near:
        return f"did you mean '{next(choice for choice in choices if choice.lower() == near[0])}'?"
    return f"use one of: {', '.join(choices[:30])}"


def nearest(text: str, texts: Iterable[str]) -> str:
    """The one of `texts` that is most like `text`, however little."""
    return get_close_matches(text, list(texts), n=1, cutoff=0)[0]


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


class TexError(PodaError):
    """`files` are the log and the source, which are lost with the scratch folder unless someone copies them."""

    def __init__(self, message: str, *files: Path) -> None:
        super().__init__(message)
        self.files = files
