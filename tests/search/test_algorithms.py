import json
import math
from dataclasses import replace

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import generator
from generator.search.algorithms import run_search
from generator.search.heuristics import HeuristicAnalysis
from generator.search.space import Graph
from generator.search.trace import SearchRules

from support import pdf_text, write

NODES = "SABCDEG"


@st.composite
def graphs(draw):
    """With cycles, zero costs, ties and unreachable goals; h is admissible but rarely consistent."""
    is_directed = draw(st.booleans())
    network = nx.DiGraph() if is_directed else nx.Graph()
    network.add_nodes_from(NODES)
    arc = st.tuples(st.sampled_from(NODES), st.sampled_from(NODES), st.sampled_from([1, 2, 3, 0, 5, 9, 0.5]))
    network.add_weighted_edges_from(draw(st.lists(arc, min_size=7, max_size=20)))
    true = nx.shortest_path_length(network, target="G", weight="weight")
    h = {node: true.get(node, 20) * draw(st.sampled_from([1, 0, 0.5])) for node in NODES}
    return Graph("S", ["G"], is_directed, list(network.edges(data="weight")), h), network, true


TIES = st.sampled_from(["older", "newer", "alphabetical"])


@given(graphs(), st.sampled_from(["ucs", "bnb", "astar", "idastar"]), TIES)
def test_optimal_algorithms_are_optimal(case, algorithm, ties):
    graph, _, true = case
    if algorithm in ("ucs", "bnb"):
        graph = replace(graph, heuristic=dict.fromkeys("SABC", 99))
    assert run_search(graph, SearchRules(algorithm, ties=ties)).cost == true.get("S")


@given(graphs(), st.sampled_from(["bfs", "iddfs"]), st.sampled_from(["generation", "selection"]))
def test_breadth_first_and_iterative_deepening_use_the_fewest_edges(case, algorithm, goal_test):
    graph, network, true = case
    path = run_search(graph, SearchRules(algorithm, goal_test=goal_test)).path
    assert (path and len(path)) == (len(nx.shortest_path(network, "S", "G")) if "S" in true else None)


@given(graphs(), st.sampled_from([1.5, 2, 5]))
def test_weighted_astar_is_within_its_factor(case, weight):
    graph, _, true = case
    cost = run_search(graph, SearchRules("astar", weight=weight)).cost
    assert cost <= weight * true["S"] if "S" in true else cost is None


@given(graphs())
def test_blind_orders_are_those_of_networkx(case):
    graph, _, _ = case
    listed = nx.DiGraph({node: [arc.state for arc in arcs] for node, arcs in graph.arcs.items()})
    endless = replace(graph, goals=[])
    assert run_search(endless, SearchRules("bfs")).expanded == list(nx.bfs_tree(listed, "S"))
    assert run_search(endless, SearchRules("dfs")).expanded == list(nx.dfs_preorder_nodes(listed, "S"))


@given(graphs(), st.integers(1, 4))
def test_limited_depth_first_finds_exactly_the_goals_within_the_limit(case, limit):
    graph, network, _ = case
    is_near = "G" in nx.single_source_shortest_path_length(network, "S", limit)
    assert bool(run_search(graph, SearchRules("dfs", goal_test="generation", depth_limit=limit)).path) == is_near


@given(graphs(), st.sampled_from(NODES))
def test_ranges_of_one_heuristic_value_agree_with_brute_force(case, node):
    graph, network, true = case
    network = network.to_directed()
    analysis = HeuristicAnalysis(graph)
    for x in (half / 2 for half in range(50)) if node in graph.arcs else ():
        h = {**graph.heuristic, node: x}
        is_admissible = all(h[each] <= true.get(each, math.inf) for each in NODES)
        is_consistent = h["G"] == 0 and all(h[a] <= cost + h[b] for a, b, cost in network.edges(data="weight"))
        ranges = analysis.admissible_range(node), analysis.consistent_range(node)
        assert [bool(ends and ends[0] <= x <= ends[1]) for ends in ranges] == [is_admissible, is_consistent]


