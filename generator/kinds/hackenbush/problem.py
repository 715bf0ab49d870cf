"""The kind `hackenbush`: its options, and where its positions come from."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product
from typing import ClassVar

from generator.figures.shapes import Shape
from generator.files.built_in import TEMPLATES
from generator.games.trace import Trace
from generator.kinds.hackenbush.drawing import blocks
from generator.kinds.hackenbush.rules import BLOCKS, Hackenbush
from generator.kinds.hackenbush.views import HackenbushFacts
from generator.kinds.shared.boards.options import BoardOptions
from generator.kinds.shared.boards.problem import BoardProblem
from generator.model.options import Presets

COLUMNS = ["".join(column) for height in range(1, 6) for column in product("AB", repeat=height)]


def usual_positions() -> list[str]:
    """The more columns, the lower they are."""
    fields = [*product(COLUMNS, repeat=2), *product(COLUMNS[:30], repeat=3), *product(COLUMNS[:6], repeat=4)]
    return ["/".join(field) for field in fields]


class HackenbushOptions(BoardOptions):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 3, "nodes": 23},
        "medium": {"depth": 4, "nodes": 28},
        "hard": {"depth": 5, "nodes": 37},
    }


class HackenbushProblem(BoardProblem):
    templates, rank = TEMPLATES / "kinds/hackenbush", 50
    summary, options_model, rules = "Hackenbush on columns of blocks", HackenbushOptions, Hackenbush

    @classmethod
    def positions(cls, options: BoardOptions) -> list[str]:
        wider = (f"{a}/{b}/{c}/{d}" for a, b, c, d in product(COLUMNS[:14], repeat=4) if len(a + b + c + d) < 9)
        positions = dict.fromkeys([*usual_positions(), *wider])
        return [each for each in positions if 3 <= each.count("A") <= 5 and 2 <= each.count("B") <= 5]

    def has_usual_outcome(self, trace: Trace) -> bool:
        return trace.value == 0

    def is_shallow_telling(self) -> bool:
        """Every unfinished game is worth 0, so the statement's rule on ties usually has to pick the move."""
        return len({child.value for child in self.shallow.root.children}) > 1

    def predictable_fields(self) -> list[str]:
        """The only best move of a game that is searched to the end is a winning one."""
        if self.options.position:
            return []
        is_shallow_open = self.options.is_minimax_only and self.options.shallow_depth
        fields = [] if self.options.depth else ["alphabeta.value"]
        return fields if is_shallow_open else [*fields, "minimax.value"]

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return blocks(Hackenbush(self.game.start), state, is_large)

    @cached_property
    def facts(self) -> HackenbushFacts:
        options = self.options
        return HackenbushFacts(BLOCKS, bool(options.depth) or options.order == "static" or "minimax" in options.parts)
