"""The options of the kind `hanoi`."""

from typing import ClassVar

from generator.kinds.shared.puzzles.options import PuzzleOptions
from generator.model.options import Presets


class HanoiOptions(PuzzleOptions):
    presets: ClassVar[Presets] = {
        "easy": {"algorithms": ["astar"], "expansions": 5},
        "medium": {"algorithms": ["astar"], "expansions": 11},
        "hard": {"algorithms": ["astar"], "expansions": 15},
    }
