"""Chess, by rust-chess's rules, with material and piece-square tables for a static value."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import product
from typing import Any, Literal, NamedTuple, Self

import rust_chess

from generator.errors import InputError
from generator.games.board import BoardGame, Move
from generator.games.game import INFINITY, Player
from generator.kinds.chess.fen import EXAMPLE, FILES, RANKS, SQUARES, Fen, placement_of, typed_fen, with_usable_passant

Moves = Literal["all", "captures", "listed"]
Evaluation = Literal["squares", "material"]
PIECES = "KQRBNP"
SPANISH = str.maketrans("KQRBN", "RDTAC")
CANDIDATE = re.compile(r"[A-Z]?([a-h][1-8])[-x–]?([a-h][1-8])")


@cache
def tables() -> dict[str, Any]:
    """`values` by piece, and `squares` for White, from a8 to h1."""
    data: dict[str, Any] = json.loads(files(__package__).joinpath("tables.json").read_text(encoding="utf-8"))
    return data


class Term(NamedTuple):
    """What one piece adds for its side. `row` is the rank at which its table is read."""

    piece: str
    square: str
    material: int
    row: str
    bonus: int


def legal_moves(fen: Fen) -> list[str]:
    """As origin, target and any promotion; by file and rank, with the queen first."""
    return _in_order(fen.board().generate_legal_moves())


def legal_captures(fen: Fen) -> list[str]:
    """rust-chess's own list leaves out en passant."""
    if fen.passant != "-":
        return [uci for uci in legal_moves(fen) if is_capture(fen, uci)]
    return _in_order(fen.board().generate_legal_captures())


def _in_order(moves: Iterable[rust_chess.Move | None]) -> list[str]:
    return sorted((move.get_uci() for move in moves if move), key=lambda uci: (uci[:4], "qrbn".find(uci[4:])))


def is_capture(fen: Fen, uci: str) -> bool:
    return uci[2:4] in fen.pieces or (uci[2:4] == fen.passant and fen.pieces[uci[:2]] in "Pp")


def after(fen: Fen, uci: str) -> Fen:
    """rust-chess writes the pawn's square for en passant, so that field and the counters are worked out here."""
    is_pawn, ranks = fen.pieces[uci[:2]] in "Pp", (int(uci[1]), int(uci[3]))
    passed = f"{uci[0]}{sum(ranks) // 2}" if is_pawn and abs(ranks[0] - ranks[1]) == 2 else "-"
    clock = 0 if is_pawn or is_capture(fen, uci) else int(fen.clock) + 1
    placement, turn, castling = fen.board().make_move_new(rust_chess.Move(uci), False).get_fen().split()[:3]
    return with_usable_passant(
        Fen(placement, turn, castling, passed, str(clock), str(int(fen.move) + (not fen.is_white)))
    )


def algebraic(fen: Fen, uci: str, legal: Sequence[str], reached: Fen) -> str:
    """In Spanish: R, D, T, A and C."""
    piece, origin, target = fen.pieces[uci[:2]], uci[:2], uci[2:4]
    check = "" if not reached.board().is_check() else "+" if legal_moves(reached) else "#"
    if piece in "Kk" and (origin[0], target[0]) in (("e", "g"), ("e", "c")):
        return ("0-0" if target[0] == "g" else "0-0-0") + check
    takes = "x" * is_capture(fen, uci)
    if piece in "Pp":
        return (
            f"{origin[0] * bool(takes)}{takes}{target}{'=' * len(uci[4:])}{uci[4:].upper().translate(SPANISH)}{check}"
        )
    rivals = [each[:2] for each in legal if each[2:4] == target and fen.pieces[each[:2]] == piece and each != uci]
    hint = next(each for each in ("", *origin, origin) if not any(each in rival for rival in rivals))
    return f"{piece.upper().translate(SPANISH)}{hint}{takes}{target}{check}"


