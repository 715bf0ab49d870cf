"""The order of successors that lets alpha-beta prune most."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from operator import attrgetter

from generator.games.alphabeta import AlphaBeta, alphabeta
from generator.games.game import MAX, Window
from generator.games.trace import Node, Trace
from generator.games.tree import Tree


def reordered(tree: Tree, unpruned: Trace, descends: Callable[[Node], bool] = lambda node: node.player == MAX) -> Trace:
    """Alpha-beta with each node's successors sorted by minimax value, best first. Ties keep their order."""
    children = {
        node.state: [child.state for child in sorted(node.children, key=attrgetter("value"), reverse=descends(node))]
        for node in unpruned.generated
        if node.children
    }
    return alphabeta(replace(unpruned.search, game=replace(tree, children={**tree.children, **children})))


def fewest_evaluated(unpruned: Trace) -> int:
    """Over every order. In a ragged tree, best first may evaluate more, since a worse move can cut off sooner."""
    solver = AlphaBeta(unpruned.search)

    @cache
    def cost(node: Node, left: frozenset[Node], window: Window) -> int:
        def starting_with(child: Node) -> int:
            own = cost(child, frozenset(child.children), window) if child.children else 1
            updated = solver.updated(node, window, child.value)
            return own if len(left) == 1 or solver.cuts(updated) else own + cost(node, left - {child}, updated)

        return min(map(starting_with, left))

    return cost(unpruned.root, frozenset(unpruned.root.children), unpruned.search.game.window)


def is_best_first_best(tree: Tree, unpruned: Trace) -> bool:
    return len(reordered(tree, unpruned).evaluated) == fewest_evaluated(unpruned)
