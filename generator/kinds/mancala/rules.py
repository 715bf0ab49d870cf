"""Mancala with four pits a side and no extra turns."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.games.board import BoardGame, Move
from generator.games.game import MAX, Player, Window

PITS, SEEDS, ENOUGH, WIN = 4, 20, 10, 999
RING = 2 * PITS + 1
# By who moves: the labels of the pits in the order of sowing, and where each number from `sown` is written.
LABELS = {"MAX": "4321", "MIN": "1234"}
NOTATIONS = {"MAX": "{4}/{3},{2},{1},{0}/{5},{6},{7},{8}/{9}", "MIN": "{9}/{8},{7},{6},{5}/{0},{1},{2},{3}/{4}"}


class Side(NamedTuple):
    """`pits` are in the order of sowing, which ends at the store."""

    pits: list[int]
    store: int


@lru_cache(maxsize=1 << 12)
def sides(state: str) -> tuple[Side, Side]:
    """MAX's and MIN's."""
    left, *pits, right = map(int, state.replace("/", ",").split(","))
    return Side(pits[:PITS][::-1], left), Side(pits[PITS:], right)


def written(top: Side, bottom: Side) -> str:
    return NOTATIONS[MAX].format(*top.pits, top.store, *bottom.pits, bottom.store)


def is_over(mover: Side, rival: Side) -> bool:
    return max(mover.store, rival.store) >= ENOUGH or not any(mover.pits) or not any(rival.pits)


def sown(mover: Side, rival: Side, pit: int) -> list[int]:
    """The mover's pits and store, and then the rival's, each in the order of sowing."""
    ring = [*mover.pits, mover.store, *rival.pits]
    seeds, ring[pit] = ring[pit], 0
    for step in range(pit + 1, pit + seeds + 1):
        ring[step % RING] += 1
    last = (pit + seeds) % RING
    if last < PITS and ring[last] == 1:
        opposite = 2 * PITS - last
        ring[PITS] += ring[last] + ring[opposite]
        ring[last] = ring[opposite] = 0
    left, left_to_rival = sum(ring[:PITS]), sum(ring[PITS + 1 :])
    if ring[PITS] < ENOUGH and not (left and left_to_rival):
        return [*[0] * PITS, ring[PITS] + left, *[0] * PITS, rival.store + left_to_rival]
    return [*ring, rival.store]


@lru_cache(maxsize=1 << 12)
def _moves(state: str, player: Player) -> list[Move]:
    """Pits are numbered from the left on both sides."""
    top, bottom = sides(state)
    if is_over(top, bottom):
        return []
    mover, rival = (top, bottom) if player == MAX else (bottom, top)
    labels, notation = LABELS[player], NOTATIONS[player]
    return [Move(labels[pit], notation.format(*sown(mover, rival, pit))) for pit in range(PITS) if mover.pits[pit]]


class Mancala(BoardGame):
    example, pattern = "1/1,8,0,1/1,0,5,2/1", r"\d\d?(/\d\d?(,\d\d?){3}){2}/\d\d?"
    window = Window(-WIN, WIN)

    def __init__(self, start: str) -> None:
        super().__init__(written(*sides(start)))

    def moves(self, state: str, player: Player) -> list[Move]:
        return _moves(state, player)

    def value(self, state: str, player: Player) -> float:
        top, bottom = sides(state)
        lead = top.store - bottom.store
        return WIN * ((lead > 0) - (lead < 0)) if is_over(top, bottom) else lead

    def impossibilities(self) -> Iterator[str]:
        if (seeds := sum(side.store + sum(side.pits) for side in sides(self.start))) != SEEDS:
            yield f"it has {seeds} seeds, and the game is played with {SEEDS}"
