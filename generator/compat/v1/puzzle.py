"""The 8-puzzle of edition 1 always had the same goal."""

from functools import cache

from generator.compat.v1.searches import PuzzleV1
from generator.kinds.puzzle.problem import EightPuzzleProblem
from generator.kinds.puzzle.space import EightPuzzle
from generator.model.stream import Stream

FARTHEST = 10


class EightPuzzleV1(PuzzleV1, EightPuzzleProblem):
    @classmethod
    @cache
    def positions(cls) -> list[str]:
        puzzle, distances = EightPuzzle(EightPuzzle.goal), {EightPuzzle.goal: 0}
        for distance in range(FARTHEST):
            for state in [state for state in distances if distances[state] == distance]:
                distances = {arc.state: distance + 1 for arc in puzzle.successors(state)} | distances
        return sorted(state for state, distance in distances.items() if distance >= 2)

    @classmethod
    def random_position(cls, stream: Stream) -> str:
        return stream.choice(cls.positions())


KIND = EightPuzzleV1
