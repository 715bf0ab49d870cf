"""The kind `nim` in edition 1."""

from typing import ClassVar

from generator.compat.v1.boards import BoardOptionsV1, BoardV1
from generator.kinds.nim.problem import PILES, NimOptions, NimProblem
from generator.kinds.shared.boards.options import BoardOptions
from generator.model.options import Presets


class NimOptionsV1(NimOptions, BoardOptionsV1):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 2, "order": "static", "nodes": 9},
        "medium": {"depth": 3, "order": "static", "nodes": 20},
        "hard": {"depth": 4, "order": "static", "nodes": 36},
    }


class NimV1(BoardV1, NimProblem):
    options_model = NimOptionsV1

    @classmethod
    def positions(cls, options: BoardOptions) -> list[str]:
        """The static value was always the perfect one."""
        return [str(pile) for pile in PILES]


KIND = NimV1
