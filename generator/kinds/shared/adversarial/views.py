"""What the templates of minimax and alpha-beta may read, in any game.

Numbers become text only while a template runs, since each language writes them in its own way.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.figures.game_tree import GameDrawing
from generator.figures.shapes import Figure, Words
from generator.games.game import Player
from generator.games.notation import Notation, Update
from generator.games.trace import Cutoff, Node, Trace
from generator.model.part import Place

Picture = Callable[[Words], Sequence[Figure]]
Legend = Callable[[Words], Figure]


class StepRow(NamedTuple):
    """`node` takes in what `child` returned, after `opened` were generated. All three are as the prose calls them.

    After its last successor, `returned` is the node's value, and `cutoff` the name of its cutoff if it has one.
    """

    opened: Sequence[str]
    node: str
    player: Player
    child: str
    update: Update
    returned: str
    cutoff: str
    is_bound: bool


class CutoffReason(NamedTuple):
    """`player` is cut at `node` because `found` gives it `value`, which may be only a bound.

    At `ancestor`, `rival` already has `assured` through `cause`; `beta` is the same as `player` sees it. These five
    are empty if the starting window caused the cutoff. Values are as the statement's notation writes them.
    """

    node: str
    player: Player
    found: str
    value: float
    is_bound: bool
    on_equality: bool
    is_deep: bool
    ancestor: str = ""
    rival: str = ""
    cause: str = ""
    assured: float = 0
    beta: float = 0


@dataclass(frozen=True)
class SearchView:
    """One search: its `trace`, the `notation` that writes it, and its `drawing`. `ref` names a node in prose.

    On a board, nodes are named by number and moves by their labels; if it `has_blank_nodes`, the tree shows no boards.
    `is_minimax_only` says that the exercise asks for no pruning.
    """

    trace: Trace
    notation: Notation
    drawing: Callable[[Words], GameDrawing]
    ref: Callable[[Node], str]
    is_board: bool
    has_blank_nodes: bool
    is_minimax_only: bool

    @property
    def player(self) -> Player:
        return self.trace.search.player

    @property
    def depth(self) -> int | None:
        return self.trace.search.depth

    @property
    def is_sorted(self) -> bool:
        return self.trace.search.order == "static"

    @property
    def is_strict(self) -> bool:
        """Whether α = β cuts nothing."""
        return self.trace.search.convention == "strict"

    @property
    def returns_bound(self) -> bool:
        """Whether an inner node returns its own α or β, and not its best successor's value."""
        return self.trace.search.convention == "hard"

    @property
    def cutoff_test(self) -> str:
        return "α > β" if self.is_strict else "α ≥ β"

    @property
    def first_window(self) -> str:
        return self.notation.window(self.player, self.trace.search.game.window)

    def refs(self, nodes: Sequence[Node]) -> list[str]:
        return [self.ref(node) for node in nodes]

    def static_value(self, state: str, player: Player) -> float:
        return self.trace.search.game.value(state, player)

    def is_bound(self, node: Node) -> bool:
        """Whether what it returns only bounds its minimax value."""
        return self.trace.relation(node) != "="

    def received(self, node: Node) -> list[float]:
        """The values of its successors, as it sees them."""
        return [self.notation.seen_by(node.player, child.value) for child in node.children]

    def steps(self) -> Iterator[StepRow]:
        notation = self.notation
        for step in self.trace.steps():
            node, is_last = step.node, step.is_last
            yield StepRow(
                opened=self.refs(step.opened),
                node=self.ref(node),
                player=node.player,
                child=self.ref(step.child),
                update=notation.update(step),
                returned=notation.value(node) if is_last else "",
                cutoff=notation.cutoff_name(node.player) if is_last and node.skipped else "",
                is_bound=is_last and self.is_bound(node),
            )

    def why_cut(self, node: Node) -> CutoffReason:
        cutoff, found, seen_by = Cutoff(node), node.children[-1], self.notation.seen_by
        reason = CutoffReason(
            node=self.ref(node),
            player=node.player,
            found=self.ref(found),
            value=seen_by(node.player, found.value),
            is_bound=self.is_bound(node),
            on_equality=cutoff.on_equality,
            is_deep=cutoff.is_deep,
        )
        if not (cause := cutoff.cause) or not (ancestor := cause.parent):
            return reason
        return reason._replace(
            ancestor=self.ref(ancestor),
            rival=ancestor.player,
            cause=self.ref(cause),
            assured=seen_by(ancestor.player, cause.value),
            beta=seen_by(node.player, cause.value),
        )


@dataclass(frozen=True)
class GameView:
    """What every game's view has, for conventions.xml and steps.xml.

    `main_search` is alpha-beta, or minimax if nothing else is asked. `rules_given_in` is an earlier exercise's number.
    """

    main_search: SearchView
    rules_given_in: int | None


@dataclass(frozen=True)
class MinimaxView:
    """`place` is where the student works. `keeps_order` says that alpha-beta sorts successors and this does not."""

    search: SearchView
    place: Place
    keeps_order: bool


@dataclass(frozen=True)
class AlphaBetaView:
    """`place` is where the student works. `game` gives the kind's own view, which is made once the sheet is known."""

    search: SearchView
    place: Place
    game: Callable[[], object]
    lists_nodes: bool = field(default=False, kw_only=True)
    """Whether the nodes that may have a cutoff are listed under the question, each with its box."""
