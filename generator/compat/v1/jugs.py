"""The jugs of edition 1 were smaller, and A was the larger."""

from functools import cache

from generator.compat.v1.searches import PuzzleV1
from generator.kinds.jugs.problem import JugsProblem


class JugsV1(PuzzleV1, JugsProblem):
    @classmethod
    @cache
    def positions(cls) -> list[str]:
        sizes = [(a, b) for a in range(3, 14) for b in range(2, a)]
        return [f"{a},{b}:{target}" for a, b in sizes for target in range(1, a) if target != b]


KIND = JugsV1
