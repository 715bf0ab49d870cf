"""The kind `graph`: a drawn weighted graph with a heuristic."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from generator.figures.graph import found_places, graph_figure
from generator.figures.nodes import Faces, name_faces
from generator.figures.shapes import Figure, Words
from generator.files.data import Json
from generator.files.graph_file import read_graph
from generator.files.values import json_value, printed
from generator.kinds.graphs.shapes import Quality, is_connected, random_shape, with_costs, with_heuristic
from generator.kinds.searches.problem import Counts, SearchOptions, SearchProblem, expansions, is_near, most_typical
from generator.model.options import Choices, Presets
from generator.model.problem import Part, impossible
from generator.model.stream import Stream
from generator.search.algorithms import run_search
from generator.search.heuristics import HeuristicAnalysis
from generator.search.space import Graph
from generator.search.trace import Algorithm, SearchNode, SearchRules

# Algorithms by what they depend on: the edges, also the costs, also the heuristic.
BY_SHAPE: tuple[Algorithm, ...] = ("bfs", "dfs", "iddfs")
BY_COST: tuple[Algorithm, ...] = ("ucs", "bnb")
BY_H: tuple[Algorithm, ...] = ("hill", "greedy", "astar", "idastar")
COSTS, HEURISTICS = 8, 5
PATIENCE = 4000
PILOT = 25
MOST_EXPANSIONS = 24


class GraphOptions(SearchOptions):
    presets: ClassVar[Presets] = {
        "easy": {"nodes": 7, "algorithms": ["bfs", "astar"], "heuristic": "consistent"},
        "medium": {"nodes": 9, "algorithms": ["ucs", "greedy", "astar"], "heuristic": "consistent"},
        "hard": {"nodes": 12, "algorithms": ["greedy", "astar", "idastar"], "heuristic": "inconsistent"},
    }

    nodes: Annotated[int, Field(ge=7, le=12)] = Field(description="in the graph")
    heuristic: Quality = Field(description="inconsistent ones are admissible")
    directed: bool = Field(True, description="arrows, or edges that go both ways")
    file: str | None = Field(None, description="your own graph (JSON or TOML)")
    parts: Choices[Literal["search", "heuristic", "optimal", "range"]] = ["search", "heuristic", "optimal", "range"]  # noqa: RUF012


class GraphProblem(SearchProblem[GraphOptions]):
    summary = "A weighted graph with a heuristic, searched by the algorithms that you choose"
    options_model = GraphOptions
    is_graph = True

    @classmethod
    def own_instance(cls, options: GraphOptions, folder: Path) -> tuple[GraphOptions, Json] | None:
        if options.file is None:
            return None
        file = read_graph(folder / options.file)
        instance = Graph(file.start, file.goals, file.directed, file.edges, file.h).to_json()
        cls(options, instance).warn_if_endless()
        return options, instance

    @classmethod
    def draw(cls, options: GraphOptions, stream: Stream) -> Json:
        return next(_Sampler(options, stream, _usual_counts(options.model_dump_json())).good())[0]

    @cached_property
    def space(self) -> Graph:
        return Graph.from_json(self.instance)

    @cached_property
    def analysis(self) -> HeuristicAnalysis:
        return HeuristicAnalysis(self.space)

    @cached_property
    def faces(self) -> Faces:
        return name_faces(self.space.nodes)

    @cached_property
    def probe(self) -> str:
        """The node whose h the part `range` asks about."""
        suspects = [*self.analysis.overestimated, *(arc[0] for arc in self.analysis.violations)]
        return str(self.instance.get("probe") or [*suspects, *self.space.nodes[1:], self.space.start][0])

    @property
    def shows_h(self) -> bool:
        return bool({*self.options.algorithms} & {*BY_H} or {*self.options.parts} & {"heuristic", "range"})

    def figure(self) -> Figure | None:
        """None for a graph that cannot be drawn cleanly, which the statement then gives as a table."""
        places = self.instance.get("places") or found_places(self.space)
        return graph_figure(self.space, places, self.shows_h) if places else None

    def edge_label(self, words: Words, node: SearchNode) -> str:
        return printed(node.cost)

    def path_choices(self) -> list[list[str]]:
        found = [run.trace.path for run in self.runs if run.trace.path]
        return [list(path) for path in sorted({tuple(path) for path in [*self.analysis.other_paths(6), *found]})]

    def parts(self) -> list[Part]:
        searches = super().parts()
        groups = (searches if name == "search" else [Part(name, name, 1.5, self)] for name in self.options.parts)
        return [part for group in groups for part in group]

    def answer(self) -> Json:
        answer, parts = super().answer(), self.options.parts
        if "heuristic" in parts:
            answer |= {"admissible": self.analysis.is_admissible, "consistent": self.analysis.is_consistent}
        if "optimal" in parts:
            answer["optimal_cost"] = json_value(self.analysis.true[self.space.start])
        if "range" in parts:
            ranges = self.analysis.admissible_range(self.probe), self.analysis.consistent_range(self.probe)
            admissible, consistent = (ends and list(map(json_value, ends)) for ends in ranges)
            answer["range"] = {"node": self.probe, "admissible": admissible, "consistent": consistent}
        return answer


class _Sampler:
    """Shape, then costs, then heuristic: each is judged as soon as it can be, and kept while the next is tried."""

    def __init__(self, options: GraphOptions, stream: Stream, usual: Counts | None) -> None:
        self.options, self.stream, self.usual = options, stream, usual
        self.failures: Counter[str] = Counter()

    def good(self) -> Iterator[tuple[Json, Counts]]:
        while self.failures.total() < PATIENCE * (10 if self.usual else 1):
            shape, places = random_shape(self.options.nodes, self.options.directed, self.stream)
            is_whole = self._holds(len(shape.nodes) == self.options.nodes and is_connected(shape), "a connected graph")
            if is_whole and (counts := self._counted(shape, BY_SHAPE, {})) is not None:
                for graph, probe, all_counts in islice(self._weighted(shape, counts), 1):
                    self.failures.clear()
                    yield {**graph.to_json(), "places": places, "probe": probe}, all_counts
        raise impossible(self.failures)

    def _weighted(self, shape: Graph, counts: Counts) -> Iterator[tuple[Graph, str, Counts]]:
        for _ in range(COSTS):
            analysis = HeuristicAnalysis(weighted := with_costs(shape, self.stream))
            is_unique = self._holds(analysis.has_one_optimal_path(), "one optimal path")
            if is_unique and (more := self._counted(weighted, BY_COST, counts)) is not None:
                yield from self._informed(weighted, analysis.true, more)

    def _informed(self, weighted: Graph, true: dict[str, float], counts: Counts) -> Iterator[tuple[Graph, str, Counts]]:
        for _ in range(HEURISTICS):
            for graph, probe in with_heuristic(weighted, true, self.options.heuristic, self.stream):
                if self._tells_apart(graph, true) and (more := self._counted(graph, BY_H, counts)) is not None:
                    yield graph, probe, more

    def _tells_apart(self, graph: Graph, true: dict[str, float]) -> bool:
        greedy = run_search(graph, SearchRules("greedy", order=self.options.order, ties=self.options.ties))
        if not self._holds(greedy.cost != true[graph.start], "greedy search misses the optimum"):
            return False
        astar = run_search(graph, replace(self.options.rules("astar"), is_graph_search=True, goal_test="selection"))
        return self._holds(any(node.fate == "replaced" for node in astar.generated), "A* improves a path (weight)")

    def _counted(self, graph: Graph, algorithms: tuple[Algorithm, ...], counts: Counts) -> Counts | None:
        counts = dict(counts)
        for algorithm in (each for each in algorithms if each in self.options.algorithms):
            count = expansions(graph, self.options, algorithm, MOST_EXPANSIONS)
            if count is None:
                self.failures[f"{algorithm} ends within {MOST_EXPANSIONS} expansions (search, directed, nodes)"] += 1
                return None
            counts[algorithm] = count
            if not self._holds(self.usual is None or is_near(counts, self.usual), "the class's number of expansions"):
                return None
        return counts

    def _holds(self, is_true: bool, condition: str) -> bool:
        self.failures[condition] += not is_true
        return is_true


@lru_cache(maxsize=64)
def _usual_counts(settings: str) -> Counts:
    """Each algorithm's target, from a fixed sample: it depends on the options, not on the seed or the class."""
    sampler = _Sampler(GraphOptions.model_validate_json(settings), Stream("pilot"), None)
    sample = [counts for _, counts in islice(sampler.good(), PILOT)]
    return most_typical(sample, sample)
