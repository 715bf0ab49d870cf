"""All that the templates of a search may read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from generator.figures.shapes import Figure, Words
from generator.search.algorithms import SOLVERS
from generator.search.best_first import Measure
from generator.search.trace import Fate, Outcome, SearchNode, SearchRules, Ties

Replacement = Literal["open", "shallower", "cheaper", "cheaper_if_open", "cheaper_even_if_closed"]
Selection = Literal["sides", "queue", "stack", "sorted_stack", "value"]
Event = Literal["replaces", "reopens", "improves", "repeated", "threshold", "goal", "dropped"]


@dataclass(frozen=True)
class StepRow:
    """The lists at the end of a step. Step 0 is before the first, and has no `node` or `fate`.

    `waiting` is the open list or, for an algorithm with none, the node's successors. In a search from both ends it is
    the forward side's, and `waiting_backward` the other's. `events` say what became of which nodes in this step.
    """

    number: int
    node: str
    is_backward: bool
    fate: Fate | None
    waiting: Sequence[str]
    waiting_backward: Sequence[str]
    closed: Sequence[str]
    events: Sequence[tuple[Event, Sequence[str]]]


@dataclass(frozen=True)
class RunView:
    """One algorithm on one problem: the subject of the part `search`."""

    rules: SearchRules
    goals: Sequence[str]
    """The states that a backward search starts from."""
    has_lists: bool
    """Whether the student fills in a table of the lists."""
    names_states: bool
    """Whether the statement gives states a name. If not, answers name a node by its action."""
    has_legend: bool
    """Only the first tree of an exercise has one."""
    outcome: Outcome
    expanded: Sequence[str]
    """The names of the states, in order."""
    expansions_tried: int
    """More than are `expanded` if the search was stopped."""
    path: Sequence[str]
    """The solution's states or actions."""
    cost: float | None
    """None if there is no solution."""
    limits: Sequence[float | None]
    """Each iteration's depth limit or threshold."""
    start: str
    ref: Callable[[str], str]
    """What the prose calls a state."""
    entry: Callable[[SearchNode], str]
    """A node as a list shows it, with its value."""
    estimate: Callable[[str], object]
    """How h is worked out for a state, for the kind's macro `estimate`."""
    tables: Callable[[], Sequence[Sequence[StepRow]]]
    """One for each iteration."""
    trees: Callable[[Words], Sequence[Sequence[Figure]]]
    """For each iteration, its tree in as many pieces as the page needs."""
    legend: Callable[[Words], Figure]
    board: Callable[[str], Figure]
    """A state on its own."""

    @property
    def algorithm(self) -> str:
        return self.rules.algorithm

    @property
    def measure(self) -> Measure:
        return SOLVERS[self.algorithm].measure

    @property
    def is_iterative(self) -> bool:
        return SOLVERS[self.algorithm].is_iterative

    @property
    def goes_backward(self) -> bool:
        return SOLVERS[self.algorithm].goes_backward

    @property
    def is_two_way(self) -> bool:
        return self.algorithm == "bidirectional"

    @property
    def has_open_list(self) -> bool:
        return SOLVERS[self.algorithm].has_open_list

    @property
    def has_closed_list(self) -> bool:
        return self.rules.is_graph_search and self.has_open_list

    @property
    def replacement(self) -> Replacement | None:
        """When a repeated state takes the place of the earlier node; None if it never does."""
        if not self.rules.is_graph_search:
            return None
        if self.algorithm in ("dfs", "hilldfs") and not self.rules.depth_limit:
            return "open"
        if self.algorithm in ("dfs", "iddfs"):
            return "shallower"
        if self.algorithm == "astar" and not self.rules.reopen:
            return "cheaper_if_open"
        if self.algorithm == "ucs":
            return "cheaper"
        return "cheaper_even_if_closed" if self.measure in ("g", "f") else None

    @property
    def selection(self) -> Selection:
        """What decides which node is next."""
        solver = SOLVERS[self.algorithm]
        if self.is_two_way:
            return "sides"
        if solver.is_stack:
            return "sorted_stack" if self.measure == "h" else "stack"
        return "value" if solver.has_ties else "queue"


@dataclass(frozen=True)
class Candidate:
    """A node that might be selected. `via` names its ancestors, if another candidate has the same state."""

    node: SearchNode
    via: Sequence[str]


@dataclass(frozen=True)
class SearchView:
    """What every search's statement and steps read. Each kind adds its own problem."""

    start: str
    search: Literal["graph", "tree", "path"]
    """Which repeated states are avoided."""
    ties: Ties | None
    """None if no algorithm selects by value."""
    weight: float
    """That of h in A*."""
    rules_given_in: int | None
    """The number of an earlier exercise whose rules on the lists also hold here."""
    drilled: RunView
    """The run that the practice page goes through."""
