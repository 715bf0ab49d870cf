"""Alpha-beta and each usual mistake, against a student who does the same on paper."""

from collections import Counter

import pytest

from generator.games.alphabeta import alphabeta
from generator.games.mistakes import SwappedRoles, mistakes
from generator.games.trace import GameSearch
from generator.games.tree import Tree
from generator.kinds.nim.rules import Nim

import reference
from reference.games import Student, written_out
from samples import game_searches

NAMES = ("swap", "crossed", "equality", "parent", "order", "depth", "false_tie")


def student(search, mistake=""):
    tree = search.game
    paper = Student(tree.children, tree.values, search.depth, search.order, search.convention, mistake)
    return paper.solve(search.root, search.player == "MAX")


def notes(paper):
    return paper.value, paper.moves, list(paper.windows.items()), paper.returned, paper.evaluated, paper.cutoffs


def notes_of(trace, moves):
    windows = [(node.path, node.windows) for node in trace.generated]
    returned = {node.path: node.value for node in trace.generated}
    evaluated, cutoffs = [node.path for node in trace.evaluated], [cutoff.node.path for cutoff in trace.cutoffs]
    return trace.value, moves, windows, returned, evaluated, cutoffs


def is_telling(wrong, right):
    differs = (wrong.value, wrong.moves, wrong.generated) != (right.value, right.moves, right.generated)
    return differs and len(wrong.generated) <= 5 * len(right.generated)


def test_every_window_and_returned_value_is_the_textbooks():
    for search in game_searches():
        trace = alphabeta(search)
        assert notes_of(trace, [trace.move]) == notes(student(search)), search


def test_a_mistake_is_listed_just_when_it_changes_the_answer_and_with_what_it_leads_to():
    seen = Counter()
    for search in game_searches():
        right, wrong = student(search), {name: student(search, name) for name in NAMES}
        listed = {each.name: notes_of(each.trace, each.moves) for each in mistakes(alphabeta(search))}
        assert listed == {name: notes(paper) for name, paper in wrong.items() if is_telling(paper, right)}, search
        seen.update(listed.keys())
    assert min(seen[name] for name in NAMES) >= 10


def test_a_tie_is_never_false_when_only_a_strict_inequality_cuts():
    ties = 0
    for search in (each for each in game_searches() if each.convention == "strict"):
        tree, trace = search.game, alphabeta(search)
        tied = [child.state for child in trace.root.children if child.value == trace.value]
        best = reference.best_moves(tree.children, tree.values, "r", search.player == "MAX", search.depth, search.order)
        assert (tied, trace.false_ties) == (best, [])
        ties += len(tied) > 1
    assert ties >= 10


def test_crossed_bounds_on_a_tree_worked_out_on_paper():
    """A writes B's 3 into β, so C closes its window when it writes D's 5 into α, and never sees E."""
    tree = Tree("A", {"A": ["B", "C"], "C": ["D", "E"]}, {"B": 3, "D": 5, "E": 1})
    (crossed,) = (each for each in mistakes(alphabeta(GameSearch(tree, "A"))) if each.name == "crossed")
    assert (crossed.moves, crossed.trace.value, crossed.trace.cutoffs[0].window) == (["C"], 5, (5, 3))


@pytest.mark.parametrize("pile", ["5", "6", "7"])
def test_with_swapped_roles_each_side_still_moves_and_scores_as_itself(pile):
    game = Nim(pile)
    paper = Student(*written_out(game, pile, 3), mistake="swap").solve((pile,), True, game.window)
    trace = SwappedRoles(GameSearch(game, pile, depth=3)).run()
    assert (trace.value, [node.path for node in trace.generated]) == (paper.value, [p[-1] for p in paper.generated])


def test_a_mistake_that_needs_a_missing_value_is_left_out():
    children, values = {"A": ["B", "C"], "B": ["D"]}, {"B": 1, "C": 2}
    for more, names in (({}, ["swap"]), ({"D": 9}, ["swap", "depth"])):
        trace = alphabeta(GameSearch(Tree("A", children, values | more), "A", depth=1))
        assert [each.name for each in mistakes(trace)] == names
