"""Games of perfect information with a payoff for each player: backward induction, normal form and empty threats."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import NamedTuple

from generator.kinds.shared.normal_form.game import PLAYERS, Cell, NormalForm, Payoff, pure_equilibria

Plan = Mapping[str, str]
"""The successor chosen at each of some nodes."""
Taste = Callable[[int, Payoff], Fraction]
"""What a player, counted from 0, maximises."""
MISTAKES: dict[str, Taste] = {
    "first_payoff": lambda player, payoff: payoff[0],
    "zero_sum": lambda player, payoff: -payoff[0] if player else payoff[0],
    "joint_payoff": lambda player, payoff: sum(payoff, Fraction()),
}


@dataclass(frozen=True)
class ExtensiveForm:
    """`players` has who moves at each inner node, counted from 0, level by level."""

    root: str
    children: Mapping[str, Sequence[str]]
    payoffs: Mapping[str, Payoff]
    players: Mapping[str, int]

    def line(self, plan: Plan, start: str | None = None) -> list[str]:
        states = [start or self.root]
        while states[-1] in self.players:
            states.append(plan[states[-1]])
        return states

    def outcome(self, plan: Plan, start: str | None = None) -> Payoff:
        return self.payoffs[self.line(plan, start)[-1]]

    def nodes_of(self, player: int) -> list[str]:
        return [state for state, who in self.players.items() if who == player]

    @property
    def cell_count(self) -> int:
        return math.prod(len(self.children[state]) for state in self.players)

    @cached_property
    def strategies(self) -> list[list[Plan]]:
        return [
            [dict(zip(nodes, each, strict=True)) for each in product(*map(self.children.__getitem__, nodes))]
            for nodes in map(self.nodes_of, PLAYERS)
        ]

    def plan_at(self, cell: Cell) -> Plan:
        return {**self.strategies[0][cell[0]], **self.strategies[1][cell[1]]}

    @cached_property
    def normal_form(self) -> NormalForm:
        """A strategy is named by its choices."""
        joint = "" if all(len(state) == 1 for state in (*self.players, *self.payoffs)) else "/"
        rows, columns = ([joint.join(plan.values()) for plan in plans] for plans in self.strategies)
        payoffs = [[self.outcome(self.plan_at((r, c))) for c in range(len(columns))] for r in range(len(rows))]
        return NormalForm.of(rows, columns, payoffs)


def _own_payoff(player: int, payoff: Payoff) -> Fraction:
    return payoff[player]


def best_move(game: ExtensiveForm, plan: Plan, state: str, taste: Taste = _own_payoff) -> str:
    """If play then follows `plan`. A player who is indifferent takes the first successor."""
    return max(game.children[state], key=lambda child: taste(game.players[state], game.outcome(plan, child)))


def backward_induction(game: ExtensiveForm, taste: Taste = _own_payoff) -> dict[str, str]:
    """In the order of decision, deepest first."""
    plan: dict[str, str] = {}
    for state in reversed(list(game.players)):
        plan[state] = best_move(game, plan, state, taste)
    return plan


class Threat(NamedTuple):
    """`plan`, at `cell` of the normal form, is an equilibrium only because play never reaches `node`."""

    cell: Cell
    plan: Plan
    outcome: str
    node: str


def _regretted(game: ExtensiveForm, plan: Plan) -> Iterator[str]:
    """The nodes at which the player would do better with another move."""
    for state, player in game.players.items():
        if max(game.outcome(plan, child)[player] for child in game.children[state]) > game.outcome(plan, state)[player]:
            yield state


def empty_threat(game: ExtensiveForm, perfect: Plan) -> Threat | None:
    """If the equilibria that end elsewhere than backward induction share one outcome and one such node."""
    plans = {cell: game.plan_at(cell) for cell in pure_equilibria(game.normal_form)}
    others = {cell: plan for cell, plan in plans.items() if game.line(plan) != game.line(perfect)}
    if len(outcomes := {game.line(plan)[-1] for plan in others.values()}) != 1:
        return None
    regretted = {cell: {*_regretted(game, plan)} for cell, plan in others.items()}
    cell = min(regretted, key=lambda each: len(regretted[each]))
    if len(regretted[cell]) != 1 or not all(regretted[cell] <= each for each in regretted.values()):
        return None
    return Threat(cell, others[cell], outcomes.pop(), regretted[cell].pop())
