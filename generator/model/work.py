"""What a part asks a student to do, and the room and time that this takes."""

from typing import NamedTuple


class Work(NamedTuple):
    """`nodes` are drawn in `levels` rows; `boards` of them are positions, to be worked out and drawn in full.

    `steps` are selections from an open list, `checks` are short look-ups or sums, and `lines` are of prose.
    """

    nodes: int = 0
    levels: int = 0
    boards: int = 0
    steps: int = 0
    checks: int = 0
    lines: int = 0
