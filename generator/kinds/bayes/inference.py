"""A posterior by enumeration and by variable elimination, in exact numbers, with the terms and factors on the way."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from generator.kinds.bayes.network import Network, World, worlds

MISTAKES = ("no_normalisation", "no_sum", "no_complement", "no_prior")


class Query(NamedTuple):
    network: Network
    variable: str
    evidence: World

    @property
    def relevant(self) -> list[str]:
        """Any other variable sums to 1."""
        return self.network.with_ancestors([self.variable, *self.evidence])

    @property
    def hidden(self) -> list[str]:
        return [name for name in self.relevant if name != self.variable and name not in self.evidence]


class Term(NamedTuple):
    """One of the joint distribution's: a chance for each relevant variable."""

    world: World
    chances: list[Fraction]

    @property
    def value(self) -> Fraction:
        return prod(self.chances, start=Fraction(1))


class Posterior(NamedTuple):
    """Each pair is for the query true, and then false."""

    joint: tuple[Fraction, ...]
    normalised: tuple[Fraction, ...]

    @classmethod
    def of(cls, joint: Sequence[Fraction], mistake: str = "") -> "Posterior":
        total = 1 if mistake == "no_normalisation" else sum(joint) or 1
        return cls(tuple(joint), tuple(each / total for each in joint))


def _chance(network: Network, name: str, world: World, mistake: str) -> Fraction:
    return network.chance(
        name, {**world, name: True} if mistake == "no_complement" and network.parents[name] else world
    )


def terms(query: Query, mistake: str = "") -> list[Term]:
    network, variable, evidence = query
    names = [name for name in query.relevant if mistake != "no_prior" or name != variable or network.parents[name]]
    whole = ({**world, **evidence} for world in worlds([variable, *query.hidden]))
    kept = (world for world in whole if mistake != "no_sum" or all(world[name] for name in query.hidden))
    return [Term(world, [_chance(network, name, world, mistake) for name in names]) for world in kept]


def enumeration(query: Query, mistake: str = "") -> Posterior:
    found = terms(query, mistake)
    sums = [
        sum((each.value for each in found if each.world[query.variable] is value), Fraction())
        for value in (True, False)
    ]
    return Posterior.of(sums, mistake)


class Factor(NamedTuple):
    """A variable's table with the evidence filled in or, with no `variable`, the `number`th that elimination makes."""

    scope: Sequence[str]
    values: dict[tuple[bool, ...], Fraction]
    variable: str = ""
    number: int = 0

    def at(self, world: World) -> Fraction:
        return self.values[tuple(world[name] for name in self.scope)]


class Elimination(NamedTuple):
    """`variable` is summed out of the product of `joined`."""

    variable: str
    joined: list[Factor]
    result: Factor


class Eliminated(NamedTuple):
    """`left` are the factors that remain, which depend on the query alone."""

    steps: list[Elimination]
    left: list[Factor]
    posterior: Posterior


def product_of(factors: Sequence[Factor], world: World) -> Fraction:
    return prod((each.at(world) for each in factors), start=Fraction(1))


def eliminate(query: Query, mistake: str = "") -> Eliminated:
    """The hidden variables go in the network's order."""
    factors, steps = [_table(query, name, mistake) for name in query.relevant], list[Elimination]()
    for name in query.hidden:
        joined = [each for each in factors if name in each.scope]
        scope = [other for other in query.relevant if other != name and any(other in each.scope for each in joined)]
        summed = (True,) if mistake == "no_sum" else (True, False)
        values = {
            tuple(world.values()): sum((product_of(joined, {**world, name: value}) for value in summed), Fraction())
            for world in worlds(scope)
        }
        steps.append(Elimination(name, joined, Factor(scope, values, number=len(steps) + 1)))
        factors = [*(each for each in factors if name not in each.scope), steps[-1].result]
    joint = [product_of(factors, world) for world in worlds([query.variable])]
    return Eliminated(steps, factors, Posterior.of(joint, mistake))


def _table(query: Query, name: str, mistake: str) -> Factor:
    network, _, evidence = query
    scope = [each for each in (name, *network.parents[name]) if each not in evidence]
    values = {tuple(world.values()): _chance(network, name, {**world, **evidence}, mistake) for world in worlds(scope)}
    return Factor(scope, values, name)
