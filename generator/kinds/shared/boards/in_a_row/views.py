"""What the templates of tic-tac-toe and connect four read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.games.game import Player
from generator.games.trace import Node


class Side(NamedTuple):
    """The `lines` that count for a player, each as printed: a1–b2–c3."""

    player: Player
    piece: str
    lines: Sequence[str]


class LineCount(NamedTuple):
    """A won game has a `winner`, with the lines completed; an open one has both `sides`, MAX first; a draw, neither."""

    winner: Side | None = None
    sides: Sequence[Side] = ()


@dataclass(frozen=True)
class InARowFacts:
    """Each player's piece, X or O, and what lies behind a node's static value."""

    max_piece: str
    min_piece: str
    evaluation: Callable[[Node], LineCount]
