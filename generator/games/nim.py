"""One pile; take one to three counters; who takes the last one loses."""

from generator.games.board import BoardGame, Move
from generator.games.game import MAX, Player

MOST, WIN = 3, 1000


class Nim(BoardGame):
    example, pattern = "7 (at most 99)", r"\d\d?"

    def __init__(self, start: str) -> None:
        super().__init__(str(int(start)))

    def moves(self, state: str, player: Player) -> list[Move]:
        pile = int(state)
        return [Move(str(taken), str(pile - taken)) for taken in range(1, min(MOST, pile) + 1)]

    def value(self, state: str, player: Player) -> float:
        pile = int(state)
        for_mover = WIN if pile == 0 else -pile if pile % (MOST + 1) == 1 else pile
        return for_mover if player == MAX else -for_mover
