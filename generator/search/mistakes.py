"""The usual mistakes in a search. Each overrides one rule of whichever algorithm it is mixed into."""

from dataclasses import replace
from functools import cache
from typing import ClassVar, NamedTuple

from generator.search.algorithms import SOLVERS
from generator.search.best_first import BestFirst
from generator.search.space import Arc, Space
from generator.search.trace import SearchNode, SearchRules, SearchTrace

# No student carries a mistaken search this much further than the right one.
PATIENCE = 3


class SearchMistake(NamedTuple):
    name: str
    trace: SearchTrace
    detail: str = ""

    @property
    def full_name(self) -> str:
        """Such as `formula:g`, where a mistake has several forms."""
        return f"{self.name}:{self.detail}" if self.detail else self.name


class MistakenSearch(BestFirst):
    name: ClassVar[str]
    detail: ClassVar[str] = ""

    @classmethod
    def applies(cls, solver: type[BestFirst], space: Space) -> bool:
        return solver.measure != "depth" and space.h(space.start) > 0


class OtherTieRule(MistakenSearch):
    name = "tie_break"

    def __init__(self, space: Space, rules: SearchRules) -> None:
        super().__init__(space, replace(rules, ties="newer" if rules.ties == "older" else "older"))

    @classmethod
    def applies(cls, solver: type[BestFirst], space: Space) -> bool:
        return solver.has_ties


class OnlyG(MistakenSearch):
    name, detail = "formula", "g"

    def f(self, node: SearchNode) -> float:
        return node.g


class OnlyH(MistakenSearch):
    name, detail = "formula", "h"

    def f(self, node: SearchNode) -> float:
        return node.h


class GPlusH(MistakenSearch):
    name, detail = "formula", "g + h"

    def f(self, node: SearchNode) -> float:
        return node.g + node.h


class LastCostOnly(MistakenSearch):
    name = "last_cost"

    def g(self, parent: SearchNode, arc: Arc) -> float:
        return arc.cost

    @classmethod
    def applies(cls, solver: type[BestFirst], space: Space) -> bool:
        return solver.measure in ("g", "f")


SEARCH_MISTAKES = (OtherTieRule, OnlyG, OnlyH, GPlusH, LastCostOnly)


def mistaken_solvers(space: Space, rules: SearchRules) -> list[MistakenSearch]:
    solver = SOLVERS[rules.algorithm]
    return [_mixed(each, rules.algorithm)(space, rules) for each in SEARCH_MISTAKES if each.applies(solver, space)]


@cache
def _mixed(mistake: type[MistakenSearch], algorithm: str) -> type[MistakenSearch]:
    return type(mistake.__name__, (mistake, SOLVERS[algorithm]), {})


def search_mistakes(space: Space, right: SearchTrace) -> list[SearchMistake]:
    """Those that end, with another path, cost or order of expansions."""
    rules = replace(right.rules, most_expansions=PATIENCE * len(right.expanded) + 1)
    found = [SearchMistake(solver.name, solver.run(), solver.detail) for solver in mistaken_solvers(space, rules)]
    return [each for each in found if each.trace.outcome != "stopped" and _outcome(each.trace) != _outcome(right)]


def _outcome(trace: SearchTrace) -> tuple[list[str] | None, float | None, list[str]]:
    return trace.path, trace.cost, trace.expanded
