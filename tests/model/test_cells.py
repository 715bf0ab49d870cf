"""What is written in cells, read back as a field's response."""

import math
from fractions import Fraction

import pytest

from generator.files.intervals import Span
from generator.model.answer_sheet import beside
from generator.model.boxes import NONE, Extent, NoAnswer, TickBox, boxes_of, extent_of, response_of
from generator.model.cells import spellings, ticks_written
from generator.model.custom_parts import CustomField
from generator.model.fields import Branches, Choice, Interval, NodeValues, Number, Quotient, Route, Steps

PATH = Route("path", ("S", "B", "G"), ["S", "B", "A", "G"], given=1)


def read(field, boxes=(), **lines):
    texts = ((line.removeprefix("_"), text) for line, text in lines.items())
    return response_of(field, frozenset(boxes).union(*(ticks_written(field, *each) for each in texts)))


@pytest.mark.parametrize(
    ("text", "number"),
    [("14", 14), ("07", 7), ("-3", -3), ("−3", -3), ("+3", 3), ("2,5", 2.5), ("2.5", 2.5), ("2'5", 2.5), (",5", 0.5),
     ("5/2", 2.5), ("0", 0), ("∞", math.inf), ("+∞", math.inf), ("-∞", -math.inf), ("-inf", -math.inf)],
)  # fmt: skip
def test_a_number_as_people_write_it(text, number):
    assert read(Number("value", 1), _=text) == number


@pytest.mark.parametrize("text", ["?", "1?", "-", "1-", "1,2,3", "1/0", "B", "<b>", "9" * 40, "1|2"])
def test_text_that_is_no_number_earns_nothing(text):
    assert read(Number("value", 1), _=text) is NoAnswer.INVALID


@pytest.mark.parametrize(
    ("above", "below", "response"),
    [("6", "8", Fraction(3, 4)), ("0,75", "", Fraction(3, 4)), ("5", "", 5), ("-1", "3", Fraction(-1, 3)),
     ("3", "0", NoAnswer.INVALID), ("", "4", NoAnswer.INVALID), ("∞", "2", NoAnswer.INVALID), ("", "", NoAnswer.BLANK)],
)  # fmt: skip
def test_a_fraction(above, below, response):
    assert read(Quotient("p", Fraction(3, 4)), above=above, below=below) == response


def test_a_bound_needs_its_relation():
    field = Interval("x", (Span(-math.inf, 7, False, True),))
    assert field.credit(read(field, [TickBox("high1", "relation", "closed")], high1="7")) == 1
    assert field.credit(read(field, [TickBox("high1", "relation", "open")], high1="7")) == 0.5
    assert read(field, high1="7") is NoAnswer.INVALID


def test_steps_in_either_case_and_with_the_start_repeated():
    assert read(PATH, _1="b", _2="G") == read(PATH, _1="S", _2="B", _3="G") == ("S", "B", "G")
    assert read(PATH, _1="B", _3="G") == ("S", "B", "?", "G")
    assert read(PATH, _1="B", _2="X") == ("S", "B", "?")
    assert read(PATH, [NONE], _1="B") is NoAnswer.INVALID


def test_a_start_that_does_come_again_is_kept():
    again = Steps("expanded", ("S", "S", "B"), ["S", "B"], given=1)
    assert read(again, _1="S", _2="B") == ("S", "S", "B")


def test_the_goal_may_close_the_expansions():
    field = Steps("expanded", ("S", "B"), ["S", "B", "G"], given=1, closing="G")
    assert read(field, _1="B") == read(field, _1="B", _2="G") == ("S", "B")
    assert read(field, _1="G", _2="B") == ("S", "G", "B")


@pytest.mark.parametrize(
    ("options", "vocabulary", "texts"),
    [
        (["E1", "e28"], "state", ["E1", "E28"]),
        (["0,0", "6,11"], "state", ["0,0", "6,11"]),
        (["Bucarest", "Sibiu"], "state", ["B", "S"]),
        (["Sibiu", "Segovia"], "state", ["SI", "SE"]),
        (["Santander", "Santiago"], "state", ["A", "B"]),
        (["A→B", "B→A"], "action", ["AB", "BA"]),
        (["up", "down"], "action", ["A", "B"]),
    ],
)
def test_printed_paper_fixes_the_spellings(options, vocabulary, texts):
    assert spellings(Steps("", (), options, vocabulary)) == dict(zip(options, texts, strict=True))


def test_few_options_stay_boxes_and_many_short_names_are_written():
    few, many = (beside("1a.leaf", Choice("leaf", "E1", [f"E{n}" for n in range(1, count + 1)])) for count in (8, 12))
    assert (len(few.boxes), few.combs, many.boxes) == (8, (), [])
    assert many.combs[0].admits == ("E", "123456789", "012")


@pytest.mark.parametrize("answers", [(7, -7, 1234, 0.25, -12.5), ("3/5", "-13/12", "1/64")])
def test_the_cells_of_an_instructors_question_tell_nothing_of_its_answer(answers):
    shapes = {tuple(beside("", CustomField(label="x", answer=each).field("f")).combs) for each in answers}
    assert len(shapes) == 1


def test_only_reached_nodes_count():
    field = NodeValues("values", (5, None, 3, 4), list("ABCD"))
    assert field.credit(read(field, _1="5", _2="9", _3="3", _4="?")) == pytest.approx(2 / 3)


def test_crosses_under_a_pruned_branch_are_ignored():
    field = Branches("pruned", frozenset("C"), list("BCDEF"), above={"B": "A", "C": "A", "D": "B", "E": "C", "F": "E"})
    assert [field.credit(frozenset(each)) for each in ("C", "CF", "CEF", "E", "CD")] == [1, 1, 1, 0, 0]


def test_the_sheet_has_sorted_rows_and_none_for_a_start_that_never_returns():
    def rows(extent):
        return [box.value for box in boxes_of(PATH, extent) if box.line == "1"]

    assert rows(extent_of(PATH)) == ["A", "B", "G"]
    assert rows(extent_of(PATH).joined(Extent(revisits=True))) == ["A", "B", "G", "S"]
