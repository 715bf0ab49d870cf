"""Mancala with four pits a side and no extra turns."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.games.board import BoardGame, Move
from generator.games.game import MAX, Player, Window

PITS, SEEDS, ENOUGH, WIN = 4, 20, 10, 999


class Side(NamedTuple):
    """`pits` are in the order of sowing, which ends at the store."""

    pits: list[int]
    store: int


def sides(state: str) -> tuple[Side, Side]:
    """MAX's and MIN's."""
    left, *pits, right = map(int, re.split("[/,]", state))
    return Side(pits[:PITS][::-1], left), Side(pits[PITS:], right)


def written(top: Side, bottom: Side) -> str:
    return f"{top.store}/{','.join(map(str, top.pits[::-1]))}/{','.join(map(str, bottom.pits))}/{bottom.store}"


def is_over(own: Side, rival: Side) -> bool:
    return max(own.store, rival.store) >= ENOUGH or not any(own.pits) or not any(rival.pits)


def sown(own: Side, rival: Side, pit: int) -> tuple[Side, Side]:
    ring = [*own.pits, own.store, *rival.pits]
    seeds, ring[pit] = ring[pit], 0
    for step in range(1, seeds + 1):
        ring[(pit + step) % len(ring)] += 1
    last = (pit + seeds) % len(ring)
    if last < PITS and ring[last] == 1:
        opposite = 2 * PITS - last
        ring[PITS] += ring[last] + ring[opposite]
        ring[last] = ring[opposite] = 0
    own, rival = Side(ring[:PITS], ring[PITS]), Side(ring[PITS + 1 :], rival.store)
    if own.store < ENOUGH and is_over(own, rival):
        return _swept(own), _swept(rival)
    return own, rival


def _swept(side: Side) -> Side:
    return Side([0] * PITS, side.store + sum(side.pits))


class Mancala(BoardGame):
    example, pattern = "1/1,8,0,1/1,0,5,2/1", r"\d\d?(/\d\d?(,\d\d?){3}){2}/\d\d?"
    window = Window(-WIN, WIN)

    def __init__(self, start: str) -> None:
        super().__init__(written(*sides(start)))

    def stores(self, state: str) -> tuple[int, int]:
        top, bottom = sides(state)
        return top.store, bottom.store

    def moves(self, state: str, player: Player) -> list[Move]:
        """Pits are numbered from the left on both sides."""
        top, bottom = sides(state)
        if is_over(top, bottom):
            return []
        if player == MAX:
            return [Move(str(PITS - pit), written(*sown(top, bottom, pit))) for pit in range(PITS) if top.pits[pit]]
        return [Move(str(pit + 1), written(*sown(bottom, top, pit)[::-1])) for pit in range(PITS) if bottom.pits[pit]]

    def value(self, state: str, player: Player) -> float:
        top, bottom = sides(state)
        lead = top.store - bottom.store
        return WIN * ((lead > 0) - (lead < 0)) if is_over(top, bottom) else lead

    def impossibilities(self) -> Iterator[str]:
        if (seeds := sum(side.store + sum(side.pits) for side in sides(self.start))) != SEEDS:
            yield f"it has {seeds} seeds, and the game is played with {SEEDS}"