class Chess(BoardGame):
    """A position is a FEN and, after a semicolon, any candidate moves. MAX is the side to move.

    A candidate belongs to the piece that stands on its origin at the start. No rule of draws applies but stalemate.
    """

    def __init__(
        self, position: str, only_captures: bool = False, evaluation: Evaluation = "squares", is_ending: bool = False
    ) -> None:
        start, _, candidates = position.partition("; ")
        super().__init__(start)
        self.fen, self.only_captures, self.evaluation, self.is_ending = (
            Fen.of(start),
            only_captures,
            evaluation,
            is_ending,
        )
        self.candidates = {uci: self.fen.pieces[uci[:2]] for uci in candidates.split()}
        self._moves: dict[str, list[Move]] = {}
        self._states: dict[str, dict[str, str]] = {}
        self._values: dict[str, float] = {}

    @classmethod
    def checked(cls, typed: str) -> Self:
        position, _, listed = typed.partition(";")
        fen = typed_fen(position)
        if not legal_moves(fen):
            ending = "checkmate" if fen.board().is_check() else "stalemate"
            raise InputError(f"'{position}' is {ending}, a finished game; give a position with a move left")
        candidates = " ".join(dict.fromkeys(_candidate(fen, each) for each in listed.replace(",", " ").split()))
        return cls(f"{fen}; {candidates}" if candidates else str(fen))

    @property
    def position(self) -> str:
        return f"{self.start}; {' '.join(self.candidates)}" if self.candidates else self.start

    def moves(self, state: str, player: Player) -> list[Move]:
        if state not in self._moves:
            legal, reached = legal_moves(fen := Fen.of(state)), self._reached(state).items()
            self._moves[state] = [Move(algebraic(fen, uci, legal, Fen.of(each)), each) for uci, each in reached]
        return self._moves[state]

    def successors(self, state: str, player: Player) -> list[str]:
        """A search needs no names for its moves."""
        return list(self._reached(state).values())

    def _reached(self, state: str) -> dict[str, str]:
        if state not in self._states:
            fen = Fen.of(state)
            self._states[state] = {uci: str(after(fen, uci)) for uci in self._considered(fen)}
        return self._states[state]

    def _considered(self, fen: Fen) -> list[str]:
        if not self.candidates:
            return legal_captures(fen) if self.only_captures else legal_moves(fen)
        board, pieces = fen.board(), fen.pieces
        own = (each for each, piece in self.candidates.items() if pieces.get(each[:2]) == piece)
        tried = (each + to for each in own for to in ("qrbn" if pieces[each[:2]] in "Pp" and each[3] in "18" else [""]))
        legal = [uci for uci in tried if board.is_legal_move(rust_chess.Move(uci))]
        return [uci for uci in legal if is_capture(fen, uci)] if self.only_captures else legal

    def long_names(self, is_white: bool) -> list[str]:
        """Of one side's candidates."""
        own = ((uci, piece.upper()) for uci, piece in self.candidates.items() if piece.isupper() == is_white)
        return [f"{piece.strip('P').translate(SPANISH)}{uci[:2]}–{uci[2:]}" for uci, piece in own]

    def ending(self, state: str) -> Literal["", "mate", "stalemate"]:
        fen = Fen.of(state)
        return "" if len(fen.board().generate_legal_moves()) else "mate" if fen.board().is_check() else "stalemate"

    def table(self, piece: str) -> list[list[int]]:
        squares: list[list[int]] = tables()["squares"]["K_ending" if piece == "K" and self.is_ending else piece]
        return squares

    def terms(self, state: str, is_white: bool, is_mirrored: bool = True) -> list[Term]:
        return sorted(
            self._terms(state, is_white, is_mirrored), key=lambda term: (PIECES.index(term.piece), term.square)
        )

    def _terms(self, state: str, is_white: bool, is_mirrored: bool) -> Iterator[Term]:
        for square, each in Fen.of(state).pieces.items():
            if each.isupper() == is_white:
                piece, row = each.upper(), square[1] if is_white or not is_mirrored else str(9 - int(square[1]))
                bonus = self.table(piece)[RANKS.index(row)][FILES.index(square[0])] * (self.evaluation == "squares")
                yield Term(piece, square, tables()["values"].get(piece, 0), row, bonus)

    def balance(self, state: str, is_mirrored: bool = True) -> tuple[int, int]:
        """MAX's material less MIN's, and the same for their squares."""
        own, other = (
            list(self._terms(state, side, is_mirrored)) for side in (self.fen.is_white, not self.fen.is_white)
        )
        material = sum(term.material for term in own) - sum(term.material for term in other)
        return material, sum(term.bonus for term in own) - sum(term.bonus for term in other)

    def value(self, state: str, player: Player) -> float:
        if state not in self._values:
            self._values[state] = self._value(state)
        return self._values[state]

    def _value(self, state: str) -> float:
        if ending := self.ending(state):
            return 0 if ending == "stalemate" else -INFINITY if Fen.of(state).turn == self.fen.turn else INFINITY
        worth = _worth_to_white(self.evaluation, self.is_ending)
        return sum(map(worth.__getitem__, Fen.of(state).pieces.items())) * (1 if self.fen.is_white else -1)


@cache
def _worth_to_white(evaluation: Evaluation, is_ending: bool) -> dict[tuple[str, str], int]:
    """Of each piece on each square, since a value is the sum of its pieces'."""
    game = Chess(EXAMPLE, False, evaluation, is_ending)
    placed = product(SQUARES, PIECES + PIECES.lower())
    return {(square, piece): sum(game.balance(f"{placement_of({square: piece})} w")) for square, piece in placed}


def _candidate(fen: Fen, typed: str) -> str:
    if not (match := CANDIDATE.fullmatch(typed)):
        raise InputError(f"'{typed:.20}' is not a candidate move; give its origin and target, such as f3-e5")
    if match[1] not in fen.pieces:
        raise InputError(f"the candidate '{typed}' starts on an empty square")
    return match[1] + match[2]
