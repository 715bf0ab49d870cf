"""The towers of edition 1 always ended on one peg."""

from functools import cache
from itertools import product

from generator.compat.v1.searches import PuzzleV1
from generator.kinds.hanoi.problem import HanoiProblem


class HanoiV1(PuzzleV1, HanoiProblem):
    @classmethod
    @cache
    def positions(cls) -> list[str]:
        layouts = ("".join(pegs) for discs in (3, 4) for pegs in product("ABC", repeat=discs))
        return [f"{start}:{goal}" for start in layouts for goal in "ABC"]


KIND = HanoiV1
