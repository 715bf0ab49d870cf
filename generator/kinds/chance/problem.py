"""Expectimax and expectiminimax on a drawn tree."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from generator.errors import InputError, log
from generator.figures.shapes import Words
from generator.files.built_in import TEMPLATES
from generator.files.data import Json, read_model
from generator.files.fractions import nearest_json
from generator.games.game import MAX, MIN
from generator.kinds.chance import views
from generator.kinds.chance.drawing import ChanceDrawing, chance_legend, threshold_plot
from generator.kinds.chance.instance import ChanceInstance
from generator.kinds.chance.on_figure import ValuesForm, leaves_to_tick
from generator.kinds.chance.options import ChanceOptions
from generator.kinds.chance.sampler import random_trees
from generator.kinds.chance.solver import (
    MISTAKES,
    BoundCheck,
    ChanceNode,
    Threshold,
    as_rival,
    bound_checks,
    expectiminimax,
    threshold,
)
from generator.model.abilities import Customisable, InPlace, Sampled
from generator.model.fields import Choice, Field, Quotient, Subset, with_mistakes, yes_or_no
from generator.model.forms import never_empty, on_figure
from generator.model.part import Part
from generator.model.prompt import SLIP, Prompt, once_answered, singled_out
from generator.model.stream import Stream
from generator.model.work import Work

LARGEST_DENOMINATOR = 20
# With a rival and without: then a move has so few leaves that one is often all that can be skipped.
SKIPPED_SHARE = {True: (0.18, 0.4), False: (0.12, 0.4)}


class ChanceProblem(
    Customisable[ChanceOptions, ChanceInstance],
    Sampled[ChanceOptions, ChanceInstance],
    InPlace[ChanceOptions, ChanceInstance],
):
    templates, rank = TEMPLATES / "kinds/chance", 100
    file_keys = ("probabilities",)
    summary = "A game tree with chance nodes: expectimax and expectiminimax"
    options_model, instance_model = ChanceOptions, ChanceInstance

    @classmethod
    def read_instance(cls, options: ChanceOptions, folder: Path) -> tuple[ChanceOptions, ChanceInstance] | None:
        if options.file is None:
            return None
        from generator.kinds.shared.trees.checks import check_structure

        instance = read_model(ChanceInstance, path := folder / options.file)
        check_structure(instance.shape, lambda state: str(path))
        if "root_player" in options.given:
            instance = instance.model_copy(update={"root_player": options.root_player})
        if inner := [state for state, value in instance.values.items() if value and instance.children.get(state)]:
            log.warning(f"{path}: only leaves need a value, so that of {', '.join(inner)} is ignored")
        try:
            instance.solved()
        except InputError as error:
            raise error.at(path) from None
        return cls(options, instance).with_suitable_parts(), instance

    @classmethod
    def ignored_options(cls, options: ChanceOptions) -> Iterator[tuple[str, str]]:
        if options.file is not None:
            yield from ((key, "file fixes the tree") for key in ("rival", "outcomes"))
        if "rescale" not in options.parts:
            yield "rescaling", "parts does not have 'rescale'"

    def why_senseless(self, part: str) -> str | None:
        if part != "expected" and not self.has_move:
            return "chance moves first, so there is no decision"
        if part == "threshold" and not self.threshold:
            return "no move leads to two outcomes whose probability could change the decision"
        if part == "bounds" and len({leaf.state for leaf in self.root.leaves}) < len(self.root.leaves):
            return "some leaves share a name"
        return None

    @classmethod
    def draw(cls, options: ChanceOptions, stream: Stream) -> ChanceInstance:
        return cls.first_good(options, random_trees(options, stream))

    def flaws(self) -> Iterator[str]:
        parts, root = self.options.parts, self.root
        if len({*root.values}) < len(root.values) or expectiminimax(root, MISTAKES["plain_mean"]).value == root.value:
            yield "moves of different values, on which the probabilities bear"
        if "threshold" in parts and not (self.threshold and self.threshold.at.denominator <= LARGEST_DENOMINATOR):
            yield "a simple threshold"
        if "rescale" in parts and not (self.rescaled.has_one_best and self.minimax.has_one_best):
            yield "one best move after rescaling"
        fewest, most = SKIPPED_SHARE[self.options.rival]
        if "bounds" in parts and not fewest <= len(self.skipped) / len(root.leaves) <= most:
            yield "some leaves to skip (rival, outcomes)"

    @cached_property
    def root(self) -> ChanceNode:
        return self.instance.solved()

    @property
    def has_move(self) -> bool:
        return self.root.role != "chance"

    @cached_property
    def roles(self) -> set[str]:
        return {node.role for node in self.root.walk()}

    @cached_property
    def threshold(self) -> Threshold | None:
        moves = (move for move in self.root.children if self.instance.probe in (None, move.state))
        return next(filter(None, (threshold(self.root, move) for move in moves)), None)

    @property
    def has_negatives(self) -> bool:
        return any(leaf.value < 0 for leaf in self.root.leaves)

    def _rescaled(self, leaf: ChanceNode) -> Fraction:
        """Both forms keep the order of the leaves."""
        return leaf.value * abs(leaf.value) if self.options.rescaling == "square" else 3 * leaf.value + 2

    @cached_property
    def rescaled(self) -> ChanceNode:
        return expectiminimax(self.root, utility=self._rescaled)

    @property
    def changes(self) -> bool:
        return self.rescaled.best.state != self.root.best.state

    @cached_property
    def minimax(self) -> ChanceNode:
        """The tree with MIN in the place of chance."""
        return expectiminimax(self.root, as_rival)

    @cached_property
    def bounds(self) -> tuple[Fraction, Fraction]:
        values = [leaf.value for leaf in self.root.leaves]
        return self.instance.bounds or (min(values), max(values))

    @cached_property
    def checks(self) -> list[BoundCheck]:
        return list(bound_checks(self.root, self.bounds))

    @property
    def skipped(self) -> list[ChanceNode]:
        return [leaf for check in self.checks for leaf in check.skipped]

    @cached_property
    def mistakes(self) -> list[tuple[str, ChanceNode]]:
        found = ((name, expectiminimax(self.root, rule)) for name, rule in MISTAKES.items())
        return [(name, root) for name, root in found if root.value != self.root.value]

    @cached_property
    def inner_nodes(self) -> list[ChanceNode]:
        return [node for node in self.root.walk() if node.children]

    @property
    def solved_drawing(self) -> ChanceDrawing:
        return ChanceDrawing(self.root, known={*self.inner_nodes}, chosen=self.root.best if self.has_move else None)

    @cached_property
    def view(self) -> views.ChanceView:
        return views.ChanceView(
            has_max=MAX in self.roles,
            has_min=MIN in self.roles,
            explains_ties=bool(self.options.file),
            tree=partial(ChanceDrawing(self.root).whole, roomy=True),
            legend=partial(chance_legend, ("max", "min", "chance")),
        )

    def state_names(self) -> Iterable[str]:
        return self.instance.shape.levels()

    def drawn_nodes(self) -> int:
        return sum(1 for _ in self.root.walk())

    def _move(self, name: str, node: ChanceNode, weight: float = 1) -> Choice:
        return Choice(name, node.state, [move.state for move in self.root.children], weight=weight)

    def _decision_fields(self, root: ChanceNode) -> list[Field[Any]]:
        value = Quotient("value", root.value, self.has_negatives, weight=2)
        return [self._move("move", root.best), value] if self.has_move else [value]

    def part(self, name: str) -> Part:
        if name == "threshold" and self.threshold:
            return self._threshold_part(self.threshold)
        if name == "rescale":
            return self._rescale_part()
        return self._bounds_part() if name == "bounds" else self._expected_part()

    def in_place(self, part: Part) -> Part:
        if part.name == "bounds":
            skipped = part.fields[0] if self.options.file else never_empty(part.fields[0])
            return on_figure(part, partial(leaves_to_tick, self.root), [skipped], skipped.name)
        if part.name != "expected" or not (form := ValuesForm(self.root)).is_possible:
            return part
        fields = with_mistakes(form.fields(self.root), ((name, form.fields(root)) for name, root in self.mistakes))
        return replace(on_figure(part, form.figures, fields, "values"), working=0, follow=form.follow)

    def _expected_part(self) -> Part:
        players = [player.lower() for player in (MAX, MIN) if player in self.roles]
        view = views.ExpectedView(
            algorithm="expectiminimax" if MIN in self.roles else "expectimax",
            decision=_decision(self.root),
            moves=self.root.children,
            nodes=self.inner_nodes,
            tree=self.solved_drawing.whole,
            legend=partial(chance_legend, (*players, "chance", "chosen")),
        )
        slips = ((mistake, self._decision_fields(root)) for mistake, root in self.mistakes)
        fields = with_mistakes(self._decision_fields(self.root), slips)
        return Part("expected", "expected", view, fields, Work(checks=self.drawn_nodes() - 1, lines=3))

    def _threshold_part(self, found: Threshold) -> Part:
        view = views.ThresholdView(
            player=self.root.role,
            move=found.node.state,
            first=found.node.children[0],
            second=found.node.children[1],
            rival=found.rival,
            at=found.at,
            below=found.below.state,
            above=found.above.state,
            plot=partial(threshold_plot, found),
        )
        fields: list[Field[Any]] = [Quotient("p", found.at, weight=3), self._move("above", found.above)]
        return Part("threshold", "threshold", view, fields, Work(checks=4, lines=4))

    def _rescale_part(self) -> Part:
        is_signed = self.options.rescaling == "square" and self.has_negatives
        view = views.RescaleView(
            formula="signed_square" if is_signed else self.options.rescaling,
            decision=_decision(self.rescaled),
            changes=self.changes,
            nodes=[node for node in self.rescaled.walk() if node.role in ("chance", self.root.role)],
            minimax=_decision(self.minimax),
            rescaled_minimax=_decision(expectiminimax(self.root, as_rival, self._rescaled)),
        )
        fields = [*self._decision_fields(self.rescaled), yes_or_no("minimax", False, weight=0)]
        return Part("rescale", "rescale", view, fields, Work(checks=self.drawn_nodes() - 1, lines=6))

    def _bounds_part(self) -> Part:
        (low, high), leaves = self.bounds, [leaf.state for leaf in self.root.leaves]
        view = views.BoundsView(
            player=self.root.role,
            low=low,
            high=high,
            best=high if self.root.role == MAX else low,
            skipped=[leaf.state for leaf in self.skipped],
            rows=list(map(_bound_row, self.checks)),
            tree=ChanceDrawing(self.root, skipped=self.skipped).whole,
            legend=partial(chance_legend, ("unseen",)),
        )
        fields = [Subset("skipped", frozenset(view.skipped), leaves)]
        return Part("bounds", "bounds", view, fields, Work(checks=len(leaves), lines=5))

    def answer(self) -> Json:
        root, parts = self.root, self.options.parts
        answer = {**self._decision_json(root), "line": [node.state for node in root.line]}
        if "threshold" in parts and self.threshold:
            node, _, at, below, above = self.threshold
            answer["threshold"] = {"node": node.state, "p": str(at), "below": below.state, "above": above.state}
        if "rescale" in parts:
            answer["rescale"] = self._decision_json(self.rescaled)
        if "bounds" in parts:
            answer["skipped"] = [leaf.state for leaf in self.skipped]
        return answer

    def _decision_json(self, root: ChanceNode) -> Json:
        return {"move": _decision(root).move, "value": nearest_json(root.value), "exact": str(root.value)}

    def measures(self) -> dict[str, int]:
        return {"leaves": len(self.root.leaves)}

    def prompts(self, words: Words) -> Iterator[Prompt]:
        root, inner, decision = self.root, self.inner_nodes, _decision(self.root)
        for done, node in enumerate(inner):
            right, picture = (
                (node.value,),
                ChanceDrawing(root, known=inner[:done]).on_screen(words, self.solved_drawing),
            )
            mistaken = [(name, (rule(node),)) for name, rule in MISTAKES.items()]
            if node.role == "chance":
                mistaken.append((SLIP, (max(node.values),)))
            traps = singled_out(right, mistaken)
            yield Prompt("value", (node,), right, traps, node.state, picture, is_routine=node.role != "chance")
        if self.has_move:
            picture, moves = (
                ChanceDrawing(root, known=inner).on_screen(words, self.solved_drawing),
                [child.state for child in root.children],
            )
            yield Prompt(
                "move", (_decision(root), moves), root.children.index(root.best), {}, root.state, picture, moves
            )
        yield Prompt("end", (decision,), (), {}, "", self.solved_drawing.on_screen(words, self.solved_drawing))

    def slides(self, words: Words) -> Iterator[Prompt]:
        return once_answered(self.prompts(words))


def _decision(root: ChanceNode) -> views.Decision:
    return views.Decision(root.role, None if root.role == "chance" else root.best.state, root.value)


def _bound_row(check: BoundCheck) -> views.BoundRow:
    last_seen = check.seen[-1].state if check.seen else None
    return views.BoundRow(check.move.state, last_seen, check.best_case, check.secured, bool(check.skipped))
