"""Short questions whose model answers are backed by a generated example."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import ClassVar, Literal

from pydantic import Field

from generator.figures.game_tree import GameDrawing
from generator.figures.nodes import name_faces
from generator.figures.shapes import Words
from generator.files.data import Json
from generator.files.values import json_value
from generator.games.alphabeta import alphabeta
from generator.games.game import MAX, MIN, OPEN, Player, Window
from generator.games.minimax import has_one_best_move, minimax
from generator.games.notation import CutoffNames, Notation
from generator.games.trace import Convention, GameSearch, Trace
from generator.games.tree import Tree
from generator.kinds.theory import counting
from generator.model.options import Choices, Difficulty, Options
from generator.model.problem import Part, Problem
from generator.model.stream import Stream

Topic = Literal["order", "decision", "stronger", "all_pruned", "successors", "static_order", "evaluation", "count"]
BASIC: tuple[Topic, ...] = ("order", "decision", "stronger")
SUBTLE: tuple[Topic, ...] = ("all_pruned", "static_order", "evaluation")
# One question from each group, so that every student's set is as hard as the others'.
GROUPS: dict[Difficulty, list[tuple[Topic, ...]]] = {
    "easy": [BASIC, BASIC, ("count",)],
    "medium": [BASIC, SUBTLE, ("count",)],
    "hard": [SUBTLE, ("successors",), ("count",)],
}


class TheoryOptions(Options):
    convention: Convention = Field("hard", description="cutoff test and returned value")
    cutoff_names: CutoffNames = Field("bound", description="which cutoff is called α")
    parts: Choices[Topic] | None = Field(None, description="the questions; by default three, varied per student")


class Question:
    """`data` has the topic, an example `tree`, and for some topics an `other` tree or numbers."""

    is_board: ClassVar = False

    def __init__(self, options: TheoryOptions, data: Json) -> None:
        self.options, self.data, self.topic = options, data, data["topic"]
        self.notation = Notation(options.cutoff_names)
        self.tree = replace(Tree.from_json(data["tree"]), window=Window(*data.get("window", OPEN)))
        self.search = GameSearch(self.tree, self.tree.root, self.tree.root_player, convention=options.convention)

    @cached_property
    def trace(self) -> Trace:
        return alphabeta(self.search)

    @cached_property
    def other(self) -> Trace:
        """The search that the example's is compared with."""
        if "other" in self.data:
            return alphabeta(replace(self.search, game=Tree.from_json(self.data["other"])))
        if self.topic == "static_order":
            return alphabeta(replace(self.search, order="static"))
        return minimax(replace(self.search, depth=1))

    @cached_property
    def unpruned(self) -> Trace:
        return minimax(self.search)

    @cached_property
    def counts(self) -> counting.Counts:
        return counting.counts(self.data["branching"], self.data["depth"])

    def drawing(self, words: Words) -> GameDrawing:
        return GameDrawing(words, self.notation, name_faces(self.tree.levels()), lambda node, state: "")

    def answer(self) -> Json:
        answer: Json = {"topic": self.topic}
        if self.topic == "count":
            answer |= {"minimax": self.counts.minimax, "alphabeta_best": self.counts.best}
        elif self.topic in CLAIMS:
            answer["yes"] = CLAIMS[self.topic]
        return answer | {"example": {"value": json_value(self.trace.value), "generated": len(self.trace.generated)}}


CLAIMS = {"order": True, "decision": False, "all_pruned": False, "static_order": False}
# When a random example shows what its topic's answer says.
SHOWS: dict[str, Callable[[Question], bool]] = {
    "order": lambda q: len(q.other.generated) <= len(q.trace.generated) - 2,
    "decision": lambda q: bool(q.trace.cutoffs),
    "stronger": lambda q: q.other.move != q.unpruned.move and has_one_best_move(q.other),
    "all_pruned": lambda q: any(len(c.node.children) == 1 and len(c.node.skipped) > 1 for c in q.trace.cutoffs),
    "static_order": lambda q: len(q.other.generated) > len(q.trace.generated),
    "evaluation": lambda q: len(q.other.generated) != len(q.trace.generated),
    "successors": lambda q: True,
    "count": lambda q: True,
}


class TheoryProblem(Problem[TheoryOptions]):
    summary = "Short questions on minimax and alpha-beta, with model answers"
    options_model = TheoryOptions

    @classmethod
    def draw(cls, options: TheoryOptions, stream: Stream) -> Json:
        topics = list(options.parts or ())
        for group in GROUPS[options.difficulty] if not topics else ():
            topics.append(stream.choice([topic for topic in group if topic not in topics]))
        return {"questions": [_question(options, topic, stream) for topic in topics]}

    @cached_property
    def questions(self) -> list[Question]:
        return [Question(self.options, data) for data in self.instance["questions"]]

    def parts(self) -> list[Part]:
        return [Part(question.topic, "theory", 1, question) for question in self.questions]

    def answer(self) -> Json:
        return {"questions": [question.answer() for question in self.questions]}

    def measures(self) -> dict[str, int]:
        return {}


def _question(options: TheoryOptions, topic: Topic, stream: Stream) -> Json:
    while True:
        data = {"topic": topic, **_example(topic, stream)}
        question = Question(options, data)
        if SHOWS[topic](question) and has_one_best_move(question.unpruned):
            return data


def _example(topic: Topic, stream: Stream) -> Json:
    if topic == "count":
        small = counting.perfectly_ordered(*stream.choice([(3, 2), (2, 3)]), stream.between(5, 9))
        return {"branching": stream.between(5, 40), "depth": stream.between(3, 6), "tree": small.to_json()}
    if topic == "successors":
        return _lone_node(stream)
    sizes = [stream.between(2, 3) for _ in range(3)]
    tree = _two_plies(sizes, stream)
    example = {"tree": tree.to_json()}
    if topic == "order":
        example["other"] = replace(tree, children={s: list(c)[::-1] for s, c in tree.children.items()}).to_json()
    if topic == "evaluation":
        example["other"] = _two_plies(sizes, stream).to_json()
    return example


def _two_plies(sizes: list[int], stream: Stream) -> Tree:
    leaves = iter("EFGHIJKLM")
    children = {"A": list("BCD"), **{m: [next(leaves) for _ in range(n)] for m, n in zip("BCD", sizes, strict=True)}}
    values = {leaf: stream.between(1, 9) for move in "BCD" for leaf in children[move]}
    estimates = {move: min(values[leaf] for leaf in children[move]) + stream.between(-1, 3) for move in "BCD"}
    return Tree("A", children, {**estimates, **values})


def _lone_node(stream: Stream) -> Json:
    """A node whose last successor passes the bound: too late for a cutoff."""
    player: Player = stream.choice((MAX, MIN))
    alpha = stream.between(1, 6)
    beta = alpha + stream.between(3, 6)
    values = [alpha - stream.between(1, 3), stream.between(alpha + 1, beta - 1), beta + stream.between(1, 3)]
    tree = Tree("N", {"N": ["S1", "S2", "S3"]}, {}, player)
    ordered = dict(zip(tree.children["N"], values if player == MAX else values[::-1], strict=True))
    return {
        "window": [alpha, beta],
        "successors": stream.between(3, 6),
        "tree": replace(tree, values=ordered).to_json(),
    }
