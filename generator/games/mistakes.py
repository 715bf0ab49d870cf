"""What a student who makes each usual mistake would write."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.errors import InputError
from generator.games.alphabeta import AlphaBeta
from generator.games.game import MAX, RIVAL, Game, Player, Window
from generator.games.trace import Node, Trace

# No student carries a mistaken search this much further than the right one.
PATIENCE = 5


class Mistake(NamedTuple):
    name: str
    trace: Trace
    moves: list[str]


@dataclass(frozen=True)
class SwappedRoles:
    """The same pieces move, but the solver takes each side for the other."""

    game: Game

    @property
    def window(self) -> Window:
        return self.game.window

    def successors(self, state: str, player: Player) -> Sequence[str]:
        return self.game.successors(state, RIVAL[player])

    def value(self, state: str, player: Player) -> float:
        return self.game.value(state, RIVAL[player])


class CrossedBounds(AlphaBeta):
    """Backs up the right values, but writes MAX's into β and MIN's into α."""

    def updated(self, node: Node, window: Window, value: float) -> Window:
        best = node.best.value
        return Window(window.alpha, best) if node.player == MAX else Window(best, window.beta)

    def returned(self, node: Node, window: Window) -> float:
        return node.best.value


class OtherEqualityTest(AlphaBeta):
    def cuts(self, window: Window) -> bool:
        return super().cuts(window) != (window.alpha == window.beta)


class ParentBoundOnly(AlphaBeta):
    def passed_down(self, node: Node, window: Window) -> Window:
        start = self.search.game.window
        return Window(window.alpha, start.beta) if node.player == MAX else Window(start.alpha, window.beta)


def mistakes(right: Trace) -> list[Mistake]:
    """The mistakes that change the move, the value or the nodes generated."""
    found = []
    for name, solver in _mistaken_solvers(right):
        with suppress(InputError):  # the mistaken search may need rows that a table lacks
            trace = solver.run()
            if _outcome(trace) != _outcome(right):
                found.append(Mistake(name, trace, [trace.move]))
    if ties := right.false_ties:
        found.append(Mistake("tie", right, [right.move, *(node.state for node in ties)]))
    return found


def _mistaken_solvers(right: Trace) -> Iterator[tuple[str, AlphaBeta]]:
    search, limit = right.search, PATIENCE * len(right.generated)
    yield (
        "swap",
        AlphaBeta(replace(search, game=SwappedRoles(search.game), player=RIVAL[search.player]), limit),
    )
    yield "crossed", CrossedBounds(search, limit)
    yield "equality", OtherEqualityTest(search, limit)
    yield "parent", ParentBoundOnly(search, limit)
    if search.order == "static":
        yield "order", AlphaBeta(replace(search, order="given"), limit)
    if search.depth is not None:
        yield "depth", AlphaBeta(replace(search, depth=None), limit)


def _outcome(trace: Trace) -> tuple[float, str, list[str]]:
    return trace.value, trace.move, [node.state for node in trace.generated]
