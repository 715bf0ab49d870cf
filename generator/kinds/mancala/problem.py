"""The kind `mancala`: its options, and where its positions come from."""

from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

from generator.figures.shapes import Shape
from generator.files.built_in import TEMPLATES
from generator.games.game import MAX, MIN, Player
from generator.games.trace import Node
from generator.kinds.mancala.drawing import pits
from generator.kinds.mancala.rules import WIN, Mancala, sides, written
from generator.kinds.mancala.views import MancalaFacts, Stores
from generator.kinds.shared.boards.options import BoardOptions
from generator.kinds.shared.boards.playing import may_fit, random_game
from generator.kinds.shared.boards.problem import BoardProblem
from generator.model.abilities import attempts
from generator.model.options import Presets
from generator.model.stream import Stream


def random_opening(stream: Stream) -> Mancala:
    """Twenty seeds do not fill eight pits evenly, so games open with two or three in each."""
    seeds = stream.shuffled("2233")
    return Mancala(f"0/{','.join(seeds)}/{','.join(reversed(seeds))}/0")


class MancalaOptions(BoardOptions):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "nodes": 19},
        "medium": {"depth": 3, "nodes": 25},
        "hard": {"depth": 3, "nodes": 34},
    }


class MancalaProblem(BoardProblem):
    templates, rank = TEMPLATES / "kinds/mancala", 70
    summary, options_model, rules = "Mancala with four pits a side", MancalaOptions, Mancala
    caution = 0.62

    @classmethod
    def played(cls, options: BoardOptions, stream: Stream) -> Iterator[str]:
        for _ in attempts("a position with few enough moves (nodes, depth)", 50_000):
            game = random_opening(stream)
            for state, player in stream.shuffled(random_game(game, 14, stream)[4:]):
                if may_fit(options, len(game.successors(state, player))):
                    yield state if player == MAX else written(*reversed(sides(state)))

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return pits(state, is_large)

    @cached_property
    def facts(self) -> MancalaFacts:
        return MancalaFacts(_stores)


def _stores(node: Node) -> Stores:
    top, bottom = sides(node.state)
    winners: dict[float, Player] = {WIN: MAX, -WIN: MIN}
    return Stores(top.store, bottom.store, winners.get(node.value))
