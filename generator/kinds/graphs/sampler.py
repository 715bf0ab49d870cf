"""Rejection sampling for a graph on which the algorithms differ, and which is as hard as the class's."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from generator.kinds.graphs.instance import GraphInstance
from generator.kinds.graphs.options import GraphOptions
from generator.kinds.graphs.shapes import is_connected, random_shape, with_costs, with_heuristic
from generator.kinds.searches.fairness import ExpansionCounts, expansions, is_near, most_typical
from generator.model.problem import impossible
from generator.model.stream import Stream
from generator.search.algorithms import SOLVERS, Measure, run_search
from generator.search.heuristics import HeuristicAnalysis
from generator.search.space import Graph
from generator.search.trace import SearchRules

COSTS, HEURISTICS = 8, 5
PATIENCE = 4000
PILOT = 25
MOST_EXPANSIONS = 24


def good_graph(options: GraphOptions, stream: Stream) -> GraphInstance:
    return next(_Sampler(options, stream, usual_counts(options.model_dump_json())).good())[0]


class _Sampler:
    """Shape, then costs, then heuristic: each is judged as soon as it can be, and kept while the next is tried."""

    def __init__(self, options: GraphOptions, stream: Stream, usual: ExpansionCounts | None) -> None:
        self.options, self.stream, self.usual = options, stream, usual
        self.failures: Counter[str] = Counter()

    def good(self) -> Iterator[tuple[GraphInstance, ExpansionCounts]]:
        while self.failures.total() < PATIENCE * (10 if self.usual else 1):
            shape, places = random_shape(self.options.nodes, self.options.directed, self.stream)
            is_whole = self._holds(len(shape.nodes) == self.options.nodes and is_connected(shape), "a connected graph")
            if is_whole and (counts := self._counted(shape, ("depth",), {})) is not None:
                for graph, probe, all_counts in islice(self._weighted(shape, counts), 1):
                    self.failures.clear()
                    yield GraphInstance.of(graph, places=places, probe=probe), all_counts
        raise impossible(self.failures)

    def _weighted(self, shape: Graph, counts: ExpansionCounts) -> Iterator[tuple[Graph, str, ExpansionCounts]]:
        for _ in range(COSTS):
            analysis = HeuristicAnalysis(weighted := with_costs(shape, self.stream))
            is_unique = self._holds(analysis.has_one_optimal_path(), "one optimal path")
            if is_unique and (more := self._counted(weighted, ("g",), counts)) is not None:
                yield from self._informed(weighted, analysis.true, more)

    def _informed(
        self, weighted: Graph, true: dict[str, float], counts: ExpansionCounts
    ) -> Iterator[tuple[Graph, str, ExpansionCounts]]:
        for _ in range(HEURISTICS):
            for graph, probe in with_heuristic(weighted, true, self.options.heuristic, self.stream):
                if self._tells_apart(graph, true) and (more := self._counted(graph, ("h", "f"), counts)) is not None:
                    yield graph, probe, more

    def _tells_apart(self, graph: Graph, true: dict[str, float]) -> bool:
        greedy = run_search(graph, SearchRules("greedy", order=self.options.order, ties=self.options.ties))
        if not self._holds(greedy.cost != true[graph.start], "greedy search misses the optimum"):
            return False
        astar = run_search(graph, replace(self.options.rules("astar"), is_graph_search=True, goal_test="selection"))
        return self._holds(any(node.fate == "replaced" for node in astar.generated), "A* improves a path (weight)")

    def _counted(self, graph: Graph, measures: tuple[Measure, ...], counts: ExpansionCounts) -> ExpansionCounts | None:
        counts = dict(counts)
        for algorithm in (each for each in self.options.algorithms if SOLVERS[each].measure in measures):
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
def usual_counts(settings: str) -> ExpansionCounts:
    """Each algorithm's target, from a fixed sample: it depends on the options, not on the seed or the class."""
    sampler = _Sampler(GraphOptions.model_validate_json(settings), Stream("pilot"), None)
    sample = [counts for _, counts in islice(sampler.good(), PILOT)]
    return most_typical(sample, sample)
