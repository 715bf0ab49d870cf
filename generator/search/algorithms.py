"""State-space search: one open-list loop, and each algorithm as the few rules in which it differs."""

import heapq
import math
from collections.abc import Sequence
from typing import ClassVar, Literal

from generator import limits
from generator.files.sorting import alphabetical
from generator.search.guarantees import Guarantee, Premises
from generator.search.space import Arc, Space
from generator.search.trace import Fate, GoalTest, Iteration, Priority, SearchNode, SearchRules, SearchTrace

# Sums of decimal costs are rounded, so that 0.1 + 0.2 ties with 0.3 as it does on paper.
DIGITS = 9


Algorithm = Literal["bfs", "dfs", "iddfs", "ucs", "bnb", "hill", "greedy", "astar", "idastar"]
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
    usual_goal_test: ClassVar[GoalTest] = "selection"
    options: ClassVar[tuple[str, ...]] = ()
    """Those of `depth`, `weight` and `reopen` that it takes."""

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
        self.generate(None, Arc(self.space.start, 0))
        while not self.is_over() and (node := self.select()):
            if fate := self.held_back(node):
                node.fate = fate
            elif self.space.is_goal(node.state):
                self.reach(node)
            else:
                self.expand(node)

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
        for arc in self.ordered(self.space.successors(node.state)):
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
        elif self.rules.goal_test == "generation" and self.space.is_goal(node.state):
            node.left = step
            self.reach(node)
        else:
            self.admit(node)

    def rejected(self, node: SearchNode) -> Fate | None:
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


class BreadthFirst(BestFirst):
    measure: ClassVar[Measure] = "depth"
    usual_goal_test: ClassVar[GoalTest] = "generation"
    has_ties = False

    @classmethod
    def guarantee(cls, rules: SearchRules, premises: Premises) -> Guarantee:
        return Guarantee.EQUAL_COSTS if premises.has_equal_costs else Guarantee.FEWEST_ARCS

    def f(self, node: SearchNode) -> float:
        return node.depth

    def priority(self, node: SearchNode) -> Priority:
        return (node.number,)


class UniformCost(BestFirst):
    measure: ClassVar[Measure] = "g"

    @classmethod
    def guarantee(cls, rules: SearchRules, premises: Premises) -> Guarantee:
        if rules.goal_test == "selection":
            return Guarantee.BY_COST
        return Guarantee.EQUAL_COSTS if premises.has_equal_costs else Guarantee.EARLY_GOAL_TEST

    def f(self, node: SearchNode) -> float:
        return node.g

    def improves(self, new: SearchNode, old: SearchNode) -> bool:
        return new.g < old.g


class AStar(BestFirst):
    measure, options = "f", ("weight", "reopen")

    @classmethod
    def guarantee(cls, rules: SearchRules, premises: Premises) -> Guarantee:
        if rules.goal_test == "generation":
            return Guarantee.EARLY_GOAL_TEST
        if premises.is_admissible and rules.weight != 1:
            return Guarantee.WEIGHTED
        if (of_h := _guarantee_of_h(premises)) is Guarantee.ADMISSIBLE and rules.is_graph_search:
            return Guarantee.REOPENS if rules.reopen else Guarantee.NEVER_REOPENS
        return of_h

    def f(self, node: SearchNode) -> float:
        return node.g + self.rules.weight * node.h

    def improves(self, new: SearchNode, old: SearchNode) -> bool:
        return new.g < old.g and (old.fate == "open" or self.rules.reopen)


def _guarantee_of_h(premises: Premises) -> Guarantee:
    if not premises.is_admissible:
        return Guarantee.INADMISSIBLE
    return Guarantee.CONSISTENT if premises.is_consistent else Guarantee.ADMISSIBLE


