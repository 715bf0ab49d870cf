"""Dominance, security and efficiency in a game in normal form."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from operator import ge
from typing import NamedTuple

from generator.kinds.shared.normal_form.game import PLAYERS, Cell, NormalForm


class Removal(NamedTuple):
    """In `game`, the player's strategy `by` strictly dominates `strategy`."""

    game: NormalForm
    player: int
    strategy: int
    by: int


def dominated(game: NormalForm) -> Iterator[Removal]:
    """Strictly, and by a pure strategy. Rows come first."""
    for player in PLAYERS:
        earnings = {each: game.earnings(player, each) for each in game.kept[player]}
        for strategy, earned in earnings.items():
            better = (by for by, other in earnings.items() if all(a > b for a, b in zip(other, earned, strict=True)))
            if (by := next(better, None)) is not None:
                yield Removal(game, player, strategy, by)


def iterated_removal(game: NormalForm) -> tuple[list[Removal], NormalForm]:
    """With the game that remains, which no other order would change."""
    removals = []
    while removal := next(dominated(game), None):
        removals.append(removal)
        game = game.without(removal.player, removal.strategy)
    return removals, game


def worst_cases(game: NormalForm, player: int) -> list[Fraction]:
    """Of each strategy; the greatest is the player's maximin."""
    return [min(game.earnings(player, each)) for each in game.kept[player]]


def pareto_improvement(game: NormalForm, cell: Cell) -> Cell | None:
    """The outcome of greatest sum among those better for someone and worse for nobody, if there is any."""
    payoff = game.at(cell)
    better = (each for each in game.cells if game.at(each) != payoff and all(map(ge, game.at(each), payoff)))
    return max(better, key=lambda each: sum(game.at(each)), default=None)


def indifference(first: Sequence[Fraction], second: Sequence[Fraction]) -> Fraction | None:
    """The probability of the other's first strategy, of two, at which these two earnings are equal."""
    slope = first[0] - first[1] - second[0] + second[1]
    return (second[1] - first[1]) / slope if slope else None


def both_maximising(game: NormalForm) -> NormalForm:
    """A zero-sum game as a student sees it who forgets that the columns' player pays."""
    return replace(game, payoffs=[[(payoff[0], payoff[0]) for payoff in row] for row in game.payoffs])
