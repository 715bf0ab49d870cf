"""The kind `mancala` in edition 1."""

from collections.abc import Iterator
from typing import ClassVar

from generator.compat.v1.boards import BoardOptionsV1, BoardV1
from generator.kinds.mancala.problem import MancalaOptions, MancalaProblem, random_opening
from generator.kinds.shared.boards.options import BoardOptions
from generator.kinds.shared.boards.playing import random_game
from generator.model.options import Presets
from generator.model.stream import Stream


class MancalaOptionsV1(MancalaOptions, BoardOptionsV1):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 4, "nodes": 15},
        "medium": {"depth": 4, "nodes": 24},
        "hard": {"depth": 4, "nodes": 34},
    }


class MancalaV1(BoardV1, MancalaProblem):
    options_model = MancalaOptionsV1

    @classmethod
    def played(cls, options: BoardOptions, stream: Stream) -> Iterator[str]:
        while True:
            yield random_game(random_opening(stream), stream.between(4, 12), stream)[-1][0]


KIND = MancalaV1
