"""Positions that people type or that a record stores."""

from typing import Protocol, Self

from generator.errors import InputError
from generator.model.instance import Position


class Notated(Protocol):
    """A game or puzzle whose positions have a notation."""

    @classmethod
    def checked(cls, typed: str) -> Self: ...

    @property
    def position(self) -> str: ...


def custom_position(rules: type[Notated], kind: str, typed: str) -> Position:
    try:
        return Position(position=rules.checked(typed.removeprefix(f"{kind}:")).position)
    except InputError as error:
        raise error.at("position") from None


def check_position(rules: type[Notated], stored: str) -> None:
    if rules.checked(stored).position != stored:
        raise InputError(f"'{stored}' is not a position as poda writes it")
