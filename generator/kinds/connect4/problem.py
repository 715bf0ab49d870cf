"""The kind `connect4`: its options, and where its positions come from."""

from collections.abc import Iterator
from typing import ClassVar

from generator.files.built_in import TEMPLATES
from generator.games.game import MAX
from generator.kinds.connect4.rules import ConnectFour
from generator.kinds.shared.boards.in_a_row.problem import InARowProblem
from generator.kinds.shared.boards.options import BoardOptions
from generator.kinds.shared.boards.playing import may_fit, random_game
from generator.model.abilities import attempts
from generator.model.options import Presets
from generator.model.stream import Stream


class ConnectFourOptions(BoardOptions):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "nodes": 17},
        "medium": {"depth": 3, "nodes": 25},
        "hard": {"depth": 3, "nodes": 35},
    }


class ConnectFourProblem(InARowProblem):
    templates, rank = TEMPLATES / "kinds/connect4", 60
    summary, options_model, rules = "Connect four on 5 columns and 4 rows", ConnectFourOptions, ConnectFour
    crowded_place = 1

    @classmethod
    def played(cls, options: BoardOptions, stream: Stream) -> Iterator[str]:
        for _ in attempts("a position with few enough moves (nodes, depth)", 50_000):
            game = ConnectFour.empty(stream.choice("XO"))
            for state, player in stream.shuffled(random_game(game, 16, stream)[9:]):
                if may_fit(options, len(game.playable(state))):
                    yield f"{state}:{game.piece if player == MAX else game.rival_piece}"
