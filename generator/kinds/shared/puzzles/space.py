"""A state space with a notation for its positions. Every action costs 1."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar, Self

from generator.errors import InputError
from generator.search.space import Arc


class Puzzle(ABC):
    example: ClassVar[str]
    pattern: ClassVar[str]
    actions: ClassVar[Sequence[str]]
    start: str

    def __init__(self, position: str) -> None:
        self.position = position

    @classmethod
    def checked(cls, typed: str) -> Self:
        position = "".join(typed.split()).upper()
        if not re.fullmatch(cls.pattern, position):
            raise InputError(f"'{typed:.60}' is not in this problem's notation; write one such as {cls.example}")
        if reason := next((puzzle := cls(position)).impossibilities(), None):
            raise InputError(f"'{typed}' is impossible: {reason}")
        return puzzle

    def impossibilities(self) -> Iterator[str]:
        return iter(())

    @abstractmethod
    def is_goal(self, state: str) -> bool: ...

    @abstractmethod
    def successors(self, state: str) -> list[Arc]: ...

    def h(self, state: str) -> float:
        return 0
