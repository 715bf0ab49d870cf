"""The usual mistakes in alpha-beta. Each is a solver that breaks one rule; the key, fields and practice all ask it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from generator import limits
from generator.errors import InputError
from generator.games.alphabeta import AlphaBeta
from generator.games.game import MAX, RIVAL, Game, Player, Window
from generator.games.trace import GameSearch, Node, Trace

# No student carries a mistaken search this much further than the right one.
PATIENCE = 5


class Mistake(NamedTuple):
    """What a student who makes it ends up with. `moves` are all those that they would accept as best."""

    name: str
    trace: Trace
    moves: list[str]


class MistakenAlphaBeta(AlphaBeta):
    name: ClassVar[str]
    breaks_a_step: ClassVar[bool] = False

    def __init__(self, search: GameSearch, limit: int = limits.SEARCHED_NODES) -> None:
        super().__init__(self.misread(search), limit)

    def misread(self, search: GameSearch) -> GameSearch:
        """The statement as the student takes it."""
        return search

    def instead_of(self, right: Trace) -> Trace:
        """The student's own search, which need not be run again if it follows the same rules."""
        has_same_rules = not self.breaks_a_step and self.search == right.search
        return right if has_same_rules else self.run()

    def moves(self, trace: Trace) -> list[str]:
        return [trace.move]


@dataclass(frozen=True)
class _SwappedGame:
    """The same pieces move, but the solver takes each side for the other."""

    game: Game

    @property
    def window(self) -> Window:
        return self.game.window

    def successors(self, state: str, player: Player) -> Sequence[str]:
        return self.game.successors(state, RIVAL[player])

    def value(self, state: str, player: Player) -> float:
        return self.game.value(state, RIVAL[player])


class SwappedRoles(MistakenAlphaBeta):
    name = "swap"

    def misread(self, search: GameSearch) -> GameSearch:
        players = {state: RIVAL[player] for state, player in search.players.items()}
        return replace(search, game=_SwappedGame(search.game), player=RIVAL[search.player], players=players)

    def best(self, node: Node) -> Node:
        """The successor that the student prefers, at a node of the right trace."""
        return replace(node, player=RIVAL[node.player]).best


class CrossedBounds(MistakenAlphaBeta):
    """Backs up the right values, but writes MAX's into β and MIN's into α."""

    name, breaks_a_step = "crossed", True

    def updated(self, node: Node, window: Window, value: float) -> Window:
        best = node.best.value
        return Window(window.alpha, best) if node.player == MAX else Window(best, window.beta)

    def returned(self, node: Node, window: Window) -> float:
        return node.best.value


class OtherEqualityTest(MistakenAlphaBeta):
    name, breaks_a_step = "equality", True

    def cuts(self, window: Window) -> bool:
        return super().cuts(window) != (window.alpha == window.beta)


class ParentBoundOnly(MistakenAlphaBeta):
    name, breaks_a_step = "parent", True

    def passed_down(self, node: Node, window: Window) -> Window:
        start = self.search.game.window
        return Window(window.alpha, start.beta) if node.player == MAX else Window(start.alpha, window.beta)


class OrderIgnored(MistakenAlphaBeta):
    name = "order"

    def misread(self, search: GameSearch) -> GameSearch:
        return replace(search, order="given")


class DepthIgnored(MistakenAlphaBeta):
    name = "depth"

    def misread(self, search: GameSearch) -> GameSearch:
        return replace(search, depth=None)


class BoundReadAsTie(MistakenAlphaBeta):
    """Takes a later move for as good as the best, when what it returned is only a bound."""

    name = "false_tie"

    def moves(self, trace: Trace) -> list[str]:
        return [trace.move, *(node.state for node in trace.false_ties)]


MISTAKES = (SwappedRoles, CrossedBounds, OtherEqualityTest, ParentBoundOnly, OrderIgnored, DepthIgnored, BoundReadAsTie)


def mistakes(right: Trace) -> list[Mistake]:
    """The mistakes that change the move, the value or the nodes generated."""
    found, right_outcome = [], _outcome(right, [right.move])
    for mistaken in MISTAKES:
        solver = mistaken(right.search, PATIENCE * len(right.generated))
        with suppress(InputError):  # the mistaken search may be too long, or need rows that a table lacks
            trace = solver.instead_of(right)
            if _outcome(trace, solver.moves(trace)) != right_outcome:
                found.append(Mistake(mistaken.name, trace, solver.moves(trace)))
    return found


def _outcome(trace: Trace, moves: list[str]) -> tuple[float, list[str], list[str]]:
    return trace.value, moves, [node.state for node in trace.generated]
