"""The kind `nim`: its options, and where its positions come from."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations
from typing import ClassVar, Literal

from generator.figures.shapes import Shape
from generator.files.built_in import TEMPLATES
from generator.games.game import MAX, MIN
from generator.games.trace import Trace
from generator.kinds.nim.drawing import counters
from generator.kinds.nim.on_table import values_to_tick
from generator.kinds.nim.rules import MOST, WIN, Nim
from generator.kinds.nim.views import NimFacts, PileValue, ValuesView
from generator.kinds.shared.adversarial.answer import GameAnswer
from generator.kinds.shared.boards.options import BoardOptions
from generator.kinds.shared.boards.problem import BoardProblem
from generator.model.fields import Signs
from generator.model.forms import on_figure
from generator.model.options import Choices, Presets
from generator.model.part import Part
from generator.model.work import Work

PILES = range(5, 61)


class NimOptions(BoardOptions):
    presets: ClassVar[Presets] = {
        "easy": {"depth": 2, "order": "static", "nodes": 12},
        "medium": {"depth": 3, "order": "static", "nodes": 23},
        "hard": {"depth": 3, "order": "static", "nodes": 26},
    }

    parts: Choices[Literal["values", "minimax", "alphabeta"]] = ["values", "alphabeta"]  # type: ignore[assignment]  # noqa: RUF012


class NimProblem(BoardProblem):
    templates, rank = TEMPLATES / "kinds/nim", 80
    summary, options_model, rules = "Nim with one pile; who takes the last counter loses", NimOptions, Nim
    game: Nim

    @classmethod
    def positions(cls, options: BoardOptions) -> list[str]:
        """The perfect static value would give the move away, so these have other divisors."""
        guesses = [
            (divisor, lost)
            for divisor in (3, 5, 6, 7, 8, 9)
            for n in (1, 2)
            for lost in combinations(range(divisor), n)
        ]
        return [Nim(str(pile), *guess).position for pile in PILES for guess in guesses]

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return counters(state, is_large)

    def is_decided_by_first_leaf(self, trace: Trace) -> bool:
        """Sorting by the perfect static value always leads with the best line; it must not be a plain win."""
        if self.options.order == "static" and self.game.is_perfect:
            return abs(trace.evaluated[0].value) == WIN
        return super().is_decided_by_first_leaf(trace)

    @cached_property
    def facts(self) -> NimFacts:
        game = self.game
        return NimFacts(int(game.start), game.divisor, game.remainders, lambda node: self._valued(int(node.state)))

    def _valued(self, pile: int) -> PileValue:
        game = self.game
        return PileValue(pile, pile % game.divisor, game.value(str(pile), MAX), game.value(str(pile), MIN))

    def value_table(self) -> list[PileValue]:
        """The piles that the search can meet, up to 13."""
        start = int(self.game.start)
        smallest = max(0, start - MOST * min(4, self.options.depth or 4))
        return [self._valued(pile) for pile in range(start, smallest - 1, -1)]

    def part(self, name: str) -> Part:
        if name != "values":
            return super().part(name)
        table = self.value_table()
        piles, _, for_max, for_min = zip(*table, strict=True)
        columns = list(map(str, piles))
        fields = [Signs("max", for_max, columns), Signs("min", for_min, columns)]
        return Part(name, name, ValuesView(table, self.game.is_perfect), fields, Work(checks=len(table)), working=0)

    def in_place(self, part: Part) -> Part:
        if part.name != "values":
            return super().in_place(part)
        return on_figure(part, values_to_tick, part.fields, *(each.name for each in part.fields))

    def answer(self) -> GameAnswer:
        answer = super().answer()
        if "values" in self.options.weights():
            table = self.value_table()
            answer["values"] = [[each.pile, each.with_max_to_move, each.with_min_to_move] for each in table]
        return answer
