import math
from dataclasses import replace

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import generator
from generator.games.alphabeta import alphabeta
from generator.games.minimax import minimax
from generator.games.mistakes import mistakes
from generator.games.notation import Notation
from generator.games.trace import GameSearch
from generator.games.tree import Tree
from generator.games.whatif import whatif

import reference
from reference.intervals import holds
from support import CASES, EXPECTED

VALUES = st.sampled_from([-math.inf, math.inf, -2, -1, 0, 0, 1, 1, 2, 3])


@st.composite
def searches(draw):
    children, values, queue = {}, {}, ["r"]
    for state in queue:
        values[state] = draw(VALUES)
        count = draw(st.sampled_from([2, 3] if state == "r" else [2, 0, 1, 2, 3])) if len(state) < 5 else 0
        children[state] = [f"{state}{index}" for index in range(count if len(queue) < 45 else 0)]
        queue += children[state]
    return GameSearch(
        Tree("r", children, values),
        "r",
        draw(st.sampled_from(["MAX", "MIN"])),
        draw(st.sampled_from([None, 4, 3, 2, 1])),
        draw(st.sampled_from(["given", "static"])),
        draw(st.sampled_from(["hard", "soft", "strict"])),
    )


def plain(search):
    return search.game.children, search.game.values, search.root, search.player == "MAX", search.depth


def worth(search, node):
    depth = search.depth and search.depth - node.depth
    return reference.minimax(search.game.children, search.game.values, node.state, node.player == "MAX", depth)


@pytest.mark.parametrize("case", EXPECTED, ids=lambda case: case["input"])
def test_published_traces(case):
    source = case["input"] if ":" in case["input"] else CASES / case["input"]
    answer = generator.solve(source, depth=case["depth"], order=case["order"]).answer
    for key in ("value", "move", "generated", "evaluated", "cutoffs", "windows"):
        assert answer[key] == case[key], key


@given(searches())
def test_value_and_move_are_plain_minimax(search):
    expected = reference.minimax(*plain(search)), reference.best_moves(*plain(search), search.order)[0]
    for trace in (alphabeta(search), minimax(search)):
        assert (trace.value, trace.move) == expected


@given(searches())
def test_generates_what_negamax_does(search):
    paths = reference.visited(*plain(search), search.order, search.convention == "strict")
    assert [node.path for node in alphabeta(search).generated] == paths


@given(searches(), st.data())
def test_a_pruned_leaf_never_matters(search, data):
    trace = alphabeta(replace(search, order="given"))
    pruned = sorted({n.state for n in minimax(search).evaluated} - {n.state for n in trace.generated})
    assume(pruned)
    changed = search.game.with_value(data.draw(st.sampled_from(pruned)), data.draw(VALUES))
    other = replace(trace.search, game=changed)
    assert (reference.minimax(*plain(other)), reference.best_moves(*plain(other))[0]) == (trace.value, trace.move)


@given(searches(), st.sampled_from(["minimax", "negamax"]))
def test_every_claimed_bound_is_true(search, form):
    trace, notation = alphabeta(search), Notation(form=form)
    for node in trace.generated:
        sign = -1 if form == "negamax" and node.player == "MIN" else 1
        true, shown = sign * worth(search, node), notation.seen_by(node.player, node.value)
        assert {"=": true == shown, "≤": true <= shown, "≥": true >= shown}[notation.relation(trace, node)]


@given(searches())
def test_the_reason_for_each_cutoff_is_true(search):
    for cutoff in alphabeta(search).cutoffs:
        node, sign = cutoff.node, 1 if cutoff.node.player == "MAX" else -1
        found = node.children[-1].value
        assert sign * worth(search, node) >= sign * found
        if cutoff.cause is None:
            assert found == sign * math.inf
        else:
            assert cutoff.ancestor.player != node.player
            assert node.path[: cutoff.ancestor.depth + 1] == cutoff.ancestor.path
            assert worth(search, cutoff.cause) == cutoff.cause.value
            assert sign * found >= sign * cutoff.cause.value


@given(searches())
def test_whatif_agrees_with_brute_force(search):
    trace = alphabeta(search)
    assume(trace.cutoffs)
    answer = whatif(search.game, trace)
    spared = (*trace.cutoffs[-1].node.path, trace.cutoffs[-1].node.skipped[0])
    for x in (quarter / 4 for quarter in range(-14, 19)):
        other = replace(search, game=search.game.with_value(answer.leaf.state, x))
        cases = [case for case in answer.cases if holds(case.span, x)]
        avoided = spared in reference.visited(*plain(other), search.order, search.convention == "strict")
        assert len(cases) == avoided == sum(holds(span, x) for span in answer.spans)
        for case in cases:
            assert case.move == reference.best_moves(*plain(other), search.order)[0]
            assert (x if case.value is None else case.value) == reference.minimax(*plain(other))


def test_whatif_splits_by_resulting_value():
    children = {"A": ["Z", "B"], "B": ["C", "D"], "C": ["E"], "D": ["F", "G"]}
    tree = Tree("A", children, {"Z": 2, "E": 4, "F": 7, "G": 3})
    cases = whatif(tree, alphabeta(GameSearch(tree, "A"))).cases
    assert [(case.span[:2], case.value) for case in cases] == [((-math.inf, 3), 3), ((3, 4), None)]


def test_a_deep_cutoff_is_missed_with_only_the_parents_bound():
    children = {"A": ["B", "C"], "C": ["D"], "D": ["E"], "E": ["F", "G"]}
    trace = alphabeta(GameSearch(Tree("A", children, {"B": 5, "F": 2, "G": 9}), "A"))
    assert trace.cutoffs[0].is_deep and trace.cutoffs[0].ancestor.state == "A"
    found = {mistake.name: mistake for mistake in mistakes(trace)}
    assert [node.state for node in found["parent"].trace.generated] == list("ABCDEFG")
    assert found["false_tie"].moves == ["B", "C"]


@pytest.mark.parametrize(("names", "at_min", "at_max"), [("bound", "α", "β"), ("player", "β", "α")])
def test_both_namings(names, at_min, at_max):
    assert [Notation(names).cutoff_name(player) for player in ("MIN", "MAX")] == [at_min, at_max]
