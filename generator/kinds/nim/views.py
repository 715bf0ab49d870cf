"""What the templates of the kind `nim` read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.games.trace import Node


class PileValue(NamedTuple):
    """A pile, what dividing it by the divisor leaves, and its static value with either player to move."""

    pile: int
    remainder: int
    with_max_to_move: float
    with_min_to_move: float


@dataclass(frozen=True)
class NimFacts:
    """The starting `pile`. The static value takes for lost those that leave one of `remainders` by `divisor`."""

    pile: int
    divisor: int
    remainders: Sequence[int]
    evaluation: Callable[[Node], PileValue]


@dataclass(frozen=True)
class ValuesView:
    """The table's `columns`. The static value `is_perfect` if it always tells who wins."""

    columns: Sequence[PileValue]
    is_perfect: bool
