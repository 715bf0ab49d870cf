"""Alpha-beta. Each rule is a method, so that a usual mistake is a subclass that changes one."""

from generator import limits
from generator.games.game import MAX, RIVAL, Player, Window
from generator.games.minimax import Solver
from generator.games.trace import Cutoff, GameSearch, Node, Trace


class AlphaBeta(Solver):
    def run(self) -> Trace:
        self.analyse(self.search.root, self.search.player, self.search.game.window, None)
        return self.trace

    def analyse(self, state: str, player: Player, window: Window, parent: Node | None) -> float:
        node = self.generate(state, player, parent, [window])
        successors = self.search.successors(node)
        if not successors:
            node.value = self.search.game.value(state, player)
            return node.value
        for analysed, successor in enumerate(successors, 1):
            mover = self.search.players.get(successor) or RIVAL[player]
            value = self.analyse(successor, mover, self.passed_down(node, window), node)
            if (window := self.updated(node, window, value)) == node.windows[-1]:
                continue
            node.windows.append(window)
            if analysed < len(successors) and self.cuts(window):
                node.skipped = successors[analysed:]
                self.trace.cutoffs.append(Cutoff(node))
                break
        node.value = self.returned(node, window)
        return node.value

    def passed_down(self, node: Node, window: Window) -> Window:
        return window

    def updated(self, node: Node, window: Window, value: float) -> Window:
        alpha, beta = window
        if node.player == MAX:
            return Window(value, beta) if value > alpha else window
        return Window(alpha, value) if value < beta else window

    def cuts(self, window: Window) -> bool:
        return self.search.cuts(window)

    def returned(self, node: Node, window: Window) -> float:
        if self.search.convention == "hard":
            return window.alpha if node.player == MAX else window.beta
        return node.best.value


def alphabeta(search: GameSearch, limit: int = limits.SEARCHED_NODES) -> Trace:
    return AlphaBeta(search, limit).run()
