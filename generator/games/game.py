"""What a solver needs to know about a two-player game."""

import math
from collections.abc import Sequence
from typing import Final, Literal, NamedTuple, Protocol

Player = Literal["MAX", "MIN"]
MAX: Final = "MAX"
MIN: Final = "MIN"
RIVAL: Final[dict[Player, Player]] = {MAX: MIN, MIN: MAX}
INFINITY: Final = math.inf


class Window(NamedTuple):
    alpha: float
    beta: float


OPEN: Final = Window(-INFINITY, INFINITY)


class Game(Protocol):
    """States are strings: a name in a tree, or a position in the game's notation."""

    @property
    def window(self) -> Window:
        """The starting window, which holds every static value."""

    def successors(self, state: str, player: Player) -> Sequence[str]:
        """Where `player` can move, in the game's own order; nothing when the game is over."""

    def value(self, state: str, player: Player) -> float:
        """The static value for MAX, with `player` to move."""
