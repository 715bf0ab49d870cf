"""The kind `nim`: its options, and where its positions come from."""

from collections.abc import Iterator
from itertools import combinations
from typing import ClassVar, Literal

from generator.figures.shapes import Shape
from generator.files.built_in import TEMPLATES
from generator.games.game import MAX, MIN
from generator.games.trace import Trace
from generator.kinds.nim.drawing import counters
from generator.kinds.nim.rules import MOST, WIN, Nim
from generator.kinds.shared.adversarial.answer import GameAnswer
from generator.kinds.shared.boards.options import BoardOptions
from generator.kinds.shared.boards.problem import BoardProblem
from generator.model.fields import Signs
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
        if self.options.order == "static" and Nim.from_position(self.instance.position).is_perfect:
            return abs(trace.evaluated[0].value) == WIN
        return super().is_decided_by_first_leaf(trace)

    def value_table(self) -> list[tuple[int, float, float]]:
        """The piles that the search can meet, up to 13, with their values when MAX and when MIN is to move."""
        pile = int(self.game.start)
        piles = range(pile, max(0, pile - MOST * min(4, self.options.depth or 4)) - 1, -1)
        return [(n, self.game.value(str(n), MAX), self.game.value(str(n), MIN)) for n in piles]

    def part(self, name: str) -> Part:
        if name != "values":
            return super().part(name)
        piles, for_max, for_min = zip(*self.value_table(), strict=True)
        columns = list(map(str, piles))
        return Part(
            name,
            name,
            self,
            [Signs("max", for_max, columns), Signs("min", for_min, columns)],
            Work(checks=len(piles)),
            working=0,
        )

    def answer(self) -> GameAnswer:
        answer = super().answer()
        if "values" in self.options.weights():
            answer["values"] = [list(row) for row in self.value_table()]
        return answer
