"""Trees as most textbooks draw them: regular, with values only at the leaves."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice, product
from statistics import median_low

from generator.games.alphabeta import alphabeta
from generator.games.game import RIVAL, Player
from generator.games.minimax import has_one_best_move, minimax
from generator.games.ordering import is_best_first_best
from generator.games.trace import GameSearch, Trace
from generator.games.tree import Tree
from generator.games.whatif import whatif
from generator.kinds.shared.trees.options import TreeOptions
from generator.model.abilities import attempts, impossible
from generator.model.stream import Stream

ROOT = "/"
VALUES = (-5, 20)
PILOT, GOOD_IN_PILOT, PATIENCE = 3000, 40, 1500
# Where players do not alternate, the chance that one moves again.
AGAIN = 0.3
MOST_TREES = 20_000


def regular_tree(options: TreeOptions, stream: Stream) -> Tree:
    """As large as the class's, with its best move in a place that chance picks, if such a tree turns up."""
    nodes, cutoffs = _usual_size(options.model_dump_json())
    place = stream.between(0, options.shape[0] - 1)
    for attempt, (tree, trace) in enumerate(_searched(options, stream)):
        is_usual = abs(len(trace.generated) - nodes) <= 1 and len(trace.cutoffs) - cutoffs in (0, 1)
        is_placed = attempt > PATIENCE or trace.root.best is trace.root.children[place]
        if is_usual and is_placed and not any(_flaws(options, tree, trace)):
            break
    return tree


def _searched(options: TreeOptions, stream: Stream) -> Iterator[tuple[Tree, Trace]]:
    moves = ["abcde"[:count] for count in options.shape]
    levels = [[ROOT + "".join(line) for line in product(*moves[:depth])] for depth in range(len(moves) + 1)]
    children = {
        state: [state + move for move in each] for each, row in zip(moves, levels, strict=False) for state in row
    }
    for _ in attempts("a tree of the class's size, with one best move (branching, parts)", MOST_TREES):
        tree = Tree(ROOT, children, {leaf: stream.between(*VALUES) for leaf in levels[-1]}, options.root_player)
        tree = tree if options.alternate else replace(tree, players=_players(tree, stream))
        yield tree, alphabeta(GameSearch(tree, ROOT, tree.root_player, None, "given", options.convention, tree.players))


def _players(tree: Tree, stream: Stream) -> dict[str, Player]:
    players = {ROOT: tree.root_player}
    for state in list(tree.children)[1:]:
        players[state] = players[state[:-1]] if stream.chance(AGAIN) else RIVAL[players[state[:-1]]]
    return players


def _flaws(options: TreeOptions, tree: Tree, trace: Trace) -> Iterator[str]:
    if not options.is_minimax_only and not trace.cutoffs:
        yield "a cutoff (branching)"
    if not options.alternate and all(node.player != node.parent.player for node in trace.generated if node.parent):
        yield "a player who moves twice (alternate)"
    if not has_one_best_move(unpruned := minimax(trace.search)):
        yield "one best move (branching)"
    if "whatif" in options.parts and not ((answer := whatif(tree, trace)).cases and answer.is_clear_cut):
        yield "a value that avoids the last cutoff (parts)"
    if "ordering" in options.parts and not is_best_first_best(tree, unpruned):
        yield "a tree that sorting by value prunes most (parts)"


@lru_cache(maxsize=16)
def _usual_size(settings: str) -> tuple[int, int]:
    """The generated nodes and cutoffs of a middling good tree of a fixed sample."""
    options, failures = TreeOptions.model_validate_json(settings), Counter[str]()
    sizes = []
    for tree, trace in islice(_searched(options, Stream("pilot")), PILOT):
        if flaw := next(_flaws(options, tree, trace), None):
            failures[flaw] += 1
        else:
            sizes.append((len(trace.generated), len(trace.cutoffs)))
        if len(sizes) == GOOD_IN_PILOT:
            break
    if not sizes:
        raise impossible(failures)
    return median_low(sizes)
