"""All that the templates of the kind `hanoi` may read."""

from dataclasses import dataclass

from generator.kinds.shared.puzzles.views import PuzzleView


@dataclass(frozen=True)
class HanoiView(PuzzleView):
    """`goal` is a state, and `peg` the one on which it has all the discs; empty if they are on several."""

    goal: str
    peg: str


@dataclass(frozen=True)
class DiscEstimate:
    """A state's `h`: how many discs are not where the goal has them. `peg` is as in HanoiView."""

    peg: str
    h: float
