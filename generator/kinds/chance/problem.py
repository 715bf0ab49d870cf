"""Expectimax and expectiminimax on a drawn tree."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Any

from generator.errors import InputError, log
from generator.figures.decision_trees import ChanceDrawing
from generator.figures.nodes import name_faces
from generator.figures.plots import Plot, plotted
from generator.figures.shapes import Figure, Words
from generator.files.built_in import TEMPLATES
from generator.files.data import Json, read_model
from generator.files.fractions import nearest_json
from generator.games.chance import MISTAKES, ChanceNode, Glance, Threshold, as_rival, expectiminimax, glances, threshold
from generator.kinds.chance.instance import ChanceInstance
from generator.kinds.chance.options import ChanceOptions
from generator.kinds.chance.sampler import MOVES, random_tree
from generator.model.abilities import Customisable, Sampled
from generator.model.fields import Choice, Field, Quotient, Subset, with_mistakes, yes_or_no
from generator.model.part import Part
from generator.model.prompt import SLIP, Prompt, singled_out
from generator.model.stream import Stream
from generator.model.work import Work

LARGEST_DENOMINATOR = 20
# Of a class, those whose decision the squares change: copying the first part's move then earns little.
RESCALING_CHANGES = 0.6
SKIPPED_SHARE = (0.18, 0.4)


class ChanceProblem(Customisable[ChanceOptions, ChanceInstance], Sampled[ChanceOptions, ChanceInstance]):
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
        place, should_change = stream.between(0, MOVES - 1), stream.chance(RESCALING_CHANGES)
        has_squares = "rescale" in options.parts and options.rescaling == "square"
        while True:
            x = cls(options, random_tree(options, stream))
            is_wished = x.root.best is x.root.children[place] and (not has_squares or x.changes == should_change)
            if is_wished and not any(x.flaws()):
                return x.instance

    def flaws(self) -> Iterator[str]:
        parts, root = self.options.parts, self.root
        if len({*root.values}) < len(root.values) or expectiminimax(root, MISTAKES["plain_mean"]).value == root.value:
            yield "moves of different values, on which the probabilities bear"
        if "threshold" in parts and not (self.threshold and self.threshold.at.denominator <= LARGEST_DENOMINATOR):
            yield "a simple threshold"
        if "rescale" in parts and not (self.rescaled.has_one_best and self.cautious.has_one_best):
            yield "one best move after rescaling"
        if "bounds" in parts and not SKIPPED_SHARE[0] <= len(self.skipped) / len(root.leaves) <= SKIPPED_SHARE[1]:
            yield "some leaves to skip"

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
    def cautious(self) -> ChanceNode:
        """Minimax, with MIN in the place of chance."""
        return expectiminimax(self.root, as_rival)

    @cached_property
    def cautious_rescaled(self) -> ChanceNode:
        return expectiminimax(self.root, as_rival, self._rescaled)

    @cached_property
    def bounds(self) -> tuple[Fraction, Fraction]:
        values = [leaf.value for leaf in self.root.leaves]
        return self.instance.bounds or (min(values), max(values))

    @cached_property
    def glances(self) -> list[Glance]:
        return list(glances(self.root, self.bounds))

    @property
    def skipped(self) -> list[ChanceNode]:
        return [leaf for glance in self.glances for leaf in glance.skipped]

    @cached_property
    def mistakes(self) -> list[tuple[str, ChanceNode]]:
        found = ((name, expectiminimax(self.root, rule)) for name, rule in MISTAKES.items())
        return [(name, root) for name, root in found if root.value != self.root.value]

    def drawing(self, words: Words, solved: ChanceNode | None = None, shows_skipped: bool = False) -> ChanceDrawing:
        plain = ChanceDrawing(words, name_faces(self.state_names()), skipped=self.skipped if shows_skipped else ())
        return (
            replace(plain, known={*solved.walk()}, chosen=solved.best if self.has_move else None) if solved else plain
        )

    def plot(self, words: Words) -> list[Figure]:
        assert self.threshold
        node, rival, at, _, _ = self.threshold
        lines = [(node.state, node.values[1], node.values[0]), (rival.state, rival.value, rival.value)]
        return plotted(Plot(words["plot_value"], "p", lines, (at, rival.value)))

    def state_names(self) -> Iterable[str]:
        return self.instance.shape.levels()

    def drawn_nodes(self) -> int:
        return sum(1 for _ in self.root.walk())

    def _move(self, name: str, node: ChanceNode, weight: float = 1) -> Choice:
        return Choice(name, node.state, [move.state for move in self.root.children], weight=weight)

    def _decision(self, root: ChanceNode) -> list[Field[Any]]:
        value = Quotient("value", root.value, self.has_negatives, weight=2)
        return [self._move("move", root.best), value] if self.has_move else [value]

    def part(self, name: str) -> Part:
        sums = sum(len(node.children) for node in self.root.walk())
        fields: list[Field[Any]]
        match name:
            case "threshold" if self.threshold:
                fields = [Quotient("p", self.threshold.at, weight=3), self._move("above", self.threshold.above)]
                return Part(name, name, self, fields, Work(checks=4, lines=4))
            case "rescale":
                fields = [*self._decision(self.rescaled), yes_or_no("minimax", False, weight=0)]
                return Part(name, name, self, fields, Work(checks=sums, lines=6))
            case "bounds":
                leaves = [leaf.state for leaf in self.root.leaves]
                fields = [Subset("skipped", frozenset(leaf.state for leaf in self.skipped), leaves)]
                return Part(name, name, self, fields, Work(checks=len(leaves), lines=5))
        slips = ((mistake, self._decision(root)) for mistake, root in self.mistakes)
        return Part(name, name, self, with_mistakes(self._decision(self.root), slips), Work(checks=sums, lines=3))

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
        move = root.best.state if self.has_move else None
        return {"move": move, "value": nearest_json(root.value), "exact": str(root.value)}

    def measures(self) -> dict[str, int]:
        return {"leaves": len(self.root.leaves)}

    def prompts(self, words: Words) -> Iterator[Prompt]:
        root, drawing = self.root, self.drawing(words)
        inner = [node for node in root.walk() if node.children]
        for done, node in enumerate(inner):
            right, picture = (float(node.value),), replace(drawing, known=inner[:done]).on_screen(root)
            mistaken = [(name, (float(rule(node)),)) for name, rule in MISTAKES.items()]
            slips = [(SLIP, (float(max(child.value for child in node.children)),))] * (node.role == "chance")
            traps = singled_out(right, mistaken + slips)
            yield Prompt("value", (node,), right, traps, node.state, picture, is_routine=node.role != "chance")
        if self.has_move:
            picture, picks = replace(drawing, known=inner).on_screen(root), [child.state for child in root.children]
            yield Prompt("move", (root,), root.children.index(root.best), {}, root.state, picture, picks)
        yield Prompt("end", (), (), {}, "", self.drawing(words, root).on_screen(root))
