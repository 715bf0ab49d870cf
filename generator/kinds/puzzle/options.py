"""The options of the kind `puzzle`."""

from typing import ClassVar, Literal

from pydantic import Field

from generator.kinds.shared.puzzles.options import PuzzleOptions
from generator.model.options import Presets


class EightPuzzleOptions(PuzzleOptions):
    presets: ClassVar[Presets] = {
        "easy": {"algorithms": ["astar"], "expansions": 5},
        "medium": {"algorithms": ["astar"], "expansions": 7},
        "hard": {"algorithms": ["astar"], "expansions": 10},
    }

    heuristic: Literal["manhattan", "misplaced"] = Field("manhattan", description="distances, or tiles out of place")
