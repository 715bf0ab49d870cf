"""The kind `queens`: one step of hill climbing."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import ClassVar, Literal

from pydantic import Field

from generator import kit
from poda_queens.rules import MISTAKES, Heuristic, conflicts, moved, neighbours
from poda_queens.view import View, board, view_of


class QueensOptions(kit.Options):
    presets: ClassVar[kit.Presets] = {"easy": {"size": 4}, "medium": {"size": 5}, "hard": {"size": 6}}

    size: int = Field(ge=4, le=8, description="queens, rows and columns")
    parts: kit.Choices[Literal["conflicts", "step"]] = Field(["conflicts", "step"])


class QueensInstance(kit.Instance):
    rows: list[int]
    column: int


class Queens(kit.Problem[QueensOptions, QueensInstance]):
    summary = "One step of hill climbing on n queens"
    options_model, instance_model = QueensOptions, QueensInstance
    templates = Path(__file__).with_name("templates")

    @classmethod
    def draw(cls, options: QueensOptions, stream: kit.Stream) -> QueensInstance:
        """One row must be the best, and not the one that the queen is in."""
        while True:
            rows = [stream.between(1, options.size) for _ in range(options.size)]
            values = neighbours(rows, column := stream.between(0, options.size - 1))
            if values.count(min(values)) == 1 and min(values) < conflicts(rows):
                return QueensInstance(rows=rows, column=column)

    @cached_property
    def view(self) -> View:
        return view_of(self.instance.rows, self.instance.column)

    def part(self, name: str) -> kit.Part:
        size = self.options.size
        fields, checks = (self._count, size) if name == "conflicts" else (self._step, size * size)
        mistaken = [(mistake, fields(h)) for mistake, h in MISTAKES.items()]
        return kit.Part(
            name, name, self.view, kit.with_mistakes(fields(conflicts), mistaken), kit.Work(checks=checks, lines=3)
        )

    def _count(self, h: Heuristic) -> list[kit.Number]:
        return [kit.Number("h", h(self.instance.rows), is_signed=False)]

    def _step(self, h: Heuristic) -> list[kit.NumberRow | kit.Choice]:
        values = neighbours(self.instance.rows, self.instance.column, h)
        names = [str(row) for row in range(1, self.options.size + 1)]
        return [
            kit.NumberRow("values", values, names, is_signed=False, weight=3),
            kit.Choice("best", names[values.index(min(values))], names),
        ]

    def answer(self) -> dict[str, object]:
        return {"h": len(self.view.pairs), "values": list(self.view.values), "best": self.view.best}

    def measures(self) -> dict[str, int]:
        return {"conflicts": len(self.view.pairs)}

    def prompts(self, words: kit.Words) -> Iterator[kit.Prompt]:
        view = self.view
        for row, value in enumerate(view.values, 1):
            rows = moved(self.instance.rows, self.instance.column, row)
            traps = kit.singled_out((value,), [(mistake, (h(rows),)) for mistake, h in MISTAKES.items()])
            yield kit.Prompt("value", [row], (value,), traps, "", board(rows))
        yield kit.Prompt("choose", [], view.best - 1, {}, "", view.board)
        yield kit.Prompt("end", [], (), {}, "", board(moved(self.instance.rows, self.instance.column, view.best)))
