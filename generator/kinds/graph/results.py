"""What the parts `heuristic`, `optimal` and `range` find out about a graph."""

from collections.abc import Iterable

from generator.kinds.graph.views import ArcCheck, Estimate, HeuristicView, OptimalView, RangeView, Verdict
from generator.kinds.shared.searches.problem import Run
from generator.search.heuristics import HeuristicAnalysis
from generator.search.space import Edge, Graph


def _checked(graph: Graph, arc: Edge) -> ArcCheck:
    return ArcCheck(*arc, graph.h(arc[0]), graph.h(arc[1]))


def heuristic_quality(analysis: HeuristicAnalysis) -> HeuristicView:
    graph = analysis.graph
    estimates = {node: Estimate(node, graph.h(node), analysis.true[node]) for node in graph.nodes}
    return HeuristicView(
        is_admissible=analysis.is_admissible,
        is_consistent=analysis.is_consistent,
        estimates=list(estimates.values()),
        overestimated=[estimates[node] for node in analysis.overestimated],
        violations=[_checked(graph, arc) for arc in analysis.violations],
    )


def optimality(analysis: HeuristicAnalysis, runs: Iterable[Run]) -> OptimalView:
    start = analysis.graph.start
    path, least = analysis.best_path(start), analysis.true[start]

    def verdict(run: Run) -> Verdict:
        guarantee = run.solver.guarantee(run.rules, analysis.premises)
        return Verdict(run.algorithm, run.rules.weight, run.trace.cost, run.trace.cost == least, guarantee)

    return OptimalView(path, least if path else None, [verdict(run) for run in runs])


def ranges(analysis: HeuristicAnalysis, node: str) -> RangeView:
    graph = analysis.graph
    return RangeView(
        node=node,
        admissible=analysis.admissible_range(node),
        consistent=analysis.consistent_range(node),
        path=analysis.best_path(node),
        cost=analysis.true[node],
        ceilings=[(_checked(graph, arc), most) for arc, most in analysis.ceilings(node)],
        floors=[(_checked(graph, arc), least) for arc, least in analysis.floors(node)],
        overestimated_elsewhere=[other for other in analysis.overestimated if other != node],
        violated_elsewhere=[_checked(graph, arc) for arc in analysis.violations if node not in arc[:2]],
    )
