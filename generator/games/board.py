"""Games with rules, whose states are positions in the notation of docs/kinds.md."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar, NamedTuple, Self

from generator.errors import InputError
from generator.games.game import MAX, OPEN, Player, Window


class Move(NamedTuple):
    label: str
    state: str


class BoardGame(ABC):
    """MAX is to move in `start`, the position that the exercise begins from."""

    example: ClassVar[str]
    pattern: ClassVar[str]
    window: Window = OPEN

    def __init__(self, start: str) -> None:
        self.start = start

    @classmethod
    def from_position(cls, position: str) -> Self:
        """For positions known to be right; `checked` is for those that people type."""
        return cls(position)

    @classmethod
    def checked(cls, typed: str) -> Self:
        position = "".join(typed.split()).upper()
        if not re.fullmatch(cls.pattern, position):
            raise InputError(f"'{typed:.60}' is not in this game's notation; write one such as {cls.example}")
        game = cls.from_position(position)
        if reason := next(game.impossibilities(), None):
            raise InputError(f"'{typed}' is impossible: {reason}")
        if not game.moves(game.start, MAX):
            raise InputError(f"'{typed}' is a finished game; give a position with a move left")
        return game

    @property
    def position(self) -> str:
        return self.start

    def impossibilities(self) -> Iterator[str]:
        """Why `start` cannot arise, if it cannot."""
        return iter(())

    @abstractmethod
    def moves(self, state: str, player: Player) -> list[Move]:
        """In the game's own order; none when the game is over."""

    @abstractmethod
    def value(self, state: str, player: Player) -> float: ...

    def successors(self, state: str, player: Player) -> list[str]:
        return [move.state for move in self.moves(state, player)]

    def label(self, state: str, player: Player, successor: str) -> str:
        return next(move.label for move in self.moves(state, player) if move.state == successor)
