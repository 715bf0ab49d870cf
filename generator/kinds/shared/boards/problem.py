"""Exercises on a position of a real game."""

import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import cycle, pairwise
from pathlib import Path
from typing import Any, ClassVar

from generator.errors import InputError
from generator.figures.boards import large
from generator.figures.game_tree import GameDrawing
from generator.figures.nodes import Faces, board_faces
from generator.figures.shapes import Figure, Shape, Words
from generator.files.built_in import TEMPLATES
from generator.games.alphabeta import alphabeta
from generator.games.board import BoardGame, Move
from generator.games.game import MAX, MIN, Player
from generator.games.minimax import has_one_best_move, minimax
from generator.games.trace import GameSearch, Node, TooLargeError, Trace
from generator.kinds.shared.adversarial.answer import GameAnswer
from generator.kinds.shared.adversarial.problem import AdversarialProblem
from generator.kinds.shared.adversarial.views import AlphaBetaView, MinimaxView
from generator.kinds.shared.boards.options import BoardOptions
from generator.kinds.shared.boards.sampler import PositionSampler, Traits
from generator.kinds.shared.boards.views import BoardView, PositionView
from generator.model.abilities import InPlace
from generator.model.fields import Choice, Field, Number, Subset
from generator.model.instance import Position
from generator.model.part import Part
from generator.model.positions import check_position, custom_position
from generator.model.stream import Stream

ROOT_LINE = "root"
# With fewer, a line that is offered at all would more likely be a right one.
CUTOFF_OPTIONS = 16


