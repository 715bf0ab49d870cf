"""What all state-space search exercises share."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field, model_validator

from generator import limits
from generator.errors import InputError, log
from generator.figures.nodes import Faces
from generator.figures.search_tree import SearchDrawing
from generator.figures.shapes import Words
from generator.files.data import Json
from generator.files.values import printed
from generator.kinds.searches.prompts import search_prompts
from generator.model.options import Choices, Options
from generator.model.problem import Part, Problem
from generator.model.prompt import Prompt
from generator.model.stream import Stream
from generator.search.algorithms import run_search
from generator.search.space import Space
from generator.search.trace import Algorithm, GoalTest, SearchNode, SearchRules, SearchTrace, SuccessorOrder, Ties

# Of a search that does not end, the sheets ask for this many expansions.
FIRST_EXPANSIONS = 10
Counts = Mapping[Algorithm, int]


class SearchOptions(Options):
    algorithms: Choices[Algorithm] = Field(description="one part each")
    search: Literal["graph", "tree"] = Field("graph", description="whether repeated states are detected")
    goal_test: GoalTest | None = Field(None, description="by default, generation for bfs and dfs, else selection")
    order: SuccessorOrder = Field("given", description="order of successors")
    ties: Ties = Field("older", description="which open node goes first at equal value")
    depth: Annotated[int, Field(ge=1, le=limits.DEPTH)] | None = Field(None, description="depth limit for dfs")
    weight: Annotated[float, Field(ge=1, le=100)] = Field(1, description="for astar: f = g + weight·h")
    reopen: bool = Field(True, description="astar reopens a closed node on a cheaper path")

    @model_validator(mode="after")
    def _applicable(self) -> "SearchOptions":
        if self.depth and "dfs" not in self.algorithms:
            raise ValueError("depth: only dfs takes a depth limit; leave it out")
        if self.weight != 1 and "astar" not in self.algorithms:
            raise ValueError("weight: only astar takes a weight; leave it out")
        return self

    def rules(self, algorithm: Algorithm) -> SearchRules:
        goal_test = self.goal_test or ("generation" if algorithm in ("bfs", "dfs") else "selection")
        depth = self.depth if algorithm == "dfs" else None
        weight = self.weight if algorithm == "astar" else 1
        return SearchRules(
            algorithm, self.search == "graph", goal_test, self.order, self.ties, depth, weight, self.reopen
        )


class Run:
    """One algorithm on one problem: the subject of a part."""

    def __init__(self, problem: "SearchProblem[Any]", rules: SearchRules) -> None:
        self.problem, self.rules, self.algorithm = problem, rules, rules.algorithm
        self.full = run_search(problem.space, rules)

    @cached_property
    def trace(self) -> SearchTrace:
        """What the sheets show."""
        if self.full.outcome != "stopped":
            return self.full
        return run_search(self.problem.space, replace(self.rules, most_expansions=FIRST_EXPANSIONS))

    def score(self, node: SearchNode) -> str:
        """What the algorithm knows of a node, as the tree shows it."""
        g, h, f = printed(node.g), printed(node.h), printed(node.f)
        weight = f"{printed(self.rules.weight)}·" if self.rules.weight != 1 else ""
        return {"g": f"g={g}", "h": f"h={h}", "f": f"{g}+{weight}{h}={f}"}.get(self.measure, "")

    @property
    def measure(self) -> str:
        measures = {"ucs": "g", "bnb": "g", "hill": "h", "greedy": "h", "astar": "f", "idastar": "f"}
        return measures.get(self.algorithm, "depth")

    def drawing(self, words: Words) -> SearchDrawing:
        problem = self.problem
        return SearchDrawing(
            words, problem.faces, lambda node: problem.edge_label(words, node), problem.captions, self.score
        )

    def answer(self) -> Json:
        trace = self.full
        limits = [iteration.limit for iteration in trace.iterations] if self.algorithm in ("iddfs", "idastar") else []
        answer = {"path": trace.path, "cost": trace.cost, "expanded": trace.expanded, "outcome": trace.outcome}
        return {"algorithm": self.algorithm, **answer, **({"thresholds": limits} if limits else {})}


KindOptions = TypeVar("KindOptions", bound=SearchOptions)


class SearchProblem(Problem[KindOptions]):
    drill_template = "search"
    is_graph = False

    @property
    @abstractmethod
    def space(self) -> Space: ...

    @property
    @abstractmethod
    def faces(self) -> Faces: ...

    @abstractmethod
    def edge_label(self, words: Words, node: SearchNode) -> str: ...

    def ref(self, state: str) -> str:
        """What the prose calls a state."""
        return state

    def captions(self, node: SearchNode) -> list[str]:
        return []

    @cached_property
    def runs(self) -> list[Run]:
        return [Run(self, self.options.rules(algorithm)) for algorithm in self.options.algorithms]

    def warn_if_endless(self) -> None:
        for run in (run for run in self.runs if run.full.outcome == "stopped"):
            limit = f"{limits.EXPANSIONS:,} expansions or {limits.SEARCHED_NODES:,} nodes"
            log.warning(
                f"{run.algorithm} was stopped at the limit of {limit}; sheets show {FIRST_EXPANSIONS} expansions"
            )

    def parts(self) -> list[Part]:
        return [Part(run.algorithm, "search", 3, run) for run in self.runs]

    def answer(self) -> Json:
        """The first algorithm's answer, and under `runs` each one's if there are several."""
        answers = [run.answer() for run in self.runs]
        return {**answers[0], **({"runs": answers} if len(answers) > 1 else {})}

    def measures(self) -> dict[str, int]:
        return {run.algorithm: len(run.trace.expanded) for run in self.runs}

    def drawn_nodes(self) -> int:
        return max(len(run.trace.generated) for run in self.runs)

    def check_printable(self) -> None:
        super().check_printable()
        if max(len(each.selected) for run in self.runs for each in run.trace.iterations) > limits.PRINTED_STEPS:
            raise InputError(
                f"the search takes more than the limit of {limits.PRINTED_STEPS} steps on paper; use --json"
            )

    def prompts(self, words: Words) -> Iterator[Prompt]:
        return search_prompts(self.drilled, self.drilled.trace, self.drilled.drawing(words))

    @cached_property
    def drilled(self) -> Run:
        """The practice page takes one of the algorithms, not always the same."""
        return Stream("drill", self.instance).choice(self.runs)


def expansions(space: Space, options: SearchOptions, algorithm: Algorithm, most: int) -> int | None:
    """None if the search is too long to set, or misses a goal that it should find."""
    trace = run_search(space, replace(options.rules(algorithm), most_expansions=most))
    may_fail = algorithm == "hill" or (algorithm == "dfs" and options.depth)
    return len(trace.expanded) if trace.outcome == "found" or (may_fail and trace.outcome != "stopped") else None


def is_near(counts: Counts, usual: Counts) -> bool:
    """Within one of the class's target for each algorithm so far and, once all are in, for their sum."""
    gaps = [count - usual[algorithm] for algorithm, count in counts.items()]
    return all(abs(gap) <= 1 for gap in gaps) and (len(counts) < len(usual) or abs(sum(gaps)) <= 1)


def most_typical(choices: Sequence[Counts], sample: Sequence[Counts]) -> Counts:
    return max(choices, key=lambda usual: sum(is_near(counts, usual) for counts in sample))
