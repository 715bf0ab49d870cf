"""A search redone from a student's own values and cuts, so that each slip is charged once."""

from collections.abc import Collection, Mapping

from generator.games.alphabeta import AlphaBeta
from generator.games.game import MAX, Window
from generator.games.trace import Node, Trace


class Following:
    """`tree` is unfolded to the depth limit, with each state in one place. `written` values are as MAX sees them.

    By state, `values` has what each node may return, given what the student has under it. `cuts` has the states
    that their values cut off, and `move` is the one that they choose.
    """

    def __init__(self, tree: Trace, prunes: bool, written: Mapping[str, float], crossed: Collection[str] = ()) -> None:
        self._search, self._rules = tree.search, AlphaBeta(tree.search)
        self._prunes, self._written, self._crossed = prunes, written, crossed
        self.values: dict[str, list[float]] = {}
        self.cuts: set[str] = set()
        self.move = ""
        self._visit(tree.root, self._search.game.window)

    def _visit(self, node: Node, window: Window) -> float | None:
        """What its parent takes from it."""
        if not node.children:
            return self._search.game.value(node.state, node.player)
        received: dict[str, float] = {}
        self.values[node.state] = allowed = []
        for child in node.children:
            if received and self._prunes and self._search.cuts(window):
                # A student who left out this cross may or may not have gone on.
                allowed.append(self._returned(node, window, received))
                self.cuts.add(child.state)
            if child.state not in self._crossed and (value := self._visit(child, window)) is not None:
                received[child.state], window = value, self._rules.updated(node, window, value)
        if received:
            allowed.append(self._returned(node, window, received))
            self.move = self.move if node.parent else _best(node, received)
        return self._written.get(node.state, allowed[0] if allowed else None)

    def _returned(self, node: Node, window: Window, received: Mapping[str, float]) -> float:
        if self._prunes and self._search.convention == "hard":
            return window.alpha if node.player == MAX else window.beta
        return received[_best(node, received)]


def _best(node: Node, received: Mapping[str, float]) -> str:
    return (max if node.player == MAX else min)(received, key=received.__getitem__)
