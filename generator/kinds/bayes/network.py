"""A Bayesian network of true-or-false variables, and the independences that its arrows imply."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import NamedTuple

World = Mapping[str, bool]


def worlds(names: Sequence[str]) -> list[dict[str, bool]]:
    """In the order of a table's rows: TT, TF, FT, FF."""
    return [dict(zip(names, values, strict=True)) for values in product((True, False), repeat=len(names))]


@dataclass(frozen=True)
class Network:
    """`tables` has, for each variable, the chance that it is true in each of its parents' worlds."""

    parents: Mapping[str, Sequence[str]]
    tables: Mapping[str, Sequence[Fraction]]

    @cached_property
    def edges(self) -> list[tuple[str, str]]:
        return [(parent, name) for name, parents in self.parents.items() for parent in parents]

    @cached_property
    def children(self) -> dict[str, list[str]]:
        return {name: [child for parent, child in self.edges if parent == name] for name in self.parents}

    def chance(self, name: str, world: World) -> Fraction:
        """Of the value that it has in that world, given its parents'."""
        row = sum((not world[parent]) << place for place, parent in enumerate(reversed(self.parents[name])))
        return self.tables[name][row] if world[name] else 1 - self.tables[name][row]

    def with_ancestors(self, names: Iterable[str]) -> list[str]:
        found = list(names)
        for name in found:
            found += [parent for parent in self.parents[name] if parent not in found]
        return [name for name in self.parents if name in found]

    def paths(self, start: str, end: str) -> Iterator[tuple[str, ...]]:
        """Whichever way the arrows point."""

        def onward(path: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
            if path[-1] == end:
                yield path
                return
            for name in sorted({*self.parents[path[-1]], *self.children[path[-1]]}.difference(path)):
                yield from onward((*path, name))

        return onward((start,))


class Junction(NamedTuple):
    """A variable within a path: a `chain`, a `fork` or a `collider`. `seen` is it, or a descendant, if observed."""

    name: str
    shape: str
    seen: str | None

    @property
    def is_open(self) -> bool:
        return bool(self.seen) == (self.shape == "collider")


class Path(NamedTuple):
    names: tuple[str, ...]
    junctions: list[Junction]

    @property
    def is_active(self) -> bool:
        return all(each.is_open for each in self.junctions)


def d_separation(network: Network, first: str, second: str, given: Collection[str], mistake: str = "") -> list[Path]:
    """Every path between the two. The mistakes are `collider_as_chain` and `no_descendants`."""

    def junction(before: str, name: str, after: str) -> Junction:
        arrows_in = (before in network.parents[name]) + (after in network.parents[name])
        shape = ("fork", "chain", "chain" if mistake == "collider_as_chain" else "collider")[arrows_in]
        below = (each for each in given if shape == "collider" and name in network.with_ancestors([each]))
        return Junction(name, shape, name if name in given else None if mistake else next(below, None))

    paths = network.paths(first, second)
    return [Path(path, list(map(junction, path, path[1:], path[2:]))) for path in paths]
