"""What can be wrong with an instructor's own tree, whatever file it came in."""

from collections import Counter
from collections.abc import Callable, Iterator

import networkx as nx

from generator import limits
from generator.errors import log, refuse
from generator.games.tree import Tree

Place = Callable[[str], str]


def check_structure(tree: Tree, place: Place) -> None:
    """Refuse cycles and oversized input; warn of states that the root never reaches."""
    states = list(dict.fromkeys([*tree.values, *tree.children]))
    if (count := len(set(states).union(*tree.children.values()))) > limits.STATES:
        refuse([f"{place(tree.root)}: {count:,} states are past the limit of {limits.STATES:,}"])
    refuse([*_bad_lists(tree, place), *_cycles(tree, place)])
    if not tree.children.get(tree.root):
        refuse([f"{place(tree.root)}: the root, {tree.root}, has no successors; put the root first"])
    reachable = tree.levels()
    if parents := [state for state in states if tree.root in tree.children.get(state, ())]:
        refuse([f"{place(parents[0])}: {parents[0]} leads to the root, {tree.root}; put the root first"])
    if lost := [state for state in states if state not in reachable]:
        log.warning(f"{place(lost[0])}: no move leads to {', '.join(lost)}; left out")


def _bad_lists(tree: Tree, place: Place) -> Iterator[str]:
    for state, children in tree.children.items():
        if len(children) > limits.SUCCESSORS:
            yield f"{place(state)}: {state} has more than the limit of {limits.SUCCESSORS} successors"
        for child, times in Counter(children).items():
            if times > 1:
                yield f"{place(state)}: {state} lists the successor {child} more than once; keep one"
        for name in (state, *children):
            if not 0 < len(name) <= limits.NAME_LENGTH:
                yield f"{place(state)}: the name '{name:.60}' must have 1 to {limits.NAME_LENGTH} characters"


def _cycles(tree: Tree, place: Place) -> Iterator[str]:
    graph: nx.DiGraph[str] = nx.DiGraph(
        [(state, child) for state, children in tree.children.items() for child in children]
    )
    if not nx.is_directed_acyclic_graph(graph):
        cycle = [edge[0] for edge in nx.find_cycle(graph)]
        path = " -> ".join([*cycle, cycle[0]])
        yield f"{place(cycle[-1])}: the game never ends, because of the cycle {path}; remove one of its moves"
