"""Exercises on a small state space whose states are drawn in the search tree."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache, partial
from html import unescape
from pathlib import Path
from typing import ClassVar

from generator.figures import boards
from generator.figures.nodes import Faces, board_faces
from generator.figures.shapes import Figure, Shape, Words
from generator.files.built_in import TEMPLATES
from generator.kinds.shared.puzzles.options import PuzzleOptions
from generator.kinds.shared.puzzles.prompts import PuzzlePrompts
from generator.kinds.shared.puzzles.space import Puzzle
from generator.kinds.shared.puzzles.views import PuzzleView
from generator.kinds.shared.searches.fairness import ExpansionCounts, expansions, is_near, most_typical
from generator.kinds.shared.searches.problem import SearchProblem
from generator.model.abilities import impossible
from generator.model.fields import Route, Steps
from generator.model.instance import Position
from generator.model.positions import check_position, custom_position
from generator.model.stream import Stream
from generator.search.trace import SearchNode, SearchTrace

MOST_EXPANSIONS = 22
PILOT = 400


class PuzzleProblem(SearchProblem[PuzzleOptions, Position]):
    templates = TEMPLATES / "kinds/shared/puzzles"
    instance_model, prompter, names_states = Position, PuzzlePrompts, False
    rules: ClassVar[type[Puzzle]]
    letters: ClassVar[Sequence[str]] = ()
    """What is written in cells for each action. The same must serve in every language."""
    has_sharp_heuristic: ClassVar[bool] = False
    least_common: ClassVar[int] = 8
    """How many of the pilot positions must have searches of a length for a class to be given it."""

    @classmethod
    def positions(cls) -> Sequence[str]:
        """All that are worth trying, for a puzzle with few."""
        return ()

    @classmethod
    def random_position(cls, stream: Stream) -> str:
        return stream.choice(cls.positions())

    @classmethod
    def pilot_positions(cls) -> Sequence[str]:
        """The fixed sample from which a class's searches take their length."""
        stream = Stream("pilot")
        return [cls.random_position(stream) for _ in range(PILOT)]

    @abstractmethod
    def paint(self, state: str, is_large: bool) -> Iterator[Shape]: ...

    @classmethod
    def read_instance(cls, options: PuzzleOptions, folder: Path) -> tuple[PuzzleOptions, Position] | None:
        if options.position is None:
            return None
        instance = custom_position(cls.rules, options.kind, options.position)
        cls(options, instance).warn_if_endless()
        return options, instance

    @classmethod
    def ignored_options(cls, options: PuzzleOptions) -> Iterator[tuple[str, str]]:
        yield from super().ignored_options(options)
        if options.position is not None:
            yield "expansions", "position fixes the search"
        if not options.is_informed:
            yield "heuristic", "none of the algorithms uses it"

    @classmethod
    def candidates(cls, options: PuzzleOptions) -> Sequence[Position]:
        return [Position(position=each) for each in cls.positions()]

    @classmethod
    def draw(cls, options: PuzzleOptions, stream: Stream) -> Position:
        """The class's length comes from a sample of these same positions, so a good one always turns up."""
        positions = iter(partial(cls.random_position, stream), None)
        return cls.first_good(options, (Position(position=each) for each in positions))

    def flaws(self) -> Iterator[str]:
        usual = _usual_counts(type(self), self.options.model_dump_json())
        if not (counts := self.counts(max(usual.values()) + 1)) or not is_near(counts, usual):
            yield "the class's number of expansions (expansions)"

    def predictable_fields(self) -> list[str]:
        """Searches of one length find solutions of nearly one length, unless a good heuristic guides them."""
        unguided = (run for run in self.runs if not (self.has_sharp_heuristic and run.measure in ("h", "f")))
        return [] if self.options.position else [f"{run.algorithm}.cost" for run in unguided]

    def check(self) -> None:
        check_position(self.rules, self.instance.position)

    def path_field(self, trace: SearchTrace) -> Route:
        actions = tuple(node.action for node in trace.goal.line[1:]) if trace.goal else ()
        return Route("path", actions, self.rules.actions, "action", letters=self.letters, weight=2)

    def expanded_field(self, trace: SearchTrace) -> Steps:
        """The statement names no state, so each node but the root is known by the action that leads to it."""
        nodes = (node for iteration in trace.iterations for node in iteration.selected if node.fate == "expanded")
        actions, last = tuple(node.action for node in nodes if node.parent), trace.goal.action if trace.goal else ""
        return Steps("expanded", actions, self.rules.actions, "action", closing=last, letters=self.letters, weight=3)

    def counts(self, most: int = MOST_EXPANSIONS) -> ExpansionCounts | None:
        most = min(most, MOST_EXPANSIONS)
        counts = {each: expansions(self.space, self.options, each, most) for each in self.options.algorithms}
        found = {algorithm: count for algorithm, count in counts.items() if count}
        return found if len(found) == len(counts) else None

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

    def puzzle_view(self) -> PuzzleView:
        """The fields that each puzzle's view begins with."""
        return PuzzleView(**vars(self.search_view()), is_reversed=self.options.order == "reverse", boards=self._boards)

    def _boards(self, *captioned: tuple[str, str]) -> list[Figure]:
        """Captions come from the templates as markup, and a figure holds plain text."""
        return boards.large(self.paint, [(state, unescape(str(caption))) for state, caption in captioned])


@lru_cache(maxsize=64)
def _usual_counts(kind: type[PuzzleProblem], settings: str) -> ExpansionCounts:
    """Each algorithm's target: of the lengths that are common enough for a class, the nearest to the wanted one."""
    options = kind.options_model.model_validate_json(settings)
    assert isinstance(options, PuzzleOptions)
    sample = [counts for each in kind.pilot_positions() if (counts := kind(options, Position(position=each)).counts())]
    if not sample:
        raise impossible(Counter({f"every search ends within {MOST_EXPANSIONS} expansions (algorithms, search)": 1}))
    lengths = [dict(each) for each in dict.fromkeys(tuple(counts.items()) for counts in sample)]
    lengths = [
        each for each in lengths if sum(is_near(counts, each) for counts in sample) >= kind.least_common
    ] or lengths
    gaps = [abs(each[options.algorithms[0]] - options.expansions) for each in lengths]
    return most_typical([each for each, gap in zip(lengths, gaps, strict=True) if gap == min(gaps)], sample)
