"""The nine searches as the statement words them, with plain lists for ABIERTA and CERRADA."""

import math
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

ALGORITHMS = ("bfs", "dfs", "iddfs", "ucs", "bnb", "hill", "greedy", "astar", "idastar")


class Node(NamedTuple):
    path: tuple
    g: float

    @property
    def state(self):
        return self.path[-1]


class Finished(Exception):
    pass


@dataclass
class Searcher:
    """`arcs` gives a state's (successor, cost) pairs. `formula` and `forgets_g` are mistakes.

    `lists` has the states in ABIERTA and in CERRADA just before each selection.
    """

    arcs: object
    h: object
    is_goal: object
    algorithm: str
    is_graph_search: bool = True
    goal_test: str = "selection"
    order: str = "given"
    ties: str = "older"
    depth_limit: int | None = None
    weight: float = 1
    reopen: bool = True
    most_expansions: int = 10_000
    formula: str = ""
    forgets_g: bool = False
    expanded_paths: list = field(default_factory=list)
    thresholds: list = field(default_factory=list)
    lists: list = field(default_factory=list)
    outcome: str = "exhausted"
    path: list | None = None
    cost: float | None = None

    @property
    def expanded(self):
        return [path[-1] for path in self.expanded_paths]

    def solve(self, start):
        with suppress(Finished):
            getattr(self, self.algorithm)(Node((start,), 0))
        return self

    def finish(self, outcome):
        self.outcome = outcome
        raise Finished

    def test_goal(self, node, moment):
        if self.goal_test == moment and self.is_goal(node.state):
            self.path, self.cost = list(node.path), node.g
            self.finish("found")

    def f(self, node):
        g, h = node.g, self.h(node.state)
        usual = {"ucs": g, "greedy": h, "hill": h}.get(self.algorithm, g + self.weight * h)
        return {"g": g, "h": h, "g+h": g + h}.get(self.formula, usual)

    def by_merit(self, oldest_first):
        """Sorting is stable, so the order before it settles the ties."""
        if self.ties == "alphabetical":
            return sorted(sorted(oldest_first, key=lambda node: node.state), key=self.f)
        return sorted(oldest_first[::-1] if self.ties == "newer" else oldest_first, key=self.f)

    def expand(self, node):
        if len(self.expanded_paths) == self.most_expansions:
            self.finish("stopped")
        self.expanded_paths.append(node.path)
        arcs = list(self.arcs(node.state))
        arcs = {"given": arcs, "reverse": arcs[::-1], "alphabetical": sorted(arcs, key=lambda arc: arc[0])}[self.order]
        return [Node((*node.path, state), cost + (0 if self.forgets_g else node.g)) for state, cost in arcs]

    def note(self, waiting, closed):
        self.lists.append(([node.state for node in waiting], [node.state for node in closed]))

    def bfs(self, root):
        self.test_goal(root, "generation")
        queue, closed = [root], []
        while queue:
            self.note(queue, closed)
            self.test_goal(node := queue.pop(0), "selection")
            closed.append(node)
            for child in self.expand(node):
                if not (self.is_graph_search and any(each.state == child.state for each in queue + closed)):
                    self.test_goal(child, "generation")
                    queue.append(child)

    def best_first(self, root):
        self.test_goal(root, "generation")
        waiting, closed = [root], []
        while waiting:
            self.note(ranked := self.by_merit(waiting), closed)
            self.test_goal(node := ranked[0], "selection")
            discard(node, waiting)
            closed.append(node)
            for child in self.expand(node):
                old = next((each for each in waiting + closed if each.state == child.state), None)
                if self.is_graph_search and old:
                    may_reopen = self.algorithm == "ucs" or self.reopen
                    if self.algorithm == "greedy" or child.g >= old.g or (old in closed and not may_reopen):
                        continue
                    discard(old, waiting, closed)
                self.test_goal(child, "generation")
                waiting.append(child)

    ucs = greedy = astar = best_first

    def hill(self, node):
        self.test_goal(node, "generation")
        while True:
            self.test_goal(node, "selection")
            children = self.expand(node)
            for child in children:
                self.test_goal(child, "generation")
            if not children or self.h(self.by_merit(children)[0].state) >= self.h(node.state):
                self.finish("stuck")
            node = self.by_merit(children)[0]

    def depth_first(self, root, replaces, may_enter, may_expand):
        """`replaces(new, old, waiting)` is the rule for a repeated state."""
        stack, closed, entered = [], [], {}
        children = [root]
        while True:
            front = []
            for child in children:
                old = entered.get(child.state) if self.is_graph_search else None
                if (not old or replaces(child, old, front + stack)) and may_enter(child):
                    discard(old, front, stack, closed)
                    entered[child.state] = child
                    front.append(child)
            if not (stack := front + stack):
                return
            self.note(stack, closed)
            node, children = stack.pop(0), []
            if may_expand(node):
                children = self.expand(node)
                closed.append(node)

    def limited(self, root, limit):
        """Whether the limit held any node back."""
        held = []

        def replaces(new, old, waiting):
            return old in waiting if limit is None else len(new.path) < len(old.path)

        def may_expand(node):
            self.test_goal(node, "selection")
            held.append(len(node.path) - 1 == limit)
            return not held[-1]

        self.depth_first(root, replaces, lambda node: not self.test_goal(node, "generation"), may_expand)
        return any(held)

    def dfs(self, root):
        self.limited(root, self.depth_limit)

    def iddfs(self, root):
        for limit in count():
            self.thresholds.append(limit)
            if not self.limited(root, limit):
                return

    def bnb(self, root):
        def is_below_bound(node):
            return self.cost is None or node.g < self.cost

        def is_solution(node, moment):
            is_solution = self.goal_test == moment and self.is_goal(node.state)
            if is_solution and is_below_bound(node):
                self.path, self.cost, self.outcome = list(node.path), node.g, "found"
            return is_solution

        def may_expand(node):
            return not is_solution(node, "selection") and is_below_bound(node)

        self.depth_first(root, is_cheaper, lambda node: not is_solution(node, "generation"), may_expand)

    def idastar(self, root):
        threshold = self.f(root)
        while threshold < math.inf:
            self.thresholds.append(threshold)
            threshold = self.within(root, threshold)

    def within(self, root, threshold):
        """The least f beyond the threshold."""
        beyond = [math.inf]

        def may_enter(node):
            if self.f(node) > threshold:
                beyond.append(self.f(node))
                return False
            return not self.test_goal(node, "generation")

        self.depth_first(root, is_cheaper, may_enter, lambda node: not self.test_goal(node, "selection"))
        return min(beyond)


