"""Backward induction on a drawn tree, and what its normal form adds."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from generator.errors import InputError
from generator.figures.decision_trees import ExtensiveDrawing, payoff_text
from generator.figures.nodes import name_faces
from generator.figures.payoff_table import payoff_table
from generator.figures.shapes import Figure, Words
from generator.files.built_in import TEMPLATES
from generator.files.data import Json, read_model
from generator.files.fractions import nearest_json
from generator.games.extensive import MISTAKES, ExtensiveForm, Plan, Threat, backward_induction, empty_threat
from generator.games.matrix import PLAYERS, Cell, Payoff, best_responses, pure_equilibria, swapped_payoffs
from generator.kinds.extensive.instance import ExtensiveInstance
from generator.kinds.extensive.options import ExtensiveOptions
from generator.kinds.extensive.sampler import random_shape, with_payoffs
from generator.model.abilities import Customisable, Sampled
from generator.model.fields import Choice, Field, Subset, with_mistakes
from generator.model.part import Part
from generator.model.prompt import Prompt, singled_out
from generator.model.stream import Stream
from generator.model.work import Work

MOST_CELLS, MOST_COLUMNS, MOST_DECISIONS = 64, 8, 4


class ExtensiveProblem(Customisable[ExtensiveOptions, ExtensiveInstance], Sampled[ExtensiveOptions, ExtensiveInstance]):
    templates, rank = TEMPLATES / "kinds/extensive", 120
    file_keys = ("payoffs",)
    summary = "A game tree with a payoff for each player: backward induction and empty threats"
    options_model, instance_model = ExtensiveOptions, ExtensiveInstance
    payoff_text = staticmethod(payoff_text)

    @classmethod
    def read_instance(
        cls, options: ExtensiveOptions, folder: Path
    ) -> tuple[ExtensiveOptions, ExtensiveInstance] | None:
        if options.file is None:
            return None
        from generator.kinds.shared.trees.checks import check_structure

        instance = read_model(ExtensiveInstance, folder / options.file)
        check_structure(instance.shape, lambda state: str(folder / str(options.file)))
        return cls(options, instance).with_suitable_parts(), instance

    @classmethod
    def ignored_options(cls, options: ExtensiveOptions) -> Iterator[tuple[str, str]]:
        if options.file is not None:
            yield from ((key, "file fixes the tree") for key in ("decisions", "replies"))

    def why_senseless(self, part: str) -> str | None:
        game = self.game
        if part == "induction":
            return None
        if self.player_count != 2 or {*game.players.values()} != {*PLAYERS}:
            return "it needs two players who both move"
        if game.cell_count > MOST_CELLS or len(game.strategies[1]) > MOST_COLUMNS:
            return f"the normal form would pass the limit of {MOST_CELLS} cells or {MOST_COLUMNS} columns"
        if part == "threat" and not self.threat:
            return "it needs one other equilibrium outcome, resting on one empty threat"
        return None

    @classmethod
    def draw(cls, options: ExtensiveOptions, stream: Stream) -> ExtensiveInstance:
        if options.decisions > MOST_DECISIONS and options.parts != ["induction"]:
            raise InputError(
                f'decisions: over {MOST_DECISIONS}, the normal form is too large; set parts = ["induction"]'
            )
        shape = random_shape(options, stream)
        return cls.first_good(options, iter(lambda: with_payoffs(shape, stream), None))

    def flaws(self) -> Iterator[str]:
        game = self.game
        if game.line(dict(self.mistakes)["first_payoff"]) == self.line:
            yield "an outcome that is not just the first player's best"
        if "threat" in self.options.parts:
            threat = self.threat
            if not threat or game.payoffs[threat.outcome][player := game.players[threat.node]] < self.outcome[player]:
                yield "a threat that would pay if it were believed"

    @cached_property
    def game(self) -> ExtensiveForm:
        return self.instance.game

    @cached_property
    def plan(self) -> Plan:
        return backward_induction(self.game)

    @property
    def line(self) -> list[str]:
        return self.game.line(self.plan)

    @property
    def outcome(self) -> Payoff:
        return self.game.outcome(self.plan)

    @property
    def player_count(self) -> int:
        return len(self.outcome)

    @property
    def has_ties(self) -> bool:
        """Whether some player's payoffs repeat, so that the statement needs a rule for indifference."""
        return any(len({*each}) < len(each) for each in zip(*self.game.payoffs.values(), strict=True))

    @cached_property
    def mistakes(self) -> list[tuple[str, Plan]]:
        return [(name, backward_induction(self.game, taste)) for name, taste in MISTAKES.items()]

    @cached_property
    def equilibria(self) -> list[Cell]:
        return pure_equilibria(self.game.normal_form)

    @property
    def perfect(self) -> Cell:
        return next(cell for cell in self.equilibria if self.game.plan_at(cell) == self.plan)

    @cached_property
    def threat(self) -> Threat | None:
        return empty_threat(self.game, self.plan)

    def drawing(self, words: Words, plan: Plan | None = None, doubted: str = "") -> ExtensiveDrawing:
        is_whole = plan is not None and self.game.root in plan
        styles = {self.game.line(plan)[-1]: "goal", doubted: "skipped"} if plan and is_whole else {}
        return ExtensiveDrawing(words, name_faces(self.state_names()), self.game, plan or {}, styles)

    def table(self) -> Figure:
        form = self.game.normal_form
        return payoff_table(form, underlined=[best_responses(form, n) for n in PLAYERS], shaded=self.equilibria)

    def state_names(self) -> Iterable[str]:
        return self.instance.shape.levels()

    def drawn_nodes(self) -> int:
        return len(self.game.players) + len(self.game.payoffs)

    def part(self, name: str) -> Part:
        game = self.game
        if name == "normal":
            form = game.normal_form
            right, misread = (
                [Subset("equilibria", frozenset(map(form.name, cells)), list(map(form.name, form.cells)))]
                for cells in (self.equilibria, pure_equilibria(swapped_payoffs(form)))
            )
            fields = with_mistakes(right, [("other_payoff", misread)])
            return Part(name, name, self, fields, Work(checks=2 * len(form.cells), lines=len(form.kept[0]) + 3))
        if name == "threat" and (threat := self.threat):
            fields = [Choice("outcome", threat.outcome, [*game.payoffs]), Choice("node", threat.node, [*game.players])]
            return Part(name, name, self, fields, Work(checks=4, lines=4))
        slips = ((mistake, self._induction_fields(plan)) for mistake, plan in self.mistakes)
        fields = with_mistakes(self._induction_fields(self.plan), slips)
        return Part(name, name, self, fields, Work(checks=self.drawn_nodes(), lines=1))

    def _induction_fields(self, plan: Plan) -> list[Field[Any]]:
        moves = list(self.state_names())[1:]
        outcome = Choice("outcome", self.game.line(plan)[-1], [*self.game.payoffs])
        return [Subset("chosen", frozenset(plan.values()), moves), outcome]

    def answer(self) -> Json:
        line, parts = self.line, self.options.parts
        answer: Json = {"move": line[1], "line": line, "payoffs": list(map(nearest_json, self.outcome))}
        answer["choices"] = dict(self.plan)
        if "normal" in parts:
            rows, columns = self.game.normal_form.names
            answer["pure"] = [[rows[row], columns[column]] for row, column in self.equilibria]
        if "threat" in parts and self.threat:
            answer["threat"] = {"outcome": self.threat.outcome, "node": self.threat.node}
        return answer

    def measures(self) -> dict[str, int]:
        return {"leaves": len(self.game.payoffs)}

    def prompts(self, words: Words) -> Iterator[Prompt]:
        game = self.game
        for done, (state, chosen) in enumerate(self.plan.items()):
            outcomes = [game.outcome(self.plan, child) for child in game.children[state]]
            likings = {
                name: [taste(game.players[state], each) for each in outcomes] for name, taste in MISTAKES.items()
            }
            right, picture = (
                game.children[state].index(chosen),
                self.drawing(words, dict(islice(self.plan.items(), done))),
            )
            traps = singled_out(right, ((name, each.index(max(each))) for name, each in likings.items()), len(outcomes))
            yield Prompt("choose", (state,), right, traps, state, picture.on_screen(), game.children[state])
        yield Prompt("end", (), (), {}, "", self.drawing(words, self.plan).on_screen())
