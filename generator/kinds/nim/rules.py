"""One pile; take one to three counters; who takes the last one loses."""

from collections.abc import Iterable, Iterator
from typing import Self

from generator.games.board import BoardGame, Move
from generator.games.game import MAX, Player

MOST, WIN = 3, 1000


class Nim(BoardGame):
    """The static value takes a pile for lost if dividing it by `divisor` leaves one of `remainders`.

    That is right only for the defaults; any others make it a mere estimate.
    """

    example = "7 (at most 99), or 7:5:1,3 to value as lost the piles that leave 1 or 3 when divided by 5"
    pattern = r"\d\d?(:[2-9]:\d(,\d){0,7})?"

    def __init__(self, start: str, divisor: int = MOST + 1, remainders: Iterable[int] = (1,)) -> None:
        super().__init__(str(int(start)))
        self.divisor, self.remainders = divisor, sorted({*remainders})
        self.is_perfect = (divisor, self.remainders) == (MOST + 1, [1])

    @classmethod
    def from_position(cls, position: str) -> Self:
        pile, *estimate = position.split(":")
        return cls(pile, int(estimate[0]), map(int, estimate[1].split(","))) if estimate else cls(pile)

    @property
    def position(self) -> str:
        return self.start if self.is_perfect else f"{self.start}:{self.divisor}:{','.join(map(str, self.remainders))}"

    def impossibilities(self) -> Iterator[str]:
        if self.remainders[-1] >= self.divisor:
            yield f"dividing by {self.divisor} never leaves {self.remainders[-1]}"

    def moves(self, state: str, player: Player) -> list[Move]:
        pile = int(state)
        return [Move(str(taken), str(pile - taken)) for taken in range(1, min(MOST, pile) + 1)]

    def value(self, state: str, player: Player) -> float:
        pile = int(state)
        for_mover = WIN if pile == 0 else -pile if pile % self.divisor in self.remainders else pile
        return for_mover if player == MAX else -for_mover
