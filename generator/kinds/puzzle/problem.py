"""The kind `puzzle`: the 8-puzzle."""

from collections.abc import Iterator
from functools import cached_property

from generator.figures.shapes import Shape
from generator.files.built_in import TEMPLATES
from generator.kinds.puzzle.drawing import tiles
from generator.kinds.puzzle.options import EightPuzzleOptions
from generator.kinds.puzzle.space import EightPuzzle
from generator.kinds.puzzle.views import EightPuzzleView, TileEstimate
from generator.kinds.shared.puzzles.problem import PuzzleProblem
from generator.model.stream import Stream

SCRAMBLE = 10


class EightPuzzleProblem(PuzzleProblem):
    templates, rank = TEMPLATES / "kinds/puzzle", 150
    summary, options_model, rules = "The 8-puzzle, a few slides from its goal", EightPuzzleOptions, EightPuzzle
    has_sharp_heuristic = True
    letters = ("N", "S", "W", "E")

    @classmethod
    def random_position(cls, stream: Stream) -> str:
        """Any goal, and a start some slides away, none of which undoes another."""
        goal = "{}{}{}/{}{}{}/{}{}{}".format(*stream.shuffled(range(9)))
        puzzle, line = EightPuzzle(goal), [goal]
        for _ in range(stream.between(2, SCRAMBLE)):
            line.append(stream.choice([arc.state for arc in puzzle.successors(line[-1]) if arc.state not in line]))
        return f"{line[-1]}:{goal}"

    @cached_property
    def space(self) -> EightPuzzle:
        return EightPuzzle(self.instance.position, getattr(self.options, "heuristic", "") == "manhattan")

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return tiles(state, is_large)

    def estimate(self, state: str) -> TileEstimate:
        return TileEstimate(self.space.is_manhattan, self.space.distances(state), self.space.h(state))

    @cached_property
    def view(self) -> EightPuzzleView:
        return EightPuzzleView(**vars(self.puzzle_view()), goal=self.space.goal, is_manhattan=self.space.is_manhattan)
