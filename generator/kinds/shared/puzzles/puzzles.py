"""The kinds `puzzle`, `jugs` and `hanoi`: each one's drawing and source of positions."""

from collections.abc import Iterator
from functools import cache, cached_property
from itertools import permutations, product

from generator.figures import boards
from generator.figures.shapes import Shape
from generator.files.built_in import TEMPLATES
from generator.kinds.shared.puzzles.options import EightPuzzleOptions, HanoiOptions, JugsOptions
from generator.kinds.shared.puzzles.problem import PuzzleProblem
from generator.model.fields import Steps
from generator.model.stream import Stream
from generator.search.puzzles import EightPuzzle, Hanoi, Jugs, Puzzle
from generator.search.trace import SearchTrace

SCRAMBLE = 10
LARGEST_JUG = 20


class EightPuzzleProblem(PuzzleProblem):
    templates, rank = TEMPLATES / "kinds/puzzle", 150
    summary, options_model, rules = "The 8-puzzle, a few slides from its goal", EightPuzzleOptions, EightPuzzle
    has_sharp_heuristic = True

    @classmethod
    @cache
    def first_positions(cls) -> list[str]:
        puzzle, distances = EightPuzzle(EightPuzzle.goal), {EightPuzzle.goal: 0}
        for distance in range(SCRAMBLE):
            for state in [state for state in distances if distances[state] == distance]:
                distances = {arc.state: distance + 1 for arc in puzzle.successors(state)} | distances
        return sorted(state for state, distance in distances.items() if distance >= 2)

    @classmethod
    def random_position(cls, stream: Stream) -> str:
        """Any goal, and a start some slides away, none of which undoes another."""
        goal = "{}{}{}/{}{}{}/{}{}{}".format(*stream.shuffled(range(9)))
        puzzle, line = EightPuzzle(goal), [goal]
        for _ in range(stream.between(2, SCRAMBLE)):
            line.append(stream.choice([arc.state for arc in puzzle.successors(line[-1]) if arc.state not in line]))
        return f"{line[-1]}:{goal}"

    @cached_property
    def space(self) -> Puzzle:
        return EightPuzzle(self.instance.position, getattr(self.options, "heuristic", "") == "manhattan")

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return boards.tiles(state, is_large)


class JugsProblem(PuzzleProblem):
    templates, rank = TEMPLATES / "kinds/jugs", 160
    usual_algorithm = "bfs"
    summary, options_model, rules = "Measuring an amount with two water jugs", JugsOptions, Jugs
    names_states = True

    @classmethod
    @cache
    def first_positions(cls) -> list[str]:
        sizes = [(a, b) for a in range(3, 14) for b in range(2, a)]
        return [f"{a},{b}:{target}" for a, b in sizes for target in range(1, a) if target != b]

    @classmethod
    @cache
    def positions(cls) -> list[str]:
        """Either jug may be the larger."""
        sizes = permutations(range(2, LARGEST_JUG + 1), 2)
        return [f"{a},{b}:{target}" for a, b in sizes for target in range(1, max(a, b)) if target != min(a, b)]

    def predictable_fields(self) -> list[str]:
        """Depth-first search pours round and round, with the same actions whatever the jugs hold."""
        return super().predictable_fields() + ["dfs.path"] * (not self.options.position)

    def expanded_field(self, trace: SearchTrace) -> Steps:
        a, b = Jugs(self.instance.position).capacities
        states = [f"{x},{y}" for x, y in product(range(a + 1), range(b + 1)) if x in (0, a) or y in (0, b)]
        return Steps("expanded", tuple(trace.expanded), states, given=1, weight=3)

    def state_name(self, state: str) -> str:
        return f"({state})".replace(",", ",\xa0")

    def ref(self, state: str) -> str:
        return self.state_name(state)

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return boards.jugs(Jugs(self.instance.position).capacities, state, is_large)


class HanoiProblem(PuzzleProblem):
    templates, rank = TEMPLATES / "kinds/hanoi", 170
    summary, options_model, rules = "The towers of Hanoi, from a half-played position", HanoiOptions, Hanoi

    @classmethod
    @cache
    def first_positions(cls) -> list[str]:
        return [
            f"{''.join(pegs)}:{goal}" for discs in (3, 4) for pegs in product("ABC", repeat=discs) for goal in "ABC"
        ]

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
        return boards.towers(state, is_large)
