"""What the worked solution reads from a trace, and how each notation writes it."""

import math
from dataclasses import replace

import pytest

from generator import limits
from generator.files.values import printed
from generator.games.alphabeta import alphabeta
from generator.games.game import Window
from generator.games.minimax import has_one_best_move, minimax
from generator.games.notation import Notation
from generator.games.trace import GameSearch, TooLargeError
from generator.games.tree import Tree

import reference
from samples import game_searches

CHILDREN = {"A": ["B", "C", "F"], "C": ["D", "E"], "F": ["G", "J"], "G": ["H", "I"]}
TREE = Tree("A", CHILDREN, {"B": 3, "D": 2, "E": 9, "H": 4, "I": 7, "J": 5})


def numbers(text):
    ends = text[1:-1].replace("−", "-").replace("∞", "inf").split(",")
    return tuple(float(end) for end in ends)


def test_nodes_are_numbered_in_the_order_of_analysis():
    trace = alphabeta(GameSearch(TREE, "A"))
    assert [(node.number, node.state) for node in trace.root.walk()] == list(enumerate("ABCDFGHIJ", 1))
    assert [node.state for node in trace.root.line] == ["A", "F", "J"]
    assert (trace.root.last_leaf.state, trace.after("C").skipped) == ("J", ["E"])


def test_steps_tell_the_search_in_order():
    steps = alphabeta(GameSearch(TREE, "A")).steps()
    told = [(step.node.state + step.child.state, "".join(n.state for n in step.opened), step.is_last) for step in steps]
    assert told == [
        ("AB", "AB", False),
        ("CD", "CD", True),
        ("AC", "", False),
        ("GH", "FGH", False),
        ("GI", "I", True),
        ("FG", "", False),
        ("FJ", "J", True),
        ("AF", "", True),
    ]


@pytest.mark.parametrize("form", ["minimax", "negamax"])
def test_each_written_update_is_true_arithmetic(form):
    notation = Notation(form=form)
    for step in (step for search in game_searches()[:100] for step in alphabeta(search).steps()):
        update, is_min = notation.update(step), step.node.player == "MIN"
        (alpha, beta), value = step.before, step.child.value
        if form == "negamax":
            assert update.received == printed(value if is_min else -value)
            alpha, beta, value = (-beta, -alpha, -value) if is_min else (alpha, beta, value)
        if is_min and form == "minimax":
            right = "β", (beta, value), printed(min(beta, value)), (alpha, min(beta, value))
        else:
            right = "α", (alpha, value), printed(max(alpha, value)), (max(alpha, value), beta)
        assert (update.bound, numbers(update.operands), update.result, numbers(update.window)) == right


@pytest.mark.parametrize(
    ("convention", "form", "inequality", "returned", "name"),
    [
        ("hard", "minimax", "3 ≥ 2", "≤ 2", "α"),
        ("strict", "minimax", "3 > 2", "≤ 2", "α"),
        ("soft", "negamax", "−2 ≥ −3", "≥ −2", "β"),
    ],
)
def test_how_a_cutoff_is_written(convention, form, inequality, returned, name):
    trace, notation = alphabeta(GameSearch(TREE, "A", convention=convention)), Notation(form=form)
    node = trace.cutoffs[0].node
    written = notation.inequality(trace, node), notation.returned(trace, node), notation.cutoff_name(node.player)
    assert [text.replace("\xa0", " ") for text in written] == [inequality, returned, name]


def test_a_value_is_exact_at_a_leaf_inside_its_window_or_at_the_end_of_the_scale():
    for trace in map(alphabeta, game_searches()):
        for node in trace.generated:
            alpha, beta = node.windows[0]
            if not node.children or alpha < node.value < beta:
                assert trace.relation(node) == "="
            elif math.isfinite(node.value):
                assert trace.relation(node) != "="
        assert trace.relation(trace.root) == "="


def test_a_game_with_a_bounded_scale_starts_from_it_and_is_exact_at_its_ends():
    for value, player in ((1, "MAX"), (-1, "MIN")):
        tree = Tree("A", {"A": ["B", "C"]}, {"B": value, "C": 0}, window=Window(-1, 1))
        trace = alphabeta(GameSearch(tree, "A", player))
        (cutoff,) = trace.cutoffs
        assert (trace.relation(trace.root), cutoff.cause, cutoff.is_deep) == ("=", None, False)


def test_what_is_remarked_of_cutoffs():
    for trace in map(alphabeta, game_searches()):
        least_gap = 1 if trace.search.convention == "strict" else 0
        closed = [node for node in trace.generated if node.children and is_closed(node.windows[-1], least_gap)]
        cut = [cutoff.node for cutoff in trace.cutoffs]
        assert trace.closed_without_cutoff == [node for node in closed if node not in cut]
        for cutoff in trace.cutoffs:
            assert cutoff.on_equality == (not is_closed(cutoff.node.windows[-1], 1))
            assert cutoff.is_deep == (cutoff.cause is not None and cutoff.cause.depth < cutoff.node.depth)


def is_closed(window, least_gap):
    """The values are whole numbers."""
    return (0 if window.alpha == window.beta else window.alpha - window.beta) >= least_gap


def test_one_best_move_is_told_from_several():
    for search in game_searches():
        best = reference.best_moves(search.game.children, search.game.values, "r", search.player == "MAX", search.depth)
        assert has_one_best_move(minimax(search)) == (len(best) == 1)


def test_the_limits_on_nodes_and_plies_are_the_last_sizes_allowed():
    assert len(minimax(GameSearch(TREE, "A"), 10).generated) == 10
    with pytest.raises(TooLargeError, match="limit of 9 nodes"):
        minimax(GameSearch(TREE, "A"), 9)
    endless = GameSearch(Tree("A", {"A": ["A"]}, {"A": 0}), "A", depth=limits.DEPTH)
    assert len(alphabeta(endless, limits.DEPTH + 1).generated) == limits.DEPTH + 1
    with pytest.raises(TooLargeError, match=f"limit of {limits.DEPTH} plies"):
        alphabeta(replace(endless, depth=limits.DEPTH + 1))


def test_the_inequality_is_that_of_the_last_window():
    tree = Tree("A", {"A": ["Z", "B"], "B": ["C", "D", "E"]}, {"Z": 3, "C": 8, "D": 1, "E": 0})
    trace = alphabeta(GameSearch(tree, "A"))
    assert Notation().inequality(trace, trace.after("B")).split() == ["3", "≥", "1"]
