"""The one open-list loop of every state-space search."""

import heapq
from collections.abc import Sequence
from typing import ClassVar, Literal

from generator import limits
from generator.files.sorting import alphabetical
from generator.search.guarantees import Guarantee, Premises
from generator.search.space import Arc, Space
from generator.search.trace import DIGITS, Fate, GoalTest, Iteration, Priority, SearchNode, SearchRules, SearchTrace

Measure = Literal["depth", "g", "h", "f"]


class BestFirst:
    """Selects the open node of least f (Russell and Norvig, 4th edition, figure 3.7).

    As it stands it is greedy search: f = h, and the first path to a state stays. The class attributes say all that
    the rest of poda needs to know of an algorithm.
    """

    measure: ClassVar[Measure] = "h"
    """What f stands for."""
    has_ties: ClassVar[bool] = True
    """Whether nodes are selected by f, so that the rule on ties matters."""
    is_stack: ClassVar[bool] = False
    is_iterative: ClassVar[bool] = False
    is_complete: ClassVar[bool] = True
    """Whether, with no depth limit, a graph search is bound to find a goal that can be reached."""
    has_open_list: ClassVar[bool] = True
    goes_backward: ClassVar[bool] = False
    usual_goal_test: ClassVar[GoalTest] = "selection"
    options: ClassVar[tuple[str, ...]] = ()
    """Those of `depth`, `weight`, `width` and `reopen` that it takes."""

    def __init__(self, space: Space, rules: SearchRules) -> None:
        self.space, self.rules, self.trace = space, rules, SearchTrace(rules)
        self.count = 0

    @classmethod
    def guarantee(cls, rules: SearchRules, premises: Premises) -> Guarantee:
        return Guarantee.IGNORES_COST

    def g(self, parent: SearchNode, arc: Arc) -> float:
        return round(parent.g + arc.cost, DIGITS)

    def f(self, node: SearchNode) -> float:
        return node.h

    def priority(self, node: SearchNode) -> Priority:
        if self.rules.ties == "alphabetical":
            return node.f, alphabetical(node.state), node.number
        return node.f, node.number if self.rules.ties == "older" else -node.number

    def improves(self, new: SearchNode, old: SearchNode) -> bool:
        """Whether, in a graph search, a new path to a state replaces the one that reached it."""
        return False

    def held_back(self, node: SearchNode) -> Fate | None:
        """Why a selected node goes no further, whatever it is."""
        return None

    def run(self) -> SearchTrace:
        self.search(self.rules.depth_limit)
        return self.trace

    def search(self, limit: float | None) -> None:
        self.trace.iterations.append(iteration := Iteration(limit, [], []))
        self.iteration = iteration
        self.open: list[tuple[Priority, SearchNode]] = []
        self.reached: dict[str, SearchNode] = {}
        self.begin()
        while not self.is_over() and (node := self.select()):
            if fate := self.held_back(node):
                node.fate = fate
            elif self.is_goal(node):
                self.reach(node)
            else:
                self.expand(node)

    def begin(self) -> None:
        self.generate(None, Arc(self.space.start, 0))

    def is_goal(self, node: SearchNode) -> bool:
        return self.space.is_goal(node.state)

    def arcs(self, node: SearchNode) -> Sequence[Arc]:
        return self.space.successors(node.state)

    def is_over(self) -> bool:
        return self.trace.outcome != "exhausted"

    def select(self) -> SearchNode | None:
        while self.open:
            if (node := heapq.heappop(self.open)[1]).fate == "open":
                self.iteration.selected.append(node)
                node.left = node.selected = len(self.iteration.selected)
                return node
        return None

    def expand(self, node: SearchNode) -> None:
        if len(self.trace.expanded) >= self.rules.most_expansions or self.count > limits.SEARCHED_NODES:
            self.iteration.selected.pop()
            self.trace.outcome, node.left, node.selected = "stopped", None, None
            return
        node.fate = "expanded"
        self.trace.expanded.append(node.state)
        for arc in self.ordered(self.arcs(node)):
            if not self.is_over():
                self.generate(node, arc)

    def ordered(self, arcs: Sequence[Arc]) -> Sequence[Arc]:
        if self.rules.order == "alphabetical":
            return sorted(arcs, key=lambda arc: alphabetical(arc.state))
        return arcs[::-1] if self.rules.order == "reverse" else arcs

    def child(self, parent: SearchNode | None, arc: Arc, number: int, step: int) -> SearchNode:
        g, depth = (self.g(parent, arc), parent.depth + 1) if parent else (0, 0)
        node = SearchNode(arc.state, parent, arc.action, arc.cost, g, self.space.h(arc.state), depth, number, step)
        node.f = round(self.f(node), DIGITS)
        node.priority = self.priority(node)
        return node

    def generate(self, parent: SearchNode | None, arc: Arc) -> None:
        self.count += 1
        step = len(self.iteration.selected)
        node = self.child(parent, arc, self.count, step)
        self.iteration.generated.append(node)
        if parent:
            parent.children.append(node)
        if fate := self.rejected(node):
            node.fate, node.left = fate, step
        elif self.rules.goal_test == "generation" and self.is_goal(node):
            node.left = step
            self.reach(node)
        else:
            self.admit(node)

    def rejected(self, node: SearchNode) -> Fate | None:
        if self.rules.checks_path and any(each.state == node.state for each in node.line[:-1]):
            return "repeated"
        old = self.reached.get(node.state)
        return "repeated" if old and not self.improves(node, old) else None

    def admit(self, node: SearchNode) -> None:
        node.replaces = old = self.reached.get(node.state)
        if old and old.fate == "open":
            old.fate, old.left = "replaced", node.born
        if self.rules.is_graph_search:
            self.reached[node.state] = node
        heapq.heappush(self.open, (node.priority, node))

    def reach(self, node: SearchNode) -> None:
        node.fate, self.trace.goal, self.trace.outcome = "goal", node, "found"
