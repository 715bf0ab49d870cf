"""Exercises on a position of a real game. exercises/games.py has each game's particulars."""

import math
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from itertools import islice
from pathlib import Path
from statistics import median_low
from typing import Annotated, ClassVar, Literal

from pydantic import BeforeValidator, Field

from generator.errors import InputError
from generator.figures.boards import large
from generator.figures.game_tree import GameDrawing
from generator.figures.nodes import Faces, board_faces
from generator.figures.shapes import Figure, Shape, Words
from generator.files.data import Json
from generator.files.values import json_value
from generator.games.alphabeta import alphabeta
from generator.games.board import BoardGame
from generator.games.game import MAX, MIN
from generator.games.minimax import has_one_best_move
from generator.games.trace import GameSearch, Node, TooLargeError, Trace
from generator.kinds.adversarial.problem import AdversarialOptions, AdversarialProblem, decision
from generator.model.options import Choices
from generator.model.problem import Part, impossible
from generator.model.stream import Stream

MOST_NODES = 40
# Sizes this close to the target are all within 20% of one another, so of any class's median too.
TOLERANCE = 0.09
ATTEMPTS = 4000
PILOT = 400


class BoardOptions(AdversarialOptions):
    nodes: Annotated[int, Field(ge=4, le=60)] | None = Field(None, description="generated nodes, give or take 9%")
    position: Annotated[str, BeforeValidator(str)] | None = Field(None, description="your own, the same for everyone")
    parts: Choices[Literal["minimax", "alphabeta"]] = ["alphabeta"]  # noqa: RUF012

    @classmethod
    def preset_for(cls, given: Json) -> Json:
        """A preset's size goes with its own search; for another, a pilot sample finds the usual size."""
        preset = super().preset_for(given)
        usual = {"depth": preset["depth"], "order": preset.get("order", "given")}
        is_usual = all(given.get(key, value) == value for key, value in usual.items())
        return preset if is_usual and given.get("convention") != "strict" else {**preset, "nodes": None}