REOPENING = {
    "start": "S",
    "goals": ["G"],
    "directed": True,
    "edges": [["S", "A", 1], ["S", "B", 1], ["A", "C", 1], ["B", "C", 2], ["C", "G", 3]],
    "h": {"S": 2, "A": 4, "B": 1, "C": 1},
}


def solve(folder, changes=None, **options):
    return generator.solve(write(folder / "g.json", json.dumps({**REOPENING, **(changes or {})})), **options)


@pytest.mark.parametrize(
    ("options", "path", "cost", "expanded"),
    [
        ({"algorithm": "astar"}, "SACG", 5, "SBCAC"),
        ({"algorithm": "astar", "reopen": False}, "SBCG", 6, "SBCA"),
        ({"algorithm": "greedy"}, "SBCG", 6, "SBC"),
        ({"algorithm": "ucs"}, "SACG", 5, "SABC"),
        ({"algorithm": "ucs", "ties": "newer"}, "SACG", 5, "SBAC"),
        ({"algorithm": "bfs"}, "SACG", 5, "SABC"),
        ({"algorithm": "dfs", "order": "reverse"}, "SBCG", 6, "SBC"),
        ({"algorithm": "iddfs"}, "SACG", 5, "S" + "SAB" + "SAC"),
        ({"algorithm": "bnb"}, "SACG", 5, "SACB"),
        ({"algorithm": "idastar"}, "SACG", 5, "SB" + "SBC" + "SAC"),
        ({"algorithm": "hill"}, "", None, "SB"),
    ],
)
def test_a_graph_worked_out_on_paper(options, path, cost, expanded, tmp_path):
    answer = solve(tmp_path, **options).answer
    assert ("".join(answer["path"] or ""), answer["cost"], "".join(answer["expanded"])) == (path, cost, expanded)


def test_toml_reads_like_json(tmp_path):
    toml = f'start = "S"\ngoals = "G"\nedges = {json.dumps(REOPENING["edges"])}\n[h]\nS = 2\nA = 4\nB = 1\nC = 1'
    assert generator.solve(write(tmp_path / "g.toml", toml)).answer == solve(tmp_path).answer


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"edges": [["S", "G", -1]], "h": {}}, "S -> G has the cost -1"),
        ({"goals": ["Z"]}, "unknown node 'Z'"),
        ({"h": {"a": 1}}, "unknown node 'a'; did you mean 'A'"),
        ({"goal": "G"}, "did you mean 'goals'"),
    ],
)
def test_a_wrong_graph_is_refused_by_name(changes, message, tmp_path):
    with pytest.raises(generator.InputError, match=message):
        solve(tmp_path, changes)


def test_an_unreachable_goal_is_a_result(tmp_path):
    solution = solve(tmp_path, {"start": "A", "goals": ["B"]})
    assert (solution.answer["path"], solution.answer["cost"]) == (None, None)
    assert "No encuentra solución" in pdf_text(solution.write(tmp_path)[1])


def test_an_endless_search_stops_at_the_limit(tmp_path, caplog):
    solution = solve(tmp_path, {"directed": False}, algorithm="dfs", search="tree")
    assert (solution.answer["outcome"], len(solution.answer["expanded"])) == ("stopped", 10_000)
    assert "10,000 expansions" in caplog.text
    assert "Deténgase tras 10 expansiones" in pdf_text(solution.write(tmp_path)[0])


def test_a_graph_that_cannot_be_drawn_cleanly_becomes_a_table(tmp_path):
    complete = [[a, b, 1] for a in "SABCG" for b in "SABCG" if a < b]
    assert "La tabla siguiente" in pdf_text(solve(tmp_path, {"edges": complete, "directed": False}).write(tmp_path)[0])
    assert "El grafo siguiente" in pdf_text(solve(tmp_path).write(tmp_path)[0])
