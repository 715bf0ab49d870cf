"""Random positions that a game could reach: sheltered kings, level material, and a fight in the middle."""

from collections.abc import Iterator
from contextlib import suppress

from generator.kinds.chess.fen import FILES, Fen, placement_of
from generator.kinds.chess.rules import after, is_capture, legal_captures, legal_moves
from generator.model.abilities import attempts
from generator.model.stream import Stream

# A sheet has room for four tables: these two, the pawn's and the king's.
OFFICERS = ("NB", "NB", "NR", "BR", "NQ", "BQ", "RQ")
ARENA = 4
CANDIDATES = 3


def random_positions(is_listed: bool, stream: Stream) -> Iterator[str]:
    """Nobody is in check, and the side to move has a capture, or three if it may make no other move."""
    for _ in attempts("a position with enough captures (moves)", 200_000):
        fen = Fen(placement_of(_pieces(stream)), stream.choice("wb"))
        with suppress(ValueError):
            captures = [] if fen.board().is_check() else legal_captures(fen)
            if not is_listed and CANDIDATES <= len(captures) <= CANDIDATES + 1:
                yield str(fen)
            elif is_listed and captures and len(legal := legal_moves(fen)) >= CANDIDATES:
                yield f"{fen}; {' '.join(_candidates(fen, legal, captures, stream))}"


def _pieces(stream: Stream) -> dict[str, str]:
    left, officers, pieces = stream.between(1, 7 - ARENA), stream.choice(OFFICERS), dict[str, str]()
    arena = FILES[left : left + ARENA]

    def put(piece: str, is_white: bool, files: str, ranks: str) -> None:
        squares = (file + (rank if is_white else str(9 - int(rank))) for file in files for rank in ranks)
        if free := [square for square in squares if square not in pieces]:
            pieces[stream.choice(free)] = piece if is_white else piece.lower()

    for is_white in (True, False):
        put("K", is_white, "bcfgh", "112")
        for file in stream.shuffled(arena)[: stream.between(2, 3)]:
            put("P", is_white, file, "33445")
    for is_white in (True, False):
        for piece in officers:
            put(piece, is_white, arena, "3445" if piece in "NB" else "12345")
    return pieces


def _candidates(fen: Fen, legal: list[str], captures: list[str], stream: Stream) -> list[str]:
    """A capture or two and other moves; for the other side, a capture in reply to each where there is one."""
    own = list(dict.fromkeys([*stream.shuffled(captures)[:2], *stream.shuffled(legal)]))[:CANDIDATES]
    replies: list[str] = []
    for uci in own:
        reached = after(fen, uci)
        moves = [each for each in stream.shuffled(legal_moves(reached)) if each not in replies]
        replies += sorted(moves, key=lambda each: (each[2:4] != uci[2:4], not is_capture(reached, each)))[:1]
    quiet = [each for each in stream.shuffled(legal_moves(after(fen, own[0]))) if each not in replies]
    return [*stream.shuffled(own), *stream.shuffled([*replies, *quiet[:1]])]
