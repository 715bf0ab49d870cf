"""Backward induction on a drawn tree, and what its normal form adds."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import Any

from generator.errors import InputError
from generator.figures.shapes import Figure, Words
from generator.files.built_in import TEMPLATES
from generator.files.data import Json, read_model
from generator.files.fractions import nearest_json
from generator.kinds.extensive import views
from generator.kinds.extensive.drawing import ExtensiveDrawing, payoff_text
from generator.kinds.extensive.following import own_induction
from generator.kinds.extensive.instance import ExtensiveInstance
from generator.kinds.extensive.options import ExtensiveOptions
from generator.kinds.extensive.sampler import random_shape, with_payoffs
from generator.kinds.extensive.solver import MISTAKES, ExtensiveForm, Plan, Threat, backward_induction, empty_threat
from generator.kinds.shared.normal_form.game import (
    PLAYERS,
    Cell,
    Payoff,
    best_responses,
    pure_equilibria,
    swapped_payoffs,
)
from generator.kinds.shared.normal_form.on_table import on_table
from generator.kinds.shared.normal_form.problem import NormalFormProblem, cells_field
from generator.kinds.shared.normal_form.table import payoff_table
from generator.model.answer_sheet import BoxedField
from generator.model.fields import Choice, Field, Subset, with_mistakes
from generator.model.forms import never_empty, on_figure
from generator.model.part import Part
from generator.model.prompt import Prompt, once_answered, singled_out
from generator.model.stream import Stream
from generator.model.work import Work

MOST_CELLS, MOST_COLUMNS, MOST_DECISIONS = 64, 8, 4
# What the crosses on the tree weigh, against 1 for the final leaf.
CHOICES = 3
SHAPES, PAYOFFS = 10, 2000


class ExtensiveProblem(NormalFormProblem[ExtensiveOptions, ExtensiveInstance]):
    templates, rank = TEMPLATES / "kinds/extensive", 120
    file_keys = ("payoffs",)
    summary = "A game tree with a payoff for each player: backward induction and empty threats"
    options_model, instance_model = ExtensiveOptions, ExtensiveInstance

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
        shapes = (random_shape(options, stream) for _ in range(SHAPES))
        return cls.first_good(options, (with_payoffs(shape, stream) for shape in shapes for _ in range(PAYOFFS)))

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

    @cached_property
    def mistakes(self) -> list[tuple[str, Plan]]:
        return [(name, backward_induction(self.game, taste)) for name, taste in MISTAKES.items()]

    @cached_property
    def equilibria(self) -> list[Cell]:
        return pure_equilibria(self.game.normal_form)

    @cached_property
    def threat(self) -> Threat | None:
        return empty_threat(self.game, self.plan)

    @cached_property
    def view(self) -> views.ExtensiveView:
        has_ties = any(len({*each}) < len(each) for each in zip(*self.game.payoffs.values(), strict=True))
        return views.ExtensiveView(self.player_count, has_ties, partial(ExtensiveDrawing(self.game).whole, roomy=True))

    @cached_property
    def induction(self) -> views.InductionView:
        decisions = [self._decision(self.plan, state) for state in self.plan]
        tree = ExtensiveDrawing(self.game, self.plan).whole
        return views.InductionView(self.line, payoff_text(self.outcome), decisions, tree)

    def _decision(self, plan: Plan, state: str) -> views.Decision:
        game, player = self.game, self.game.players[state]
        options = [(child, game.outcome(plan, child)[player]) for child in game.children[state]]
        return views.Decision(state, player + 1, options, plan[state], payoff_text(game.outcome(plan, state)))

    def table(self) -> Figure:
        form = self.game.normal_form
        return payoff_table(form, underlined=[best_responses(form, n) for n in PLAYERS], shaded=self.equilibria)

    def state_names(self) -> Iterable[str]:
        return self.instance.shape.levels()

    def drawn_nodes(self) -> int:
        return len(self.game.players) + len(self.game.payoffs)

    def part(self, name: str) -> Part:
        if name == "normal":
            return self._normal_part()
        if name == "threat" and self.threat:
            return self._threat_part(self.threat)
        slips = ((mistake, self._induction_fields(plan)) for mistake, plan in self.mistakes)
        fields = with_mistakes(self._induction_fields(self.plan), slips)
        return Part(name, name, self.induction, fields, Work(checks=self.drawn_nodes(), lines=1))

    def in_place(self, part: Part) -> Part:
        if part.name == "normal":
            return self._normal_on_table(part)
        if part.name != "induction":
            return part
        chosen, outcome = part.fields
        fields = [replace(never_empty(chosen), weight=CHOICES), outcome]
        asked = on_figure(part, self._branches_to_tick, fields, chosen.name)
        return replace(asked, working=0, follow=partial(own_induction, self.game, self.plan))

    def _branches_to_tick(self, words: Words, field: BoxedField | None) -> list[Figure]:
        boxes = {box.value: number for box, number in field.numbers.items()} if field else {}
        return ExtensiveDrawing(self.game, boxes=boxes).form(words)

    def _normal_on_table(self, part: Part) -> Part:
        """The table takes the place of the room to draw it in."""
        part = replace(part, fields=list(map(never_empty, part.fields)))
        asked = on_table(part, self.game.normal_form, "equilibria", None)
        return replace(asked, room=0) if asked.placed and self.options.room is None else asked

    def _normal_part(self) -> Part:
        game, form = self.game, self.game.normal_form
        view = views.NormalView(
            players=[views.Strategies(n + 1, game.nodes_of(n), len(form.names[n])) for n in PLAYERS],
            equilibria=form.cell_names(self.equilibria),
            perfect=form.name(next(cell for cell in self.equilibria if game.plan_at(cell) == self.plan)),
            table=self.table,
        )
        misread = cells_field("equilibria", form, pure_equilibria(swapped_payoffs(form)))
        fields = with_mistakes([cells_field("equilibria", form, self.equilibria)], [("other_payoff", [misread])])
        return Part("normal", "normal", view, fields, Work(checks=2 * len(form.cells), lines=len(form.kept[0]) + 3))

    def _threat_part(self, threat: Threat) -> Part:
        game = self.game
        view = views.ThreatView(
            equilibrium=game.normal_form.name(threat.cell),
            outcome=threat.outcome,
            payoffs=payoff_text(game.payoffs[threat.outcome]),
            threat=self._decision(threat.plan, threat.node),
            tree=ExtensiveDrawing(game, threat.plan, threat.node).whole,
        )
        fields = [Choice("outcome", threat.outcome, [*game.payoffs]), Choice("node", threat.node, [*game.players])]
        return Part("threat", "threat", view, fields, Work(checks=4, lines=4))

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
        for done, decision in enumerate(self.induction.decisions):
            state, children = decision.node, game.children[decision.node]
            outcomes, right = [game.outcome(self.plan, child) for child in children], children.index(decision.chosen)
            likings = {
                name: [taste(game.players[state], each) for each in outcomes] for name, taste in MISTAKES.items()
            }
            traps = singled_out(right, ((name, each.index(max(each))) for name, each in likings.items()), len(outcomes))
            picture = ExtensiveDrawing(game, dict(islice(self.plan.items(), done))).on_screen(words, self.plan)
            yield Prompt("choose", (decision,), right, traps, state, picture, children)
        yield Prompt(
            "end", (self.induction,), (), {}, "", ExtensiveDrawing(game, self.plan).on_screen(words, self.plan)
        )

    def slides(self, words: Words) -> Iterator[Prompt]:
        return once_answered(self.prompts(words))
