"""What makes a tree a good exercise, and rejection sampling for one."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, product
from statistics import fmean
from typing import NamedTuple

from generator import limits
from generator.games.alphabeta import alphabeta
from generator.games.game import MAX, Player
from generator.games.minimax import has_one_best_move, minimax
from generator.games.mistakes import OtherEqualityTest
from generator.games.trace import Convention, Cutoff, GameSearch, Order, Trace
from generator.games.tree import Tree
from generator.games.whatif import whatif
from generator.kinds.trees.growing import MOVES, ROOT, GrowingTree
from generator.model.options import Difficulty
from generator.model.problem import impossible
from generator.model.stream import Stream

ATTEMPTS = 3_000
SIBLINGS = 5
COMPLETIONS = 3
# How many otherwise good trees may be passed over in favour of one on which more mistakes show.
CHOOSINESS = 2


class Subtree(NamedTuple):
    move: str
    donor: GrowingTree
    generated: int
    cutoffs: list[Cutoff]


@dataclass(frozen=True)
class Requirements:
    player: Player
    depth: int | None
    order: Order
    convention: Convention
    nodes: int
    sizes: tuple[int, int]
    difficulty: Difficulty
    shallow_depth: int | None
    whatif: bool

    @property
    def cutoffs(self) -> int:
        """The fewest; one more is allowed."""
        return max(2, round(self.nodes / 5.7))

    @property
    def plies(self) -> int:
        return max(4, self.depth + 1) if self.depth else 4

    @property
    def needs_deep_cutoff(self) -> bool:
        return self.difficulty == "hard" and (self.depth or 4) >= 4

    def search(self, game: GrowingTree | Tree) -> GameSearch:
        return GameSearch(game, ROOT, self.player, self.depth, self.order, self.convention)

    def suits(self, mix: tuple[Subtree, ...]) -> bool:
        """A quick look at what `trace_flaws` decides."""
        first, second, third = mix
        if abs(1 + first.generated + second.generated + third.generated - self.nodes) > 1:
            return False
        cutoffs = first.cutoffs + second.cutoffs + third.cutoffs
        if len(cutoffs) - self.cutoffs not in (0, 1) or len({cutoff.node.player for cutoff in cutoffs}) < 2:
            return False
        return not self.needs_deep_cutoff or any(cutoff.is_deep for cutoff in cutoffs)

    def trace_flaws(self, trace: Trace) -> Iterator[str]:
        cutoffs = trace.cutoffs
        if len({cutoff.node.player for cutoff in cutoffs}) < 2:
            yield "both types of cutoff, which takes a depth of 3 or more"
        if abs(len(trace.generated) - self.nodes) > 1:
            yield f"about {self.nodes} generated nodes at this depth (nodes, depth)"
        if len(cutoffs) - self.cutoffs not in (0, 1):
            yield f"{self.cutoffs} or {self.cutoffs + 1} cutoffs (nodes, depth)"
        if self.depth and all(node.depth < self.depth for node in trace.generated):
            yield "a search that reaches the depth limit (nodes, depth)"
        if self.difficulty == "hard" and not _equality_matters(trace):
            yield "a cutoff on equality (difficulty)"
        if self.needs_deep_cutoff and not any(c.is_deep for c in cutoffs):
            yield "a deep cutoff (difficulty)"

    def tree_flaws(self, tree: Tree, trace: Trace) -> Iterator[str]:
        """Each of these takes another search."""
        search = self.search(tree)
        if self.shallow_depth:
            shallow = minimax(replace(search, depth=self.shallow_depth))
            if shallow.move == trace.move or not has_one_best_move(shallow):
                yield "a different move at a smaller depth (minimax_depth, parts)"
        if self.depth and not any(tree.children[leaf.state] for leaf in trace.evaluated):
            yield "states past the depth limit (nodes, depth)"
        if not any(not tree.children[state] and depth < (self.depth or 4) for state, depth in tree.levels().items()):
            yield "games that end early (nodes, depth)"
        if self.order == "static" and _visited(alphabeta(replace(search, order="given"))) == _visited(trace):
            yield "an order that changes the search (order)"
        if self.shallow_depth and not has_one_best_move(minimax(replace(search, depth=None))):
            yield "one best move in the complete tree (parts)"


def good_tree(wanted: Requirements, stream: Stream) -> Tree:
    """The best move's place is chosen first: rejection alone would favour the middle."""
    failures: Counter[str] = Counter()
    passed_over = 0
    for game, trace in islice(_searched_trees(wanted, stream.between(0, MOVES - 1), stream), ATTEMPTS):
        if flaw := next(wanted.trace_flaws(trace), None):
            failures[flaw] += 1
        elif passed_over < CHOOSINESS and not _mistakes_show(trace):
            passed_over += 1
        elif isinstance(tree := _completed(wanted, game, trace, stream), Tree):
            return tree
        else:
            failures[tree] += 1
    raise impossible(failures)