class BoardProblem(AdversarialProblem[BoardOptions]):
    is_board = True
    rules: ClassVar[type[BoardGame]]

    @classmethod
    def positions(cls) -> Sequence[str]:
        """All that are worth trying, for a game with few."""
        return ()

    @classmethod
    def random_position(cls, stream: Stream) -> str:
        return stream.choice(cls.positions())

    @abstractmethod
    def paint(self, state: str, is_large: bool) -> Iterator[Shape]: ...

    @classmethod
    def own_instance(cls, options: BoardOptions, folder: Path) -> tuple[BoardOptions, Json] | None:
        if options.position is None:
            return None
        try:
            instance = {"position": cls.rules.checked(options.position.removeprefix(f"{options.kind}:")).position}
            cls(options, instance).answer()
        except InputError as error:
            raise error.at("position") from None
        return options, instance

    @classmethod
    def candidates(cls, options: BoardOptions) -> Sequence[Json]:
        return _instances(cls)

    @classmethod
    def draw(cls, options: BoardOptions, stream: Stream) -> Json:
        return cls.first_good(options, cls.samples(stream))

    @classmethod
    def samples(cls, stream: Stream) -> Iterator[Json]:
        if instances := _instances(cls):
            return iter(stream.shuffled(instances))
        return ({"position": cls.random_position(stream)} for _ in range(ATTEMPTS))

    def flaws(self) -> Iterator[str]:
        nodes = self.options.nodes or _usual_size(type(self), self.options.model_dump_json())
        if flaw := self.flaw_among(nodes * (1 - TOLERANCE), nodes * (1 + TOLERANCE)):
            yield flaw

    def flaw_among(self, fewest: float, most: float) -> str | None:
        wrong_size = f"{math.ceil(fewest)} to {int(most)} generated nodes (nodes, depth)"
        try:
            trace = alphabeta(self.search, int(most))
            if len(trace.generated) < fewest:
                return wrong_size
            if not any(cutoff.ancestor for cutoff in trace.cutoffs):
                return "at least one cutoff caused by an ancestor's bound (depth)"
            if not self.game.moves(trace.move, MIN):
                return "a best move that does not end the game at once"
            if self.is_decided_by_first_leaf(trace):
                return "a result that the first leaf does not decide (depth)"
            if len(trace.root.children) + len(trace.root.skipped) < 2 or not has_one_best_move(self.unpruned):
                return "one best move among several"
            if "minimax" in self.options.parts and not has_one_best_move(self.shallow):
                return "one best move for minimax too (minimax_depth)"
        except TooLargeError:
            return wrong_size
        return None

    def is_decided_by_first_leaf(self, trace: Trace) -> bool:
        """Stopping there would already give the right move and value."""
        return trace.root.best is trace.root.children[0] and trace.evaluated[0].value == trace.value

    @cached_property
    def game(self) -> BoardGame:
        return self.rules.from_position(self.instance["position"])

    @cached_property
    def search(self) -> GameSearch:
        options = self.options
        return GameSearch(self.game, self.game.start, MAX, options.depth, options.order, options.convention)

    @cached_property
    def after_shallow_move(self) -> Trace:
        """The rest of the game, searched to the end, after minimax's move at the smaller depth."""
        return alphabeta(replace(self.search, root=self.shallow.move, player=MIN, depth=None, convention="soft"))

    @cached_property
    def is_win_proved(self) -> bool:
        """Whether minimax's move at the smaller depth forces a win within that depth."""

        def wins(node: Node) -> bool:
            if node.children:
                return (any if node.player == MAX else all)(map(wins, node.children))
            return node.value > 0 and not self.game.moves(node.state, node.player)

        return wins(self.shallow.root.best)

    @cached_property
    def worked_leaf(self) -> Node:
        """One that takes some counting, if there is any."""

        def interest(leaf: Node) -> tuple[bool, bool, int]:
            return bool(self.game.moves(leaf.state, leaf.player)), leaf.value != 0, len(leaf.state)

        return max([self.trace.root.line[-1], *self.trace.evaluated], key=interest)

    def pruning_choices(self) -> dict[tuple[str, ...], bool]:
        """Lines of play, by their labels: each that a cutoff skips, and as many that are generated."""

        def line(node: Node, state: str) -> tuple[str, ...]:
            start = line(node.parent, node.state) if node.parent else ()
            return (*start, self.game.label(node.state, node.player, state))

        skipped = [line(cut.node, state) for cut in self.trace.cutoffs for state in cut.node.skipped]
        later = [line(node, child.state) for node in self.trace.generated for child in node.children[1:]]
        decoys = Stream("decoys", self.game.start).shuffled(later)[: max(4, len(skipped))]
        return {each: each in skipped for each in sorted([*skipped, *decoys])}

    def ref(self, node: Node) -> str:
        return f"N{node.number}"

    def boards(self, *captioned: tuple[str, str]) -> list[Figure]:
        return large(self.paint, captioned)

    def move_name(self, words: Words, label: str) -> str:
        return words[f"move_{self.options.kind}"].format(move=label)

    def drawing(self, words: Words) -> GameDrawing:
        def move_label(node: Node, state: str) -> str:
            return self.move_name(words, self.game.label(node.state, node.player, state))

        return GameDrawing(words, self.notation, self._faces, move_label)

    @cached_property
    def _faces(self) -> Faces:
        return board_faces(self.paint)

    def parts(self) -> list[Part]:
        return self.named_parts(self.options.parts)

    def answer(self) -> Json:
        answer = super().answer()
        answer["move_label"] = self.game.label(self.game.start, MAX, self.trace.move)
        if "guarantee" in self.options.parts:
            worth = self.after_shallow_move.value
            answer["guarantee"] = {**decision(self.shallow), "worth": json_value(worth), "wins": worth > 0}
        return answer


@cache
def _instances(kind: type[BoardProblem]) -> list[Json]:
    return [{"position": position} for position in kind.positions()]


@lru_cache(maxsize=64)
def _usual_size(kind: type[BoardProblem], settings: str) -> int:
    """The median over a fixed sample of the positions that are good in every other way."""
    options = kind.options_model.model_validate_json(settings)
    assert isinstance(options, BoardOptions)
    problems = [kind(options, instance) for instance in islice(kind.samples(Stream("pilot")), PILOT)]
    flaws = [problem.flaw_among(2, MOST_NODES) for problem in problems]
    if all(flaws):
        raise impossible(Counter(map(str, flaws)))
    return median_low(len(problem.trace.generated) for problem, flaw in zip(problems, flaws, strict=True) if not flaw)
