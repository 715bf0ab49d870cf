"""Two water jugs: states, actions and goal."""

import re

from generator.kinds.shared.puzzles.space import Puzzle
from generator.search.space import Arc


class Jugs(Puzzle):
    """The position has both capacities and the amount wanted in either jug. Both start empty."""

    example, pattern = "4,3:2", r"[1-9]\d?,[1-9]\d?:[1-9]\d?"
    actions = ("fill_a", "fill_b", "empty_a", "empty_b", "pour_a", "pour_b")
    start = "0,0"

    def __init__(self, position: str) -> None:
        super().__init__(position)
        *self.capacities, self.target = map(int, re.split("[,:]", position))

    def is_goal(self, state: str) -> bool:
        return str(self.target) in state.split(",")

    def successors(self, state: str) -> list[Arc]:
        (a, b), (most_a, most_b) = map(int, state.split(",")), self.capacities
        to_b, to_a = min(a, most_b - b), min(b, most_a - a)
        results = (most_a, b), (a, most_b), (0, b), (a, 0), (a - to_b, b + to_b), (a + to_a, b - to_a)
        return [
            Arc(f"{x},{y}", 1, action) for action, (x, y) in zip(self.actions, results, strict=True) if (x, y) != (a, b)
        ]
