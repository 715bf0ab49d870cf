"""Value iteration and policy iteration, in exact numbers, with the Bellman backups that they make."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations, pairwise
from typing import NamedTuple

Values = Mapping[str, Fraction]
Policy = Mapping[str, str]
MISTAKES = ("values_in_place", "no_discount", "discounted_reward", "no_noise")


class Outcome(NamedTuple):
    state: str
    probability: Fraction
    reward: Fraction


class Mdp(NamedTuple):
    """`actions` has the outcomes of each action, in each state that is not terminal. A terminal state is worth 0."""

    states: Sequence[str]
    actions: Mapping[str, Mapping[str, Sequence[Outcome]]]
    discount: Fraction

    @property
    def zeros(self) -> Values:
        return dict.fromkeys(self.states, Fraction())


class Backup(NamedTuple):
    """The worth of each action of a state, looking one step ahead to `values`."""

    state: str
    values: Values
    q: Mapping[str, Fraction]

    @property
    def value(self) -> Fraction:
        return max(self.q.values())

    @property
    def action(self) -> str:
        """A tie goes to the first."""
        return max(self.q, key=self.q.__getitem__)

    @property
    def margin(self) -> Fraction | None:
        """By how much the best action leads, if there is another."""
        ranked = sorted(self.q.values())
        return ranked[-1] - ranked[-2] if ranked[1:] else None


def q_value(mdp: Mdp, outcomes: Sequence[Outcome], values: Values, mistake: str = "") -> Fraction:
    discount = Fraction(1) if mistake == "no_discount" else mdp.discount
    if mistake == "no_noise":
        outcomes = [max(outcomes, key=lambda each: each.probability)._replace(probability=Fraction(1))]
    scale = discount if mistake == "discounted_reward" else 1
    return sum((p * (scale * reward + discount * values[state]) for state, p, reward in outcomes), Fraction())


def sweep(mdp: Mdp, values: Values, mistake: str = "", policy: Policy | None = None) -> list[Backup]:
    """Every state's backup from the same values. With a `policy`, only over its action."""
    backups = []
    for state, actions in mdp.actions.items():
        tried = [policy[state]] if policy else actions
        backups.append(Backup(state, values, {each: q_value(mdp, actions[each], values, mistake) for each in tried}))
        if mistake == "values_in_place":
            values = {**values, state: backups[-1].value}
    return backups


def values_after(mdp: Mdp, backups: Sequence[Backup]) -> Values:
    return {**mdp.zeros, **{each.state: each.value for each in backups}}


def greedy(mdp: Mdp, values: Values, mistake: str = "") -> list[Backup]:
    """Choosing a policy changes no value, so it cannot be done in place."""
    return sweep(mdp, values, "" if mistake == "values_in_place" else mistake)


class Run(NamedTuple):
    """`values` has one more than `sweeps`: those that it starts from. `lookahead` chooses the last ones' policy."""

    sweeps: list[list[Backup]]
    values: list[Values]
    lookahead: list[Backup]

    @property
    def policy(self) -> dict[str, str]:
        return {each.state: each.action for each in self.lookahead}


def iterate(mdp: Mdp, start: Values, times: int, mistake: str = "", policy: Policy | None = None) -> Run:
    """Value iteration or, with a `policy`, its evaluation; and then the greedy policy."""
    sweeps, values = [], [start]
    for _ in range(times):
        sweeps.append(sweep(mdp, values[-1], mistake, policy))
        values.append(values_after(mdp, sweeps[-1]))
    return Run(sweeps, values, greedy(mdp, values[-1], mistake))


class Switch(NamedTuple):
    """With two steps left, an action is worth now + γ·later. In `state`, the best one changes at the discount `at`."""

    state: str
    lines: Mapping[str, tuple[Fraction, Fraction]]
    at: Fraction
    below: str
    above: str


def switches(mdp: Mdp) -> list[Switch]:
    """In the states whose best action changes exactly once, with no tie, as γ goes from 0 to 1."""
    first = values_after(mdp, sweep(mdp, mdp.zeros))
    found = []
    for state, actions in mdp.actions.items():
        now = {name: q_value(mdp, outcomes, mdp.zeros) for name, outcomes in actions.items()}
        later = {name: sum((p * first[to] for to, p, _ in each), Fraction()) for name, each in actions.items()}
        found += _switch(state, {name: (now[name], later[name]) for name in actions})
    return found


def _switch(state: str, lines: Mapping[str, tuple[Fraction, Fraction]]) -> list[Switch]:
    meetings = {(a - c) / (d - b) for (a, b), (c, d) in combinations(lines.values(), 2) if b != d}
    cuts = [Fraction(), *sorted(each for each in meetings if 0 < each < 1), Fraction(1)]
    best = []
    for low, high in pairwise(cuts):
        backup = Backup(state, {}, {name: now + (low + high) / 2 * later for name, (now, later) in lines.items()})
        best.append(backup.action if backup.margin else "")
    changes = [place for place in range(1, len(best)) if best[place] != best[place - 1]]
    return [Switch(state, lines, cuts[changes[0]], best[0], best[-1])] if len(changes) == 1 and all(best) else []
