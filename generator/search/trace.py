"""The rules of a state-space search, and what it leaves behind."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from generator import limits
from generator.files.sorting import SortKey
from generator.search.space import BACKWARD

# Sums of decimal costs are rounded, so that 0.1 + 0.2 ties with 0.3 as it does on paper.
DIGITS = 9
Priority = tuple[float | SortKey, ...]
GoalTest = Literal["generation", "selection"]
SuccessorOrder = Literal["given", "alphabetical", "reverse"]
Ties = Literal["older", "newer", "alphabetical"]
# What became of a node: it is still open, or was selected and then…, or never got that far.
Fate = Literal["open", "expanded", "goal", "limit", "bound", "repeated", "replaced", "threshold", "dropped"]
Outcome = Literal["found", "exhausted", "stuck", "stopped"]


@dataclass(frozen=True)
class SearchRules:
    algorithm: str
    is_graph_search: bool = True
    goal_test: GoalTest = "selection"
    order: SuccessorOrder = "given"
    ties: Ties = "older"
    depth_limit: int | None = None
    weight: float = 1
    reopen: bool = True
    most_expansions: int = limits.EXPANSIONS
    checks_path: bool = False
    width: int = 2


@dataclass(eq=False, slots=True)
class SearchNode:
    """`born` and `left` are the steps in which it entered and left the open list; 0 is before the first."""

    state: str
    parent: "SearchNode | None" = field(repr=False)
    action: str
    cost: float
    g: float
    h: float
    depth: int
    number: int
    born: int
    f: float = 0
    priority: Priority = ()
    fate: Fate = "open"
    left: int | None = None
    selected: int | None = None
    replaces: "SearchNode | None" = field(default=None, repr=False)
    children: list["SearchNode"] = field(default_factory=list, repr=False)

    @property
    def is_backward(self) -> bool:
        return self.action == BACKWARD

    @property
    def line(self) -> list["SearchNode"]:
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]


class Iteration(NamedTuple):
    """One pass from the start. `limit` is its depth limit or its threshold on f, if it has one."""

    limit: float | None
    generated: list[SearchNode]
    selected: list[SearchNode]

    def with_fate(self, fate: Fate) -> list[SearchNode]:
        return [node for node in self.generated if node.fate == fate]

    @property
    def roots(self) -> list[SearchNode]:
        return [node for node in self.generated if not node.parent]

    def open_after(self, step: int) -> list[SearchNode]:
        """In the order in which they would be selected."""
        waiting = [node for node in self.generated if node.born <= step and (node.left is None or node.left > step)]
        return sorted(waiting, key=lambda node: node.priority)

    def closed_after(self, step: int) -> list[SearchNode]:
        """Expanded nodes, less those whose state has been reopened."""
        reopened = {node.replaces for node in self.generated if node.born <= step}
        return [node for node in self.selected[:step] if node.fate == "expanded" and node not in reopened]


@dataclass(eq=False)
class SearchTrace:
    """Where a search also goes backward, `goal` and `back` are the two nodes that meet."""

    rules: SearchRules
    iterations: list[Iteration] = field(default_factory=list)
    expanded: list[str] = field(default_factory=list)
    goal: SearchNode | None = None
    outcome: Outcome = "exhausted"
    back: SearchNode | None = None

    @property
    def solution(self) -> list[SearchNode]:
        return [*(self.goal.line if self.goal else ()), *reversed(self.back.line if self.back else [])]

    @property
    def path(self) -> list[str] | None:
        return [node.state for node in self.solution if node is not self.back] if self.goal else None

    @property
    def cost(self) -> float | None:
        return round(self.goal.g + (self.back.g if self.back else 0), DIGITS) if self.goal else None

    @property
    def generated(self) -> list[SearchNode]:
        return [node for iteration in self.iterations for node in iteration.generated]
