"""What the parts `optimal` and `range` find out about a graph."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.kinds.shared.searches.problem import Run
from generator.search.guarantees import Guarantee
from generator.search.heuristics import ArcLimit, HeuristicAnalysis
from generator.search.space import Edge


class Verdict(NamedTuple):
    """Whether a run found a cheapest path, and whether it was bound to."""

    run: Run
    is_optimal: bool
    guarantee: Guarantee


class Optimality(NamedTuple):
    """`path` is empty and `cost` None if no goal can be reached."""

    path: list[str]
    cost: float | None
    verdicts: dict[Run, Verdict]


def optimality(analysis: HeuristicAnalysis, runs: Iterable[Run]) -> Optimality:
    start = analysis.graph.start
    path, least = analysis.best_path(start), analysis.true[start]
    verdicts = {
        run: Verdict(run, run.trace.cost == least, run.solver.guarantee(run.rules, analysis.premises)) for run in runs
    }
    return Optimality(path, least if path else None, verdicts)


class Ranges(NamedTuple):
    """The least and greatest h(node) that make h admissible and consistent, with what limits them."""

    node: str
    admissible: tuple[float, float] | None
    consistent: tuple[float, float] | None
    path: list[str]
    ceilings: list[ArcLimit]
    floors: list[ArcLimit]
    overestimated_elsewhere: list[str]
    violated_elsewhere: list[Edge]


def ranges(analysis: HeuristicAnalysis, node: str) -> Ranges:
    return Ranges(
        node,
        analysis.admissible_range(node),
        analysis.consistent_range(node),
        analysis.best_path(node),
        analysis.ceilings(node),
        analysis.floors(node),
        [other for other in analysis.overestimated if other != node],
        [arc for arc in analysis.violations if node not in arc[:2]],
    )
