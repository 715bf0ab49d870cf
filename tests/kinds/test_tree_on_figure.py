"""A tree that is answered on: its key, and that a slip is charged once."""

import math
from statistics import fmean

import pytest

from generator.exam.spec.exercises import exercise_from
from generator.marking.answers import Answer, followed
from generator.model.boxes import ticks_for
from generator.model.exercise import numbered
from generator.model.stream import Stream

from support import problem

LEAVES = [[3, 12, 8], [2, 4, 6], [14, 5, 2]]


def item_of(x, name):
    return next(each for each in numbered([x], answers="beside")[0].items if each.name == name)


def textbook(name, **settings):
    given = {"kind": "tree", "id": "t", "points": 8, "leaves": LEAVES, "parts": [name], "convention": "soft"}
    options, instance = exercise_from(given | settings, {}, None)
    return item_of(options.kind_class(options, instance), name)


def credits(item, values, move, pruned=None):
    """`values` are by node."""
    fields = {field.name: field for field in item.fields}
    given = {"values": tuple(map(values.get, fields["values"].columns)), "move": move, "pruned": pruned}
    ticks = {name: ticks_for(field, given[name]) if given[name] else frozenset() for name, field in fields.items()}
    answers = followed([Answer(field, ticks[name]) for name, field in fields.items()], item.follow)
    return {each.field.name: each.credit for each in answers}


def names(item):
    return next(field.columns for field in item.fields if field.name == "values")


def test_minimax_charges_a_slip_once():
    item = textbook("minimax")
    root, left, middle, right = names(item)
    assert credits(item, {root: 3, left: 3, middle: 2, right: 2}, left) == {"values": 1, "move": 1}
    assert credits(item, {root: 5, left: 3, middle: 2, right: 5}, right) == {"values": 0.75, "move": 1}
    assert credits(item, {root: 3, left: 3, middle: 2, right: 5}, left) == {"values": 0.75, "move": 1}
    assert credits(item, {root: 2, left: 3, middle: 2, right: 5}, middle) == {"values": 0.5, "move": 0}


def test_one_number_everywhere_follows_from_nothing():
    item = textbook("minimax")
    assert credits(item, dict.fromkeys(names(item), 9), names(item)[2]) == {"values": 0, "move": 0}


def test_a_cutoff_that_follows_from_a_slip_is_right():
    item = textbook("alphabeta")
    root, left, middle, right = names(item)
    leaves = [each for each in item.fields[1].options if each not in names(item)]
    assert item.fields[1].expected == {leaves[4], leaves[5]}
    # With 8 for the first node, the third is also cut, after its 5.
    slipped = {root: 8, left: 8, middle: 2, right: 5}
    assert credits(item, slipped, left, frozenset({*leaves[4:6], leaves[8]})) == {
        "values": 0.75,
        "pruned": 1,
        "move": 1,
    }
    right_values = {root: 3, left: 3, middle: 2, right: 2}
    assert credits(item, right_values, left, frozenset({*leaves[4:6], leaves[8]}))["pruned"] == 0.5


def redone(x, slip=None):
    """Alpha-beta by the book, with one node returning another value. Gives each inner node's value, and the cuts."""
    tree, options, values, cuts = x.tree, x.options, {}, set()

    def search(state, depth, is_max, alpha, beta):
        children = list(tree.children.get(state, ()))
        if not children or depth == options.depth:
            return tree.values[state], None
        if options.order == "static":
            children.sort(key=tree.values.get, reverse=is_max)
        found = {}
        for place, child in enumerate(children, 1):
            found[child] = search(child, depth + 1, not is_max, alpha, beta)[0]
            alpha, beta = (max(alpha, found[child]), beta) if is_max else (alpha, min(beta, found[child]))
            if alpha > beta or (alpha == beta and options.convention != "strict"):
                cuts.update(children[place:])
                break
        best = (max if is_max else min)(found, key=found.get)
        value = (alpha if is_max else beta) if options.convention == "hard" else found[best]
        value = slip[1] if slip and slip[0] == state else value
        values[state] = -value if options.notation == "negamax" and not is_max else value
        return value, best

    move = search(tree.root, 0, tree.root_player == "MAX", -math.inf, math.inf)[1]
    return values, move, frozenset(cuts)


SETTINGS = [{}, {"convention": "soft", "order": "static"}, {"convention": "strict", "notation": "negamax"}]


@pytest.mark.parametrize("settings", SETTINGS, ids=str)
@pytest.mark.parametrize("seed", range(3))
def test_whoever_goes_on_rightly_from_one_slip_loses_only_that_node(settings, seed):
    x = problem("tree", seed, points=4, parts=["alphabeta"], **settings)
    item, (right, move, cuts) = item_of(x, "alphabeta"), redone(x)
    assert dict(zip(names(item), item.fields[0].expected, strict=True)) == dict.fromkeys(names(item)) | right
    assert (item.fields[1].expected, item.fields[2].expected) == (cuts, move)
    for node in right:
        values, move, cuts = redone(x, (node, Stream(seed, node).between(-5, 25) + 0.5))
        found = credits(item, values, move, cuts)
        assert 1 - 1 / len(values) - 1e-9 <= found.pop("values") < 1, node
        assert found == {"pruned": float(bool(cuts)), "move": 1}, node


def _copied_up(x, pick):
    def value(state, depth):
        children = x.tree.children.get(state)
        return x.tree.values[state] if not children or depth == x.options.depth else value(pick(children), depth + 1)

    return {state: value(state, depth) for state, depth in x.tree.levels().items()}


RULES = {
    "the static values": lambda x: x.tree.values,
    "one number": lambda x: dict.fromkeys(x.tree.values, x.tree.values[x.tree.root]),
    "the first successor": lambda x: _copied_up(x, lambda children: children[0]),
    "the last successor": lambda x: _copied_up(x, lambda children: children[-1]),
}


@pytest.mark.parametrize("difficulty", ["easy", "medium"])
def test_no_rule_of_thumb_earns_much(difficulty):
    problems = [
        problem("tree", seed, points=4, difficulty=difficulty, parts=["minimax", "alphabeta"]) for seed in range(30)
    ]
    for name, rule in RULES.items():
        shares = []
        for x in problems:
            items = numbered([x], answers="beside")[0].items
            last = frozenset(each[-1] for state, each in x.tree.children.items() if each[1:] and state != x.tree.root)
            earned = [credits(item, rule(x), x.moves[0], last & {*item.fields[1].options}) for item in items]
            shares.append(
                sum(f.points * got[f.name] for item, got in zip(items, earned, strict=True) for f in item.fields) / 4
            )
        assert fmean(shares) < 0.45, name
