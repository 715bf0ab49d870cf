"""What each type of field gives for a response."""

import math
from itertools import combinations, product

import pytest

from generator.files.intervals import Span
from generator.model.fields import (
    Choice,
    Interval,
    Number,
    Open,
    Route,
    Signs,
    Steps,
    Subset,
    with_mistakes,
    yes_or_no,
)

INF = math.inf
SETS = [frozenset(members) for size in range(6) for members in combinations("ABCDE", size)]
SEQUENCES = [steps for size in range(5) for steps in product("AB", repeat=size)]


def test_a_choice_is_right_or_wrong_and_scores_its_points():
    field = Choice("move", "B2", ["B1", "B2", "B3"], points=0.3)
    assert [field.score(f"B{number}") for number in (1, 2, 3)] == [0, 0.3, 0]


@pytest.mark.parametrize(("is_yes", "credits"), [(True, [1, 0]), (False, [0, 1])])
def test_yes_or_no(is_yes, credits):
    field = yes_or_no("admissible", is_yes)
    assert field.weight == Number("cost", 0).weight == 1
    assert ([*field.options], [field.credit(option) for option in field.options]) == (["yes", "no"], credits)


@pytest.mark.parametrize(
    ("expected", "response", "credit"),
    [
        ("ABCD", "AB", 1 / 2),
        ("ABCD", "ABC", 3 / 4),
        ("AB", "ABC", 1 / 2),
        ("AB", "AC", 0),
        ("ABC", "ABCD", 2 / 3),
        ("ABCD", "ABCDE", 1 / 2),
        ("ABCDE", "ABCDF", 0),
        ("ABCDEF", "ABC", 1 / 2),
        ("ABCDEF", "ABCDEFZ", 0),
        ("", "A", 0),
    ],
)
def test_partial_credit_for_a_set_among_six_options(expected, response, credit):
    field = Subset("pruned", frozenset(expected), "ABCDEF", points=2)
    assert field.score(frozenset(response)) == pytest.approx(2 * credit)


def test_only_the_right_set_earns_all_and_ticking_all_or_none_earns_nothing():
    for expected, response in product(SETS, SETS):
        credit = Subset("pruned", expected, "ABCDE").credit(response)
        assert 0 <= credit <= 1 and (credit == 1) == (response == expected)
        if response != expected and len(response) in (0, 5):
            assert credit == 0


def test_a_right_tick_never_costs_and_a_wrong_one_never_pays():
    for expected, response, option in product(SETS, SETS, "ABCDE"):
        field = Subset("pruned", expected, "ABCDE")
        gain = field.credit(response | {option}) - field.credit(response)
        assert gain >= 0 if option in expected else gain <= 0


@pytest.mark.parametrize(
    ("given", "response", "credit"),
    [
        (0, "S", 1 / 5),
        (0, "SAB", 3 / 5),
        (1, "S", 0),
        (1, "SA", 1 / 4),
        (1, "SABCA", 3 / 4),
        (1, "SACCG", 1 / 4),
        (1, "SABCGAB", 4 / 6),
        (1, "AABCG", 0),
        (2, "SABG", 1 / 3),
    ],
)
def test_a_sequence_counts_up_to_its_first_wrong_step(given, response, credit):
    field = Steps("expanded", tuple("SABCG"), "SABCG", given=given)
    assert field.credit(tuple(response)) == pytest.approx(credit)


@pytest.mark.parametrize("kind", [Steps, Route])
def test_only_the_right_sequence_earns_all(kind):
    for expected, response, given in product(SEQUENCES, SEQUENCES, (0, 1)):
        credit = kind("path", expected, "AB", given=given).credit(response)
        assert 0 <= credit <= 1 and (credit == 1) == (response == expected)


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        (0.3, [0.3, 0.1 + 0.2], [0.31, 0.3000001, -0.3, None, math.nan]),
        (0, [0, -0.0], [None, 1]),
        (10**9, [1e9], [10**9 - 0.5]),
        (INF, [INF], [-INF, 10**9]),
        (None, [None], [0, INF]),
    ],
)
def test_a_number(expected, right, wrong):
    credits = [Number("value", expected).credit(response) for response in [*right, *wrong]]
    assert credits == [1] * len(right) + [0] * len(wrong)


