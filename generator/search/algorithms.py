"""Each search algorithm, as the few rules in which it differs from best-first search."""

import heapq
import math
from collections.abc import Sequence
from typing import ClassVar, Literal, cast

from generator.search.best_first import BestFirst, Measure
from generator.search.guarantees import Guarantee, Premises
from generator.search.space import BACKWARD, Arc, Graph, Space
from generator.search.trace import Fate, GoalTest, Priority, SearchNode, SearchRules, SearchTrace

Algorithm = Literal[
    "bfs",
    "dfs",
    "iddfs",
    "ucs",
    "bnb",
    "hill",
    "hilldfs",
    "beam",
    "greedy",
    "astar",
    "idastar",
    "backward",
    "bidirectional",
]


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

    is_complete = has_open_list = False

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


class Beam(BestFirst):
    """Level by level; once a level is generated, only its best few nodes stay open."""

    is_complete, options = False, ("width",)

    def priority(self, node: SearchNode) -> Priority:
        return node.depth, *super().priority(node)

    def expand(self, node: SearchNode) -> None:
        super().expand(node)
        waiting = [each for _, each in sorted(self.open) if each.fate == "open"]
        if not self.is_over() and all(each.depth > node.depth for each in waiting):
            for each in waiting[self.rules.width :]:
                each.fate, each.left = "dropped", node.selected


class Bidirectional(BreadthFirst):
    """Whole levels in turn, from the start and from the goals, until one side generates a state that the other has.

    Until then no path is as short as the two depths together, so that first meeting gives one with the fewest arcs.
    """

    goes_backward = True

    def begin(self) -> None:
        self.plant_start()
        for goal in dict.fromkeys(cast(Graph, self.space).goals):
            if not self.is_over():
                self.generate(None, Arc(goal, 0, BACKWARD))

    def plant_start(self) -> None:
        super().begin()

    def priority(self, node: SearchNode) -> Priority:
        return node.depth, node.is_backward, node.number

    def arcs(self, node: SearchNode) -> Sequence[Arc]:
        return cast(Graph, self.space).predecessors[node.state] if node.is_backward else super().arcs(node)

    def is_goal(self, node: SearchNode) -> bool:
        return self.reached.get(node.state, node).is_backward != node.is_backward

    def improves(self, new: SearchNode, old: SearchNode) -> bool:
        return new.is_backward != old.is_backward

    def select(self) -> SearchNode | None:
        return super().select() if len({node.is_backward for _, node in self.open}) == 2 else None

    def reach(self, node: SearchNode) -> None:
        super().reach(node)
        self.trace.goal, self.trace.back = sorted((node, self.reached[node.state]), key=lambda each: each.is_backward)


class Backward(Bidirectional):
    """The start only waits to be met."""

    def plant_start(self) -> None:
        self.reached[self.space.start] = self.child(None, Arc(self.space.start, 0), 0, 0)

    def select(self) -> SearchNode | None:
        return BreadthFirst.select(self)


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


class HillDepthFirst(DepthFirst):
    """Depth first, with each node's successors sorted by h: hill climbing that can go back."""

    measure, usual_goal_test, options = "h", "selection", ()

    def f(self, node: SearchNode) -> float:
        return node.h

    def priority(self, node: SearchNode) -> Priority:
        return -node.born, node.f, node.number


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
    "hilldfs": HillDepthFirst,
    "beam": Beam,
    "greedy": BestFirst,
    "astar": AStar,
    "idastar": IdaStar,
    "backward": Backward,
    "bidirectional": Bidirectional,
}


def run_search(space: Space, rules: SearchRules) -> SearchTrace:
    return SOLVERS[rules.algorithm](space, rules).run()
