"""A guarantee that poda states always holds, and one that it denies has a counterexample."""

from collections import defaultdict
from functools import cache
from itertools import product

import pytest

from generator.search.algorithms import SOLVERS, run_search
from generator.search.guarantees import Guarantee, Premises
from generator.search.heuristics import HeuristicAnalysis
from generator.search.space import Graph
from generator.search.trace import SearchRules

from reference.search import ALGORITHMS, distances, is_admissible, is_consistent
from samples import graphs


def unit_graph(arcs, **h):
    return Graph("S", ["G"], True, [(tail, head, 1) for tail, head in arcs.split()], h)


# Small random graphs seldom have a detour that misleads a search with equal costs, or one that needs reopening.
DETOURS = [
    Graph("S", ["G"], True, [("S", "A", 1), ("S", "C", 3), ("A", "C", 1), ("C", "G", 3)], {"A": 4}),
    unit_graph("SA AB BG SC CG", C=1),
    unit_graph("SC CG SA AB BG", C=1),
    unit_graph("SA AB BG SC CG", C=9),
    unit_graph("SA AB BD SC CD DE EG", C=3),
    unit_graph("SA AB BD DG SC CE EG", S=3, A=1, B=1, D=1, C=2, E=1),
]


def premises_of(graph):
    return Premises(len({cost for _, _, cost in graph.edges}) == 1, is_admissible(graph), is_consistent(graph))


@cache
def solvable():
    known = [(graph, distances(graph)["S"], premises_of(graph)) for graph in [*graphs(), *DETOURS]]
    return [each for each in known if each[1] < float("inf")]


def settings(algorithm):
    own = {"astar": [{}, {"reopen": False}, {"weight": 3}], "dfs": [{}, {"depth_limit": 4}]}.get(algorithm, [{}])
    for is_graph, goal_test, more in product((True, False), ("selection", "generation"), own):
        yield SearchRules(algorithm, is_graph, goal_test, most_expansions=30, **more)


def textbook_reason(rules, premises):
    of_h = "consistent" if premises.is_consistent else "admissible" if premises.is_admissible else "inadmissible"
    is_early = rules.goal_test == "generation"
    match rules.algorithm:
        case "bfs" | "iddfs":
            return "equal_costs" if premises.has_equal_costs else "fewest_arcs"
        case "ucs" if is_early and premises.has_equal_costs:
            return "equal_costs"
        case "ucs" | "astar" if is_early:
            return "early_goal_test"
        case "astar" if premises.is_admissible and rules.weight > 1:
            return "weighted"
        case "astar" if of_h == "admissible" and rules.is_graph_search:
            return "reopens" if rules.reopen else "never_reopens"
        case "astar" | "idastar":
            return of_h
    return {"ucs": "by_cost", "bnb": "safe_bound", "dfs": "first_found"}.get(rules.algorithm, "ignores_cost")


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_guarantee_holds_just_when_no_graph_defeats_it(algorithm):
    always_optimal = defaultdict(lambda: True)
    for rules, (graph, least, premises) in product(settings(algorithm), solvable()):
        if (trace := run_search(graph, rules)).outcome != "stopped":
            guarantee = SOLVERS[algorithm].guarantee(rules, premises)
            always_optimal[guarantee, premises.has_equal_costs] &= trace.cost == least
    assert len(always_optimal) >= 2
    assert always_optimal == {case: case[0].holds for case in always_optimal}


def test_each_reason_is_the_textbooks():
    given = set()
    qualities = (True, True), (True, False), (False, False)
    for algorithm, has_equal_costs, quality in product(ALGORITHMS, (True, False), qualities):
        for rules in settings(algorithm):
            guarantee = SOLVERS[algorithm].guarantee(rules, premises := Premises(has_equal_costs, *quality))
            assert guarantee.reason == textbook_reason(rules, premises), (rules, premises)
            given.add(guarantee)
    assert given == set(Guarantee)


def test_the_premises_are_read_from_the_graph():
    found = [HeuristicAnalysis(graph).premises for graph in graphs()]
    assert found == [premises_of(graph) for graph in graphs()]
    assert len(set(found)) == 6
