"""Rejection sampling for a graph on which the algorithms differ, and which is as hard as the class's."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import get_args

from generator.kinds.graph.comparing import SUSPECTS, second_heuristic, suspects, unmistakable
from generator.kinds.graph.instance import GraphInstance
from generator.kinds.graph.options import GraphOptions
from generator.kinds.graph.random_graphs import Quality, is_connected, random_shape, with_costs, with_heuristic
from generator.kinds.shared.searches.fairness import ExpansionCounts, expansions, is_near
from generator.model.abilities import impossible
from generator.model.stream import Stream
from generator.search.algorithms import SOLVERS, Algorithm, run_search
from generator.search.best_first import Measure
from generator.search.heuristics import HeuristicAnalysis
from generator.search.space import Graph
from generator.search.trace import SearchRules

COSTS, HEURISTICS = 8, 5
PATIENCE = 4000
PILOT = 25
MOST_EXPANSIONS = 24


def _qualities(options: GraphOptions) -> tuple[Quality, ...]:
    return get_args(Quality) if options.heuristic == "mixed" else (options.heuristic,)


class GraphSampler:
    """Shape, then costs, then heuristic: each is judged as soon as it can be, and kept while the next is tried."""

    def __init__(self, options: GraphOptions, quality: Quality, stream: Stream, usual: ExpansionCounts | None) -> None:
        self.options, self.quality, self.stream, self.usual = options, quality, stream, usual
        self.failures: Counter[str] = Counter()
        self.algorithms = self.counted_algorithms()
        # Without a dead end that h hides, hill climbing with backtracking would never go back.
        self.has_trap = "hilldfs" in self.algorithms and options.directed and not options.dead_end

    def counted_algorithms(self) -> Sequence[Algorithm]:
        """Those whose searches must be equally long for the whole class."""
        return self.options.algorithms if "search" in self.options.parts else []

    def must_mislead_greedy(self) -> bool:
        return "greedy" in self.algorithms

    def must_improve_a_path(self) -> bool:
        """Whether A* has to find a cheaper way to an open node."""
        return "astar" in self.algorithms and self.options.weight == 1

    def good(self) -> Iterator[tuple[GraphInstance, ExpansionCounts]]:
        """Only the fixed sample gives up: once it has found the class's graphs, every variant gets one."""
        while self.usual is not None or self.failures.total() < PATIENCE:
            shape, places = random_shape(self.options.nodes, self.options.directed, self.stream)
            dead_end = self.stream.choice(shape.nodes[1:-1]) if self.options.dead_end or self.has_trap else None
            shape = replace(shape, edges=[edge for edge in shape.edges if edge[0] != dead_end])
            is_whole = len(shape.nodes) == self.options.nodes and is_connected(shape, dead_end)
            self._holds(is_whole, "a connected graph")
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
            for graph, probe in with_heuristic(weighted, true, self.quality, self.stream, self.has_trap):
                if self._tells_apart(graph, true) and (more := self._counted(graph, ("h", "f"), counts)) is not None:
                    yield graph, probe, more

    def _tells_apart(self, graph: Graph, true: dict[str, float]) -> bool:
        options = self.options
        is_clear = "identify" not in options.parts or len(unmistakable(suspects(graph, options.order))) == len(SUSPECTS)
        if not self._holds(is_clear, "a different order for each algorithm (nodes, parts)"):
            return False
        climbed = run_search(graph, options.rules("hilldfs")).expanded if self.has_trap else ()
        if not self._holds(
            not self.has_trap or not all(map(graph.arcs.get, climbed)), "hilldfs goes back (algorithms)"
        ):
            return False
        if self.must_mislead_greedy():
            greedy = run_search(graph, SearchRules("greedy", order=options.order, ties=options.ties))
            if not self._holds(greedy.cost != true[graph.start], "greedy search misses the optimum (algorithms)"):
                return False
        if not self.must_improve_a_path():
            return True
        astar = run_search(graph, replace(options.rules("astar"), is_graph_search=True, goal_test="selection"))
        return self._holds(any(node.fate == "replaced" for node in astar.generated), "A* improves a path (weight)")

    def _counted(self, graph: Graph, measures: tuple[Measure, ...], counts: ExpansionCounts) -> ExpansionCounts | None:
        counts = dict(counts)
        for algorithm in (each for each in self.algorithms if SOLVERS[each].measure in measures):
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


Sampler = Callable[[GraphOptions, Quality, Stream, ExpansionCounts | None], GraphSampler]


def good_graph(sampler: Sampler, options: GraphOptions, stream: Stream) -> GraphInstance:
    usual, qualities = _usual_counts(sampler, options.model_dump_json()), _qualities(options)
    quality = stream.choice(qualities) if len(qualities) > 1 else qualities[0]
    instance = next(sampler(options, quality, stream, usual).good())[0]
    if "dominates" not in options.parts:
        return instance
    second = second_heuristic(instance.graph, HeuristicAnalysis(instance.graph).true, stream)
    return instance.model_copy(update={"h2": second})


@lru_cache(maxsize=64)
def _usual_counts(sampler: Sampler, settings: str) -> ExpansionCounts:
    """Each algorithm's target, from a fixed sample: it depends on the options, not on the seed or the class."""
    options = GraphOptions.model_validate_json(settings)
    qualities = _qualities(options)
    samplers = (sampler(options, each, Stream("pilot"), None) for each in qualities)
    samples = [[counts for _, counts in islice(each.good(), PILOT)] for each in samplers]

    def rarest(usual: ExpansionCounts) -> int:
        return min(sum(is_near(counts, usual) for counts in sample) for sample in samples)

    if not rarest(usual := max((counts for sample in samples for counts in sample), key=rarest)):
        raise impossible(Counter({"searches of one length under every sort of heuristic (heuristic, algorithms)": 1}))
    return usual
