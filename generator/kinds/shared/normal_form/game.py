"""Two-player games in normal form. Players are 0, who picks a row, and 1, who picks a column."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

Cell = tuple[int, int]
Payoff = tuple[Fraction, ...]
PLAYERS = (0, 1)


@dataclass(frozen=True)
class NormalForm:
    """`kept` has each player's strategies that are still in play, by their place in `names`."""

    names: Sequence[Sequence[str]]
    payoffs: Sequence[Sequence[Payoff]]
    kept: Sequence[Sequence[int]]

    @classmethod
    def of(cls, rows: Sequence[str], columns: Sequence[str], payoffs: Sequence[Sequence[Payoff]]) -> "NormalForm":
        return cls((rows, columns), payoffs, (range(len(rows)), range(len(columns))))

    @property
    def cells(self) -> list[Cell]:
        return list(product(self.kept[0], self.kept[1]))

    def at(self, cell: Cell) -> Payoff:
        return self.payoffs[cell[0]][cell[1]]

    def name(self, cell: Cell) -> str:
        return f"({self.names[0][cell[0]]}, {self.names[1][cell[1]]})"

    def cell_names(self, cells: Sequence[Cell]) -> list[str]:
        """As prose has them, never split across lines."""
        return [self.name(cell).replace(", ", ",\xa0") for cell in cells]

    def kept_names(self, player: int) -> list[str]:
        return [self.names[player][each] for each in self.kept[player]]

    def earnings(self, player: int, strategy: int) -> list[Fraction]:
        """Against each strategy that the other has left."""
        return [self.at(cell_of(player, strategy, other))[player] for other in self.kept[1 - player]]

    def without(self, player: int, strategy: int) -> "NormalForm":
        kept = [[each for each in self.kept[who] if (who, each) != (player, strategy)] for who in PLAYERS]
        return replace(self, kept=kept)


def cell_of(player: int, strategy: int, reply: int) -> Cell:
    return (reply, strategy) if player else (strategy, reply)


def best_responses(game: NormalForm, player: int) -> set[Cell]:
    best = [max(column) for column in zip(*(game.earnings(player, each) for each in game.kept[player]), strict=True)]
    against = dict(zip(game.kept[1 - player], best, strict=True))
    return {cell for cell in game.cells if game.at(cell)[player] == against[cell[1 - player]]}


def pure_equilibria(game: NormalForm) -> list[Cell]:
    """Of a zero-sum game, its saddle points."""
    return sorted(best_responses(game, 0) & best_responses(game, 1))


def swapped_payoffs(game: NormalForm) -> NormalForm:
    """As a student sees it who reads each player's payoff as the other's."""
    return replace(game, payoffs=[[payoff[::-1] for payoff in row] for row in game.payoffs])
