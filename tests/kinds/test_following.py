"""A slip is charged once in chance trees, backward induction and searches. The figures were worked out by hand."""

import json
from fractions import Fraction

import pytest

from generator.exam.spec.exercises import exercise_from
from generator.marking.answers import Answer
from generator.model.answer_sheet import beside
from generator.model.boxes import response_of, ticks_for
from generator.model.cells import ticks_written
from generator.model.exercise import numbered
from generator.model.fields import Steps

from support import PUZZLES, problem, write


def part_of(folder, kind, instance, **settings):
    write(folder / "own.json", json.dumps(instance))
    options, own = exercise_from({"kind": kind, "file": "own.json", "points": 1, **settings}, {}, folder)
    return numbered([options.kind_class(options, own)], answers="beside")[0].items[0]


def written(field, texts):
    return frozenset().union(*(ticks_written(field, str(line), text) for line, text in enumerate(texts, 1)))


def credits(item, **given):
    """Lists are written in cells, with a text for each line; anything else is a response."""
    fields = {field.name: field for field in item.fields}
    answers = [
        Answer(fields[name], (written if isinstance(each, list) else ticks_for)(fields[name], each))
        for name, each in given.items()
    ]
    due = item.follow({each.field.name: each.response for each in answers if not each.no_answer})
    return [round(each._replace(due=due.get(each.field.name)).credit, 3) for each in answers]


# C1 = 3, C2 = 6, B1 = 1/3·3 + 2/3·6 = 5; C3 = 1, C4 = 8, B2 = 9/2; A = 5.
CHANCE = {
    "root": "A",
    "children": {
        "A": ["B1", "B2"],
        "B1": ["C1", "C2"],
        "B2": ["C3", "C4"],
        "C1": ["a", "b"],
        "C2": ["c", "d"],
        "C3": ["e", "f"],
        "C4": ["g", "h"],
    },
    "values": {"a": 3, "b": 9, "c": 6, "d": 7, "e": 1, "f": 2, "g": 8, "h": 10},
    "probabilities": {"B1": ["1/3", "2/3"], "B2": ["1/2", "1/2"]},
}


@pytest.mark.parametrize(
    ("values", "move", "earned"),
    [
        ("3 6 5 1 8 9/2 5", "B1", [1, 1]),
        ("3 6 15/3 1 8 4,5 5", "B1", [1, 1]),
        ("3 7 17/3 1 8 9/2 17/3", "B1", [0.857, 1]),  # C2 takes the greater leaf
        ("3 6 5 1 10 11/2 11/2", "B2", [0.857, 1]),  # so does C4, which changes the move
        ("3 6 5 1 10 11/2 5", "B1", [0.857, 1]),  # the key's own answer is never wrong
        ("3 6 4 1 8 9/2 9/2", "B2", [0.857, 1]),  # a sum goes wrong
        ("3 6 5 1 8 9/2 5", "B2", [1, 0]),
        ("3 6 5 1 8 _ 5", "B1", [0.857, 1]),
        ("3 6 5 1 8 ∞ 5", "B1", [0.857, 1]),
        ("3 6 5 1 10 11/2 6", "B2", [0.571, 0]),  # two slips, so nothing follows
        ("3 3 3 3 3 3 3", "B2", [0.143, 0]),
    ],
)
def test_values_with_chance(values, move, earned, tmp_path):
    item = part_of(tmp_path, "chance", CHANCE, parts=["expected"])
    assert item.fields[0].columns == ["C1", "C2", "B1", "C3", "C4", "B2", "A"] and not item.working
    assert credits(item, values=[text.strip("_") for text in values.split()], move=move) == earned


def test_a_tie_that_only_the_student_has_may_go_either_way(tmp_path):
    item = part_of(tmp_path, "chance", CHANCE, parts=["expected"])
    assert credits(item, values=["3", "6", "5", "2", "8", "5", "5"], move="B2") == [0.857, 1]


def test_fractions_are_recorded_as_fractions_and_their_cells_hold_any_sum(tmp_path):
    values = part_of(tmp_path, "chance", CHANCE, parts=["expected"]).fields[0]
    assert values.to_json()["expected"] == ["3", "6", "5", "1", "8", "9/2", "5"]
    assert values.exact(values.expected[5]) == Fraction(9, 2)
    assert [len(comb.admits) for comb in beside("values", values).combs] == [2, 2, 4, 2, 2, 4, 4]


