"""One theory question, with the searches of its example."""

from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, NotRequired, TypedDict

from generator.figures.game_tree import GameDrawing
from generator.figures.nodes import name_faces
from generator.figures.shapes import Words
from generator.files.values import json_value
from generator.games.alphabeta import alphabeta
from generator.games.game import OPEN, Window
from generator.games.minimax import minimax
from generator.games.notation import Notation
from generator.games.trace import GameSearch, Trace
from generator.kinds.theory import counting
from generator.kinds.theory.instance import QuestionData
from generator.kinds.theory.options import TheoryOptions, Topic
from generator.model.fields import Field, Number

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


class Question:
    """`other` is the search that the example's is compared with."""

    is_board: ClassVar = False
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

    def drawing(self, words: Words) -> GameDrawing:
        return GameDrawing(words, self.notation, name_faces(self.tree.levels()), lambda node, state: "")

    def fields(self) -> list[Field[Any]]:
        """The other topics have the same answer for everyone, so only their reasoning earns points."""
        if self.topic != "count":
            return []
        leaves = {"minimax": self.counts.minimax, "alphabeta": self.counts.best}
        return [Number(name, count, is_signed=False) for name, count in leaves.items()]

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
