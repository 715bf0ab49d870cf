"""A row of tokens: a move removes one whole run of the rival's."""

import re

from generator.games.board import BoardGame, Move
from generator.games.game import MAX, Player


class Tokens(BoardGame):
    example, pattern = "BABAABBA (at most 20 tokens)", r"[AB]{1,20}"

    def moves(self, state: str, player: Player) -> list[Move]:
        if "A" not in state or "B" not in state:
            return []
        runs = re.finditer("B+" if player == MAX else "A+", state)
        return [Move(str(number), state[: run.start()] + state[run.end() :]) for number, run in enumerate(runs, 1)]

    def value(self, state: str, player: Player) -> float:
        return state.count("A") - state.count("B")
