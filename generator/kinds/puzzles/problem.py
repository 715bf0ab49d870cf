"""The kinds `puzzle`, `jugs` and `hanoi`: small state spaces whose states are drawn in the search tree."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import product
from pathlib import Path
from typing import Annotated, ClassVar, Literal

from pydantic import Field, field_validator

from generator.figures import boards
from generator.figures.nodes import Faces, board_faces
from generator.figures.shapes import Figure, Shape, Words
from generator.kinds.searches.fairness import ExpansionCounts, expansions, is_near, most_typical
from generator.kinds.searches.options import SearchOptions
from generator.kinds.searches.problem import SearchProblem
from generator.model.fields import Route, Steps
from generator.model.instance import Position
from generator.model.options import Choices, Presets
from generator.model.positions import check_position, own_position
from generator.model.problem import impossible
from generator.search.algorithms import SOLVERS, Algorithm
from generator.search.puzzles import EightPuzzle, Hanoi, Jugs, Puzzle
from generator.search.trace import SearchNode, SearchTrace

MOST_EXPANSIONS = 22
SCRAMBLE = 10


class PuzzleOptions(SearchOptions):
    expansions: Annotated[int, Field(ge=3, le=20)] = Field(description="wanted of the first algorithm")
    order: Literal["given", "reverse"] = Field("given", description="order of actions")
    ties: Literal["older", "newer"] = Field("older", description="which open node goes first at equal value")
    position: str | None = Field(None, description="your own, the same for everyone")
    parts: Choices[Literal["search"]] = ["search"]  # noqa: RUF012


class PuzzleProblem(SearchProblem[PuzzleOptions, Position]):
    instance_model, names_states = Position, False
    rules: ClassVar[type[Puzzle]]

    @classmethod
    @abstractmethod
    def positions(cls) -> Sequence[str]: ...

    @abstractmethod
    def paint(self, state: str, is_large: bool) -> Iterator[Shape]: ...

    @classmethod
    def own_instance(cls, options: PuzzleOptions, folder: Path) -> tuple[PuzzleOptions, Position] | None:
        if options.position is None:
            return None
        instance = own_position(cls.rules, options.kind, options.position)
        cls(options, instance).warn_if_endless()
        return options, instance

    @classmethod
    def candidates(cls, options: PuzzleOptions) -> Sequence[Position]:
        return _equally_hard(cls, options.model_dump_json())

    def check(self) -> None:
        check_position(self.rules, self.instance.position)

    def path_field(self, trace: SearchTrace) -> Route:
        actions = tuple(node.action for node in trace.goal.line[1:]) if trace.goal else ()
        return Route("path", actions, self.rules.actions, "action", weight=2)

    def expanded_field(self, trace: SearchTrace) -> Steps:
        """The statement names no state, so each node but the root is known by the action that leads to it."""
        nodes = (node for iteration in trace.iterations for node in iteration.selected if node.fate == "expanded")
        return Steps(
            "expanded", tuple(node.action for node in nodes if node.parent), self.rules.actions, "action", weight=3
        )

    def counts(self) -> ExpansionCounts | None:
        counts = {each: expansions(self.space, self.options, each, MOST_EXPANSIONS) for each in self.options.algorithms}
        found = {algorithm: count for algorithm, count in counts.items() if count}
        return found if len(found) == len(counts) else None

    @cached_property
    def space(self) -> Puzzle:
        return self.rules(self.instance.position)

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
def _equally_hard(kind: type[PuzzleProblem], settings: str) -> list[Position]:
    """The largest set of instances that take about the wanted number of expansions, and alike for each algorithm."""
    options = kind.options_model.model_validate_json(settings)
    assert isinstance(options, PuzzleOptions)
    counted = {p: counts for p in kind.positions() if (counts := kind(options, Position(position=p)).counts())}
    if not counted:
        raise impossible(Counter({f"every search ends within {MOST_EXPANSIONS} expansions (algorithms, search)": 1}))
    sample = list(counted.values())
    gaps = {tuple(counts.items()): abs(counts[options.algorithms[0]] - options.expansions) for counts in sample}
    usual = most_typical([dict(counts) for counts, gap in gaps.items() if gap == min(gaps.values())], sample)
    return [Position(position=position) for position, counts in counted.items() if is_near(counts, usual)]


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
        return EightPuzzle(self.instance.position, getattr(self.options, "heuristic", "") == "manhattan")

    def paint(self, state: str, is_large: bool) -> Iterator[Shape]:
        return boards.tiles(state, is_large)


class JugsOptions(PuzzleOptions):
    presets: ClassVar[Presets] = {
        "easy": {"algorithms": ["dfs"], "expansions": 5},
        "medium": {"algorithms": ["bfs"], "expansions": 8},
        "hard": {"algorithms": ["bfs"], "expansions": 12},
    }

    algorithms: Choices[Algorithm] = Field(description="one part each; none that needs a heuristic")

    @field_validator("algorithms")
    @classmethod
    def _without_heuristic(cls, algorithms: list[Algorithm]) -> list[Algorithm]:
        blind = [name for name, solver in SOLVERS.items() if solver.measure in ("depth", "g")]
        if wrong := [name for name in algorithms if name not in blind]:
            raise ValueError(f"'{wrong[0]}' needs a heuristic, and the jugs have none; use one of: {', '.join(blind)}")
        return algorithms


class JugsProblem(PuzzleProblem):
    summary, options_model, rules = "Measuring an amount with two water jugs", JugsOptions, Jugs
    names_states = True

    @classmethod
    def positions(cls) -> list[str]:
        sizes = [(a, b) for a in range(3, 14) for b in range(2, a)]
        return [f"{a},{b}:{target}" for a, b in sizes for target in range(1, a) if target != b]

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
