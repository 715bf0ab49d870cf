"""A grid world, and the transitions that it stands for."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from string import ascii_uppercase
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from generator import kit

MOVES = {"↑": (-1, 0), "→": (0, 1), "↓": (1, 0), "←": (0, -1)}
FREE, WALL = ".", "#"
LONGEST_SIDE = 6
Square = tuple[int, int]
Transition = tuple[str, str, str, Fraction, Fraction]
Row = Annotated[list[kit.ShortName | float], Field(min_length=1, max_length=LONGEST_SIDE)]


class Grid(kit.Instance):
    """A square is free, a wall, or an exit with the reward for entering it. Every other move pays `step`.

    A move fails with the chance `noise`, and then stays put or slips to either side.
    """

    squares: Annotated[list[Row], Field(min_length=1, max_length=LONGEST_SIDE)]
    step: kit.Exact = Fraction()
    noise: kit.Exact = Fraction(1, 5)
    slip: Literal["stay", "sideways"] = "sideways"

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if len({*map(len, self.squares)}) > 1:
            raise ValueError("squares: its rows differ in length")
        if not 0 <= self.noise <= 1:
            raise ValueError("noise: give a probability, from 0 to 1")
        free = sum(row.count(FREE) for row in self.squares)
        if not self.exits or not 0 < free <= len(ascii_uppercase):
            raise ValueError(f'squares: give 1 to 26 free ones, "{FREE}", and at least one exit, written as its reward')
        return self

    def _of(self) -> Iterator[tuple[Square, object]]:
        return (((y, x), each) for y, row in enumerate(self.squares) for x, each in enumerate(row))

    @cached_property
    def exits(self) -> dict[Square, Fraction]:
        return {square: kit.parse_fraction(each) for square, each in self._of() if each not in (FREE, WALL)}

    @cached_property
    def names(self) -> dict[Square, str]:
        """The free squares are lettered as one reads."""
        return dict(zip((square for square, each in self._of() if each == FREE), ascii_uppercase, strict=False))

    def transitions(self) -> Iterator[Transition]:
        ends = {square: f"T{number}" for number, square in enumerate(self.exits, 1)}
        for square, name in self.names.items():
            for action in MOVES:
                for to, chance in self._outcomes(square, action).items():
                    yield name, action, self.names.get(to) or ends[to], chance, self.exits.get(to, self.step)

    def _outcomes(self, square: Square, action: str) -> dict[Square, Fraction]:
        down, across = MOVES[action]
        slips = [(0, 0)] if self.slip == "stay" else [(across, -down), (-across, down)]
        chances: dict[Square, Fraction] = defaultdict(Fraction)
        for (y, x), chance in [((down, across), 1 - self.noise), *((each, self.noise / len(slips)) for each in slips)]:
            to = square[0] + y, square[1] + x
            to = to if to in self.names or to in self.exits else square
            chances[to] += chance
        return {to: chance for to, chance in chances.items() if chance}
