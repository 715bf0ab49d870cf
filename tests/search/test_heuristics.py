"""True distances and best paths, against every path of small graphs."""

import math
from dataclasses import replace
from itertools import pairwise, product

from generator.search.heuristics import HeuristicAnalysis
from generator.search.space import Graph

from reference.search import arcs_of, distances, is_consistent
from samples import graphs


def simple_paths(graph, path, goals):
    """Those that end at the first of `goals` that they meet."""
    if path[-1] in goals:
        return [path]
    heads = {head for tail, head, _ in arcs_of(graph) if tail == path[-1] and head not in path}
    return [found for head in sorted(heads) for found in simple_paths(graph, [*path, head], goals)]


def cost_of(graph, path):
    return sum(min(cost for *ends, cost in arcs_of(graph) if tuple(ends) == step) for step in pairwise(path))


def test_each_best_path_costs_the_true_distance():
    for graph in graphs():
        analysis = HeuristicAnalysis(graph)
        assert analysis.true == distances(graph)
        for state, least in distances(graph).items():
            path = analysis.best_path(state)
            if least == math.inf:
                assert path == []
            else:
                assert (path[0], path[-1] in graph.goals, cost_of(graph, path)) == (state, True, least)


def test_an_optimal_path_is_called_unique_only_if_it_is():
    verdicts = set()
    for graph in graphs():
        costs = [cost_of(graph, path) for path in simple_paths(graph, ["S"], graph.goals)]
        is_unique, said = costs.count(min(costs, default=0)) == 1, HeuristicAnalysis(graph).has_one_optimal_path()
        has_free_arcs = any(cost == 0 for _, _, cost in graph.edges)
        assert said <= is_unique if has_free_arcs else said == is_unique, graph
        verdicts.add(said)
    assert verdicts == {True, False}


def test_the_other_paths_are_the_cheapest_to_the_nearest_goal():
    for graph in graphs():
        analysis = HeuristicAnalysis(graph)
        costs = sorted(cost_of(graph, path) for path in simple_paths(graph, ["S"], analysis.best_path("S")[-1:]))
        assert [cost_of(graph, path) for path in analysis.other_paths(3)] == costs[:3]


def test_the_consistent_values_of_each_node_with_loops_and_two_goals():
    base = Graph("S", ["F", "G"], True, [("S", "A", 1), ("A", "A", 0), ("A", "F", 2), ("A", "G", 3)], {"S": 2, "A": 1})
    for wrong_goal, node, x in product(({}, {"F": 1}, {"G": 1}), "SAFG", range(5)):
        graph = replace(base, heuristic=base.heuristic | wrong_goal)
        ends = HeuristicAnalysis(graph).consistent_range(node)
        holds = is_consistent(replace(graph, heuristic=graph.heuristic | {node: x}))
        assert bool(ends and ends[0] <= x <= ends[1]) == holds, (wrong_goal, node, x)


def test_a_loop_sets_no_limit_on_h():
    analysis = HeuristicAnalysis(
        Graph("S", ["G"], True, [("A", "S", 1), ("S", "S", 1), ("S", "G", 4)], {"A": 3, "S": 2})
    )
    assert (analysis.floors("S"), analysis.ceilings("S")) == ([(("A", "S", 1), 2)], [(("S", "G", 4), 4)])
