"""A row of numbers: from its boxes to its score, and in every output."""

import math
from dataclasses import replace

import pytest

from generator.exam.sheets.scannable import extents_of, with_boxes
from generator.formats.moodle import question
from generator.marking.answers import Answer
from generator.model.answer_sheet import joined
from generator.model.boxes import TickBox, boxes_of, extent_of, ticks_for
from generator.model.exercise import numbered
from generator.model.fields import NumberRow
from generator.practice.mock import field_json
from generator.text.composer import composer_for
from generator.text.tags import plain_text

from reference.cloze import cloze_gaps
from support import problem

ROW = NumberRow("max", (9, -12.5, 0), ("A", "B|C", "A"), points=3)


def exercise_with(*rows):
    """Nim's table lends its labels."""
    [exercise] = numbered([problem("nim", parts=["values"], points=3)])
    return exercise._replace(items=[replace(exercise.items[0], fields=list(rows))])


def answer_of(ticks):
    return Answer(ROW, frozenset(TickBox.of(box.key) for box in ticks if box in boxes_of(ROW, extent_of(ROW))))


@pytest.mark.parametrize(
    ("response", "points"),
    [((9, -12.5, 0), 3), ((9, 12.5, 0), 2), ((8, -12, 1), 0), ((9, -12.5, None), 2), ((-12.5, 0, 9), 0)],
)
def test_ticks_are_scored_cell_by_cell(response, points):
    answer = answer_of(ticks_for(ROW, response))
    assert (answer.response, answer.points) == (response, pytest.approx(points))


def test_signs_alone_earn_nothing():
    assert answer_of([TickBox("2", "sign")]).points == 0


def test_two_digits_in_one_place_lose_only_their_cell():
    answer = answer_of({*ticks_for(ROW, ROW.expected), TickBox("1", "0", "3")})
    shown = composer_for(()).text("marking/wording", "given", exercise_with(ROW).items[0], answer)
    assert (answer.points, shown) == (pytest.approx(2), "A → ?, B|C → −12,5, A → 0")


def test_a_class_gets_the_same_boxes_in_every_cell_and_they_hold_the_usual_mistakes():
    other = replace(ROW, expected=(1, 2, 3), mistakes=[("slip", (1, 250, None))])
    variants = [[exercise_with(row)] for row in (ROW, other)]
    extents = joined(map(extents_of, variants))
    first, second = (with_boxes(each, extents)[0].items[0].boxed[0] for each in variants)
    assert first.boxes == second.boxes
    assert len({tuple(box[1:] for group in groups for box in group) for groups in first.lines.values()}) == 1
    assert first.right | ticks_for(ROW, (250, 250, 250)) <= {*first.boxes}


def test_the_answer_sheet_prints_each_box_once_under_its_column_and_the_table_stays():
    exercises = [exercise_with(ROW)]
    [item] = with_boxes(exercises, extents_of(exercises))[0].items
    root = composer_for(()).call("sheets/answers", "boxes", item, item.boxed[0]).root
    assert [plain_text(each).split()[-1].strip("()") for each in root.iter("caption")] == list(ROW.columns)
    assert [int(tick.get("n")) for tick in root.iter("tick")] == list(range(len(item.boxed[0].boxes)))
    assert item.with_blank == [ROW]


def test_rows_share_a_table_of_blanks_only_if_they_have_the_same_columns():
    [item] = exercise_with(ROW, NumberRow("min", (1,), ["Z"]), replace(ROW, name="min")).items
    root = composer_for(()).call("fields", "blanks", item, item.with_blank).root
    tables = [([each.text for each in grid[0]][1:], len(grid) - 1) for grid in root]
    assert tables == [(list(ROW.columns), 2), (["Z"], 1)]


def test_the_key_the_record_and_the_mock_exam_have_every_cell():
    shown = composer_for(()).text("fields", "expected", exercise_with(ROW).items[0], ROW)
    assert shown == "A → 9, B|C → −12,5, A → 0"
    assert field_json(ROW) == {"type": "row", "expected": [9, -12.5, 0], "points": 3, "columns": ["A", "B|C", "A"]}


def test_moodle_has_a_gap_for_each_cell_and_lists_where_one_may_be_infinite():
    unbounded = NumberRow("min", (2, math.inf), "XY", possible=(1, 2, math.inf), points=2)
    gaps = cloze_gaps(question(composer_for(()), exercise_with(ROW, unbounded), "CODE").text.html)
    assert [gap.right for gap in gaps] == [{"9:0"}, {"-12.5:0"}, {"0:0"}, {"2"}, {"+∞"}]
    assert {gap.weight for gap in gaps} == {100}


@pytest.mark.parametrize(
    ("expected", "columns", "possible"),
    [((), "", ()), ((1, 2), "A", ()), ((None,), "A", ()), ((math.inf,), "A", ()), ((3,), "A", (1, 2))],
)
def test_a_row_that_could_not_be_answered_is_refused(expected, columns, possible):
    with pytest.raises(ValueError, match="the row 'cost' needs"):
        NumberRow("cost", expected, columns, possible)
