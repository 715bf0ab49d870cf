"""Two-way, beam and backtracking searches, path checking, infinite h, and the parts that compare."""

import json
import math
from dataclasses import replace
from itertools import pairwise

import networkx as nx
import pytest

import generator
from generator.kinds.theory.instance import SearchQuestionData
from generator.kinds.theory.searching import SearchQuestion
from generator.search.algorithms import run_search
from generator.search.space import Graph
from generator.search.trace import SearchRules

from reference.search import arcs_of, distances, search_graph
from samples import graphs
from support import pdf_text, problem, write


@pytest.mark.parametrize("algorithm", ["backward", "bidirectional"])
def test_a_two_way_search_finds_a_path_of_the_fewest_arcs(algorithm):
    for graph in graphs():
        network, costs = nx.DiGraph(), {}
        network.add_node(graph.start)
        for tail, head, cost in arcs_of(graph):
            network.add_edge(tail, head)
            costs.setdefault((tail, head), cost)
        reached = [arcs for node, arcs in nx.shortest_path_length(network, graph.start).items() if node in graph.goals]
        trace = run_search(graph, SearchRules(algorithm, goal_test="generation"))
        assert (trace.path and len(trace.path) - 1) == min(reached, default=None)
        if trace.path:
            assert trace.path[0] == graph.start and trace.path[-1] in graph.goals
            assert trace.cost == sum(costs[arc] for arc in pairwise(trace.path))


def test_the_sides_take_whole_levels_in_turn():
    edges = [(*pair, 1) for pair in ("SA", "SB", "AC", "BD", "CX", "DE", "EF", "XY", "YZ", "FG", "ZG")]
    trace = run_search(Graph("S", ["G"], True, edges, {}), SearchRules("bidirectional", goal_test="generation"))
    assert ("".join(trace.expanded), "".join(trace.path)) == ("SGABFZCD", "SBDEFG")


def beam(graph, width):
    level, seen, expanded = [graph.start], {graph.start}, []
    while level:
        following = []
        for state in level:
            if state in graph.goals:
                return expanded, True
            expanded.append(state)
            following += [
                head for head in dict.fromkeys(h for t, h, _ in arcs_of(graph) if t == state) if head not in seen
            ]
            seen.update(following)
        level = sorted(following, key=graph.h)[:width]
    return expanded, False


@pytest.mark.parametrize("width", [1, 2, 3])
def test_beam_search(width):
    for graph in graphs():
        trace = run_search(graph, SearchRules("beam", width=width))
        assert (trace.expanded, bool(trace.path)) == beam(graph, width)


def test_hill_climbing_with_backtracking_is_depth_first_on_sorted_successors():
    for graph in graphs():
        by_h = replace(graph, is_directed=True, edges=sorted(arcs_of(graph), key=lambda arc: graph.h(arc[1])))
        if len({arc[:2] for arc in by_h.edges}) == len(by_h.edges):
            trace, theirs = run_search(graph, SearchRules("hilldfs")), search_graph(by_h, algorithm="dfs")
            assert (trace.expanded, trace.path) == (theirs.expanded, theirs.path)


def test_path_checking_expands_every_simple_path_in_turn():
    def explore(graph, path):
        yield path
        for tail, head, _ in arcs_of(graph):
            if tail == path[-1] and head not in path:
                yield from explore(graph, [*path, head])

    for graph in graphs():
        trace, paths = run_search(graph, SearchRules("dfs", False, checks_path=True)), list(explore(graph, ["S"]))
        end = next((place for place, path in enumerate(paths) if path[-1] in graph.goals), len(paths))
        assert trace.expanded == [path[-1] for path in paths[:end]]


@pytest.mark.parametrize("algorithm", ["astar", "idastar", "greedy", "beam"])
def test_an_infinite_heuristic(algorithm, tmp_path):
    data = {
        "start": "S",
        "goals": ["G"],
        "edges": [["S", "A", 1], ["S", "B", 5], ["B", "G", 1]],
        "h": {"A": "∞", "S": 2},
    }
    solution = generator.solve(write(tmp_path / "g.json", json.dumps(data)), algorithm=algorithm)
    answer = json.loads(json.dumps(solution.answer, allow_nan=False))
    assert (answer["path"], answer["admissible"], answer["consistent"]) == (["S", "B", "G"], True, True)
    assert ("A" in answer["expanded"]) == (algorithm == "beam") and "+∞" in pdf_text(solution.write(tmp_path)[1])


def test_the_named_algorithm_alone_gives_that_order_and_dominance_holds():
    problems = [problem("graph", seed, parts=["identify", "dominates"], dead_end=True) for seed in range(30)]
    for x in problems:
        graph, answer = x.space, x.answer()
        shown = answer["identify"]["expanded"]
        giving = [name for name in x.suspects if search_graph(graph, algorithm=name).expanded == shown]
        assert giving == [answer["identify"]["algorithm"]]
        gaps = [graph.h(node) - h2 for node, h2 in x.instance.h2.items() if h2 < math.inf]
        assert answer["dominates"] == ("h" if min(gaps) >= 0 else "h2" if max(gaps) <= 0 else "neither")
        assert (
            [node for node in graph.nodes if graph.h(node) == math.inf]
            == [n for n, cost in distances(graph).items() if cost == math.inf]
            != []
        )
    assert len({x.culprit for x in problems}) == 5 and len({x.dominance.verdict for x in problems}) == 3


def test_theorys_counts_are_those_of_running_the_searches():
    states = [""]
    for state in states:
        states += [state + letter for letter in "abc" if len(state) < 5]
    tree = Graph("", ["ccc"], True, [(state[:-1], state, 1) for state in states[1:]], {})
    sizes = {"branching": 3, "depth": 3, "deepest": 5}
    time, memory = (SearchQuestion(SearchQuestionData(topic=topic, **sizes)).counts for topic in ("time", "memory"))
    wide, deepening = (
        run_search(tree, SearchRules("bfs", goal_test="generation")),
        run_search(tree, SearchRules("iddfs")),
    )
    assert time == {"bfs": len(wide.generated) - 1, "iddfs": sum(bool(node.parent) for node in deepening.generated)}
    lists = {name: search_graph(tree, algorithm=name).lists for name in memory}
    assert memory == {"bfs": len(lists["bfs"][13][0]), "dfs": max(len(waiting) for waiting, _ in lists["dfs"])}


@pytest.mark.parametrize(
    ("topic", "setting", "right"),
    [
        ("completeness", "finite_graph", "bfs dfs iddfs ucs greedy astar idastar"),
        ("completeness", "finite_tree", "bfs iddfs ucs astar idastar"),
        ("completeness", "infinite", "bfs iddfs ucs astar idastar"),
        ("optimality", "equal_costs_inadmissible", "bfs iddfs ucs"),
        ("optimality", "admissible", "ucs idastar"),
        ("optimality", "consistent", "ucs astar idastar"),
    ],
)
def test_the_textbooks_table(topic, setting, right):
    names = ["bfs", "dfs", "iddfs", "ucs", "hill", "beam", "greedy", "astar", "idastar"]
    assert SearchQuestion(SearchQuestionData(topic=topic, setting=setting, algorithms=names)).chosen == right.split()
