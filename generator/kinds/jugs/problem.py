"""The kind `jugs`: measuring an amount with two water jugs."""

from collections.abc import Iterator
from functools import cache, cached_property
from itertools import permutations, product

from generator.figures.shapes import Shape
from generator.files.built_in import TEMPLATES
from generator.kinds.jugs.drawing import jugs
from generator.kinds.jugs.options import JugsOptions
from generator.kinds.jugs.space import Jugs
from generator.kinds.jugs.views import JugsView
from generator.kinds.shared.puzzles.problem import PuzzleProblem
from generator.model.fields import Steps
from generator.search.trace import SearchTrace

LARGEST_JUG = 20


class JugsProblem(PuzzleProblem):
    templates, rank = TEMPLATES / "kinds/jugs", 160
    usual_algorithm = "bfs"
    summary, options_model, rules = "Measuring an amount with two water jugs", JugsOptions, Jugs
    names_states = True
    letters = ("+A", "+B", "-A", "-B", "AB", "BA")

    @classmethod
    @cache
    def positions(cls) -> list[str]:
        """Either jug may be the larger."""
        sizes = permutations(range(2, LARGEST_JUG + 1), 2)
        return [f"{a},{b}:{target}" for a, b in sizes for target in range(1, max(a, b)) if target != min(a, b)]

    def predictable_fields(self) -> list[str]:
        """Depth-first search pours round and round, with the same actions whatever the jugs hold."""
        return [] if self.options.position else [*super().predictable_fields(), "dfs.path"]

    def expanded_field(self, trace: SearchTrace) -> Steps:
        a, b = self.space.capacities
        states = [f"{x},{y}" for x, y in product(range(a + 1), range(b + 1)) if x in (0, a) or y in (0, b)]
        goal = trace.goal.state if trace.goal else ""
        return Steps("expanded", tuple(trace.expanded), states, given=1, closing=goal, weight=3)

    def state_name(self, state: str) -> str:
        return JugsView.state_name(state)

    def ref(self, state: str) -> str:
        return self.state_name(state)

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return jugs(self.space.capacities, state, is_large)

    @cached_property
    def space(self) -> Jugs:
        return Jugs(self.instance.position)

    @cached_property
    def view(self) -> JugsView:
        (a, b), example = self.space.capacities, self.space.successors(self.space.start)[0].state
        return JugsView(**vars(self.puzzle_view()), a=a, b=b, target=self.space.target, a_filled=example)
