"""The kind `connect4` in edition 1."""

from collections.abc import Iterator
from typing import ClassVar

from generator.compat.v1.boards import BoardOptionsV1, BoardV1
from generator.kinds.connect4.problem import ConnectFourOptions, ConnectFourProblem
from generator.kinds.connect4.rules import ConnectFour
from generator.kinds.shared.boards.options import BoardOptions
from generator.kinds.shared.boards.playing import random_game
from generator.model.options import Presets
from generator.model.stream import Stream


class ConnectFourOptionsV1(ConnectFourOptions, BoardOptionsV1):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "nodes": 16},
        "medium": {"depth": 3, "nodes": 25},
        "hard": {"depth": 3, "nodes": 35},
    }


class ConnectFourV1(BoardV1, ConnectFourProblem):
    options_model = ConnectFourOptionsV1

    @classmethod
    def played(cls, options: BoardOptions, stream: Stream) -> Iterator[str]:
        while True:
            game = ConnectFour.empty(stream.choice("XO"))
            yield f"{random_game(game, stream.between(9, 16), stream)[-1][0]}:{game.piece}"


KIND = ConnectFourV1
