"""The 8-puzzle: states, actions and goal."""

import re
from collections.abc import Iterator
from itertools import combinations

from generator.kinds.shared.puzzles.space import Puzzle
from generator.search.space import Arc


class EightPuzzle(Puzzle):
    """0 is the gap, and actions say where it goes. The position may add a goal of its own."""

    example = "123/406/758, or 283/164/705:123/804/765 with its goal"
    pattern = r"[0-8]{3}(/[0-8]{3}){2}(:[0-8]{3}(/[0-8]{3}){2})?"
    goal = "123/456/780"
    SLIDES = (("up", -4), ("down", 4), ("left", -1), ("right", 1))
    actions = tuple(action for action, _ in SLIDES)

    def __init__(self, position: str, is_manhattan: bool = True) -> None:
        super().__init__(position)
        self.start, _, goal = position.partition(":")
        self.goal, self.is_manhattan = goal or self.goal, is_manhattan

    def is_goal(self, state: str) -> bool:
        return state == self.goal

    def successors(self, state: str) -> list[Arc]:
        gap = state.index("0")
        tiles = [(action, state[gap + step]) for action, step in self.SLIDES if 0 <= gap + step < len(state)]
        return [Arc(state.translate({48: tile, ord(tile): "0"}), 1, action) for action, tile in tiles if tile != "/"]

    def distances(self, state: str) -> dict[str, int]:
        """For each misplaced tile, how many rows and columns it is from its place."""
        places = {tile: (divmod(state.index(tile), 4), divmod(self.goal.index(tile), 4)) for tile in "12345678"}
        return {tile: abs(a[0] - b[0]) + abs(a[1] - b[1]) for tile, (a, b) in places.items() if a != b}

    def h(self, state: str) -> float:
        return sum(self.distances(state).values()) if self.is_manhattan else len(self.distances(state))

    def impossibilities(self) -> Iterator[str]:
        if not sorted(self.start) == sorted(self.goal) == sorted(EightPuzzle.goal):
            yield "it must have each of 0 to 8 once"
        if sum(self.goal.index(a) > self.goal.index(b) for a, b in combinations(re.sub("[/0]", "", self.start), 2)) % 2:
            yield f"it has an odd number of inversions, so no slides lead to {self.goal}; swap two tiles"