class HillClimbing(BestFirst):
    """Moves to the best successor if it is better, and forgets the others."""

    is_complete = False

    def rejected(self, node: SearchNode) -> Fate | None:
        return None

    def admit(self, node: SearchNode) -> None:
        heapq.heappush(self.open, (node.priority, node))

    def expand(self, node: SearchNode) -> None:
        super().expand(node)
        if self.is_over():
            return
        best = min(node.children, key=lambda child: child.priority, default=None)
        if best is None or best.h >= node.h:
            best, self.trace.outcome = None, "stuck"
        for child in node.children:
            if child is not best:
                child.fate, child.left = "dropped", child.born


class Stack(BestFirst):
    """The successors of the latest expansion go first, in their order."""

    has_ties, is_stack = False, True

    def priority(self, node: SearchNode) -> Priority:
        return -node.born, node.number


class DepthFirst(Stack, BreadthFirst):
    """Under a limit, a shorter path to a state is worth following."""

    options: ClassVar[tuple[str, ...]] = ("depth",)

    @classmethod
    def guarantee(cls, rules: SearchRules, premises: Premises) -> Guarantee:
        return Guarantee.FIRST_FOUND

    def improves(self, new: SearchNode, old: SearchNode) -> bool:
        return old.fate == "open" if self.iteration.limit is None else new.depth < old.depth

    def held_back(self, node: SearchNode) -> Fate | None:
        return "limit" if node.depth == self.iteration.limit and not self.space.is_goal(node.state) else None


class IterativeDeepening(DepthFirst):
    is_iterative, usual_goal_test, options = True, "selection", ()

    @classmethod
    def guarantee(cls, rules: SearchRules, premises: Premises) -> Guarantee:
        return BreadthFirst.guarantee(rules, premises)

    def run(self) -> SearchTrace:
        self.search(0)
        while not self.is_over() and any(node.fate == "limit" for node in self.iteration.selected):
            self.search(len(self.trace.iterations))
        return self.trace


class BranchAndBound(Stack, UniformCost):
    """Depth first; a solution only sets the bound, and the search goes on until no node is open."""

    @classmethod
    def guarantee(cls, rules: SearchRules, premises: Premises) -> Guarantee:
        return Guarantee.SAFE_BOUND

    def run(self) -> SearchTrace:
        super().run()
        if self.trace.goal and not self.is_over():
            self.trace.outcome = "found"
        return self.trace

    def held_back(self, node: SearchNode) -> Fate | None:
        return "bound" if node.g >= self.bound() else None

    def reach(self, node: SearchNode) -> None:
        node.fate = self.held_back(node) or "goal"
        if node.fate == "goal":
            self.trace.goal = node

    def bound(self) -> float:
        return self.trace.goal.g if self.trace.goal else math.inf


class IdaStar(Stack, UniformCost):
    """Depth first within a threshold on f; the least f beyond it is the next threshold."""

    measure, is_iterative = "f", True

    @classmethod
    def guarantee(cls, rules: SearchRules, premises: Premises) -> Guarantee:
        return _guarantee_of_h(premises)

    def f(self, node: SearchNode) -> float:
        return node.g + node.h

    def rejected(self, node: SearchNode) -> Fate | None:
        return super().rejected(node) or ("threshold" if node.f > (self.iteration.limit or 0) else None)

    def run(self) -> SearchTrace:
        self.search(self.child(None, Arc(self.space.start, 0), 0, 0).f)
        while not self.is_over() and (beyond := [n.f for n in self.iteration.generated if n.fate == "threshold"]):
            self.search(min(beyond))
        return self.trace


SOLVERS: dict[str, type[BestFirst]] = {
    "bfs": BreadthFirst,
    "dfs": DepthFirst,
    "iddfs": IterativeDeepening,
    "ucs": UniformCost,
    "bnb": BranchAndBound,
    "hill": HillClimbing,
    "greedy": BestFirst,
    "astar": AStar,
    "idastar": IdaStar,
}


def run_search(space: Space, rules: SearchRules) -> SearchTrace:
    return SOLVERS[rules.algorithm](space, rules).run()
