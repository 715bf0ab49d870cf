"""The kinds `puzzle`, `jugs` and `hanoi`: small state spaces whose states are drawn in the search tree."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import product
from pathlib import Path
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from generator.errors import InputError
from generator.figures import boards
from generator.figures.nodes import Faces, board_faces
from generator.figures.shapes import Figure, Shape, Words
from generator.files.data import Json
from generator.kinds.searches.problem import Counts, SearchOptions, SearchProblem, expansions, is_near, most_typical
from generator.model.options import Choices, Presets
from generator.model.problem import impossible
from generator.search.puzzles import EightPuzzle, Hanoi, Jugs, Puzzle
from generator.search.trace import SearchNode

MOST_EXPANSIONS = 22
SCRAMBLE = 10


class PuzzleOptions(SearchOptions):
    expansions: Annotated[int, Field(ge=3, le=20)] = Field(description="wanted of the first algorithm")
    order: Literal["given", "reverse"] = Field("given", description="order of actions")
    ties: Literal["older", "newer"] = Field("older", description="which open node goes first at equal value")
    position: str | None = Field(None, description="your own, the same for everyone")
    parts: Choices[Literal["search"]] = ["search"]  # noqa: RUF012


class PuzzleProblem(SearchProblem[PuzzleOptions]):
    rules: ClassVar[type[Puzzle]]

    @classmethod
    @abstractmethod
    def positions(cls) -> Sequence[str]: ...

    @abstractmethod
    def paint(self, state: str, is_large: bool) -> Iterator[Shape]: ...

    @classmethod
    def own_instance(cls, options: PuzzleOptions, folder: Path) -> tuple[PuzzleOptions, Json] | None:
        if options.position is None:
            return None
        try:
            instance = {"position": cls.rules.checked(options.position.removeprefix(f"{options.kind}:")).position}
        except InputError as error:
            raise error.at("position") from None
        cls(options, instance).warn_if_endless()
        return options, instance

    @classmethod
    def candidates(cls, options: PuzzleOptions) -> Sequence[Json]:
        return _equally_hard(cls, options.model_dump_json())

    def counts(self) -> Counts | None:
        counts = {each: expansions(self.space, self.options, each, MOST_EXPANSIONS) for each in self.options.algorithms}
        found = {algorithm: count for algorithm, count in counts.items() if count}
        return found if len(found) == len(counts) else None

    @cached_property
    def space(self) -> Puzzle:
        return self.rules(self.instance["position"])

    @cached_property
    def faces(self) -> Faces:
        return board_faces(self.paint)

    @cached_property
    def _names(self) -> dict[str, str]:
        states = dict.fromkeys(node.state for run in self.runs for node in run.trace.generated)
        return {state: f"E{number}" for number, state in enumerate(states)}

    def ref(self, state: str) -> str:
        return self._names[state]

    def captions(self, node: SearchNode) -> list[str]:
        return [self.ref(node.state)]

    def edge_label(self, words: Words, node: SearchNode) -> str:
        return words.get(f"action_{node.action}", node.action)

    def boards(self, *captioned: tuple[str, str]) -> list[Figure]:
        return boards.large(self.paint, captioned)


@lru_cache(maxsize=64)
def _equally_hard(kind: type[PuzzleProblem], settings: str) -> list[Json]:
    """The largest set of instances that take about the wanted number of expansions, and alike for each algorithm."""
    options = kind.options_model.model_validate_json(settings)
    assert isinstance(options, PuzzleOptions)
    counted = {p: counts for p in kind.positions() if (counts := kind(options, {"position": p}).counts())}
    if not counted:
        raise impossible(Counter({f"every search ends within {MOST_EXPANSIONS} expansions (algorithms, search)": 1}))
    sample = list(counted.values())
    gaps = {tuple(counts.items()): abs(counts[options.algorithms[0]] - options.expansions) for counts in sample}
    usual = most_typical([dict(counts) for counts, gap in gaps.items() if gap == min(gaps.values())], sample)
    return [{"position": position} for position, counts in counted.items() if is_near(counts, usual)]


class EightPuzzleOptions(PuzzleOptions):
    presets: ClassVar[Presets] = {
        "easy": {"algorithms": ["astar"], "expansions": 5},
        "medium": {"algorithms": ["astar"], "expansions": 7},
        "hard": {"algorithms": ["astar"], "expansions": 10},
    }

    heuristic: Literal["manhattan", "misplaced"] = Field("manhattan", description="distances, or tiles out of place")


class EightPuzzleProblem(PuzzleProblem):
    summary, options_model, rules = "The 8-puzzle, a few slides from its goal", EightPuzzleOptions, EightPuzzle

    @classmethod
    def positions(cls) -> list[str]:
        puzzle, distances = EightPuzzle(EightPuzzle.goal), {EightPuzzle.goal: 0}
        for distance in range(SCRAMBLE):
            for state in [state for state in distances if distances[state] == distance]:
                distances = {arc.state: distance + 1 for arc in puzzle.successors(state)} | distances
        return sorted(state for state, distance in distances.items() if distance >= 2)

    @cached_property
    def space(self) -> Puzzle:
        return EightPuzzle(self.instance["position"], getattr(self.options, "heuristic", "") == "manhattan")

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return boards.tiles(state, is_large)


class JugsOptions(PuzzleOptions):
    presets: ClassVar[Presets] = {
        "easy": {"algorithms": ["dfs"], "expansions": 5},
        "medium": {"algorithms": ["bfs"], "expansions": 8},
        "hard": {"algorithms": ["bfs"], "expansions": 12},
    }

    algorithms: Choices[Literal["bfs", "dfs", "iddfs", "ucs", "bnb"]] = Field(description="one part each")  # type: ignore[assignment]


class JugsProblem(PuzzleProblem):
    summary, options_model, rules = "Measuring an amount with two water jugs", JugsOptions, Jugs

    @classmethod
    def positions(cls) -> list[str]:
        sizes = [(a, b) for a in range(3, 14) for b in range(2, a)]
        return [f"{a},{b}:{target}" for a, b in sizes for target in range(1, a) if target != b]

    def ref(self, state: str) -> str:
        return f"({state})".replace(",", ",\xa0")

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return boards.jugs(Jugs(self.instance["position"]).capacities, state, is_large)


class HanoiOptions(PuzzleOptions):
    presets: ClassVar[Presets] = {
        "easy": {"algorithms": ["astar"], "expansions": 5},
        "medium": {"algorithms": ["astar"], "expansions": 11},
        "hard": {"algorithms": ["astar"], "expansions": 15},
    }


class HanoiProblem(PuzzleProblem):
    summary, options_model, rules = "The towers of Hanoi, from a half-played position", HanoiOptions, Hanoi

    @classmethod
    def positions(cls) -> list[str]:
        return [
            f"{''.join(pegs)}:{goal}" for discs in (3, 4) for pegs in product("ABC", repeat=discs) for goal in "ABC"
        ]

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return boards.towers(state, is_large)
