"""Exercises on a position of a real game. games.py has each game's particulars."""

import math
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import cycle, islice, pairwise
from pathlib import Path
from statistics import median_low
from typing import Any, ClassVar

from generator.errors import InputError
from generator.figures.boards import large
from generator.figures.game_tree import GameDrawing
from generator.figures.nodes import Faces, board_faces
from generator.figures.shapes import Figure, Shape, Words
from generator.games.alphabeta import alphabeta
from generator.games.board import BoardGame
from generator.games.game import MAX, MIN, Player
from generator.games.minimax import has_one_best_move
from generator.games.trace import GameSearch, Node, TooLargeError, Trace
from generator.kinds.adversarial.answer import GameAnswer
from generator.kinds.adversarial.problem import AdversarialProblem
from generator.kinds.boards.options import BoardOptions
from generator.model.fields import Choice, Field, Subset
from generator.model.instance import Position
from generator.model.positions import check_position, own_position
from generator.model.problem import impossible
from generator.model.stream import Stream

MOST_NODES = 40
# Sizes this close to the target are all within 20% of one another, so of any class's median too.
TOLERANCE = 0.09
ATTEMPTS = 4000
PILOT = 400
ROOT_LINE = "root"
CUTOFF_OPTIONS = 12


class BoardProblem(AdversarialProblem[BoardOptions, Position]):
    is_board, instance_model = True, Position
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
    def own_instance(cls, options: BoardOptions, folder: Path) -> tuple[BoardOptions, Position] | None:
        if options.position is None:
            return None
        instance = own_position(cls.rules, options.kind, options.position)
        try:
            cls(options, instance).answer()
        except InputError as error:
            raise error.at("position") from None
        return options, instance

    @classmethod
    def candidates(cls, options: BoardOptions) -> Sequence[Position]:
        return _instances(cls)

    @classmethod
    def draw(cls, options: BoardOptions, stream: Stream) -> Position:
        return cls.first_good(options, cls.samples(stream))

    @classmethod
    def samples(cls, stream: Stream) -> Iterator[Position]:
        if instances := _instances(cls):
            return iter(stream.shuffled(instances))
        return (Position(position=cls.random_position(stream)) for _ in range(ATTEMPTS))

    def check(self) -> None:
        check_position(self.rules, self.instance.position)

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
        return self.rules.from_position(self.instance.position)

    @cached_property
    def search(self) -> GameSearch:
        options = self.options
        return GameSearch(self.game, self.game.start, MAX, options.depth, options.order, options.convention)

    @cached_property
    def worked_leaf(self) -> Node:
        """One that takes some counting, if there is any."""

        def interest(leaf: Node) -> tuple[bool, bool, int]:
            return bool(self.game.moves(leaf.state, leaf.player)), leaf.value != 0, len(leaf.state)

        return max([self.trace.root.line[-1], *self.trace.evaluated], key=interest)

    def pruning_choices(self) -> dict[tuple[str, ...], bool]:
        """Lines of play, by their labels: each that a cutoff skips, and as many that are generated."""
        skipped = [self._labels((*cut.node.path, state)) for cut in self.trace.cutoffs for state in cut.node.skipped]
        later = [self._labels(child.path) for node in self.trace.generated for child in node.children[1:]]
        decoys = Stream("decoys", self.game.start).shuffled(later)[: max(4, len(skipped))]
        return {each: each in skipped for each in sorted([*skipped, *decoys])}

    def _labels(self, path: Sequence[str]) -> tuple[str, ...]:
        """The moves that lead along these states."""
        turns: Iterator[Player] = cycle((MAX, MIN))
        return tuple(self.game.label(state, next(turns), following) for state, following in pairwise(path))

    def line_to(self, path: Sequence[str]) -> str:
        """A node's name in a field: the statement gives it none, but names its moves."""
        return " ".join(self._labels(path)) or ROOT_LINE

    @cached_property
    def _cutoff_options(self) -> list[str]:
        """The nodes with a cutoff, among at least as many without one."""
        cut = [cutoff.node.path for cutoff in self.trace.cutoffs]
        stream, others = Stream("decoys", self.game.start), [node for node in self.trace.generated if not node.skipped]
        decoys = sorted(stream.shuffled(others), key=lambda node: not node.children)
        wanted = max(len(cut), CUTOFF_OPTIONS - len(cut))
        return sorted(map(self.line_to, [*cut, *(node.path for node in decoys[:wanted])]))

    @cached_property
    def move_labels(self) -> dict[str, str]:
        return {move.state: move.label for move in self.game.moves(self.game.start, MAX)}

    def move_field(self, name: str, state: str, weight: float) -> Choice:
        return Choice(name, self.move_labels[state], list(self.move_labels.values()), "move", weight=weight)

    def node_fields(self, trace: Trace) -> list[Field[Any]]:
        lines = frozenset(self.line_to(cutoff.node.path) for cutoff in trace.cutoffs)
        return [Subset("cutoffs", lines, self._cutoff_options, "line", weight=6)]

    def answer(self) -> GameAnswer:
        return {**super().answer(), "move_label": self.move_labels[self.trace.move]}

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


@cache
def _instances(kind: type[BoardProblem]) -> list[Position]:
    return [Position(position=position) for position in kind.positions()]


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
