"""All that the templates of the kind `puzzle` may read."""

from collections.abc import Mapping
from dataclasses import dataclass

from generator.kinds.shared.puzzles.views import PuzzleView


@dataclass(frozen=True)
class EightPuzzleView(PuzzleView):
    """`goal` is a state. If h is not the Manhattan distance, it counts the tiles out of place."""

    goal: str
    is_manhattan: bool


@dataclass(frozen=True)
class TileEstimate:
    """A state's `h`, with how many rows and columns each misplaced tile is from its place."""

    is_manhattan: bool
    distances: Mapping[str, int]
    h: float
