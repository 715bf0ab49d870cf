"""Columns of blocks: a move removes one of the player's blocks and all above it."""

from functools import lru_cache

from generator.games.board import BoardGame, Move
from generator.games.game import MAX, Player

BLOCKS = {"MAX": "A", "MIN": "B"}


@lru_cache(maxsize=1 << 14)
def _removals(state: str, mover: str) -> dict[tuple[int, int], str]:
    """By the column and height of each of the mover's blocks, what its removal leaves."""
    columns = state.split("/")
    return {
        (index, height): "/".join([*columns[:index], column[:height], *columns[index + 1 :]])
        for index, column in enumerate(columns)
        for height, block in enumerate(column)
        if block == mover
    }


class Hackenbush(BoardGame):
    example, pattern = "ABA/BBA (at most 8 columns of 8)", r"[AB]{0,8}(/[AB]{0,8}){0,7}"

    def block_name(self, column: int, height: int) -> str:
        """Blocks keep the numbers that they have in the starting position."""
        columns = self.start.split("/")
        block = columns[column][height]
        return f"{block}{''.join([*columns[:column], columns[column][: height + 1]]).count(block)}"

    def moves(self, state: str, player: Player) -> list[Move]:
        return [Move(self.block_name(*place), rest) for place, rest in _removals(state, BLOCKS[player]).items()]

    def successors(self, state: str, player: Player) -> list[str]:
        """Naming the blocks would take most of a search's time."""
        return list(_removals(state, BLOCKS[player]).values())

    def value(self, state: str, player: Player) -> float:
        """Who cannot move loses; an unfinished game, met only under a depth limit or when sorting, is 0."""
        if BLOCKS[player] in state:
            return 0
        return -1 if player == MAX else 1
