"""A question as a bank gives it."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from generator import limits
from generator.errors import InputError


class Numerical(NamedTuple):
    """An answer that earns the percentage `share`."""

    value: Fraction
    tolerance: Fraction
    share: float


def bank_number(text: str) -> Fraction:
    """A bank has no thousands, so a point or a comma is the decimal mark."""
    if not re.fullmatch(
        r"[+-]?(\d{1,20}[.,]?\d{0,20}|[.,]\d{1,20})([eE][+-]?\d{1,2})?", text := text.strip().replace("−", "-")
    ):
        raise ValueError(f"'{text:.30}' is not a number")
    return Fraction(text.replace(",", "."))


class Entry(NamedTuple):
    """Its texts are Markdown. Each of `options` has the percentage that it earns. `files` are its pictures, by name."""

    place: str
    text: str = ""
    options: Sequence[tuple[str, float]] = ()
    truth: bool | None = None
    numbers: Sequence[Numerical] = ()
    is_multiple: bool = False
    feedback: str = ""
    category: str = ""
    shuffle: bool = True
    files: Mapping[str, bytes] = {}
    unprintable: str = ""


def other_type(place: str, name: str) -> Entry:
    return Entry(
        place, unprintable=f"it is of the type '{name}', and poda prints multiple choice, true or false, and numerical"
    )


def category_of(path: str) -> str:
    return re.sub(r"^\s*(\$\w+\$/?)?(top(/|$))?", "", path).strip()


def check_count(questions: int) -> None:
    if questions > limits.BANK_QUESTIONS:
        raise InputError(f"it is past the limit of {limits.BANK_QUESTIONS:,} questions; export one category")
