"""One theory question, with the searches of its example."""

from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, NotRequired, TypedDict

from generator.figures.game_tree import GameDrawing
from generator.figures.nodes import name_faces
from generator.figures.shapes import Figure, Words
from generator.files.values import json_value
from generator.games.alphabeta import alphabeta
from generator.games.game import MAX, OPEN, Window
from generator.games.minimax import minimax
from generator.games.notation import Notation
from generator.games.trace import GameSearch, Trace
from generator.kinds.theory import counting, views
from generator.kinds.theory.instance import QuestionData
from generator.kinds.theory.options import TheoryOptions, Topic
from generator.model.fields import Field, Number

COUNT_CELLS = 7
CLAIMS = {"order": True, "decision": False, "all_pruned": False, "static_order": False}


class ExampleJson(TypedDict):
    value: float | str
    generated: int


class QuestionJson(TypedDict):
    topic: Topic
    minimax: NotRequired[int]
    alphabeta_best: NotRequired[int]
    yes: NotRequired[bool]
    example: ExampleJson


def _outcome(trace: Trace) -> views.Outcome:
    return views.Outcome(len(trace.generated), len(trace.evaluated), trace.move, trace.value)


class Question:
    """`other` is the search that the example's is compared with."""

    template: ClassVar = "theory"

    def __init__(self, options: TheoryOptions, data: QuestionData) -> None:
        self.options, self.data, self.topic = options, data, data.topic
        self.notation = Notation(options.cutoff_names)
        self.tree = replace(data.tree.tree, window=Window(*data.window or OPEN))
        self.search = GameSearch(self.tree, self.tree.root, self.tree.root_player, convention=options.convention)
        self.trace, self.unpruned, self.other = alphabeta(self.search), minimax(self.search), self._other()

    def _other(self) -> Trace:
        if self.data.other:
            return alphabeta(replace(self.search, game=self.data.other.tree))
        if self.topic == "static_order":
            return alphabeta(replace(self.search, order="static"))
        return minimax(replace(self.search, depth=1))

    @cached_property
    def counts(self) -> counting.Counts:
        return counting.counts(self.data.branching, self.data.depth)

    @cached_property
    def view(self) -> views.GameQuestionView:
        pruned, unpruned, other = map(_outcome, (self.trace, self.unpruned, self.other))
        return views.GameQuestionView(self.topic, pruned, unpruned, other, self._facts(), self._trees, self._legend)

    def _facts(self) -> views.Facts:
        match self.topic:
            case "stronger":
                return views.MisleadingMove(self.unpruned.after(self.other.move).value)
            case "all_pruned":
                nodes = (cutoff.node for cutoff in self.trace.cutoffs)
                return views.EarlyCutoff(next(node.state for node in nodes if len(node.children) == 1))
            case "static_order":
                return views.Estimates(*(self.tree.values[move] for move in "BCD"))
            case "successors":
                return self._unpruned_node()
            case "count":
                return self._uniform_tree()
        return None

    def _unpruned_node(self) -> views.UnprunedNode:
        assert self.data.successors
        return views.UnprunedNode(
            player=self.search.player,
            alpha=self.tree.window.alpha,
            beta=self.tree.window.beta,
            bound="α" if self.search.player == MAX else "β",
            successors=self.data.successors,
            is_strict=self.search.convention == "strict",
            last_value=self.trace.root.children[-1].value,
        )

    def _uniform_tree(self) -> views.UniformTree:
        assert self.data.branching and self.data.depth
        return views.UniformTree(
            branching=self.data.branching,
            depth=self.data.depth,
            leaves=self.counts.minimax,
            fewest_leaves=self.counts.best,
            formula=self.counts.best_formula,
            longer_half=(self.data.depth + 1) // 2,
            shorter_half=self.data.depth // 2,
            is_strict=self.search.convention == "strict",
            example_branching=len(self.trace.root.children),
            example_depth=self.trace.evaluated[0].depth,
        )

    def _drawing(self, words: Words) -> GameDrawing:
        return GameDrawing(words, self.notation, name_faces(self.tree.levels()), lambda node, state: "")

    def _trees(self, words: Words) -> list[Figure]:
        drawing = self._drawing(words)
        match self.topic:
            case "stronger":
                return drawing.minimax(self.other) + drawing.minimax(self.unpruned)
            case "decision":
                return drawing.minimax(self.unpruned) + drawing.alphabeta(self.trace)
            case "order" | "static_order" | "evaluation":
                return drawing.alphabeta(self.trace) + drawing.alphabeta(self.other)
        return drawing.alphabeta(self.trace)

    def _legend(self, words: Words) -> Figure | None:
        if self.topic == "stronger":
            return None
        return self._drawing(words).legend("order", "window", "old", "bound", "pruned")

    def fields(self) -> list[Field[Any]]:
        """The other topics have the same answer for everyone, so only their reasoning earns points."""
        if self.topic != "count":
            return []
        leaves = {"minimax": self.counts.minimax, "alphabeta": self.counts.best}
        return [Number(name, count, is_signed=False, least_cells=COUNT_CELLS) for name, count in leaves.items()]

    def answer(self) -> QuestionJson:
        example = ExampleJson(value=json_value(self.trace.value), generated=len(self.trace.generated))
        if self.topic == "count":
            return {
                "topic": self.topic,
                "minimax": self.counts.minimax,
                "alphabeta_best": self.counts.best,
                "example": example,
            }
        if self.topic in CLAIMS:
            return {"topic": self.topic, "yes": CLAIMS[self.topic], "example": example}
        return {"topic": self.topic, "example": example}
