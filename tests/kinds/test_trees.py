from collections import Counter

import networkx as nx
import pytest

from generator.model.points import shares

import reference
from support import DIFFICULTIES, problem


def plain(x, depth):
    return x.instance.children, x.instance.values, x.instance.root, x.search.player == "MAX", depth


@pytest.mark.parametrize("order", ["given", "static"])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("kind", ["tree", "table"])
def test_instances_are_good(kind, difficulty, order):
    for seed in range(8):
        x = problem(kind, seed, difficulty=difficulty, order=order)
        answer, depth, children = x.answer(), x.options.depth, x.instance.children
        assert reference.best_moves(*plain(x, depth)) == [answer["move"]]
        assert {cutoff["player"] for cutoff in answer["cutoffs"]} == {"MAX", "MIN"}
        assert abs(len(answer["generated"]) - {"easy": 11, "medium": 17, "hard": 24}[difficulty]) <= 1
        assert len(x.instance.values) in (range(25, 41) if kind == "tree" else range(24, 39))
        assert all(1 <= len(successors) <= 3 for successors in children.values())
        levels = nx.shortest_path_length(nx.DiGraph(children), x.instance.root)
        ends = {level for state, level in levels.items() if state not in children}
        assert min(ends) < depth < max(ends) <= 5
        if order == "static":
            assert set(reference.visited(*plain(x, depth))) != set(reference.visited(*plain(x, depth), "static"))
        if difficulty == "hard":
            assert any(cutoff.on_equality for cutoff in x.trace.cutoffs)
            assert depth < 4 or any(cutoff.is_deep for cutoff in x.trace.cutoffs)
        if kind == "tree":
            check_parts(x, answer, levels)


def check_parts(x, answer, levels):
    depth = x.options.depth
    assert reference.best_moves(*plain(x, 2)) == [answer["minimax"]["move"]]
    assert reference.best_moves(*plain(x, None)) == [answer["compare"]["complete"]["move"]]
    assert set(answer["unvisited"]["beyond"]) == {state for state in levels if levels[state] > depth}
    inside = {state for state in levels if levels[state] <= depth}
    assert set(answer["unvisited"]["pruned"]) == inside - set(answer["generated"])
    assert answer["whatif"]["cases"]


@pytest.mark.parametrize("settings", [{"convention": "strict"}, {"convention": "soft", "root_player": "MIN"}])
def test_other_conventions_and_roots(settings):
    x = problem("tree", difficulty="hard", **settings)
    assert reference.best_moves(*plain(x, 4)) == [x.trace.move]
    assert "equality" in {mistake.name for mistake in x.mistakes}


def test_inner_values_are_estimates_of_what_lies_below():
    x = problem("tree")
    children, values = x.instance.children, x.instance.values
    for state, level in x.tree.levels().items():
        assert abs(values[state] - reference.minimax(children, values, state, level % 2 == 0, None)) <= 9


@pytest.mark.parametrize(("kind", "order"), [("tree", "given"), ("table", "static")])
def test_300_variants_are_different_and_equally_hard(kind, order):
    problems = [problem(kind, seed, order=order) for seed in range(300)]
    hashes = set()
    for x in problems:
        graph = nx.Graph(x.instance.children)
        nx.set_node_attributes(graph, x.instance.values, "value")
        hashes.add(nx.weisfeiler_lehman_graph_hash(graph, node_attr="value"))
    assert len(hashes) == 300
    for measure, spread in (("generated", 2), ("cutoffs", 1)):
        found = [x.measures()[measure] for x in problems]
        assert max(found) - min(found) <= spread
    listed = Counter(x.instance.children[x.instance.root].index(x.trace.move) for x in problems)
    analysed = Counter(x.trace.root.children.index(x.trace.root.best) for x in problems)
    assert max(*listed.values(), *analysed.values()) <= 0.45 * 300


def test_the_three_depths_decide_independently():
    problems = [problem("tree", seed, difficulty="easy") for seed in range(200)]
    moves = Counter(tuple(reference.best_moves(*plain(x, depth))[0] for depth in (2, 3, None)) for x in problems)
    assert len(moves) == 27 and max(moves.values()) <= 20


@pytest.mark.parametrize("points", [0.1, 1, 1.5, 3.33, 10])
def test_points_add_up(points):
    split = shares(points, [1.5, 4, 1, 1, 1.5])
    assert round(sum(split), 6) == points
    assert min(split) > 0 and max(split) == split[1]
