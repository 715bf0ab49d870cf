"""The kind `hackenbush` in edition 1."""

from typing import ClassVar

from generator.compat.v1.boards import BoardOptionsV1, BoardV1
from generator.kinds.hackenbush.problem import HackenbushOptions, HackenbushProblem, usual_positions
from generator.kinds.shared.boards.options import BoardOptions
from generator.model.options import Presets


class HackenbushOptionsV1(HackenbushOptions, BoardOptionsV1):
    presets: ClassVar[Presets] = {
        "easy": {"depth": None, "nodes": 20},
        "medium": {"depth": None, "nodes": 28},
        "hard": {"depth": None, "nodes": 36},
    }


class HackenbushV1(BoardV1, HackenbushProblem):
    options_model = HackenbushOptionsV1

    @classmethod
    def positions(cls, options: BoardOptions) -> list[str]:
        return [p for p in usual_positions() if 2 <= p.count("A") <= 4 and 2 <= p.count("B") <= 4 and len(p) <= 10]


KIND = HackenbushV1
