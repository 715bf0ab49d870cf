"""Plain minimax."""

from generator import limits
from generator.games.game import RIVAL, Player, Window
from generator.games.trace import GameSearch, Node, TooLargeError, Trace


class Solver:
    """The bookkeeping that minimax and alpha-beta share."""

    def __init__(self, search: GameSearch, limit: int = limits.SEARCHED_NODES) -> None:
        self.search = search
        self.limit = limit
        self.trace = Trace(search)

    def generate(self, state: str, player: Player, parent: Node | None, windows: list[Window]) -> Node:
        generated = self.trace.generated
        node = Node(state, player, parent.depth + 1 if parent else 0, len(generated) + 1, parent, windows, [])
        if node.number > self.limit or node.depth > limits.DEPTH:
            size = f"{self.limit:,} nodes" if node.number > self.limit else f"{limits.DEPTH} plies"
            raise TooLargeError(f"the game unfolds into a tree past the limit of {size}; set a smaller depth")
        generated.append(node)
        if parent:
            parent.children.append(node)
        return node

    def expand(self, state: str, player: Player, parent: Node | None = None) -> Node:
        """Generate the whole tree down to the depth limit."""
        node = self.generate(state, player, parent, [])
        for successor in self.search.successors(node):
            self.expand(successor, self.search.players.get(successor) or RIVAL[player], node)
        return node


def unfold(search: GameSearch, limit: int = limits.SEARCHED_NODES) -> Trace:
    """Every node down to the depth limit, without asking for values."""
    solver = Solver(search, limit)
    solver.expand(search.root, search.player)
    return solver.trace


def minimax(search: GameSearch, limit: int = limits.SEARCHED_NODES) -> Trace:
    trace = unfold(search, limit)
    for node in reversed(trace.generated):
        node.value = node.best.value if node.children else search.game.value(node.state, node.player)
    return trace


def has_one_best_move(trace: Trace) -> bool:
    """For a minimax trace, whose values are all exact."""
    return [child.value for child in trace.root.children].count(trace.value) == 1
