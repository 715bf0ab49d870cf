"""Rejection sampling for a tree that meets its requirements."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product
from statistics import fmean
from typing import NamedTuple

from generator.games.trace import Cutoff, Trace
from generator.games.tree import Tree
from generator.kinds.shared.trees.growing import MOST_FERTILE, MOVES, GrowingTree
from generator.kinds.shared.trees.requirements import Requirements, equality_matters
from generator.model.abilities import impossible
from generator.model.stream import Stream

STRICT_ATTEMPTS = 400
ATTEMPTS = 20_000
SIBLINGS = 5
COMPLETIONS = 3
# How many otherwise good trees may be passed over in favour of one on which more mistakes show.
CHOOSINESS = 2


class Subtree(NamedTuple):
    move: str
    donor: GrowingTree
    generated: int
    cutoffs: list[Cutoff]


def good_tree(wanted: Requirements, stream: Stream) -> Tree:
    """The best move's place, and whether other depths pick it too, are left to chance and not to rejection."""
    place, shallow, complete = (stream.between(0, MOVES - 1) for _ in range(3))
    # At depth 1 the search sees only the planted estimates, which already ignore the best move.
    shallow_agrees = None if wanted.shallow_depth in (None, 1) else shallow == place
    wanted = replace(wanted, shallow_agrees=shallow_agrees, complete_place=complete)
    failures: Counter[str] = Counter()
    tree = _first_good(wanted, islice(_searched_trees(wanted, place, stream), STRICT_ATTEMPTS), stream, Counter())
    if tree is None:
        wanted = replace(wanted, is_lenient=True)
        tree = _first_good(wanted, islice(_searched_trees(wanted, None, stream), ATTEMPTS), stream, failures)
    if tree is None:
        raise impossible(failures)
    return tree


def _first_good(
    wanted: Requirements, searched: Iterator[tuple[GrowingTree, Trace]], stream: Stream, failures: Counter[str]
) -> Tree | None:
    passed_over = 0 if wanted.cutoffs else CHOOSINESS
    for game, trace in searched:
        if flaw := next(wanted.trace_flaws(trace), None):
            failures[flaw] += 1
        elif passed_over < CHOOSINESS and not _mistakes_show(trace):
            passed_over += 1
        elif isinstance(tree := _completed(wanted, game, trace, stream), Tree):
            return tree
        else:
            failures[tree] += 1
    return None


def _searched_trees(wanted: Requirements, place: int | None, stream: Stream) -> Iterator[tuple[GrowingTree, Trace]]:
    """Searched trees, most of them of the right size, whose best move is analysed in `place` if one is given.

    The window that each of the root's moves gets is fixed when it is planted, so the subtrees of a few
    trees with the same root can be mixed freely: five searches give 125 trees to choose from.
    """
    fertility = min(0.9, max(0.1, wanted.nodes / 5 / wanted.limit - 0.6))
    while True:
        root = GrowingTree(stream, wanted.player, wanted.limit, wanted.plies, fertility)
        root.plant(stream.between(0, MOVES - 1) if place is None else place, wanted.order == "static")
        if wanted.shallow_depth and wanted.shallow_agrees is not None:
            root.bias(wanted.shallow_depth, wanted.shallow_agrees)
        games = [root.grafted({}) for _ in range(SIBLINGS)]
        traces = [wanted.solved(game) for game in games]
        shortfall = 1 - fmean(len(trace.generated) for trace in traces) / wanted.nodes
        fertility = min(MOST_FERTILE, max(0, fertility + shortfall / 3))
        choices = zip(*(_subtrees(game, trace) for game, trace in zip(games, traces, strict=True)), strict=True)
        mixes = [
            (a, b, c)
            for a, b, c in product(*choices)
            if abs(1 + a.generated + b.generated + c.generated - wanted.nodes) <= 1
            and not wanted.cutoff_flaw(a.cutoffs + b.cutoffs + c.cutoffs)
        ]
        for mix in stream.shuffled(mixes)[:SIBLINGS]:
            game = root.grafted({subtree.move: subtree.donor for subtree in mix})
            yield game, wanted.solved(game)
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
    is_misjudged = wanted.has_complete and not wanted.is_lenient
    if is_misjudged and not (game := game.grafted({})).misjudge(wanted.complete_place):
        return "a complete tree that may decide otherwise (parts)"
    size = max(len(game.depth) + 2, min(most, max(least, len(game.depth) + 5) + stream.between(0, 3)))
    if size > most and wanted.nodes <= 24 and not wanted.is_lenient:
        return f"at most {most} states (nodes, depth)"
    for _ in range(COMPLETIONS):
        tree = game.completed(size)
        if not (flaw := next(wanted.tree_flaws(tree, trace), "")):
            is_good = not wanted.has_whatif or wanted.can_avoid_last_cutoff(tree, trace)
            return tree if is_good else "a value that avoids the last cutoff (parts)"
    return flaw


def _mistakes_show(trace: Trace) -> bool:
    """Swapped roles, crossed bounds and the ignored limit show on almost any tree; these two do not."""
    return equality_matters(trace) or bool(trace.false_ties)
