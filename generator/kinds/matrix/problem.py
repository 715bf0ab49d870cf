"""Dominance, equilibria and efficiency in a table of payoffs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from generator.errors import InputError
from generator.figures.shapes import Words
from generator.files.built_in import TEMPLATES
from generator.files.data import Json, read_model
from generator.kinds.matrix import solver, views
from generator.kinds.matrix.instance import MatrixInstance
from generator.kinds.matrix.mixed import Equilibrium
from generator.kinds.matrix.options import MatrixOptions, usual_parts
from generator.kinds.matrix.parts import PARTS, SIDES
from generator.kinds.matrix.prompts import matrix_prompts
from generator.kinds.matrix.results import SolvedGame
from generator.kinds.matrix.sampler import random_game
from generator.kinds.shared.normal_form.game import PLAYERS, Cell
from generator.kinds.shared.normal_form.on_table import both_payoffs, first_payoff, on_table
from generator.kinds.shared.normal_form.problem import NormalFormProblem
from generator.model.forms import never_empty
from generator.model.part import Part
from generator.model.prompt import Prompt, once_answered
from generator.model.stream import Stream

# Of a class, those whose game has a pure equilibrium, where it may have one or not.
WITH_PURE = 0.7
ON_TABLE = ("nash.equilibria", "pareto.optimal", "security.saddles")
MOST_GAMES = 20_000


class MatrixProblem(NormalFormProblem[MatrixOptions, MatrixInstance]):
    templates, rank = TEMPLATES / "kinds/matrix", 110
    file_keys = ("columns",)
    summary = "A two-player game in normal form: dominance, Nash equilibria, mixed strategies"
    options_model, instance_model = MatrixOptions, MatrixInstance

    @classmethod
    def read_instance(cls, options: MatrixOptions, folder: Path) -> tuple[MatrixOptions, MatrixInstance] | None:
        if options.file is None:
            return None
        instance = read_model(MatrixInstance, folder / options.file)
        if "parts" not in options.given:
            options = options.model_copy(update={"parts": usual_parts(instance.is_zero_sum, False)})
        return cls(options, instance).with_suitable_parts(), instance

    @classmethod
    def ignored_options(cls, options: MatrixOptions) -> Iterator[tuple[str, str]]:
        if options.file is not None:
            yield from ((key, "file fixes the game") for key in (*SIDES, "zero_sum"))

    def why_senseless(self, part: str) -> str | None:
        if part == "dominance" and not self.solved.removals:
            return "no strategy is strictly dominated"
        if part == "pareto" and self.solved.is_zero_sum:
            return "in a zero-sum game every outcome is Pareto optimal"
        if part == "mixed" and self.solved.is_degenerate:
            return "the game is degenerate, with infinitely many equilibria"
        return "no equilibrium is mixed" if part == "mixed" and not self.solved.mixed else None

    @classmethod
    def draw(cls, options: MatrixOptions, stream: Stream) -> MatrixInstance:
        parts = {*options.parts}
        if "pareto" in parts and options.zero_sum:
            raise InputError("parts: in a zero-sum game every outcome is Pareto optimal; set zero_sum = false")
        if {"dominance", "mixed"} <= parts and options.rows == options.columns == 2:
            raise InputError(
                "parts: a 2×2 game with a mixed equilibrium has no dominated strategy; raise rows or columns"
            )
        is_free = not options.zero_sum if "mixed" in parts else "dominance" not in parts
        is_free &= "mixed" in parts or (options.rows, options.columns) != (2, 2) or options.zero_sum
        wants_pure = stream.chance(WITH_PURE)
        games = (random_game(options, stream) for _ in range(MOST_GAMES))
        wanted = (each for each in games if not is_free or bool(cls(options, each).solved.pure) == wants_pure)
        return cls.first_good(options, wanted)

    def flaws(self) -> Iterator[str]:
        game, removals = self.solved.game, self.solved.removals
        if any(len(self.solved.responses[player]) > len(game.kept[1 - player]) for player in PLAYERS):
            yield "one best response to each strategy"
        is_iterated = len(list(solver.dominated(game))) < len(removals) or len({each.player for each in removals}) < 2
        if "dominance" in self.options.parts and not is_iterated:
            yield "a strategy that is dominated only once another is removed"
        if "pareto" in self.options.parts and not 2 <= len(self.solved.pareto) <= min(4, len(game.cells) - 1):
            yield "a few Pareto-optimal outcomes"

    def predictable_fields(self) -> list[str]:
        """A drawn zero-sum game with a mixed equilibrium has no saddle point."""
        options = self.options
        if options.file or "mixed" not in options.parts:
            return []
        both_stay = [f"dominance.{side}" for side in SIDES if getattr(options, side) == 2]
        return [*both_stay, "security.saddles", "nash.equilibria"] if options.zero_sum else both_stay

    @cached_property
    def solved(self) -> SolvedGame:
        return SolvedGame(self.instance.game, self.instance.is_zero_sum)

    def state_names(self) -> Iterable[str]:
        return [*self.instance.rows, *self.instance.columns]

    @cached_property
    def view(self) -> views.MatrixView:
        return views.MatrixView(self.solved.is_zero_sum, self.solved.table, lambda: self.solved.is_two_by_two)

    def part(self, name: str) -> Part:
        return Part(name, name, *PARTS[name](self.solved))

    def in_place(self, part: Part) -> Part:
        """Dominance keeps its boxes at the foot: on the table, a cross would say that a strategy goes, not stays."""
        if part.name in ("dominance", "pareto"):
            part = replace(part, fields=list(map(never_empty, part.fields)))
        name = part.fields[-1].name
        if (asked := f"{part.name}.{name}") not in ON_TABLE or asked in self.predictable_fields():
            return part
        return on_table(part, self.solved.game, name, first_payoff if self.solved.is_zero_sum else both_payoffs)

    def answer(self) -> Json:
        solved, names = self.solved, self.solved.game.names

        def listed(cells: Sequence[Cell]) -> list[list[str]]:
            return [[names[0][row], names[1][column]] for row, column in cells]

        answer: Json = {"pure": listed(solved.pure), "mixed": list(map(self._mix_json, solved.mixed))}
        if all(not sum(solved.game.at(cell)) for cell in solved.game.cells):
            answer["value"] = str(solved.equilibria[0].payoffs[0])
        return answer | {
            "degenerate": solved.is_degenerate,
            "remaining": {side: solved.core.kept_names(player) for player, side in enumerate(SIDES)},
            "maximin": [str(max(each)) for each in solved.worst_cases],
            "pareto": listed(solved.pareto),
        }

    def _mix_json(self, equilibrium: Equilibrium) -> Json:
        game, core = self.solved.game, self.solved.core
        shares = [dict(zip(core.kept[player], equilibrium.mixes[player], strict=True)) for player in PLAYERS]
        return {side: [str(shares[n].get(each, 0)) for each in game.kept[n]] for n, side in enumerate(SIDES)}

    def measures(self) -> dict[str, int]:
        return {"removals": len(self.solved.removals)}

    def prompts(self, words: Words) -> Iterator[Prompt]:
        return matrix_prompts(self.solved)

    def slides(self, words: Words) -> Iterator[Prompt]:
        return once_answered(self.prompts(words))
