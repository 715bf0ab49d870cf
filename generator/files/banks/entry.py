"""A question as a bank gives it."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator import limits
from generator.errors import InputError


class Entry(NamedTuple):
    """Its texts are Markdown. Each of `options` has the percentage that it earns. `files` are its pictures, by name."""

    place: str
    text: str = ""
    options: Sequence[tuple[str, float]] = ()
    truth: bool | None = None
    is_multiple: bool = False
    feedback: str = ""
    category: str = ""
    shuffle: bool = True
    files: Mapping[str, bytes] = {}
    unprintable: str = ""


def other_type(place: str, name: str) -> Entry:
    return Entry(place, unprintable=f"it is of the type '{name}', and poda prints multiple choice and true or false")


def category_of(path: str) -> str:
    return re.sub(r"^\s*(\$\w+\$/?)?(top(/|$))?", "", path).strip()


def check_count(questions: int) -> None:
    if questions > limits.BANK_QUESTIONS:
        raise InputError(f"it is past the limit of {limits.BANK_QUESTIONS:,} questions; export one category")
