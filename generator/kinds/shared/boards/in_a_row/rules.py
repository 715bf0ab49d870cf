"""Tic-tac-toe and connect four: place pieces on a grid until one side has enough in a line."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import ClassVar, Self

from generator.games.board import BoardGame, Move
from generator.games.game import INFINITY, MAX, Player

EMPTY = "."
OTHER = {"X": "O", "O": "X"}
Cells = tuple[int, ...]


@cache
def lines(columns: int, rows: int, length: int) -> list[Cells]:
    """Cells are indices into the state, in which a slash ends each row."""
    return [
        tuple((row + down * step) * (columns + 1) + column + right * step for step in range(length))
        for right, down in ((1, 0), (0, 1), (1, 1), (-1, 1))
        for row in range(rows - down * (length - 1))
        for column in range(columns)
        if 0 <= column + right * (length - 1) < columns
    ]


@cache
def _slices(columns: int, rows: int, length: int) -> list[slice]:
    return [slice(line[0], line[-1] + 1, line[1] - line[0]) for line in lines(columns, rows, length)]


@lru_cache(maxsize=1 << 14)
def contents(state: str, length: int) -> list[str]:
    """What stands on each line, in the order of `lines`."""
    return [state[line] for line in _slices(state.index("/"), state.count("/") + 1, length)]


class InARow(BoardGame):
    columns: ClassVar[int]
    rows: ClassVar[int]
    to_win: ClassVar[int]

    def __init__(self, start: str, piece: str) -> None:
        super().__init__(start)
        self.piece, self.rival_piece = piece, OTHER[piece]

    @classmethod
    def from_position(cls, position: str) -> Self:
        return cls(*position.split(":"))

    @classmethod
    def empty(cls, piece: str) -> Self:
        return cls("/".join([EMPTY * cls.columns] * cls.rows), piece)

    @property
    def position(self) -> str:
        return f"{self.start}:{self.piece}"

    @abstractmethod
    def playable(self, state: str) -> dict[int, str]:
        """The cells where a piece may go, in order, with each move's label."""

    @abstractmethod
    def scoring_lines(self, state: str, piece: str) -> list[Cells]:
        """The lines that the static value counts for a piece."""

    def cell_name(self, cell: int) -> str:
        row, column = divmod(cell, self.columns + 1)
        return f"{'abcde'[column]}{self.rows - row}"

    def lines_of(self, state: str, piece: str, length: int) -> list[Cells]:
        found, full = zip(lines(self.columns, self.rows, length), contents(state, length), strict=True), piece * length
        return [line for line, content in found if content == full]

    def winner(self, state: str) -> str | None:
        found = contents(state, self.to_win)
        return "X" if "X" * self.to_win in found else "O" if "O" * self.to_win in found else None

    def moves(self, state: str, player: Player) -> list[Move]:
        piece = self.piece if player == MAX else self.rival_piece
        cells = {} if self.winner(state) else self.playable(state)
        return [Move(label, f"{state[:cell]}{piece}{state[cell + 1 :]}") for cell, label in cells.items()]

    def value(self, state: str, player: Player) -> float:
        if winner := self.winner(state):
            return INFINITY if winner == self.piece else -INFINITY
        if EMPTY not in state:
            return 0
        return len(self.scoring_lines(state, self.piece)) - len(self.scoring_lines(state, self.rival_piece))

    def impossibilities(self) -> Iterator[str]:
        mine, rivals = self.start.count(self.piece), self.start.count(self.rival_piece)
        if rivals - mine not in (0, 1):
            yield f"with {mine} {self.piece} and {rivals} {self.rival_piece} on the board it is not {self.piece}'s turn"
