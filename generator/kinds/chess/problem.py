"""Evaluation, alpha-beta and the horizon effect on a chess position."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, cast

from generator.errors import InputError
from generator.figures.nodes import Face, Faces
from generator.figures.shapes import Figure, Shape, Words
from generator.files.built_in import TEMPLATES
from generator.files.data import Json
from generator.files.values import json_value
from generator.games.game import INFINITY, MAX, MIN
from generator.games.minimax import has_one_best_move, minimax, unfold
from generator.games.trace import Node, Trace
from generator.kinds.chess.drawing import diagram, square_tables
from generator.kinds.chess.fen import Fen
from generator.kinds.chess.options import ChessOptions
from generator.kinds.chess.positions import random_positions
from generator.kinds.chess.rules import PIECES, Chess, legal_moves, tables
from generator.kinds.chess.views import Castling, ChessView, EvaluateView, HorizonView, MoveRow, Side
from generator.kinds.shared.adversarial.answer import GameAnswer
from generator.kinds.shared.boards.options import BoardOptions
from generator.kinds.shared.boards.problem import BoardProblem
from generator.model.fields import Field, Number, with_mistakes
from generator.model.instance import Position
from generator.model.part import Part
from generator.model.positions import custom_position
from generator.model.stream import Stream
from generator.model.work import Work

# A board small enough for a node could not be read, so the tree has only the moves.
BLANK = Face((), 15, 13)
LOOKUPS_PER_LEAF = 4
SMALL_LOSS = 150


class Horizon(NamedTuple):
    """Minimax at one ply and at two, and the first one's move as the second sees it."""

    near: Trace
    far: Trace

    @property
    def capture(self) -> Node:
        return self.far.after(self.near.move)


def _takes(node: Node) -> bool:
    return node.parent is not None and len(Fen.of(node.state).pieces) < len(Fen.of(node.parent.state).pieces)


