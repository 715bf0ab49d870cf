"""Chess positions in FEN, and why one that a person types may be illegal."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from rust_chess import Board

from generator.errors import InputError

FILES, RANKS = "abcdefgh", "87654321"
SQUARES = [file + rank for rank in RANKS for file in FILES]
EXAMPLE = "4k3/8/3p4/4n3/8/5N2/8/4K3 w - - 0 1"
FIELDS = re.compile(r"([KQRBNPkqrbnp1-8/]+) ([wb])(?: (-|K?Q?k?q?)(?: (-|[a-h][36])(?: (\d{1,4})(?: (\d{1,4}))?)?)?)?")
CASTLING = {"K": ("e1", "h1"), "Q": ("e1", "a1"), "k": ("e8", "h8"), "q": ("e8", "a8")}
EMPTY_SQUARES = {ord(str(run)): "." * run for run in range(1, 9)}
FIRST_SET = {"Q": 1, "R": 2, "B": 2, "N": 2}
SIDES = {True: "White", False: "Black"}


class Fen(NamedTuple):
    placement: str
    turn: str
    castling: str = "-"
    passant: str = "-"
    clock: str = "0"
    move: str = "1"

    def __str__(self) -> str:
        return " ".join(self)

    @classmethod
    def of(cls, text: str) -> "Fen":
        return cls(*text.split())

    @property
    def is_white(self) -> bool:
        return self.turn == "w"

    @property
    def pieces(self) -> Mapping[str, str]:
        """By square; White's are capitals."""
        return _pieces(self.placement)

    def board(self) -> Board:
        """A new one each time, since a board lists its moves only once."""
        return Board(" ".join((*self[:4], "0", "1")))


def _cells(placement: str) -> str:
    return placement.translate(EMPTY_SQUARES)


@lru_cache(maxsize=1 << 12)
def _pieces(placement: str) -> dict[str, str]:
    return {
        square: each for square, each in zip(SQUARES, _cells(placement).replace("/", ""), strict=True) if each != "."
    }


def placement_of(pieces: Mapping[str, str]) -> str:
    cells = "".join([pieces.get(square, ".") for square in SQUARES])
    placement = "/".join([cells[start : start + 8] for start in range(0, 64, 8)])
    for run in range(8, 0, -1):
        placement = placement.replace("." * run, str(run))
    return placement


def with_usable_passant(fen: Fen) -> Fen:
    """The square is kept only if a pawn can take on it, so that equal positions read the same."""
    if fen.passant == "-":
        return fen
    moves = (move.get_uci() for move in fen.board().generate_legal_moves() if move)
    return (
        fen
        if any(uci[2:] == fen.passant and fen.pieces[uci[:2]] in "Pp" for uci in moves)
        else fen._replace(passant="-")
    )


def typed_fen(typed: str) -> Fen:
    """The fields after the turn may be left out."""
    match = FIELDS.fullmatch(" ".join(typed.replace("_", " ").replace("–", "-").split()))
    if not match or [len(rank) for rank in _cells(match[1]).split("/")] != [8] * 8:
        raise InputError(
            f"'{typed:.90}' is not a FEN, with 8 ranks of 8 squares and w or b; write one such as {EXAMPLE}"
        )
    fen = Fen(*filter(None, match.groups()))
    if reason := next(illegalities(fen), None):
        raise InputError(f"'{typed}' is illegal: {reason}")
    return with_usable_passant(fen._replace(placement=placement_of(fen.pieces)))


def illegalities(fen: Fen) -> Iterator[str]:
    """Only the first is sure to make sense."""
    yield from _wrong_material(fen.pieces)
    for right in fen.castling.strip("-"):
        king, rook = CASTLING[right]
        if [fen.pieces.get(king), fen.pieces.get(rook)] != list("KR" if right.isupper() else "kr"):
            yield f"castling '{right}' needs the king on {king} and a rook on {rook}"
    if fen.passant != "-":
        ranks, pawn = ("567", "p") if fen.is_white else ("432", "P")
        if fen.passant[1] != ranks[1] or [fen.pieces.get(fen.passant[0] + each) for each in ranks] != [
            pawn,
            None,
            None,
        ]:
            yield f"no pawn has just passed over {fen.passant}"
    try:
        if fen.board().get_checkers_bitboard().popcnt() > 2:
            yield "no move gives check with three pieces"
    except ValueError:
        yield f"{SIDES[not fen.is_white]} is in check, or the kings touch, and it is {SIDES[fen.is_white]}'s turn"


def _wrong_material(pieces: Mapping[str, str]) -> Iterator[str]:
    for is_white, side in SIDES.items():
        counts = Counter(piece.upper() for piece in pieces.values() if piece.isupper() == is_white)
        if counts["K"] != 1:
            yield f"{side} has {counts['K']} kings"
        if counts["P"] + sum(max(0, counts[piece] - first) for piece, first in FIRST_SET.items()) > 8:
            yield f"{side} has more pawns and promoted pieces than the 8 pawns that it starts with"
    yield from (
        f"a pawn cannot stand on {square}" for square, each in pieces.items() if each in "Pp" and square[1] in "18"
    )
