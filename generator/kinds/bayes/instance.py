"""A network and its questions, as an instructor writes them and as exam.json stores them."""

from collections.abc import Iterator
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from generator import kit
from generator.kinds.bayes.inference import Query, enumeration
from generator.kinds.bayes.network import Network

MOST_VARIABLES, MOST_HIDDEN, MOST_PARENTS = 30, 12, 6
Evidence = dict[kit.ShortName, bool]


def _chances_of_true(given: Any) -> object:
    """A row may also give both chances, of true and of false."""
    rows = given if isinstance(given, list) else [given]
    for number, row in enumerate(rows, 1):
        if isinstance(row, list) and (len(row) != 2 or sum(map(kit.parse_fraction, row)) != 1):
            raise ValueError(f"the probabilities of row {number} do not add up to 1; give only that of true")
    return [row[0] if isinstance(row, list) else row for row in rows]


class Node(kit.Instance):
    parents: Annotated[list[kit.ShortName], Field(max_length=MOST_PARENTS)] = []  # noqa: RUF012
    p: Annotated[list[kit.Exact], BeforeValidator(_chances_of_true)]

    @model_validator(mode="after")
    def _is_a_table(self) -> Self:
        if len({*self.parents}) < len(self.parents):
            raise ValueError("parents: one is listed twice; keep one")
        if len(self.p) != (rows := 2 ** len(self.parents)):
            raise ValueError(f"p: it has {len(self.p)} numbers and needs {rows}: P(true) for each value of its parents")
        for chance in (chance for chance in self.p if not 0 <= chance <= 1):
            raise ValueError(f"p: {kit.readable(chance)} is not a probability, from 0 to 1")
        return self


class Asked(kit.Instance):
    query: kit.ShortName
    evidence: Evidence = {}  # noqa: RUF012


class Inference(Asked):
    network: Annotated[dict[kit.ShortName, Node], Field(min_length=1, max_length=MOST_VARIABLES)]

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if problem := next(self._problems(), None):
            raise ValueError(problem)
        return self

    def _problems(self) -> Iterator[str]:
        for name, node in self.network.items():
            yield from self._unknown(f"network.{name}.parents", node.parents)
        try:
            TopologicalSorter(self.net.parents).prepare()
        except CycleError as error:
            yield f"network: it has the cycle {' → '.join(error.args[1])}; remove one of those arrows"
        yield from self._query_problems("", self)

    def _unknown(self, place: str, names: list[str]) -> Iterator[str]:
        for name in (name for name in names if name not in self.network):
            yield f"{place}: '{name}' is not in the network; {kit.suggestion(name, self.network)}"

    def _query_problems(self, place: str, asked: Asked) -> Iterator[str]:
        yield from self._unknown(f"{place}query", [asked.query])
        yield from self._unknown(f"{place}evidence", [*asked.evidence])
        if asked.query in asked.evidence:
            yield f"{place}evidence: it has the query, {asked.query}; leave it out"
        if (hidden := len((query := self.as_query(asked)).hidden)) > MOST_HIDDEN:
            yield f"{place}query: it sums over {hidden} variables, past the limit of {MOST_HIDDEN}"
        if not any(enumeration(query).joint):
            yield f"{place}evidence: its probability is 0, so nothing follows from it"

    @cached_property
    def net(self) -> Network:
        nodes = self.network.items()
        return Network({name: node.parents for name, node in nodes}, {name: node.p for name, node in nodes})

    def as_query(self, asked: Asked | None = None) -> Query:
        return Query(self.net, (asked or self).query, (asked or self).evidence)


class BayesInstance(Inference):
    """Each of `independence` is two variables and those observed. `elimination` and `naive` have their own queries."""

    independence: Annotated[list[tuple[kit.ShortName, kit.ShortName, list[kit.ShortName]]], Field(max_length=6)] = []  # noqa: RUF012
    elimination: Asked | None = None
    naive: Inference | None = None

    def _problems(self) -> Iterator[str]:
        yield from super()._problems()
        for number, (first, second, given) in enumerate(self.independence, 1):
            yield from self._unknown(f"independence.{number}", names := [first, second, *given])
            if len({*names}) < len(names):
                yield f"independence.{number}: it has a variable twice; keep one"
        if self.elimination:
            yield from self._query_problems("elimination.", self.elimination)
