"""What the templates of every game on a board may read."""

from collections.abc import Callable
from dataclasses import dataclass

from generator.figures.shapes import Figure, Words
from generator.games.board import Move
from generator.games.trace import Node
from generator.kinds.shared.adversarial.views import GameView

Boards = Callable[..., list[Figure]]
"""Draws each pair of a state and its caption."""
MoveName = Callable[[Words, str], str]
"""What the sheets call the move with a label."""


@dataclass(frozen=True)
class PositionView(GameView):
    """MAX moves in the state `start`. `worked_leaf` is the node whose static value the solution works out."""

    start: str
    worked_leaf: Node
    boards: Boards
    move_name: MoveName


@dataclass(frozen=True)
class BoardView(PositionView):
    """`example` is the move that the statement shows. `facts` are described in the game's own views.py."""

    example: Move
    facts: object