def is_cheaper(new, old, waiting):
    return new.g < old.g


def discard(node, *lists):
    for nodes in lists:
        nodes[:] = [each for each in nodes if each is not node]


def arcs_of(graph):
    """Each (tail, head, cost) that can be followed, in the order of the graph's edges."""
    for tail, head, cost in graph.edges:
        yield tail, head, cost
        if not graph.is_directed and tail != head:
            yield head, tail, cost


def search_graph(graph, **rules):
    arcs = list(arcs_of(graph))

    def successors(state):
        return [(head, cost) for tail, head, cost in arcs if tail == state]

    searcher = Searcher(successors, lambda state: graph.heuristic.get(state, 0), graph.goals.__contains__, **rules)
    return searcher.solve(graph.start)


def distances(graph):
    """h*, by Bellman and Ford."""
    arcs = list(arcs_of(graph))
    states = {graph.start, *graph.goals, *(state for arc in arcs for state in arc[:2])}
    least = {state: 0 if state in graph.goals else math.inf for state in states}
    for _ in states:
        for tail, head, cost in arcs:
            least[tail] = min(least[tail], cost + least[head])
    return least


def is_admissible(graph):
    return all(graph.heuristic.get(state, 0) <= least for state, least in distances(graph).items())


def is_consistent(graph):
    h = graph.heuristic.get
    holds_on_arcs = all(h(tail, 0) <= cost + h(head, 0) for tail, head, cost in arcs_of(graph))
    return holds_on_arcs and all(h(goal, 0) == 0 for goal in graph.goals)
