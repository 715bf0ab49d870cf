"""What the templates of the kind `mancala` read."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from generator.games.game import Player
from generator.games.trace import Node


class Stores(NamedTuple):
    """The seeds in each player's store, and who has won, if anyone has."""

    max_seeds: int
    min_seeds: int
    winner: Player | None


@dataclass(frozen=True)
class MancalaFacts:
    """`stores` gives what lies behind a node's static value."""

    stores: Callable[[Node], Stores]
