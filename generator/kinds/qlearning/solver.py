"""Q-learning, SARSA and direct evaluation over given episodes, as in Sutton and Barto."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

QTable = Mapping[str, Mapping[str, Fraction]]
MISTAKES = ("as_sarsa", "no_discount", "no_rate", "whole_old_value")
Kept = Callable[[int, Fraction], Fraction]
"""From a step's place and its result, the value that is written down and used from then on."""


class Sample(NamedTuple):
    state: str
    action: str
    reward: Fraction
    next: str


class Experience(NamedTuple):
    samples: Sequence[Sample]
    actions: Sequence[str]
    rate: Fraction
    discount: Fraction

    @property
    def states(self) -> list[str]:
        """Those in which an action is taken. The others are terminal."""
        return sorted({each.state for each in self.samples})

    @property
    def terminals(self) -> list[str]:
        return sorted({each.next for each in self.samples}.difference(self.states))

    @property
    def episodes(self) -> list[list[Sample]]:
        """One ends where the next sample does not go on from it."""
        episodes: list[list[Sample]] = []
        for sample in self.samples:
            if not episodes or episodes[-1][-1].next != sample.state:
                episodes.append([])
            episodes[-1].append(sample)
        return episodes

    @property
    def is_episodic(self) -> bool:
        return {episode[-1].next for episode in self.episodes} <= {*self.terminals}


class Update(NamedTuple):
    """`future` is what the next state is taken to be worth, and `taken` the action that follows there, if any."""

    number: int
    sample: Sample
    old: Fraction
    future: Fraction
    new: Fraction
    taken: str | None


class Learning(NamedTuple):
    updates: list[Update]
    q: QTable

    def best(self, state: str) -> list[str]:
        """A tie goes to the first of these."""
        return [action for action, value in self.q[state].items() if value == max(self.q[state].values())]

    def margin(self, state: str) -> Fraction:
        *_, second, first = sorted(self.q[state].values())
        return first - second


def learn(experience: Experience, variant: str = "", kept: Kept = lambda _, value: value) -> Learning:
    """Q-learning from Q = 0. The variant is one of MISTAKES, of which `as_sarsa` is SARSA."""
    samples, actions, rate, discount = experience
    q = {state: dict.fromkeys(actions, Fraction()) for state in (*experience.states, *experience.terminals)}
    updates = []
    for place, sample in enumerate(samples):
        taken = next((each.action for each in samples[place + 1 : place + 2] if each.state == sample.next), None)
        future = q[sample.next][taken] if taken and variant == "as_sarsa" else max(q[sample.next].values())
        old, target = (
            q[sample.state][sample.action],
            sample.reward + (1 if variant == "no_discount" else discount) * future,
        )
        new = {"no_rate": target, "whole_old_value": old + rate * target}.get(variant, (1 - rate) * old + rate * target)
        updates.append(Update(place + 1, sample, old, future, new, taken))
        q[sample.state][sample.action] = kept(place, new)
    return Learning(updates, q)


def returns(experience: Experience, mistake: str = "") -> dict[str, list[Fraction]]:
    """From every visit to each state. The mistakes are `first_visit`, `no_discount` and `next_reward`."""
    discount = {"no_discount": Fraction(1), "next_reward": Fraction()}.get(mistake, experience.discount)
    found: dict[str, list[Fraction]] = {state: [] for state in experience.states}
    for episode in experience.episodes:
        totals = list(
            accumulate((each.reward for each in reversed(episode)), lambda later, now: now + discount * later)
        )
        for place, sample in enumerate(episode):
            if mistake != "first_visit" or sample.state not in (each.state for each in episode[:place]):
                found[sample.state].append(totals[-1 - place])
    return found


def direct_values(experience: Experience, mistake: str = "") -> dict[str, Fraction]:
    return {state: sum(own, Fraction()) / len(own) for state, own in returns(experience, mistake).items()}
