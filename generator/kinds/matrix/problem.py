"""Dominance, equilibria and efficiency in a table of payoffs."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property, reduce
from pathlib import Path
from typing import Any

from generator.errors import InputError
from generator.figures.shapes import Words
from generator.files.built_in import TEMPLATES
from generator.files.data import Json, read_model
from generator.games import matrix
from generator.games.matrix import PLAYERS, Cell, NormalForm
from generator.games.mixed import Equilibrium
from generator.kinds.matrix.instance import MatrixInstance
from generator.kinds.matrix.options import MatrixOptions, usual_parts
from generator.kinds.matrix.prompts import matrix_prompts
from generator.kinds.matrix.results import SolvedGame
from generator.kinds.matrix.sampler import random_game
from generator.model.abilities import Customisable, Sampled
from generator.model.fields import Field, Number, Open, Quotient, Subset, with_mistakes
from generator.model.part import Part
from generator.model.prompt import Prompt
from generator.model.stream import Stream
from generator.model.work import Work

# Of a class, those whose game has a pure equilibrium, where it may have one or not.
WITH_PURE = 0.7
SIDES = ("rows", "columns")


class MatrixProblem(Customisable[MatrixOptions, MatrixInstance], Sampled[MatrixOptions, MatrixInstance]):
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
        while True:
            x = cls(options, random_game(options, stream))
            if (not is_free or bool(x.solved.pure) == wants_pure) and not any(x.flaws()):
                return x.instance

    def flaws(self) -> Iterator[str]:
        game, removals = self.solved.game, self.solved.removals
        if any(len(self.solved.responses[player]) > len(game.kept[1 - player]) for player in PLAYERS):
            yield "one best response to each strategy"
        is_iterated = len(list(matrix.dominated(game))) < len(removals) or len({each.player for each in removals}) < 2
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
        return both_stay + ["security.saddles", "nash.equilibria"] * options.zero_sum

    @cached_property
    def solved(self) -> SolvedGame:
        return SolvedGame(self.instance.game, self.instance.is_zero_sum)

    def state_names(self) -> Iterable[str]:
        return [*self.instance.rows, *self.instance.columns]

    def _cells(self, name: str, cells: Sequence[Cell], weight: float = 1) -> Subset:
        game = self.solved.game
        return Subset(name, frozenset(map(game.name, cells)), list(map(game.name, game.cells)), weight=weight)

    def part(self, name: str) -> Part:
        solved, size = self.solved, len(self.solved.game.cells)
        match name:
            case "dominance":
                work = Work(checks=2 * size, lines=1 + len(solved.removals))
                return Part(name, name, self, self._dominance_fields(), work)
            case "security":
                return Part(name, name, self, self._security_fields(), Work(checks=size, lines=3))
            case "nash":
                misread = [
                    (
                        solved.misreading,
                        [self._cells("equilibria", matrix.pure_equilibria(solved.misread(solved.game)))],
                    )
                ]
                fields = with_mistakes([self._cells("equilibria", solved.pure)], misread)
                return Part(name, name, self, fields, Work(checks=size, lines=1))
            case "pareto":
                most = max(sum(solved.game.at(cell)) for cell in solved.game.cells)
                richest = [cell for cell in solved.game.cells if sum(solved.game.at(cell)) == most]
                fields = with_mistakes(
                    [self._cells("optimal", solved.pareto)], [("largest_sum", [self._cells("optimal", richest)])]
                )
                return Part(name, name, self, fields, Work(checks=size, lines=3))
        return Part(name, name, self, self._mixed_fields(), Work(checks=12, lines=11))

    def _dominance_fields(self) -> list[Field[Any]]:
        def fields(game: NormalForm) -> list[Field[Any]]:
            return [Subset(side, frozenset(game.kept_names(n)), game.names[n]) for n, side in enumerate(SIDES)]

        game = self.solved.game
        once = reduce(lambda left, each: left.without(each.player, each.strategy), matrix.dominated(game), game)
        slips = {"one_round": once, self.solved.misreading: matrix.iterated_removal(self.solved.misread(game))[1]}
        return with_mistakes(fields(self.solved.core), ((name, fields(each)) for name, each in slips.items()))

    def _security_fields(self) -> list[Field[Any]]:
        solved = self.solved

        def fields(levels: Sequence[Fraction]) -> list[Field[Any]]:
            names = ("maximin", "minimax") if solved.is_zero_sum else ("first", "second")
            numbers: list[Field[Any]] = [_number(name, level) for name, level in zip(names, levels, strict=True)]
            return numbers + [self._cells("saddles", solved.pure)] * solved.is_zero_sum

        game = solved.game
        bests = [[max(game.earnings(player, each)) for each in game.kept[player]] for player in PLAYERS]
        inverted = [solved.as_shown(player, min(bests[player])) for player in PLAYERS]
        return with_mistakes(fields([solved.security(player) for player in PLAYERS]), [("inverted", fields(inverted))])

    def _mixed_fields(self) -> list[Field[Any]]:
        solved = self.solved
        payoffs = solved.mixed[0].payoffs
        names = ("value",) if solved.is_zero_sum else ("first", "second")
        worth: list[Field[Any]] = [
            Quotient(name, each, solved.is_zero_sum or each < 0) for name, each in zip(names, payoffs, strict=False)
        ]
        if not solved.is_two_by_two:
            return [Open("equilibria"), *worth * (len(solved.mixed) == 1)]

        def fields(shares: Sequence[Fraction]) -> list[Field[Any]]:
            return [*(Quotient(name, share, weight=2) for name, share in zip("pq", shares, strict=True)), *worth]

        return with_mistakes(fields(solved.shares), [("own_payoffs", fields(solved.own_shares))])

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


def _number(name: str, value: Fraction) -> Field[Any]:
    return Number(name, int(value)) if value.denominator == 1 else Quotient(name, value, True)