def _searched_trees(wanted: Requirements, place: int, stream: Stream) -> Iterator[tuple[GrowingTree, Trace]]:
    """Searched trees, most of them of the right size.

    The window that each of the root's moves gets is fixed when it is planted, so the subtrees of a few
    trees with the same root can be mixed freely: five searches give 125 trees to choose from.
    """
    fertility = min(0.9, max(0.1, wanted.nodes / 5 / (wanted.depth or 4) - 0.6))
    while True:
        root = GrowingTree(stream, wanted.player, wanted.depth or 4, wanted.plies, fertility)
        root.plant(place, wanted.order == "static", wanted.shallow_depth)
        games = [root.grafted({}) for _ in range(SIBLINGS)]
        traces = [alphabeta(wanted.search(game)) for game in games]
        shortfall = 1 - fmean(len(trace.generated) for trace in traces) / wanted.nodes
        fertility = min(1, max(0, fertility + shortfall / 3))
        choices = zip(*(_subtrees(game, trace) for game, trace in zip(games, traces, strict=True)), strict=True)
        mixes = [mix for mix in product(*choices) if wanted.suits(mix)]
        for mix in stream.shuffled(mixes)[:SIBLINGS]:
            game = root.grafted({subtree.move: subtree.donor for subtree in mix})
            yield game, alphabeta(wanted.search(game))
        if not mixes:
            yield games[0], traces[0]


def _subtrees(game: GrowingTree, trace: Trace) -> Iterator[Subtree]:
    moves = trace.root.children
    for move, end in zip(moves, [*(move.number for move in moves[1:]), len(trace.generated) + 1], strict=True):
        cutoffs = [cutoff for cutoff in trace.cutoffs if move.number <= cutoff.node.number < end]
        yield Subtree(move.state, game, end - move.number, cutoffs)


def _completed(wanted: Requirements, game: GrowingTree, trace: Trace, stream: Stream) -> Tree | str:
    """The whole tree, or the condition that it keeps failing."""
    least, most = wanted.sizes
    size = max(len(game.depth) + 2, min(most, max(least, len(game.depth) + 5) + stream.between(0, 3)))
    if size > most and wanted.nodes <= 24:
        return f"at most {most} states (nodes, depth)"
    # Otherwise the complete tree would nearly always agree with the search, and the part `compare` be guessable.
    misjudged = trace.root.line[-1].state if wanted.shallow_depth else None
    for _ in range(COMPLETIONS):
        tree = game.completed(size, misjudged)
        if len(tree.values) < least:
            return f"at least {least} states (nodes, depth)"
        if not (flaw := next(wanted.tree_flaws(tree, trace), "")):
            is_good = not wanted.whatif or _has_whatif(wanted, tree, trace)
            return tree if is_good else "a value that avoids the last cutoff (parts)"
    return flaw


def _mistakes_show(trace: Trace) -> bool:
    """Swapped roles, crossed bounds and the ignored limit show on almost any tree; these two do not."""
    return _equality_matters(trace) or bool(trace.false_ties)


def _has_whatif(wanted: Requirements, tree: Tree, trace: Trace) -> bool:
    """Some value avoids the last cutoff, and none merely postpones it."""
    node = trace.cutoffs[-1].node
    if wanted.order == "given" and len(node.skipped) == 1:
        # It cannot be postponed, and if any value avoids it, the worst for that player does.
        worst = tree.with_value(node.last_leaf.state, -limits.VALUE if node.player == MAX else limits.VALUE)
        return any(each.state == node.skipped[0] for each in alphabeta(wanted.search(worst)).generated)
    answer = whatif(tree, alphabeta(wanted.search(tree)))
    return bool(answer.cases) and answer.is_clear_cut


def _equality_matters(trace: Trace) -> bool:
    if trace.search.convention != "strict":
        return any(cutoff.on_equality for cutoff in trace.cutoffs)
    closed = any(window.alpha == window.beta for node in trace.generated for window in node.windows)
    return closed and len(OtherEqualityTest(trace.search).run().generated) < len(trace.generated)


def _visited(trace: Trace) -> set[str]:
    return {node.state for node in trace.generated}