class ChessProblem(BoardProblem):
    templates, rank = TEMPLATES / "kinds/chess", 90
    summary = "A chess position with few pieces: evaluation, alpha-beta and the horizon effect"
    options_model, rules, has_blank_nodes = ChessOptions, Chess, True
    options: ChessOptions

    @classmethod
    def read_instance(cls, options: BoardOptions, folder: Path) -> tuple[BoardOptions, Position] | None:
        if options.position is not None:
            problem = cls(options, custom_position(Chess, options.kind, options.position))
            if (problem.options.moves == "listed") != bool(problem.game.candidates):
                raise InputError('moves: "listed" goes with candidates after the FEN, as in "… w; f3-e5 d6-e5"')
            if not problem.moves:
                searched = problem.options.moves
                raise InputError(f"moves: the side to move has no legal move among the {searched}; use all")
        return super().read_instance(options, folder)

    @classmethod
    def solving_defaults(cls, position: str) -> Json:
        return {"depth": 2, "moves": "listed" if ";" in position else "all"}

    @classmethod
    def played(cls, options: BoardOptions, stream: Stream) -> Iterator[str]:
        if (moves := cast(ChessOptions, options).moves) == "all":
            raise InputError('moves: a tree of all moves fits no page; use "captures" or "listed", or give a position')
        return random_positions(moves == "listed", stream)

    @classmethod
    def ignored_options(cls, options: BoardOptions) -> Iterator[tuple[str, str]]:
        yield from super().ignored_options(options)
        if cast(ChessOptions, options).evaluation == "material":
            yield "ending", "evaluation uses no tables"

    def why_senseless(self, part: str) -> str | None:
        if part == "horizon" and not self._shows_horizon():
            return (
                "it needs one best move at depth 1, a capture that at depth 2 is worse than another move "
                "and than the position's static value"
            )
        return super().why_senseless(part)

    def _flaws_of(self, trace: Trace, is_plain: bool) -> Iterator[str]:
        yield from super()._flaws_of(trace, is_plain)
        if "horizon" in self.options.parts:
            yield from self._horizon_flaws()
        if (
            "evaluate" in self.options.parts
            and self.options.evaluation == "squares"
            and not self.game.value(self.game.start, MAX)
        ):
            yield "an evaluation other than 0 (parts)"
        if any(self.game.ending(node.state) for node in self.reachable):
            yield "no mate or stalemate in the tree (depth)"

    def has_usual_outcome(self, trace: Trace) -> bool | None:
        """Whether the capture is a fair trade. Left to itself, that is found far sooner than one that is refuted."""
        return self.horizon.capture is self.horizon.far.root.best if "horizon" in self.options.parts else None

    def _horizon_flaws(self) -> Iterator[str]:
        if not self._shows_horizon():
            yield "a capture that a second ply refutes (parts)"
        if self.horizon.far.value < self.game.value(self.game.start, MAX) - SMALL_LOSS:
            yield "a move that loses no piece (parts)"
        if self._can_answer_back():
            yield "a refutation that stands (parts)"

    def _shows_horizon(self) -> bool:
        near, far = self.horizon
        capture = self.horizon.capture
        is_refuted = capture.value < min(self.game.value(self.game.start, MAX), far.value)
        # Were a drawn one always refuted, the move that looks best could be ruled out unseen.
        # An instructor's own must be, or exam files already printed would gain a part.
        may_trade = not self.options.position and capture is far.root.best
        is_traded = may_trade and bool(capture.children) and _takes(capture.best)
        return (is_refuted or is_traded) and has_one_best_move(near) and _takes(capture)

    def _can_answer_back(self) -> bool:
        """By taking the piece that refuted the capture, whether or not the statement lists that move."""
        reply = self.horizon.capture.best
        before, fen = Fen.of(self.horizon.capture.state).pieces, Fen.of(reply.state)
        return any(
            fen.pieces.get(uci[2:4]) != before.get(uci[2:4]) and uci[2:4] in fen.pieces for uci in legal_moves(fen)
        )

    @cached_property
    def _cutoff_options(self) -> list[str]:
        """Every line above the last ply, generated or not, so that the list says nothing of the search."""
        return sorted(self.line_to(node.path) for node in self.reachable if node.depth < self.options.depth)

    def predictable_fields(self) -> list[str]:
        """The sides of a drawn position have the same officers."""
        return [] if self.options.position else ["evaluate.material"]

    @cached_property
    def game(self) -> Chess:
        options = self.options
        return Chess(self.instance.position, options.moves == "captures", options.evaluation, options.ending)

    @cached_property
    def horizon(self) -> Horizon:
        return Horizon(*(minimax(replace(self.search, depth=plies, order="given")) for plies in (1, 2)))

    @cached_property
    def reachable(self) -> Sequence[Node]:
        """With what is pruned, so that the tables on the sheet say nothing of the cutoffs."""
        if self.options.moves == "all":
            return self.trace.generated
        return unfold(replace(self.search, depth=max(2, self.options.depth), order="given")).generated

    @cached_property
    def piece_values(self) -> dict[str, int]:
        """Of those that the student can meet. A king is worth none."""
        met = {piece.upper() for node in self.reachable for piece in Fen.of(node.state).pieces.values()}
        return {piece: tables()["values"].get(piece, 0) for piece in PIECES if piece in met}

    def square_tables(self, words: Words) -> list[Figure]:
        return square_tables(
            {words[f"piece_{piece}"].capitalize(): self.game.table(piece) for piece in self.piece_values}
        )

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return diagram(Fen.of(state).pieces)

    @cached_property
    def _faces(self) -> Faces:
        return lambda state: BLANK

    def move_name(self, words: Words, label: str) -> str:
        return label.translate(str.maketrans("RDTAC", words["piece_letters"]))

    def value_choices(self) -> list[float]:
        values = {self.notation.value_at(leaf) for leaf in self.trace.evaluated}
        return sorted({*values, INFINITY, -INFINITY}) if any(map(math.isinf, values)) else []

    def _work(self, trace: Trace) -> Work:
        work = super()._work(trace)
        return work._replace(boards=0, checks=work.checks + LOOKUPS_PER_LEAF * len(trace.generated), lines=4)

    @cached_property
    def view(self) -> ChessView:
        game, fen = self.game, self.game.fen
        rights = [Castling(side == "KQ", *(letter in fen.castling for letter in side)) for side in ("KQ", "kq")]
        return ChessView(
            main_search=self.main_search,
            rules_given_in=self.rules_given_in,
            start=game.start,
            is_white=fen.is_white,
            castling=[] if fen.castling == "-" else rights,
            passant=fen.passant.strip("-"),
            moves=self.options.moves,
            candidates={is_white: game.long_names(is_white) for is_white in (True, False)},
            may_promote=bool(self.options.position),
            has_tables=self.options.evaluation == "squares",
            piece_values=self.piece_values,
            square_tables=self.square_tables,
            ending=game.ending,
            sides=self._sides,
            boards=self.boards,
            move_name=self.move_name,
            worked_leaf=self.worked_leaf,
        )

    def _sides(self, state: str) -> list[Side]:
        is_white, terms = self.game.fen.is_white, self.game.terms
        return [Side(MAX, is_white, terms(state, is_white)), Side(MIN, not is_white, terms(state, not is_white))]

    def part(self, name: str) -> Part:
        if name == "evaluate":
            start = self.game.start
            view = EvaluateView(self.options.evaluation == "squares", self._sides(start), *self.game.balance(start))
            return Part(
                name, name, view, self._evaluation_fields(), Work(checks=2 * len(self.game.fen.pieces), lines=5)
            )
        if name == "horizon":
            near = self.horizon.near
            values = [Number("near", near.value, weight=2), Number("far", self.horizon.capture.value, weight=2)]
            work = Work(checks=LOOKUPS_PER_LEAF * (len(self.moves) + 1), lines=4)
            return Part(name, name, self._horizon_view(), [self.move_field("move", near.move, 1), *values], work)
        return super().part(name)

    def _horizon_view(self) -> HorizonView:
        (near, far), capture = self.horizon, self.horizon.capture

        def row(node: Node) -> MoveRow:
            reply = self.game.label(node.state, node.player, node.best.state) if node.children else ""
            return MoveRow(self.move_labels[node.state], near.after(node.state).value, reply, node.value)

        rows = {node: row(node) for node in far.root.children}
        states = capture.state, capture.best.state
        return HorizonView([*rows.values()], rows[capture], rows[far.root.best], *states, self.boards, self.move_name)

    def _evaluation_fields(self) -> list[Field[Any]]:
        def fields(material: int, squares: int) -> list[Field[Any]]:
            terms = {"material": material, "squares": squares} if self.options.evaluation == "squares" else {}
            return [Number(name, number) for name, number in {**terms, "value": material + squares}.items()]

        material, squares = self.game.balance(self.game.start)
        slips = {"unmirrored": self.game.balance(self.game.start, False), "other_side": (-material, -squares)}
        return with_mistakes(fields(material, squares), ((name, fields(*each)) for name, each in slips.items()))

    def misvalued(self, node: Node) -> Iterator[tuple[str, float]]:
        if not self.game.ending(node.state):
            yield "unmirrored", sum(self.game.balance(node.state, False))
            yield "other_side", -node.value

    def answer(self) -> GameAnswer:
        answer = super().answer()
        if "evaluate" in self.options.parts:
            answer["evaluation"] = dict(zip(("material", "squares"), self.game.balance(self.game.start), strict=True))
        if "horizon" in self.options.parts:
            capture = self.horizon.capture
            values = [json_value(self.horizon.near.value), json_value(capture.value)]
            answer["horizon"] = {"move": capture.state, "reply": capture.best.state, "values": values}
        return answer
