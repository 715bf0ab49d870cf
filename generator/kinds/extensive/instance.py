"""A game in extensive form, as an instructor writes it and as exam.json stores it."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from generator import limits
from generator.files.fractions import Exact
from generator.files.values import Name
from generator.games.tree import Tree
from generator.kinds.extensive.solver import ExtensiveForm
from generator.model.instance import Instance


class ExtensiveInstance(Instance):
    """Players count from 1. Where `players` is silent, the turn passes to the next."""

    root: Name
    children: dict[Name, list[Name]]
    payoffs: dict[Name, Annotated[list[Exact], Field(min_length=2, max_length=9)]]
    players: dict[Name, Annotated[int, Field(ge=1)]] = {}  # noqa: RUF012

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if problem := next(self._problems(), None):
            raise ValueError(problem)
        return self

    def _problems(self) -> Iterator[str]:
        levels = self.shape.levels()
        parents = Counter([self.root, *(child for state in levels for child in self.children.get(state, ()))])
        for state in (state for state, times in parents.items() if times > 1):
            yield f"children: {state} is reached in more than one way; give each node a name of its own"
        if max(levels.values()) > limits.DEPTH:
            yield f"children: the tree is deeper than the limit of {limits.DEPTH}"
        for state in (state for state in levels if bool(self.children.get(state)) == (state in self.payoffs)):
            problem = "has successors, so it takes none" if state in self.payoffs else "is a leaf; add its own"
            yield f"payoffs: {state} {problem}"
        if len(counts := {len(each) for each in self.payoffs.values()}) > 1:
            yield "payoffs: every leaf needs one for each player, and some have more than others"
        for state, player in self.players.items():
            if state not in levels:
                yield f"players: {state} is not in the tree"
            elif player > max(counts):
                yield f"players: {state} is player {player}'s, but the payoffs are for {max(counts)} players"

    @property
    def shape(self) -> Tree:
        return Tree(self.root, self.children, dict.fromkeys(self.payoffs, 0))

    @property
    def game(self) -> ExtensiveForm:
        levels, turns = self.shape.levels(), {self.root: 1}
        payoffs = {state: tuple(self.payoffs[state]) for state in levels if state in self.payoffs}
        players = {}
        for state in (state for state in levels if state not in payoffs):
            players[state] = (self.players.get(state, turns[state]) - 1) % len(next(iter(payoffs.values())))
            turns |= dict.fromkeys(self.children[state], players[state] + 2)
        return ExtensiveForm(self.root, self.children, payoffs, players)
