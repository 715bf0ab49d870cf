"""The questions about a network's shape: which factorisation is its own, and what is independent of what."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice, product
from typing import NamedTuple

from generator import kit
from generator.kinds.bayes.network import Network, Path, d_separation

Parents = Mapping[str, Sequence[str]]
Asked = tuple[str, str, list[str]]
MOST_PATHS, MOST_OBSERVED, ASKED = 4, 2, 3
# Whether its paths are active: none, some, or all.
OUTCOMES = ({False}, {False, True}, {True})
MISTAKES = ("collider_as_chain", "no_descendants")


class Independence(NamedTuple):
    first: str
    second: str
    given: Sequence[str]
    paths: list[Path]

    @classmethod
    def of(cls, network: Network, first: str, second: str, given: Sequence[str], mistake: str = "") -> "Independence":
        return cls(first, second, given, d_separation(network, first, second, given, mistake))

    @property
    def active(self) -> list[Path]:
        return [path for path in self.paths if path.is_active]


def has_few_paths(network: Network, first: str, second: str) -> bool:
    return 0 < len(list(islice(network.paths(first, second), MOST_PATHS + 1))) <= MOST_PATHS


def some_independences(network: Network, stream: kit.Stream) -> list[Asked]:
    """Between variables that no arrow joins. Outcomes are chosen first, and one turns on a collider if it can."""
    pairs = (pair for pair in combinations(network.parents, 2) if not {pair, pair[::-1]} & {*network.edges})
    every = [
        (first, second, list(given))
        for first, second in pairs
        if has_few_paths(network, first, second)
        for size in range(MOST_OBSERVED + 1)
        for given in combinations([name for name in network.parents if name not in (first, second)], size)
    ]
    left, chosen = stream.shuffled(every), list[Asked]()
    for turn in range(min(ASKED, len(every))):
        wanted = stream.choice(OUTCOMES)
        alike = [each for each in left if {*_actives(network, *each)} == wanted] or left
        alike.sort(key=lambda each: each[:2] in (other[:2] for other in chosen))
        telling = (each for each in alike if _actives(network, *each) != _actives(network, *each, MISTAKES[0]))
        chosen.append(next(telling, alike[0]) if not turn else alike[0])
        left.remove(chosen[-1])
    return stream.shuffled(chosen)


def _actives(network: Network, first: str, second: str, given: Sequence[str], mistake: str = "") -> list[bool]:
    return [path.is_active for path in d_separation(network, first, second, given, mistake)]


def factorisations(network: Network) -> list[Parents]:
    """Its own and three others. Two changes are made in every combination, so that no option stands in the middle."""
    stream = kit.Stream("factorisations", [[name, list(map(str, table))] for name, table in network.tables.items()])
    changes = stream.shuffled(_changes(network))
    pair = next((pair for pair in combinations(changes, 2) if not pair[0].keys() & pair[1].keys()), changes[:1])
    combined = product(*(({}, change) for change in pair))
    return stream.shuffled(
        {**network.parents, **{k: v for each in chosen for k, v in each.items()}} for chosen in combined
    )


def _changes(network: Network) -> Iterator[Parents]:
    """Each loses a dependence, so that its product is not the joint distribution."""
    for parent, child in network.edges:
        others = [each for each in network.parents[child] if each != parent]
        above = [each for each in network.parents[parent] if each not in others]
        beside = [each for each in network.children[parent] if child not in network.with_ancestors([each])]
        yield from ({child: sorted([*others, each])} for each in (*above, *beside) if each not in others)
        if not above and not beside:
            yield {child: others}
