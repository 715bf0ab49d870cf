"""Every algorithm and usual mistake, step by step, against a search done as the statement words it."""

from collections import Counter
from dataclasses import asdict, replace
from random import Random

import pytest

from generator import limits
from generator.search.algorithms import SOLVERS, run_search
from generator.search.mistakes import search_mistakes
from generator.search.space import Graph
from generator.search.trace import SearchRules

from reference.search import ALGORITHMS, search_graph
from samples import graphs


def cases(algorithm, rounds):
    random = Random(algorithm)
    for graph in graphs() * rounds:
        rules = SearchRules(
            algorithm,
            is_graph_search=random.random() < 0.75,
            goal_test=random.choice(["selection", "generation"]),
            order=random.choice(["given", "alphabetical", "reverse"]),
            ties=random.choice(["older", "newer", "alphabetical"]),
            depth_limit=random.choice([None, None, 2, 3]) if algorithm == "dfs" else None,
            weight=random.choice([1, 1, 1.5, 3]) if algorithm == "astar" else 1,
            reopen=random.random() < 0.5,
            most_expansions=25,
        )
        yield graph, rules


def stated(rules):
    return {key: value for key, value in asdict(rules).items() if key not in ("checks_path", "width")}


def result(search):
    return search.outcome, search.path, search.cost, search.expanded


def lists_before_each_selection(trace):
    for iteration in trace.iterations:
        for step in range(len(iteration.selected)):
            lists = iteration.open_after(step), iteration.closed_after(step)
            yield tuple([node.state for node in nodes] for nodes in lists)


def test_the_reference_knows_every_algorithm():
    """test_more_searches.py has the references of the others."""
    assert set(SOLVERS) - set(ALGORITHMS) == {"beam", "hilldfs", "backward", "bidirectional"}


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_results_and_lists_are_the_textbooks(algorithm):
    for graph, rules in cases(algorithm, 3):
        trace, right = run_search(graph, rules), search_graph(graph, **stated(rules))
        assert result(trace) == result(right), (graph, rules)
        if algorithm != "hill":
            assert list(lists_before_each_selection(trace)) == right.lists[: -1 if right.outcome == "stopped" else None]
        thresholds = [iteration.limit for iteration in trace.iterations]
        assert right.thresholds == (thresholds if SOLVERS[algorithm].is_iterative else [])


def possible_mistakes(graph, rules):
    """Each one's name, and how it changes the reference's rules."""
    if rules.algorithm in ("ucs", "greedy", "astar", "hill"):
        yield "tie_break", {"ties": "newer" if rules.ties == "older" else "older"}
    if rules.algorithm not in ("bfs", "dfs", "iddfs") and graph.heuristic[graph.start]:
        yield from (("formula", {"formula": formula}) for formula in ("g", "h", "g+h"))
    if rules.algorithm in ("ucs", "bnb", "astar", "idastar"):
        yield "last_cost", {"forgets_g": True}


def telling_mistakes(graph, rules):
    right = search_graph(graph, **stated(rules))
    patient = stated(replace(rules, most_expansions=3 * len(right.expanded) + 1))
    for name, changes in possible_mistakes(graph, rules):
        wrong = search_graph(graph, **patient | changes)
        if wrong.outcome != "stopped" and result(wrong)[1:] != result(right)[1:]:
            yield name, result(wrong)


@pytest.mark.parametrize(
    ("algorithm", "names"),
    [
        *((blind, "") for blind in ("bfs", "dfs", "iddfs")),
        ("ucs", "tie_break formula last_cost"),
        ("bnb", "last_cost"),
        ("hill", "tie_break formula"),
        ("greedy", "tie_break formula"),
        ("astar", "tie_break formula last_cost"),
        ("idastar", "formula last_cost"),
    ],
)
def test_a_mistake_is_listed_just_when_it_changes_the_answer_and_with_what_it_leads_to(algorithm, names):
    seen = Counter()
    for graph, rules in cases(algorithm, 1):
        listed = [(each.name, result(each.trace)) for each in search_mistakes(graph, run_search(graph, rules))]
        assert listed == list(telling_mistakes(graph, rules)), (graph, rules)
        seen.update(name for name, _ in listed)
    assert seen.keys() == set(names.split())


@pytest.mark.parametrize(("ties", "expanded"), [("older", "SBAC"), ("newer", "SCAB"), ("alphabetical", "SABC")])
def test_each_rule_on_ties(ties, expanded):
    graph = Graph("S", ["G"], True, [("S", state, 1) for state in "BAC"], {})
    assert run_search(graph, SearchRules("ucs", ties=ties)).expanded == list(expanded)


def test_branch_and_bound_drops_a_node_that_only_equals_the_bound():
    graph = Graph("S", ["G"], True, [("S", "G", 2), ("S", "A", 2), ("A", "G", 0)], {})
    trace = run_search(graph, SearchRules("bnb", is_graph_search=False))
    assert (trace.path, trace.expanded) == (["S", "G"], ["S"])


def test_decimal_costs_tie_as_they_do_on_paper():
    graph = Graph("S", ["G"], True, [("S", "A", 0.1), ("A", "G", 0.2), ("S", "B", 0.15), ("B", "G", 0.15)], {})
    trace = run_search(graph, SearchRules("ucs"))
    assert (trace.path, trace.cost) == (["S", "A", "G"], 0.3)


def test_a_search_stops_once_it_has_passed_the_limit_of_nodes(monkeypatch):
    graph = Graph("S", ["G"], True, [("S", "S", 1)] * 3, {})
    for limit, nodes in ((5, 7), (6, 7), (7, 10)):
        monkeypatch.setattr(limits, "SEARCHED_NODES", limit)
        trace = run_search(graph, SearchRules("bfs", is_graph_search=False))
        assert (trace.outcome, [node.number for node in trace.generated]) == ("stopped", list(range(1, nodes + 1)))


def test_by_default_a_search_is_on_the_graph_and_reopens():
    graph = Graph("S", ["G"], True, [("S", "A", 1), ("S", "C", 3), ("A", "C", 1), ("C", "G", 3)], {"A": 4})
    assert [run_search(graph, SearchRules(name)).expanded for name in ("astar", "ucs")] == [[*"SCAC"], [*"SAC"]]
