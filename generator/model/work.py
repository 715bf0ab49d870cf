"""What a part asks a student to do, and the room and time that this takes."""

from typing import NamedTuple

# Rules of thumb, not measurements of students. docs/printing.md and the key state them.
MINUTES = {"nodes": 0.35, "boards": 0.75, "steps": 0.75, "checks": 0.15, "lines": 0.6}
MINUTES_TO_READ = 1
# To find a field on the answer sheet, and again for each box to cross.
MINUTES_TO_COPY = 0.1
# In cm of height, by whether nodes are names or boards.
LEVEL_HEIGHT = {False: 1.15, True: 2.1}
NODE_HEIGHT = {False: 0.45, True: 0.62}
LINE_HEIGHT_CM = 0.6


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

    @property
    def minutes(self) -> float:
        return MINUTES_TO_READ + sum(rate * int(getattr(self, unit)) for unit, rate in MINUTES.items())

    @property
    def drawing_room(self) -> float:
        """A bushy tree needs more than its levels, since a hand draws wider than a printer."""
        has_boards = self.boards > 0
        return max(self.levels * LEVEL_HEIGHT[has_boards], self.nodes * NODE_HEIGHT[has_boards])

    @property
    def writing_room(self) -> float:
        return self.lines * LINE_HEIGHT_CM
