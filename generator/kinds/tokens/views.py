"""What the templates of the kind `tokens` read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from generator.games.game import Player
from generator.games.trace import Node


@dataclass(frozen=True)
class TokensFacts:
    """`tokens` counts a node's A tokens and its B tokens."""

    tokens: Callable[[Node], tuple[int, int]]


@dataclass(frozen=True)
class GuaranteeView:
    """Minimax to `depth` chooses the move with the label `move`, and `is_proved` if that search shows it to win.

    `line` has the positions from that move on if both play their best, which ends with this `winner` and `value`.
    """

    depth: int | None
    move: str
    is_proved: bool
    line: Sequence[str]
    winner: Player
    value: float
