"""What makes a tree a good exercise."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from generator import limits
from generator.errors import InputError
from generator.games.alphabeta import alphabeta
from generator.games.game import MAX, Player
from generator.games.minimax import minimax
from generator.games.mistakes import OtherEqualityTest
from generator.games.ordering import is_best_first_best
from generator.games.trace import Convention, Cutoff, GameSearch, Order, Trace
from generator.games.tree import Tree
from generator.games.whatif import whatif
from generator.kinds.shared.trees.growing import MOVES, ROOT, GrowingTree
from generator.kinds.shared.trees.options import TreeOptions

FULL_TWO_PLIES = 1 + MOVES + MOVES**2


@dataclass(frozen=True)
class Requirements:
    """`cutoffs` is the fewest, and one more is allowed; with 0, the search is plain minimax.

    `shallow_agrees` says whether the smaller depth is to pick the same move, and `complete_place` which of the planted
    moves the complete tree is to pick.
    `is_lenient` keeps only what the parts and an equal difficulty need, for sizes that leave no room for more.
    """

    player: Player
    depth: int | None
    order: Order
    convention: Convention
    nodes: int
    cutoffs: int
    sizes: tuple[int, int]
    is_hard: bool
    shallow_depth: int | None
    has_complete: bool
    has_whatif: bool
    has_ordering: bool = False
    shallow_agrees: bool | None = None
    complete_place: int = 0
    is_lenient: bool = False

    @classmethod
    def for_alphabeta(cls, options: TreeOptions, sizes: tuple[int, int]) -> Self:
        return replace(
            cls._to_depth(options.depth, options, sizes),
            order=options.order,
            cutoffs=_fewest_cutoffs(options),
            is_hard=options.difficulty == "hard",
        )

    @classmethod
    def for_minimax(cls, options: TreeOptions, sizes: tuple[int, int]) -> Self:
        return cls._to_depth(options.shallow_depth, options, sizes)

    @classmethod
    def _to_depth(cls, depth: int | None, options: TreeOptions, sizes: tuple[int, int]) -> Self:
        if depth == 2 and options.nodes > FULL_TWO_PLIES:
            raise InputError(f"nodes: a search to depth 2 generates at most {FULL_TWO_PLIES}; lower it, or raise depth")
        return cls(
            player=options.root_player,
            depth=depth,
            order="given",
            convention=options.convention,
            nodes=1 + MOVES if depth == 1 else options.nodes,
            cutoffs=0,
            sizes=sizes,
            is_hard=False,
            shallow_depth=options.shallow_depth if options.has_two_depths else None,
            has_complete="compare" in options.parts and depth is not None,
            has_whatif="whatif" in options.parts,
            has_ordering="ordering" in options.parts,
        )

    @cached_property
    def limit(self) -> int:
        """The depth that the search reaches."""
        return self.depth or 4

    @property
    def plies(self) -> int:
        return max(4, self.depth + 1) if self.depth else 4

    def search(self, game: GrowingTree | Tree) -> GameSearch:
        return GameSearch(game, ROOT, self.player, self.depth, self.order, self.convention)

    def solved(self, game: GrowingTree | Tree) -> Trace:
        return (alphabeta if self.cutoffs else minimax)(self.search(game))

    def cutoff_flaw(self, cutoffs: Sequence[Cutoff]) -> str | None:
        if len(cutoffs) - self.cutoffs not in (0, 1):
            return f"{self.cutoffs} or {self.cutoffs + 1} cutoffs (nodes, depth)"
        if self.is_lenient or not self.cutoffs:
            return None
        if self.limit > 2 and len({cutoff.node.player for cutoff in cutoffs}) < 2:
            return "both types of cutoff (nodes, depth)"
        if self.is_hard and self.convention != "strict" and not any(cutoff.on_equality for cutoff in cutoffs):
            return "a cutoff on equality (difficulty)"
        if self.is_hard and self.limit >= 4 and not any(cutoff.is_deep for cutoff in cutoffs):
            return "a deep cutoff (difficulty)"
        return None

    def trace_flaws(self, trace: Trace) -> Iterator[str]:
        if abs(len(trace.generated) - self.nodes) > 1:
            yield f"about {self.nodes} generated nodes at this depth (nodes, depth)"
        if flaw := self.cutoff_flaw(trace.cutoffs):
            yield flaw
        if self.is_lenient:
            return
        if self.depth and all(node.depth < self.depth for node in trace.generated):
            yield "a search that reaches the depth limit (nodes, depth)"
        if self.is_hard and not equality_matters(trace):
            yield "a cutoff on equality (difficulty)"
        if self.order == "static" and _visited(alphabeta(replace(trace.search, order="given"))) == _visited(trace):
            yield "an order that changes the search (order)"

    def tree_flaws(self, tree: Tree, trace: Trace) -> Iterator[str]:
        """Those that another completion of the same search may mend."""
        if not self.is_lenient:
            yield from self._shape_flaws(tree, trace)
        if self.shallow_depth and self.shallow_agrees is not None:
            shallow = self._best_moves(tree, self.shallow_depth)
            if len(shallow) > 1 or not (self.is_lenient or self.shallow_agrees == (shallow == [trace.move])):
                yield "one best move at the smaller depth (minimax_depth, parts)"
        if self.has_ordering and not is_best_first_best(tree, minimax(replace(self.search(tree), order="given"))):
            yield "a tree that sorting by value prunes most (parts)"
        if self.has_complete:
            complete = self._best_moves(tree, None)
            if len(complete) > 1 or not (
                self.is_lenient or complete == [sorted(tree.children[ROOT])[self.complete_place]]
            ):
                yield "one best move in the complete tree (parts)"

    def _best_moves(self, tree: Tree, depth: int | None) -> list[str]:
        """Minimax without its trace, which would cost several times as much."""

        def worth(state: str, is_max: bool) -> float:
            if len(state) - len(ROOT) == depth or not (children := tree.children[state]):
                return tree.values[state]
            return (max if is_max else min)([worth(child, not is_max) for child in children])

        values = {move: worth(move, self.player != MAX) for move in tree.children[ROOT]}
        best = (max if self.player == MAX else min)(values.values())
        return [move for move, value in values.items() if value == best]

    def _shape_flaws(self, tree: Tree, trace: Trace) -> Iterator[str]:
        if len(tree.values) < self.sizes[0]:
            yield f"at least {self.sizes[0]} states (nodes, depth)"
        if self.depth and not any(tree.children[leaf.state] for leaf in trace.evaluated):
            yield "states past the depth limit (nodes, depth)"
        ends = (len(state) - len(ROOT) for state, children in tree.children.items() if not children)
        if self.limit > 2 and self.nodes <= 8 * self.limit + 2 and min(ends) >= self.limit:
            yield "games that end early (nodes, depth)"

    def can_avoid_last_cutoff(self, tree: Tree, trace: Trace) -> bool:
        """Some value avoids it, and none merely postpones it."""
        node = trace.cutoffs[-1].node
        # The leaf cannot change the window that the node gets, so only the node's subtree is searched again.
        tree = replace(tree, window=node.windows[0])
        depth = self.depth and self.depth - node.depth
        search = GameSearch(tree, node.state, node.player, depth, self.order, self.convention)
        if self.order == "given" and len(node.skipped) == 1:
            # It cannot be postponed, and if any value avoids it, the worst for that player does.
            worst = tree.with_value(node.last_leaf.state, -limits.VALUE if node.player == MAX else limits.VALUE)
            return not alphabeta(replace(search, game=worst)).root.skipped
        answer = whatif(tree, alphabeta(search))
        return bool(answer.cases) and answer.is_clear_cut


def usual_cutoffs(nodes: int) -> int:
    return max(2, round(nodes / 5.7))


def _fewest_cutoffs(options: TreeOptions) -> int:
    """A shallow tree of many nodes is nearly full, which leaves little to prune."""
    if options.depth == 2:
        return 1
    usual = usual_cutoffs(options.nodes)
    return min(usual, 4 if options.nodes < 28 else 3) if options.depth == 3 else usual


def equality_matters(trace: Trace) -> bool:
    if trace.search.convention != "strict":
        return any(cutoff.on_equality for cutoff in trace.cutoffs)
    closed = any(window.alpha == window.beta for node in trace.generated for window in node.windows)
    return closed and len(OtherEqualityTest(trace.search).run().generated) < len(trace.generated)


def _visited(trace: Trace) -> set[str]:
    return {node.state for node in trace.generated}
