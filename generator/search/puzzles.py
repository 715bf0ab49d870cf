"""The 8-puzzle, two water jugs and the towers of Hanoi. Every action costs 1."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import ClassVar, Self

from generator.errors import InputError
from generator.search.space import Arc


class Puzzle(ABC):
    example: ClassVar[str]
    pattern: ClassVar[str]
    actions: ClassVar[Sequence[str]]
    start: str

    def __init__(self, position: str) -> None:
        self.position = position

    @classmethod
    def checked(cls, typed: str) -> Self:
        position = "".join(typed.split()).upper()
        if not re.fullmatch(cls.pattern, position):
            raise InputError(f"'{typed:.60}' is not in this problem's notation; write one such as {cls.example}")
        if reason := next((puzzle := cls(position)).impossibilities(), None):
            raise InputError(f"'{typed}' is impossible: {reason}")
        return puzzle

    def impossibilities(self) -> Iterator[str]:
        return iter(())

    @abstractmethod
    def is_goal(self, state: str) -> bool: ...

    @abstractmethod
    def successors(self, state: str) -> list[Arc]: ...

    def h(self, state: str) -> float:
        return 0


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
