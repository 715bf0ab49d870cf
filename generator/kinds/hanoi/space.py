"""The towers of Hanoi: states, actions and goal."""

from collections.abc import Iterator
from itertools import permutations

from generator.kinds.shared.puzzles.space import Puzzle
from generator.search.space import Arc


class Hanoi(Puzzle):
    """A state has each disc's peg, smallest first; the position adds the goal, or the `peg` that all must reach."""

    example, pattern = "AAB:C, or AAB:CBC with each disc's goal (at most 6 discs)", r"[ABC]{1,6}:[ABC]{1,6}"
    actions = tuple(f"{source}→{target}" for source, target in permutations("ABC", 2))

    def __init__(self, position: str) -> None:
        super().__init__(position)
        self.start, goal = position.split(":")
        self.goal = goal * len(self.start) if len(goal) == 1 else goal
        self.peg = goal[0] if len({*goal}) == 1 else ""

    def is_goal(self, state: str) -> bool:
        return state == self.goal

    def successors(self, state: str) -> list[Arc]:
        return [
            Arc(state.replace(source, target, 1), 1, f"{source}→{target}")
            for source, target in permutations("ABC", 2)
            if source in state and target not in state[: state.index(source)]
        ]

    def h(self, state: str) -> float:
        return sum(peg != wanted for peg, wanted in zip(state, self.goal, strict=True))

    def impossibilities(self) -> Iterator[str]:
        if len(self.goal) != len(self.start):
            yield "the goal must be one peg, or one for each disc"
