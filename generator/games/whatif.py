"""Which values of one leaf avoid the last cutoff, and what each does to the decision.

Alpha-beta only compares values, so its course is the same for every x between two neighbouring values
of the tree. One search at each such value and one inside each gap therefore settle all real numbers.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from generator.files.intervals import Span, union
from generator.games.alphabeta import alphabeta
from generator.games.game import INFINITY
from generator.games.minimax import unfold
from generator.games.trace import Cutoff, Node, Trace
from generator.games.tree import Tree


class Case(NamedTuple):
    """`value` is None where the root is worth x itself."""

    span: Span
    move: str
    value: float | None


@dataclass(frozen=True)
class WhatIf:
    """The cutoff is avoided when the first successor that it skipped gets generated.

    `is_clear_cut` says that this is the same as the node having no cutoff at all.
    """

    cutoff: Cutoff
    leaf: Node
    cases: list[Case]
    is_clear_cut: bool

    @property
    def spans(self) -> list[Span]:
        return union(case.span for case in self.cases)


def whatif(tree: Tree, trace: Trace) -> WhatIf:
    cutoff = trace.cutoffs[-1]
    leaf, path = cutoff.node.last_leaf, cutoff.node.path
    cases: list[Case] = []
    is_clear_cut = True
    for span, x in _probes(tree, trace, leaf):
        changed = alphabeta(replace(trace.search, game=tree.with_value(leaf.state, x)))
        node = _follow(changed.root, path[1:])
        avoided = node is not None and cutoff.node.skipped[0] not in node.skipped
        is_clear_cut &= node is not None and avoided != bool(node.skipped)
        if avoided:
            _extend(
                cases,
                Case(span, changed.move, None if changed.value == x and not span.has_low else changed.value),
            )
    return WhatIf(cutoff, leaf, cases, is_clear_cut)


def _probes(tree: Tree, trace: Trace, leaf: Node) -> Iterator[tuple[Span, float]]:
    nodes = unfold(trace.search).generated
    compared = {n.state for n in nodes if not n.children or trace.search.order == "static"} - {leaf.state}
    values = {tree.values[state] for state in compared if state in tree.values}
    points = sorted({*values, *tree.window} - {INFINITY, -INFINITY})
    taken = [*points, INFINITY]
    if trace.search.order == "given" and sum(node.state == leaf.state for node in nodes) == 1:
        alpha, beta = leaf.windows[0]  # outside its window, one x is as good as another
        points = [point for point in points if alpha <= point <= beta]
    for low, high in pairwise([-INFINITY, *points, INFINITY]):
        if low > -INFINITY:
            yield Span(low, low, True, True), low
        # No value of the tree equals this x, so a root worth x owes it to the leaf.
        yield Span(low, high, False, False), _between(low, next(value for value in taken if value > low))


def _between(low: float, high: float) -> float:
    if low == -INFINITY:
        return 0 if high == INFINITY else high - 1
    return low + 1 if high == INFINITY else (low + high) / 2


def _follow(node: Node, path: tuple[str, ...]) -> Node | None:
    if not path:
        return node
    return next((_follow(child, path[1:]) for child in node.children if child.state == path[0]), None)


def _extend(cases: list[Case], new: Case) -> None:
    """Append `new`, or merge it into the previous case when one description covers both."""
    if cases and (last := cases[-1]).move == new.move and last.span.touches(new.span):
        span = last.span.joined(new.span)
        if last.value == new.value or (last.value is None and _is_x(new)):
            cases[-1] = last._replace(span=span)
            return
        if new.value is None and _is_x(last):
            cases[-1] = new._replace(span=span)
            return
    cases.append(new)


def _is_x(case: Case) -> bool:
    return case.span.low == case.span.high == case.value
