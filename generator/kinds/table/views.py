"""What the statement of a state table may read."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from generator.kinds.shared.adversarial.views import GameView

MOST_IN_ONE_BLOCK = 8


class StateRow(NamedTuple):
    """`turn` is MAX, MIN or MAX/MIN. `value` is None if the state has none."""

    state: str
    successors: Sequence[str]
    turn: str
    value: float | None


@dataclass(frozen=True)
class TableView(GameView):
    """The root's row is the first. A table that `is_narrow` leaves room for a second block beside the first."""

    rows: Sequence[StateRow]
    is_narrow: bool
    players_alternate: bool

    def lines(self, is_large_print: bool) -> list[Sequence[StateRow]]:
        """Each printed line, with its row from each block."""
        blocks = 2 if len(self.rows) > MOST_IN_ONE_BLOCK and self.is_narrow and not is_large_print else 1
        height = ceil(len(self.rows) / blocks)
        return [self.rows[line::height] for line in range(height)]
