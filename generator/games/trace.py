"""What a game-tree search leaves behind."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Literal, NamedTuple

from generator.errors import InputError
from generator.games.game import MAX, MIN, OPEN, Game, Player, Window

Convention = Literal["hard", "soft", "strict"]
Order = Literal["given", "static"]
Relation = Literal["=", "≤", "≥"]
_VALUE = attrgetter("value")


class TooLargeError(InputError):
    """The search passed its limit of nodes or plies."""


@dataclass(frozen=True)
class GameSearch:
    """Everything that fixes a search's answer."""

    game: Game
    root: str
    player: Player = MAX
    depth: int | None = None
    order: Order = "given"
    convention: Convention = "hard"
    players: Mapping[str, Player] = field(default_factory=dict)
    """Who moves in the states where turns do not simply alternate."""

    def cuts(self, window: Window) -> bool:
        alpha, beta = window
        return alpha > beta if self.convention == "strict" else alpha >= beta

    def successors(self, node: "Node") -> Sequence[str]:
        """In the order of analysis; none at the depth limit."""
        if node.depth == self.depth:
            return ()
        states = self.game.successors(node.state, node.player)
        if self.order == "given" or len(states) < 2:
            return states
        rival: Player = MIN if node.player == MAX else MAX
        return sorted(states, key=lambda state: self.game.value(state, rival), reverse=node.player == MAX)


@dataclass(eq=False, slots=True)
class Node:
    """A generated node. A state reached by two paths is two nodes."""

    state: str
    player: Player
    depth: int
    number: int
    parent: "Node | None" = field(repr=False)
    windows: list[Window]
    children: list["Node"] = field(repr=False)
    value: float = 0
    skipped: Sequence[str] = ()

    @property
    def path(self) -> tuple[str, ...]:
        return (*self.parent.path, self.state) if self.parent else (self.state,)

    @property
    def best(self) -> "Node":
        """The first successor with the best returned value."""
        return (max if self.player == MAX else min)(self.children, key=_VALUE)

    @property
    def line(self) -> list["Node"]:
        """The principal variation, from this node down to a leaf."""
        return [self, *self.best.line] if self.children else [self]

    @property
    def last_leaf(self) -> "Node":
        return self.children[-1].last_leaf if self.children else self

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Cutoff(NamedTuple):
    node: Node

    @property
    def window(self) -> Window:
        return self.node.windows[-1]

    @property
    def cause(self) -> Node | None:
        """The successor whose value set the inherited bound; None if the starting window did."""
        side = 0 if self.node.player == MIN else 1
        bound, ancestor = self.window[side], self.node.parent
        while ancestor and ancestor.windows[0][side] == bound:
            ancestor = ancestor.parent
        return next(child for child in ancestor.children if child.value == bound) if ancestor else None

    @property
    def ancestor(self) -> Node | None:
        """The node whose bound caused the cutoff."""
        return cause.parent if (cause := self.cause) else None

    @property
    def is_deep(self) -> bool:
        return self.ancestor not in (None, self.node.parent)

    @property
    def on_equality(self) -> bool:
        return self.window.alpha == self.window.beta


class Step(NamedTuple):
    """A node takes in what a successor returned. `opened` was generated since the previous step."""

    node: Node
    child: Node
    opened: list[Node]
    before: Window
    after: Window

    @property
    def is_last(self) -> bool:
        return self.child is self.node.children[-1]


@dataclass(eq=False)
class Trace:
    """`generated` is in the order of analysis and `cutoffs` in the order of occurrence."""

    search: GameSearch
    generated: list[Node] = field(default_factory=list)
    cutoffs: list[Cutoff] = field(default_factory=list)

    @property
    def root(self) -> Node:
        return self.generated[0]

    @property
    def value(self) -> float:
        return self.root.value

    @property
    def move(self) -> str:
        return self.root.best.state

    @property
    def evaluated(self) -> list[Node]:
        return [node for node in self.generated if not node.children]

    @property
    def false_ties(self) -> list[Node]:
        """Moves after the chosen one that return the root's value, which for them is only a bound."""
        if self.search.convention == "strict":  # equality cuts nothing, so a move that ties was searched enough
            return []
        root = self.root
        ties = [child for child in root.children if child.value == root.value and child is not root.best]
        return [child for child in ties if self.relation(child) != "="]

    @property
    def closed_without_cutoff(self) -> list[Node]:
        """Nodes whose cutoff test holds only after their last successor."""
        inner = [node for node in self.generated if node.children and not node.skipped]
        return [node for node in inner if self.search.cuts(node.windows[-1])]

    def after(self, move: str) -> Node:
        return next(child for child in self.root.children if child.state == move)

    def relation(self, node: Node) -> Relation:
        """How the node's minimax value relates to the value that it returned."""
        alpha, beta = node.windows[0] if node.windows else OPEN
        lowest, highest = self.search.game.window
        if not node.children or alpha < node.value < beta:
            return "="
        if node.value <= alpha and (node.value < beta or node.player == MIN):
            return "=" if node.value == lowest else "≤"
        return "=" if node.value == highest else "≥"

    def steps(self) -> list[Step]:
        steps: list[Step] = []
        opened = [self.root]

        def visit(node: Node) -> None:
            afters = [child.windows[0] for child in node.children[1:]] + [node.windows[-1]]
            for child, after in zip(node.children, afters, strict=False):
                opened.append(child)
                visit(child)
                steps.append(Step(node, child, opened.copy(), child.windows[0], after))
                opened.clear()

        visit(self.root)
        return steps
