"""A decision process, as an instructor writes it and as exam.json stores it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from generator import kit
from generator.kinds.mdp.grid import Grid
from generator.kinds.mdp.solver import Mdp, Outcome, Policy, Values

MOST_TRANSITIONS = 2000


def _five_things(given: object) -> object:
    if not isinstance(given, list | tuple) or len(given) != 5:
        raise ValueError(
            'write a state, an action, the next state, a probability and a reward: ["s", "go", "t", 1, -1]'
        )
    return given


def _misspellings(states: Sequence[str]) -> Iterator[str]:
    spellings: dict[str, str] = {}
    for state in states:
        if (first := spellings.setdefault(_without_accents(state), state)) != state:
            yield f"transitions: '{state}' and '{first}' would be two states; spell them alike, or rename one"


def _without_accents(name: str) -> str:
    """Single letters may differ by case alone."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name))
    return plain.casefold() if len(plain) > 2 else plain


Transition = Annotated[
    tuple[kit.ShortName, kit.ShortName, kit.ShortName, kit.Exact, kit.Exact], BeforeValidator(_five_things)
]


class MdpInstance(kit.Instance):
    """It has `transitions` or a `grid`. The part `improve` starts from `policy` and `estimate`."""

    discount: kit.Exact
    transitions: Annotated[list[Transition], Field(max_length=MOST_TRANSITIONS)] = []  # noqa: RUF012
    grid: Grid | None = None
    policy: dict[kit.ShortName, kit.ShortName] = {}  # noqa: RUF012
    estimate: dict[kit.ShortName, kit.Exact] = {}  # noqa: RUF012

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if problem := next(self._problems(), None):
            raise ValueError(problem)
        return self

    def _problems(self) -> Iterator[str]:
        if not 0 <= self.discount <= 1:
            yield f"discount: {kit.readable(self.discount)} is not from 0 to 1"
        if bool(self.transitions) == bool(self.grid):
            yield "transitions: give either these or a grid"
        for number in (number for number, each in enumerate(self.transitions, 1) if not 0 <= each[3] <= 1):
            yield f"transitions.{number}: its probability, the fourth thing, is not from 0 to 1"
        yield from _misspellings((mdp := self.mdp).states)
        for state, actions in mdp.actions.items():
            for action, outcomes in actions.items():
                if (total := sum(each.probability for each in outcomes)) != 1:
                    remedy = 'they must add up to 1 exactly; write thirds as "1/3"'
                    yield f"transitions: the probabilities of '{action}' in '{state}' add up to {total}; {remedy}"
        for key, table in (("policy", self.policy), ("estimate", self.estimate)):
            for state in (state for state in table if state not in mdp.actions):
                yield f"{key}: '{state}' is not a state with actions; {kit.suggestion(state, mdp.actions)}"
        for state, action in (pair for pair in self.policy.items() if pair[1] not in mdp.actions[pair[0]]):
            yield f"policy: '{action}' is not an action of '{state}'; {kit.suggestion(action, mdp.actions[state])}"

    @cached_property
    def mdp(self) -> Mdp:
        actions: dict[str, dict[str, list[Outcome]]] = {}
        transitions = list(self.grid.transitions()) if self.grid else self.transitions
        for state, action, to, probability, reward in transitions:
            outcomes = actions.setdefault(state, {}).setdefault(action, [])
            outcomes += [Outcome(to, probability, reward)] * bool(probability)
        return Mdp(list(dict.fromkeys([*actions, *(each[2] for each in transitions)])), actions, self.discount)

    @property
    def whole_policy(self) -> Policy:
        """Where none is given, the state's first action."""
        return {state: self.policy.get(state, next(iter(actions))) for state, actions in self.mdp.actions.items()}

    @property
    def whole_estimate(self) -> Values:
        return {**self.mdp.zeros, **self.estimate}

    @property
    def identity(self) -> str:
        return self.model_dump_json(exclude={"policy", "estimate"})