class BoardProblem(AdversarialProblem[BoardOptions, Position], InPlace[BoardOptions, Position]):
    templates = TEMPLATES / "kinds/shared/boards"
    is_board, instance_model = True, Position
    rules: ClassVar[type[BoardGame]]
    caution: ClassVar[float] = 0.3
    """The share of draws that shun a position whose best move has the best static value; more where most have."""
    crowded_place: ClassVar[int | None] = None
    """Where, counting from 0, the best move is in far more positions than elsewhere."""

    @classmethod
    def positions(cls, options: BoardOptions) -> Sequence[str]:
        """All that are worth trying, for a game with few."""
        return ()

    @classmethod
    def played(cls, options: BoardOptions, stream: Stream) -> Iterator[str]:
        """Positions from random games, for a game with too many to list."""
        return iter(())

    @abstractmethod
    def paint(self, state: str, is_large: bool) -> Iterator[Shape]: ...

    @classmethod
    def read_instance(cls, options: BoardOptions, folder: Path) -> tuple[BoardOptions, Position] | None:
        if options.position is None:
            return None
        instance = custom_position(cls.rules, options.kind, options.position)
        try:
            cls(options, instance).answer()
        except InputError as error:
            raise error.at("position") from None
        return options, instance

    @classmethod
    def ignored_options(cls, options: BoardOptions) -> Iterator[tuple[str, str]]:
        yield from super().ignored_options(options)
        if options.position is not None:
            yield "nodes", "position fixes the tree"

    @classmethod
    def candidates(cls, options: BoardOptions) -> Sequence[Position]:
        return [Position(position=each) for each in _sampler(cls, options.model_dump_json()).positions]

    @classmethod
    def draw(cls, options: BoardOptions, stream: Stream) -> Position:
        options.check_prunable()
        return Position(position=_sampler(cls, options.model_dump_json()).draw(stream))

    def check(self) -> None:
        check_position(self.rules, self.instance.position)

    def flaws(self) -> Iterator[str]:
        verdict = _sampler(type(self), self.options.model_dump_json()).verdict(self.instance.position)
        if isinstance(verdict, str):
            yield verdict

    @property
    def needs_cutoffs(self) -> bool:
        """If so, the size of a position is that of alpha-beta's tree, and if not, that of minimax's."""
        return not self.options.is_minimax_only

    def verdict(self, fewest: float, most: float) -> Traits | str:
        """Its traits, or the first condition on a good position that it fails."""
        is_plain = not self.needs_cutoffs
        try:
            if is_plain:
                trace = minimax(replace(self.search, depth=self.options.shallow_depth, order="given"), int(most))
            else:
                trace = alphabeta(self.search, int(most))
            if len(trace.generated) >= fewest:
                return next(self._flaws_of(trace, is_plain), None) or self._traits(trace)
        except TooLargeError:
            pass
        return f"{math.ceil(fewest)} to {int(most)} generated nodes (nodes, depth)"

    def _flaws_of(self, trace: Trace, is_plain: bool) -> Iterator[str]:
        if not is_plain and not any(cutoff.ancestor for cutoff in trace.cutoffs):
            yield "at least one cutoff caused by an ancestor's bound (nodes, depth)"
        if not self.game.successors(trace.move, MIN):
            yield "a best move that does not end the game at once (nodes, depth)"
        if self.is_decided_by_first_leaf(trace):
            yield "a result that the first leaf does not decide (nodes, depth, order)"
        if len(self.moves) < 2 or not self._has_one_best_move(trace):
            yield "one best move among several (nodes, depth)"
        if "minimax" in self.options.parts and not self.is_shallow_telling():
            yield "one best move for minimax too (minimax_depth, parts)"

    def _has_one_best_move(self, trace: Trace) -> bool:
        """Only a move whose bound reaches the root's value, or that was skipped, needs searching again."""
        root = trace.root
        rivals = [child.state for child in root.children if child.value == root.value and child is not root.best]
        below = replace(trace.search, player=MIN, depth=trace.search.depth and trace.search.depth - 1, order="given")
        return all(alphabeta(replace(below, root=move)).value < root.value for move in (*rivals, *root.skipped))

    def is_shallow_telling(self) -> bool:
        return has_one_best_move(self.shallow)

    def _traits(self, trace: Trace) -> Traits:
        values = {move: self.game.value(move, MIN) for move in self.moves}
        tied = [move for move in self.moves if values[move] == max(values.values())]
        is_tempting = trace.move == tied[0] or tied[1:] == [trace.move]
        agrees = self.shallow.move == trace.move if self.options.has_two_depths else None
        places = [self.moves.index(trace.move)]
        if trace.search.order == "static":
            places.append(trace.root.children.index(trace.root.best))
        return Traits(len(trace.generated), places, is_tempting, agrees, self.has_usual_outcome(trace))

    def has_usual_outcome(self, trace: Trace) -> bool | None:
        """For a game in which one answer would prevail, whether this position has it; about half will."""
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
    def example(self) -> Move:
        """The move that the statement shows, picked without regard to the answer."""
        return Stream("example", self.instance.position).choice(self.game.moves(self.game.start, MAX))

    @cached_property
    def worked_leaf(self) -> Node:
        """One that takes some counting, if there is any."""

        def interest(leaf: Node) -> tuple[bool, bool, int]:
            return bool(self.game.moves(leaf.state, leaf.player)), leaf.value != 0, len(leaf.state)

        return max([self.trace.root.line[-1], *self.trace.evaluated], key=interest)

    def _labels(self, path: Sequence[str]) -> tuple[str, ...]:
        """The moves that lead along these states."""
        turns: Iterator[Player] = cycle((MAX, MIN))
        return tuple(self.game.label(state, next(turns), following) for state, following in pairwise(path))

    def line_to(self, path: Sequence[str]) -> str:
        """A node's name in a field: the statement gives it none, but names its moves."""
        return " ".join(self._labels(path)) or ROOT_LINE

    @cached_property
    def _cutoff_options(self) -> list[str]:
        """The nodes with a cutoff, among at least as many without one that lie as deep, generated or not."""
        cut = [cutoff.node.path for cutoff in self.trace.cutoffs]
        others = [node.path for node in self.trace.generated if not node.skipped]
        unseen = [(*cutoff.node.path, state) for cutoff in self.trace.cutoffs for state in cutoff.node.skipped]
        leaves, lengths = {node.path for node in self.trace.evaluated}, {len(path) for path in cut}
        decoys = Stream("decoys", self.game.start).shuffled([*others, *unseen])
        decoys.sort(key=lambda path: (len(path) not in lengths, path in leaves))
        return sorted(map(self.line_to, [*cut, *decoys[: max(len(cut), CUTOFF_OPTIONS - len(cut))]]))

    @cached_property
    def move_labels(self) -> dict[str, str]:
        return {move.state: move.label for move in self.game.moves(self.game.start, MAX)}

    def move_field(self, name: str, state: str, weight: float) -> Choice:
        return Choice(name, self.move_labels[state], list(self.move_labels.values()), "move", weight=weight)

    def node_fields(self, trace: Trace) -> list[Field[Any]]:
        lines = frozenset(self.line_to(cutoff.node.path) for cutoff in trace.cutoffs)
        return [Subset("cutoffs", lines, self._cutoff_options, "line", weight=6)]

    def in_place(self, part: Part) -> Part:
        if not isinstance(view := part.subject, AlphaBetaView | MinimaxView):
            return part
        fields = [_beside(each, view.search.trace) for each in part.fields]
        if isinstance(view, AlphaBetaView):
            view = replace(view, lists_nodes=True)
        return replace(part, subject=view, fields=fields)

    def answer(self) -> GameAnswer:
        return {**super().answer(), "move_label": self.move_labels[self.trace.move]}

    @cached_property
    def view(self) -> PositionView:
        return BoardView(
            main_search=self.main_search,
            rules_given_in=self.rules_given_in,
            start=self.game.start,
            worked_leaf=self.worked_leaf,
            boards=self.boards,
            move_name=self.move_name,
            example=self.example,
            facts=self.facts,
        )

    @cached_property
    def facts(self) -> object:
        """What only this game's `statement` and `working` read."""
        return None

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


def _beside(field: Field[Any], trace: Trace) -> Field[Any]:
    """The value's cells hold that of any leaf, so that they hint at none. Nodes go from the root down."""
    if isinstance(field, Number) and field.name == "value":
        return replace(field, possible=sorted({*field.possible, *(leaf.value for leaf in trace.evaluated)}))
    if isinstance(field, Subset):
        return replace(field, options=sorted(field.options, key=lambda line: (line != ROOT_LINE, line.count(" "))))
    return field


@lru_cache(maxsize=16)
def _sampler(kind: type[BoardProblem], settings: str) -> PositionSampler:
    options = kind.options_model.model_validate_json(settings)
    assert isinstance(options, BoardOptions)

    def judge(position: str, fewest: float, most: float) -> Traits | str:
        return kind(options, Position(position=position)).verdict(fewest, most)

    return PositionSampler(
        kind.positions(options), partial(kind.played, options), judge, options.nodes, kind.caution, kind.crowded_place
    )