@pytest.mark.parametrize(
    ("response", "credit"),
    [((1, 0, -1.5, 7), 1), ((1, None, -1.5, 7), 0.75), ((7, 0, 1, -1.5), 0.25), ((1.0, 0), 0.5), ((), 0)],
)
def test_each_cell_of_a_row_earns_its_share(response, credit):
    assert Signs("max", (1, 0, -1.5, 7), "abcd").credit(response) == credit


@pytest.mark.parametrize(
    ("response", "credit"),
    [
        ([(-INF, 0, False, False), (2, 5, True, True)], 1),
        ([(2, 5, True, True), (-INF, 0, False, False)], 1),
        ([(-INF, 0, False, False), (2, 3, True, False), (3, 5, True, True)], 1),
        ([(-INF, 0, False, False), (2, 3, True, True), (3, 5, True, True)], 1),
        ([(-INF, 0, False, False), (2, 5, True, True), (3, 4, True, True)], 1),
        ([(-INF, 0, False, True), (2, 5, True, True)], 0.5),
        ([(-INF, 0, False, False), (2, 5, False, False)], 0.5),
        ([(-INF, 0, False, False), (2, 3, True, False), (3, 5, False, True)], 0),
        ([(-INF, 0, False, False), (2, 6, True, True)], 0),
        ([(-INF, 0, False, False), (1, 5, True, True)], 0),
        ([(2, 5, True, True)], 0),
        ([(-INF, INF, False, False)], 0),
        ([], 0),
    ],
)
def test_a_set_of_numbers_is_judged_however_it_is_split(response, credit):
    field = Interval("values", (Span(-INF, 0, False, False), Span(2, 5, True, True)))
    assert field.credit(tuple(Span(*span) for span in response)) == credit


def test_no_value_at_all_can_be_the_right_set():
    assert [Interval("values", ()).credit(spans) for spans in ((), (Span.closed(0, 1),))] == [1, 0]


def test_what_a_person_gives_stays_within_the_points():
    field = Open("working", points=2)
    assert [field.score(share) for share in (-1, 0, 0.25, field.expected, 3)] == [0, 0, 0.5, 2, 2]


@pytest.mark.parametrize(
    ("field", "kind", "expected"),
    [
        (Choice("x", "B", "AB"), "choice", "B"),
        (Subset("x", frozenset("ABZ"), "CBA"), "subset", ["B", "A", "Z"]),
        (Route("x", ("B", "A"), "AB"), "sequence", ["B", "A"]),
        (Number("x", -INF), "number", "-inf"),
        (Number("x", None), "number", None),
        (Signs("x", (1, None, INF), "abc"), "numbers", [1, None, "+inf"]),
        (
            Interval("x", (Span.closed(2, INF),)),
            "interval",
            [{"low": 2, "high": "+inf", "has_low": True, "has_high": False}],
        ),
        (Open("x"), "open", None),
    ],
)
def test_as_the_record_holds_it(field, kind, expected):
    options = {"options": list(field.options)} if kind in ("choice", "subset", "sequence") else {}
    assert field.to_json() == {"id": "", "part": "", "type": kind, "expected": expected, "points": 0, **options}
    assert (field.is_closed, field.is_list) == (kind != "open", kind in ("subset", "sequence", "numbers"))


def test_each_field_gets_its_own_response_to_each_mistake():
    def fields(move, value):
        return [Choice("move", move, "ABC"), Number("value", value)]

    move, value = with_mistakes(fields("A", 1), iter([("swap", fields("B", 2)), ("depth", fields("A", 3))]))
    assert (move.expected, move.mistakes) == ("A", [("swap", "B"), ("depth", "A")])
    assert (value.expected, value.mistakes) == (1, [("swap", 2), ("depth", 3)])
