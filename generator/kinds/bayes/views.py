"""What the templates of the kind `bayes` read, with its figures."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from generator import kit
from generator.kinds.bayes.inference import (
    Eliminated,
    Elimination,
    Factor,
    Posterior,
    Query,
    Term,
    eliminate,
    enumeration,
    terms,
)
from generator.kinds.bayes.network import Network, World, worlds
from generator.kinds.bayes.questions import Independence, Parents

# A rarer outcome needs more than two decimals.
RARE = Fraction(3, 100)
MOST_DECIMALS = 9
NOTHING_KNOWN: World = {}


def number(exact: Fraction) -> str:
    return kit.printed(kit.readable(exact) if exact >= Fraction(1, 1000) else float(f"{float(exact):.4g}"))


@dataclass(frozen=True)
class NetworkView:
    """`number` prints an exact number."""

    network: Network
    number = staticmethod(number)

    @cached_property
    def has_letters(self) -> bool:
        """Whether a variable's small letter can stand for its being true."""
        return all(len(name) == 1 and name.isupper() for name in self.network.parents)

    def literal(self, name: str, value: bool = True) -> str:
        return ("" if value else "¬") + (name.lower() if self.has_letters else name if not value else f"+{name}")

    def literals(self, world: World) -> str:
        return ",\xa0".join(self.literal(*pair) for pair in world.items())

    def term(self, name: str, parents: Sequence[str], world: World = NOTHING_KNOWN) -> str:
        """Such as P(C | a, B), where `world` has the variables whose value is known."""
        first, *others = (self.literal(each, world[each]) if each in world else each for each in (name, *parents))
        text = f"P({first} | {', '.join(others)})" if others else f"P({first})"
        return text.replace(" ", "\xa0") if self.has_letters else text

    def product(self, parents: Parents, world: World = NOTHING_KNOWN) -> str:
        return " · ".join(self.term(name, own, world) for name, own in parents.items())

    def graph(
        self, observed: Collection[str] = (), marked: Collection[str] = (), path: Sequence[str] = ()
    ) -> kit.Figure:
        points = kit.in_layers(list(self.network.parents), self.network.edges)
        frames = {name: kit.node_frame(name, *point) for name, point in points.items()}
        shapes: list[kit.Shape] = []
        for tail, head in self.network.edges:
            is_on_path = {tail, head} <= {*path} and abs(path.index(tail) - path.index(head)) == 1
            shapes += kit.arrow(*kit.between(frames[tail], frames[head])[1:], "chosen" if is_on_path else "edge")
        for name, (x, y) in points.items():
            shapes += kit.node(name, x, y, "evaluated" if name in observed else "light" if name in marked else "node")
        return kit.framed(shapes)

    def tables(self) -> list[kit.Figure]:
        def table(name: str, parents: Sequence[str]) -> kit.Figure:
            chances = zip(worlds(parents), self.network.tables[name], strict=True)
            rows = [
                [*(self.literal(*pair) for pair in world.items()), kit.printed(kit.as_given(chance))]
                for world, chance in chances
            ]
            return kit.small_table([[*parents, self.term(name, parents, {name: True})], *rows])

        return [table(*each) for each in self.network.parents.items()]

    def table_rows(self) -> list[kit.Figure]:
        return kit.in_rows(self.tables(), kit.current_page().compact_width)

    def figures(self, observed: Collection[str] = ()) -> list[kit.Figure]:
        """The tables go beside the graph if there is room, and otherwise under it."""
        graph, tables, width = self.graph(observed), self.tables(), kit.current_page().compact_width
        if (left := width - graph.width - 20) > max(220, *(each.width for each in tables)):
            return kit.in_rows([graph, kit.column_of(kit.in_rows(tables, left))], width)
        return [graph, *kit.in_rows(tables, width)]


@dataclass(frozen=True)
class FactorsView:
    net: NetworkView
    options: Mapping[str, Parents]
    right: str

    @property
    def sizes(self) -> list[int]:
        return [len(table) for table in self.net.network.tables.values()]


@dataclass(frozen=True)
class IndependenceView:
    net: NetworkView
    questions: Sequence[Independence]

    @property
    def has_blocks(self) -> bool:
        return any(not path.is_active for each in self.questions for path in each.paths)


@dataclass(frozen=True)
class QueryView:
    """`rounding` is for what has yet to be normalised, and `final` for the posterior."""

    net: NetworkView
    query: Query
    has_own_network: bool = False

    @cached_property
    def terms(self) -> list[Term]:
        return terms(self.query)

    @cached_property
    def posterior(self) -> Posterior:
        return enumeration(self.query)

    @cached_property
    def eliminated(self) -> Eliminated:
        return eliminate(self.query)

    @cached_property
    def final(self) -> kit.Rounding:
        least = min(self.posterior.normalised)
        decimals = min(MOST_DECIMALS - 3, 1 - math.floor(math.log10(least))) if 0 < least < RARE else 2
        return kit.Rounding(decimals, 0).allowing(Fraction(1, 10**decimals))

    @cached_property
    def rounding(self) -> kit.Rounding:
        """Enough decimals for the posterior's. Each term of a sum may have been rounded, more than once."""
        decimals = min(MOST_DECIMALS, max(4, self.final.decimals - math.floor(math.log10(sum(self.posterior.joint)))))
        return kit.Rounding(decimals, 0).allowing(Fraction(max(4, len(self.terms)) // 2 + 1, 10**decimals))

    @property
    def columns(self) -> list[str]:
        return [self.net.literal(self.query.variable, value) for value in (True, False)]

    @property
    def asked(self) -> str:
        return self.net.term(self.query.variable, [*self.query.evidence], self.query.evidence)

    @property
    def joint(self) -> str:
        return "P(" + ",\xa0".join(filter(None, [self.query.variable, self.net.literals(self.query.evidence)])) + ")"

    @property
    def dropped(self) -> list[str]:
        return [name for name in self.query.network.parents if name not in self.query.relevant]

    @property
    def product(self) -> str:
        return self.net.product(
            {name: self.query.network.parents[name] for name in self.query.relevant}, self.query.evidence
        )

    def table_name(self, factor: Factor) -> str:
        return self.net.term(factor.variable, self.query.network.parents[factor.variable], self.query.evidence)

    def rows(self, factor: Factor) -> list[dict[str, bool]]:
        return worlds(factor.scope)

    def sum_of(self, step: Elimination, world: World) -> str:
        return " + ".join(self.product_at(step.joined, {**world, step.variable: value}) for value in (True, False))

    def product_at(self, factors: Sequence[Factor], world: World) -> str:
        return " · ".join(number(each.at(world)) for each in factors)
