"""A search's answer as JSON. docs/api.md describes the keys."""

from typing import NotRequired, TypedDict

from generator.files.values import json_value
from generator.search.algorithms import SOLVERS
from generator.search.trace import Outcome, SearchTrace


class RunJson(TypedDict):
    algorithm: str
    path: list[str] | None
    cost: float | None
    expanded: list[str]
    outcome: Outcome
    thresholds: NotRequired[list[float | str]]


class RangeJson(TypedDict):
    node: str
    admissible: list[float | str] | None
    consistent: list[float | str] | None


class SearchAnswer(RunJson):
    """The first algorithm's answer, and under `runs` each one's if there are several."""

    runs: NotRequired[list[RunJson]]
    admissible: NotRequired[bool]
    consistent: NotRequired[bool]
    optimal_cost: NotRequired[float | str]
    range: NotRequired[RangeJson]
    identify: NotRequired[dict[str, object]]
    dominates: NotRequired[str]


def run_json(trace: SearchTrace) -> RunJson:
    algorithm = trace.rules.algorithm
    answer = RunJson(
        algorithm=algorithm, path=trace.path, cost=trace.cost, expanded=trace.expanded, outcome=trace.outcome
    )
    if SOLVERS[algorithm].is_iterative:
        answer["thresholds"] = [json_value(iteration.limit or 0) for iteration in trace.iterations]
    return answer