# At B, 2 takes E (5 > 1); at C, G (4 > 2). At A, 1 takes C (3 > 2).
GAME = {
    "root": "A",
    "children": {"A": ["B", "C"], "B": ["D", "E"], "C": ["F", "G"]},
    "payoffs": {"D": [6, 1], "E": [2, 5], "F": [0, 2], "G": [3, 4]},
}


@pytest.mark.parametrize(
    ("crossed", "leaf", "earned"),
    [
        ("EGC", "G", [1, 1]),
        ("DGB", "D", [0.333, 1]),  # a slip at B, from which A and the leaf follow: two right, less one wrong
        ("DGC", "G", [0.333, 1]),
        ("EGB", "E", [0.333, 1]),
        ("EGC", "E", [1, 0]),
        ("EC", "G", [0.667, 1]),
        ("DFB", "D", [0, 0]),
        ("BCDEFG", "D", [0, 0]),
    ],
)
def test_backward_induction(crossed, leaf, earned, tmp_path):
    item = part_of(tmp_path, "extensive", GAME, parts=["induction"])
    assert credits(item, chosen=frozenset(crossed), outcome=leaf) == earned and not item.working


# Uniform cost expands S, A, B and C, and finds S, A, C, G for 6.
GRAPH = {
    "start": "S",
    "goals": ["G"],
    "edges": [["S", "A", 1], ["S", "B", 2], ["A", "C", 2], ["B", "G", 7], ["C", "G", 3]],
}


@pytest.mark.parametrize(
    ("order", "path", "cost", "earned"),
    [
        ("ABC", "ACG", 6, [1, 1, 1]),
        ("ABCG", "ACG", 6, [1, 1, 1]),
        ("AB", "BG", 9, [0.667, 0, 1]),
        ("AB", "BG", 8, [0.667, 0, 0]),
        ("ABC", "BG", 6, [1, 0, 1]),
        ("ABC", "AC", 3, [1, 0.667, 0]),  # it reaches no goal
        ("ABC", "AG", 1, [1, 0.333, 0]),  # there is no such arc
        ("ABC", "ZG", 9, [1, 0, 0]),
        ("B", "BG", 9, [0, 0, 0]),  # a path picked by eye
        ("", "BG", 9, [0, 0, 0]),
    ],
)
def test_the_cost_of_ones_own_path(order, path, cost, earned, tmp_path):
    item = part_of(tmp_path, "graph", GRAPH, parts=["search"], algorithms=["ucs"])
    assert credits(item, expanded=list(order), path=list(path), cost=cost) == earned


@pytest.mark.parametrize("answers", ["sheet", "beside"])
@pytest.mark.parametrize("kind", ["graph", *PUZZLES])
def test_the_goal_may_close_an_order_of_expansion(kind, answers):
    item = numbered([problem(kind, difficulty="easy", points=1)], answers=answers)[0].items[0]
    order, path = item.fields[:2]
    goal = item.problem.runs[0].trace.goal.state if kind == "jugs" else path.expected[-1]
    assert response_of(order, ticks_for(order, (*order.expected, goal))) == order.expected


def test_the_last_action_may_be_the_one_that_reaches_the_goal_too():
    order = Steps("expanded", ("left", "up"), ["up", "left"], "action", closing="up", letters=["N", "W"])
    earned = [order.credit(response_of(order, written(order, texts))) for texts in ("WN", "WNN", "WNW", "W")]
    assert earned == [1, 1, pytest.approx(2 / 3), 0.5]


@pytest.mark.parametrize("kind", ["tictactoe", "connect4"])
def test_a_win_can_be_written_if_any_leaf_is_one(kind):
    items = (numbered([problem(kind, seed, points=1)], answers="beside")[0].items[-1] for seed in range(30))
    item = next(each for each in items if any(abs(leaf.value) > 1e99 for leaf in each.problem.trace.evaluated))
    [comb] = beside("value", item.fields[1]).combs
    assert len(comb.admits) >= 2 and all({*"+-∞"} <= {*cell} for cell in comb.admits)
