"""What the templates of the kind `chess` may read. Moves are written with Spanish letters until `move_name`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.games.game import Player
from generator.kinds.chess.rules import Moves, Term
from generator.kinds.shared.adversarial.views import Picture
from generator.kinds.shared.boards.views import Boards, MoveName, PositionView


class Side(NamedTuple):
    """What one player's pieces add up to."""

    player: Player
    is_white: bool
    terms: Sequence[Term]

    @property
    def material(self) -> int:
        return sum(term.material for term in self.terms)

    @property
    def squares(self) -> int:
        return sum(term.bonus for term in self.terms)


class Castling(NamedTuple):
    is_white: bool
    kingside: bool
    queenside: bool


@dataclass(frozen=True)
class ChessView(PositionView):
    """MAX `is_white` or not.

    `castling` has both sides' rights, or is empty if nobody has any; `passant` is a square, or empty. `moves` says
    which are searched; if they are listed, `candidates` has White's under True and Black's under False.
    `piece_values` and `square_tables` are of the pieces that the student can meet. For any state, `ending` is mate,
    stalemate or empty, and `sides` has MAX's and MIN's terms.
    """

    is_white: bool
    castling: Sequence[Castling]
    passant: str
    moves: Moves
    candidates: Mapping[bool, Sequence[str]]
    may_promote: bool
    has_tables: bool
    piece_values: Mapping[str, int]
    square_tables: Picture
    ending: Callable[[str], str]
    sides: Callable[[str], Sequence[Side]]


@dataclass(frozen=True)
class EvaluateView:
    """MAX's and MIN's `sides`, and the differences between them in `material` and in `squares`."""

    has_tables: bool
    sides: Sequence[Side]
    material: int
    squares: int


class MoveRow(NamedTuple):
    """A move's value at depth 1 and at depth 2. `reply` is the best one, or empty if there is none."""

    move: str
    near: float
    reply: str
    far: float


@dataclass(frozen=True)
class HorizonView:
    """Of the `rows`, depth 1 chooses `capture` and depth 2 `best`. Two states follow the capture and its reply."""

    rows: Sequence[MoveRow]
    capture: MoveRow
    best: MoveRow
    after_capture: str
    after_reply: str
    boards: Boards
    move_name: MoveName
