"""A game in normal form, solved in every way that a part may ask."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import cached_property

from generator.figures.shapes import Figure, Words
from generator.kinds.matrix import solver
from generator.kinds.matrix.mixed import Equilibrium, equilibria, has_continuum
from generator.kinds.shared.expectation.plots import Plot, plotted
from generator.kinds.shared.normal_form.game import (
    PLAYERS,
    Cell,
    NormalForm,
    best_responses,
    pure_equilibria,
    swapped_payoffs,
)
from generator.kinds.shared.normal_form.table import payoff_table


class SolvedGame:
    """`core` is what is left after the `removals`. Mixed equilibria are over its strategies."""

    def __init__(self, game: NormalForm, is_zero_sum: bool) -> None:
        self.game, self.is_zero_sum = game, is_zero_sum
        self.removals, self.core = solver.iterated_removal(game)
        self.responses = [best_responses(game, player) for player in PLAYERS]
        self.pure = pure_equilibria(game)
        self.worst_cases = [solver.worst_cases(game, player) for player in PLAYERS]
        self.misreading = "column_sign" if is_zero_sum else "other_payoff"

    def misread(self, game: NormalForm) -> NormalForm:
        return solver.both_maximising(game) if self.is_zero_sum else swapped_payoffs(game)

    def as_shown(self, player: int, payoff: Fraction) -> Fraction:
        """The table of a zero-sum game has what the second player pays."""
        return -payoff if player and self.is_zero_sum else payoff

    def security(self, player: int) -> Fraction:
        """Their maximin or, for the second player of a zero-sum game, the minimax."""
        return self.as_shown(player, max(self.worst_cases[player]))

    @cached_property
    def improvements(self) -> dict[Cell, Cell | None]:
        return {cell: solver.pareto_improvement(self.game, cell) for cell in self.game.cells}

    @property
    def pareto(self) -> list[Cell]:
        return [cell for cell, better in self.improvements.items() if better is None]

    @property
    def improved(self) -> dict[Cell, list[Cell]]:
        """The other outcomes, each under an optimal one that improves on it."""
        worse = {best: [cell for cell, better in self.improvements.items() if better == best] for best in self.pareto}
        return {best: cells for best, cells in worse.items() if cells}

    @cached_property
    def equilibria(self) -> list[Equilibrium]:
        return equilibria(self.core)

    @property
    def mixed(self) -> list[Equilibrium]:
        return [each for each in self.equilibria if not each.is_pure]

    @property
    def is_degenerate(self) -> bool:
        return has_continuum(self.equilibria)

    @property
    def is_two_by_two(self) -> bool:
        """Whether each player has two strategies left, and mixes them in the only mixed equilibrium."""
        return (
            len(self.core.cells) == 4 == 2 * len(self.core.kept[0]) and len(self.mixed) == 1 and not self.is_degenerate
        )

    @property
    def shares(self) -> list[Fraction]:
        """Of each player's first strategy, in a game that is two by two."""
        return [mix[0] for mix in self.mixed[0].mixes]

    @property
    def swapped_shares(self) -> list[Fraction]:
        """Those of a student who has each player's mix level that player's own strategies."""
        return self.shares[::-1]

    def table(
        self, removed: int = 0, underlined: Sequence[Collection[Cell]] = ((), ()), shaded: Collection[Cell] = ()
    ) -> Figure:
        """With that many of the `removals` struck out."""
        struck = [(each.player, each.strategy) for each in self.removals[:removed]]
        return payoff_table(self.game, self.is_zero_sum, struck, underlined, shaded)

    def shown_earnings(self, game: NormalForm, player: int, strategy: int) -> list[Fraction]:
        return [self.as_shown(player, each) for each in game.earnings(player, strategy)]

    def plots(self, words: Words) -> list[Figure]:
        """For each player who mixes two strategies, what the other's earn."""
        found = [self._plot(words, player) for player in PLAYERS if len(self.core.kept[player]) == 2]
        return plotted(*found) if found and len(self.mixed) == 1 else []

    def _plot(self, words: Words, player: int) -> Plot:
        other, core, equilibrium = 1 - player, self.core, self.mixed[0]
        ends = (self.shown_earnings(core, other, each) for each in core.kept[other])
        lines = [(name, second, first) for name, (first, second) in zip(core.kept_names(other), ends, strict=True)]
        title = words["plot_against" if self.is_zero_sum and other else "plot_payoff"].format(number=other + 1)
        point = equilibrium.mixes[player][0], self.as_shown(other, equilibrium.payoffs[other])
        return Plot(title, "pq"[player], lines, point)
