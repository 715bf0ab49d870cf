"""Expectiminimax, in exact fractions (Russell and Norvig, 4th edition, section 5.5)."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from operator import attrgetter, mul
from typing import Literal, NamedTuple

from generator.games.game import MAX, MIN

Role = Literal["MAX", "MIN", "chance", "leaf"]


@dataclass(frozen=True, eq=False)
class ChanceNode:
    """`probabilities` are those of a chance node's children."""

    state: str
    role: Role
    children: Sequence["ChanceNode"] = ()
    probabilities: Sequence[Fraction] = ()
    value: Fraction = Fraction()

    @property
    def values(self) -> list[Fraction]:
        return [child.value for child in self.children]

    @property
    def best(self) -> "ChanceNode":
        """The first successor that gives a player's node its value."""
        return self.children[self.values.index(self.value)]

    @property
    def has_one_best(self) -> bool:
        return self.values.count(self.value) == 1

    @property
    def line(self) -> list["ChanceNode"]:
        """Best play, until chance or the end of the game."""
        return [self, *self.best.line] if self.role in (MAX, MIN) else [self]

    def walk(self) -> Iterator["ChanceNode"]:
        """Each node after its successors."""
        for child in self.children:
            yield from child.walk()
        yield self

    @property
    def leaves(self) -> list["ChanceNode"]:
        return [node for node in self.walk() if not node.children]


Rule = Callable[[ChanceNode], Fraction]
"""An inner node's value, from those of its successors."""


def backed_up(node: ChanceNode) -> Fraction:
    if node.role == "chance":
        return sum(map(mul, node.probabilities, node.values), Fraction())
    return max(node.values) if node.role == MAX else min(node.values)


def expectiminimax(node: ChanceNode, rule: Rule = backed_up, utility: Rule = attrgetter("value")) -> ChanceNode:
    """A copy with every value worked out. `utility` gives those of the leaves."""
    if not node.children:
        return replace(node, value=utility(node))
    node = replace(node, children=[expectiminimax(child, rule, utility) for child in node.children])
    return replace(node, value=rule(node))


def _at_chance(rule: Rule) -> Rule:
    return lambda node: (rule if node.role == "chance" else backed_up)(node)


def _swapped(node: ChanceNode) -> Fraction:
    return backed_up(node) if node.role == "chance" else backed_up(replace(node, role=MIN if node.role == MAX else MAX))


as_rival = _at_chance(lambda node: min(node.values))
MISTAKES: dict[str, Rule] = {
    "swap": _swapped,
    "plain_mean": _at_chance(lambda node: sum(node.values, Fraction()) / len(node.children)),
    "chance_as_min": as_rival,
    "likeliest": _at_chance(lambda node: node.values[node.probabilities.index(max(node.probabilities))]),
}


class Threshold(NamedTuple):
    """With probability p for the first of its two outcomes, `node` is as good as `rival` at p = `at`."""

    node: ChanceNode
    rival: ChanceNode
    at: Fraction
    below: ChanceNode
    above: ChanceNode


def threshold(root: ChanceNode, node: ChanceNode) -> Threshold | None:
    """For one of the root's moves. None unless the decision changes strictly between 0 and 1."""
    others = [child for child in root.children if child is not node]
    if node.role != "chance" or len({*node.values}) != 2 or len(node.children) != 2 or not others:
        return None
    (first, second), pick = node.values, max if root.role == MAX else min
    rival = pick(others, key=attrgetter("value"))
    if not 0 < (at := (rival.value - second) / (first - second)) < 1:
        return None
    return Threshold(node, rival, at, *((rival, node) if pick(first, second) == first else (node, rival)))


class BoundCheck(NamedTuple):
    """After the leaves `seen`, `move` is worth no more to its player than `best_case`; an earlier one is `secured`."""

    move: ChanceNode
    seen: list[ChanceNode]
    best_case: ChanceNode
    secured: Fraction
    skipped: list[ChanceNode]


def bound_checks(root: ChanceNode, bounds: tuple[Fraction, Fraction]) -> Iterator[BoundCheck]:
    """Left to right, a move is given up once the best value for its unseen leaves would not put it ahead.

    It yields each time that a move's best case changes, with leaves still unseen.
    """
    pick = max if root.role == MAX else min
    for place, move in enumerate(root.children[1:], 1):
        secured, leaves, before = pick(root.values[:place]), move.leaves, None
        for count in range(len(leaves)):
            best_case = _at_best(move, {*leaves[:count]}, pick(bounds))
            if pick(secured, best_case.value) == secured:
                yield BoundCheck(move, leaves[:count], best_case, secured, leaves[count:])
                break
            if count and best_case.value != before:
                yield BoundCheck(move, leaves[:count], best_case, secured, [])
            before = best_case.value


def _at_best(move: ChanceNode, seen: set[ChanceNode], best: Fraction) -> ChanceNode:
    return expectiminimax(move, utility=lambda leaf: leaf.value if leaf in seen else best)
