"""All that the templates of the kind `jugs` may read."""

from dataclasses import dataclass

from generator.kinds.shared.puzzles.views import PuzzleView


@dataclass(frozen=True)
class JugsView(PuzzleView):
    """`a` and `b` are the capacities and `target` the amount wanted, in litres. `a_filled` is a state to show."""

    a: int
    b: int
    target: int
    a_filled: str

    @staticmethod
    def state_name(state: str) -> str:
        return f"({state})".replace(",", ",\xa0")
