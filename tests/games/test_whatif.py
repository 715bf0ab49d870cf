"""The cases of «for which values of this leaf…?», against trying each value."""

import math
from itertools import pairwise

from generator.games.alphabeta import alphabeta
from generator.games.trace import GameSearch
from generator.games.tree import Tree
from generator.games.whatif import whatif

from reference.games import Student
from reference.intervals import holds
from samples import game_searches

TRIED = [half / 2 for half in range(-7, 10)]


def answers():
    traces = (alphabeta(search) for search in game_searches()[:200])
    return [(trace.search, whatif(trace.search.game, trace)) for trace in traces if trace.cutoffs]


def with_leaf(search, leaf, x):
    paper = Student(
        search.game.children, {**search.game.values, leaf: x}, search.depth, search.order, search.convention
    )
    return paper.solve(search.root, search.player == "MAX")


def descriptions(case):
    """At a single point, the number x and «x itself» say the same."""
    is_both = case.span.low == case.span.high == case.value
    return {case.value, None} if is_both else {case.value}


def test_no_two_cases_could_be_told_as_one_and_none_includes_an_infinity():
    neighbours = 0
    for _, answer in answers():
        for before, after in pairwise(answer.cases):
            if before.span.high == after.span.low and (before.span.has_high or after.span.has_low):
                assert before.move != after.move or not descriptions(before) & descriptions(after)
                neighbours += 1
        for low, high, has_low, has_high in (case.span for case in answer.cases):
            assert not (has_low and math.isinf(low)) and not (has_high and math.isinf(high))
    assert neighbours >= 10


def test_it_is_clear_cut_if_sparing_the_next_successor_always_spares_them_all():
    verdicts = set()
    for search, answer in answers():
        path, skipped = answer.cutoff.node.path, answer.cutoff.node.skipped
        papers = [with_leaf(search, answer.leaf.state, x) for x in TRIED]
        agree = [path in p.generated and ((*path, skipped[0]) in p.generated) != (path in p.cutoffs) for p in papers]
        assert answer.is_clear_cut == all(agree), search
        verdicts.add(answer.is_clear_cut)
    assert verdicts == {True, False}


def test_a_leaf_that_two_paths_reach_changes_in_both():
    """At E the window is [1, 4], yet a value under 1 still matters, because B takes it too."""
    children = {"A": ["B", "C"], "B": ["X", "Y"], "C": ["D", "E"], "E": ["X", "Z"]}
    search = GameSearch(Tree("A", children, {"X": 5, "Y": 1, "D": 4, "Z": 0}), "A")
    answer = whatif(search.game, alphabeta(search))
    for x in TRIED:
        paper = with_leaf(search, "X", x)
        told = [(case.move, x if case.value is None else case.value) for case in answer.cases if holds(case.span, x)]
        assert told == [(paper.moves[0], paper.value)] * (("A", "C", "E", "Z") in paper.generated)
