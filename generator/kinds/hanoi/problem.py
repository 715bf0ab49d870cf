"""The kind `hanoi`: the towers of Hanoi."""

from collections.abc import Iterator
from functools import cache, cached_property
from itertools import permutations, product

from generator.figures.shapes import Shape
from generator.files.built_in import TEMPLATES
from generator.kinds.hanoi.drawing import towers
from generator.kinds.hanoi.options import HanoiOptions
from generator.kinds.hanoi.space import Hanoi
from generator.kinds.hanoi.views import DiscEstimate, HanoiView
from generator.kinds.shared.puzzles.problem import PuzzleProblem


class HanoiProblem(PuzzleProblem):
    templates, rank = TEMPLATES / "kinds/hanoi", 170
    summary, options_model, rules = "The towers of Hanoi, from a half-played position", HanoiOptions, Hanoi

    @classmethod
    @cache
    def positions(cls) -> list[str]:
        """The largest disc has to move; otherwise it would only disguise a smaller instance."""
        layouts = (["".join(pegs) for pegs in product("ABC", repeat=discs)] for discs in (3, 4))
        pairs = [(start, goal) for each in layouts for start, goal in product(each, each) if start[-1] != goal[-1]]
        for source, target, spare in permutations("ABC"):  # five discs make a short search only if most are aside
            aside = ["".join(pegs) for pegs in product("ABC", repeat=4) if pegs.count(spare) >= 3]
            pairs += [(start + source, goal + target) for start, goal in product(aside, aside)]
        return [f"{start}:{goal}" for start, goal in pairs]

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return towers(state, is_large)

    @cached_property
    def space(self) -> Hanoi:
        return Hanoi(self.instance.position)

    def estimate(self, state: str) -> DiscEstimate:
        return DiscEstimate(self.space.peg, self.space.h(state))

    @cached_property
    def view(self) -> HanoiView:
        return HanoiView(**vars(self.puzzle_view()), goal=self.space.goal, peg=self.space.peg)
