"""Random networks and queries. Every table has tenths, so that a product of four is exact with four decimals."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from string import ascii_uppercase

from generator import kit
from generator.kinds.bayes.inference import Query, eliminate, enumeration
from generator.kinds.bayes.instance import Asked, BayesInstance, Inference, Node
from generator.kinds.bayes.network import Network
from generator.kinds.bayes.options import BayesOptions
from generator.kinds.bayes.questions import some_independences

NETWORKS, QUERIES = 500, 30
TENTHS = [Fraction(tenths, 10) for tenths in (1, 2, 3, 4, 6, 7, 8, 9)]
# By the size of the network: the variables that bear on the enumerated query, and those of them that are hidden.
ENUMERATED = {4: (3, 1), 5: (4, 1), 6: (4, 2)}
# And how many variables each factor of the elimination depends on.
SCOPES = {4: [1, 1], 5: [1, 1], 6: [2, 1]}
CLASS, FEATURES = "K", "UVW"
# Rarer evidence would magnify what rounding loses.
LEAST_EVIDENCE, LEAST_SHIFT = Fraction(1, 10), Fraction(1, 20)


def random_networks(options: BayesOptions, stream: kit.Stream) -> Iterator[BayesInstance]:
    size = options.variables
    for _ in range(NETWORKS):
        if not (parents := _shape(size, stream)):
            continue
        nodes = _nodes(parents, stream)
        network = Network(parents, {name: node.p for name, node in nodes.items()})
        queries = [_query(network, stream) for _ in range(QUERIES)]
        first = next(
            (
                each
                for each in queries
                if (len(each.relevant), len(each.hidden)) == ENUMERATED[size] and _is_telling(each)
            ),
            None,
        )
        second = next((each for each in queries if each != first and _suits_elimination(each, size)), None)
        if first and (second or "elimination" not in options.parts):
            more: kit.Json = (
                {"independence": some_independences(network, stream)} if "independence" in options.parts else {}
            )
            more |= {"naive": _classifier(stream)} if "naive" in options.parts else {}
            if second and "elimination" in options.parts:
                more["elimination"] = Asked(query=second.variable, evidence={**second.evidence})
            yield BayesInstance(network=nodes, query=first.variable, evidence={**first.evidence}, **more)


def _shape(size: int, stream: kit.Stream) -> dict[str, list[str]] | None:
    """Connected, with two parents at most and, from five variables on, one loop. Every arrow goes down the alphabet."""
    names = ascii_uppercase[:size]
    edges = stream.shuffled((a, b) for place, b in enumerate(names) for a in names[max(0, place - 3) : place])
    edges = edges[: size - (size == 4 and stream.chance(0.6))]
    parents = {name: sorted(a for a, b in edges if b == name) for name in names}
    is_connected = all(any(Network(parents, {}).paths(names[0], name)) for name in names)
    return parents if is_connected and max(map(len, parents.values())) == 2 else None


def _nodes(parents: Mapping[str, Sequence[str]], stream: kit.Stream) -> dict[str, Node]:
    """No two rows of a table are equal, so every arrow matters."""
    return {name: Node(parents=[*own], p=stream.shuffled(TENTHS)[: 2 ** len(own)]) for name, own in parents.items()}


def _query(network: Network, stream: kit.Stream) -> Query:
    variable, *others = stream.shuffled(network.parents)
    return Query(network, variable, {name: stream.chance(0.5) for name in sorted(others[: stream.between(1, 2)])})


def _is_telling(query: Query) -> bool:
    """Some evidence lies downstream, and all of it together moves the belief."""
    if query.variable not in query.network.with_ancestors(query.evidence):
        return False
    posterior, prior = enumeration(query), enumeration(query._replace(evidence={}))
    is_likely = sum(posterior.joint) >= LEAST_EVIDENCE and min(posterior.normalised) >= LEAST_SHIFT
    return is_likely and abs(posterior.normalised[0] - prior.normalised[0]) >= LEAST_SHIFT


def _suits_elimination(query: Query, size: int) -> bool:
    if len(query.hidden) != len(SCOPES[size]) or query.variable not in query.network.with_ancestors(query.evidence):
        return False
    steps = eliminate(query).steps
    is_usual = [len(each.result.scope) for each in steps] == SCOPES[size]
    return is_usual and all(len({*each.result.values.values()}) > 1 for each in steps) and _is_telling(query)


def _classifier(stream: kit.Stream) -> Inference | None:
    for _ in range(NETWORKS):
        nodes = _nodes({CLASS: [], **{name: [CLASS] for name in FEATURES}}, stream)
        drawn = Inference(network=nodes, query=CLASS, evidence={name: stream.chance(0.5) for name in FEATURES})
        posterior = enumeration(drawn.as_query())
        is_mixed = len({*drawn.evidence.values()}) > 1 and sum(posterior.joint) >= LEAST_EVIDENCE / 2
        if is_mixed and LEAST_SHIFT <= abs(posterior.normalised[0] - Fraction(1, 2)) <= Fraction(2, 5):
            return drawn
    return None
