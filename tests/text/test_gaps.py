"""The options that Moodle takes as right are what the fields expect, in the words that a student reads."""

import math
from collections import Counter
from dataclasses import replace

import pytest

from generator.files.intervals import Span
from generator.formats.moodle import question
from generator.games.tree import Tree
from generator.marking.answers import Answer
from generator.model.answer_sheet import boxed
from generator.model.boxes import NONE
from generator.model.exercise import numbered
from generator.model.fields import Interval, Subset
from generator.search.space import Graph
from generator.text.composer import composer_for
from generator.text.distractors import boxes_for, intervals_for

from reference.cloze import cloze_gaps
from samples import exercise, fields_of, game_searches, graphs
from support import GENERATED, problem

WORDS = {"yes": "sí", "no": "no", "ucs": "Coste uniforme", "greedy": "Voraz", "astar": "A*"}
END = "(nada más)"


def gaps(exercise):
    return cloze_gaps(question(composer_for(()), exercise, "CODE").text.html)


def rights(exercise):
    return [gap.right for gap in gaps(exercise)]


def shown(number):
    return {math.inf: "+∞", -math.inf: "−∞"}.get(number) or f"{number:g}"


def word(x, field, option):
    if field.vocabulary == "state":
        return " ".join(x.state_name(option).split())
    return WORDS.get(option) or composer_for(()).text("fields", "option", x, field.vocabulary, option)


def numbers_in(spans):
    return [end for span in spans for end in dict.fromkeys(span[:2]) if math.isfinite(end)]


def take(x, field, found):
    """Checks the gaps of a field, which come first among those found, and returns those that carry its points."""
    if field.type in ("numbers", "row"):
        own = [found.pop(0) for _ in field.expected]
        assert [gap.right for gap in own] == [
            {f"{number:g}:{getattr(field, 'tolerance', 0):g}"} for number in field.expected
        ]
        return own
    if field.type == "sequence" and END in found[0].shares:
        steps = [{word(x, field, step)} for step in field.expected[field.given :]] or [{END}]
        own = [found.pop(0) for _ in range(len(steps) // 4 * 4 + 4)]
        assert [gap.right for gap in own] == steps + [{END}] * (len(own) - len(steps))
        return own[: len(steps)]
    gap = found.pop(0)
    if field.type == "number":
        assert gap.right == {shown(field.expected) if field.possible else f"{field.expected or 0}:{field.tolerance:g}"}
    elif field.type == "fraction":
        assert gap.right == {f"{round(float(field.expected), 4)}:0.01"}
    elif field.type == "interval":
        [text] = gap.right
        assert [float(each) for each in text.split() if each.lstrip("-").isdigit()] == numbers_in(field.expected)
    else:
        words = [word(x, field, option) for option in (field.expected if field.is_list else [field.expected])]
        listed = {" → ".join(words)} if field.type == "sequence" else gap.shares.keys() & words
        assert gap.right == listed if words else gap.right in ({"ninguno"}, {"ninguna"}, {"son independientes"})
    return [gap]


def assert_gaps_are_the_fields(exercise):
    found = gaps(exercise)
    for field in (field for field in fields_of(exercise).values() if field.is_closed):
        own = take(exercise.problem, field, found)
        assert [gap.weight / 100 for gap in own] == pytest.approx([field.points / len(own)] * len(own), abs=0.0101)
    assert not found


@pytest.mark.parametrize(("h", "admissible", "consistent"), [(2, "sí", "sí"), (0, "sí", "no"), (3, "no", "no")])
def test_yes_and_no(h, admissible, consistent):
    graph = Graph("S", ["G"], True, [("S", "A", 1), ("A", "G", 2)], {"S": 3, "A": h})
    each = exercise("graph", graph, parts=["heuristic"])
    verdicts = [options for options in rights(each) if options <= {"sí", "no"}]
    assert verdicts == [{admissible}, {consistent}]


def test_gaps_on_trees():
    for search in game_searches()[:12]:
        tree = Tree("r", search.game.children, search.game.values, search.player)
        parts = ["minimax", "alphabeta", "unvisited"]
        assert_gaps_are_the_fields(exercise("table", tree, depth=3, order=search.order, parts=parts))


def test_gaps_on_graphs():
    algorithms = ["ucs", "greedy", "astar"]
    exercises = [exercise("graph", each, algorithms=algorithms, parts=["search", "optimal"]) for each in graphs()[:16]]
    long_enough = [each for each in exercises if min(len(run.trace.path or ()) for run in each.problem.runs) > 2]
    assert len(long_enough) >= 4
    for each in long_enough:
        assert_gaps_are_the_fields(each)


def test_gaps_of_a_row_of_numbers():
    each = exercise("nim", "5", parts=["values"], depth=2)
    assert rights(each)[:6] == [{f"{value}:0"} for value in (-5, 4, 3, 2, -1, 1000)]
    assert_gaps_are_the_fields(each)


@pytest.mark.parametrize("kind", GENERATED)
def test_every_closed_field_is_a_gap_that_gives_nothing_away(kind):
    for seed in range(2):
        (drawn,) = numbered([problem(kind, seed, points=3, difficulty="hard" if seed and kind != "chess" else "easy")])
        assert_gaps_are_the_fields(drawn)
        assert len({gap.width for gap in gaps(drawn) if gap.type == "NUMERICAL"}) <= 1
        for gap in (gap for gap in gaps(drawn) if gap.type == "MULTIRESPONSE"):
            boxes = [each for each in gap.shares if not each.startswith(("ningun", "son independientes"))]
            assert len(boxes) <= 12 and gap.grade(gap.right) == pytest.approx(1)
            assert gap.grade(gap.shares) < 1e-9 or gap.shares.keys() == gap.right
            assert gap.grade(boxes) < 1e-9 or set(boxes) == gap.right


def test_a_long_list_is_sampled_with_no_more_right_boxes_than_wrong():
    options = [f"N{number}" for number in range(45)]
    for right in range(1, 45):
        boxes = boxes_for(Subset("x", frozenset(options[:right]), options))
        assert boxes == sorted(boxes, key=options.index)
        assert 0 < len({*boxes} & {*options[:right]}) <= len(boxes) / 2 <= 6


def test_the_right_interval_has_no_favourite_place():
    places = Counter()
    for end in range(200):
        right = (Span(-math.inf, end, False, end % 2 == 0),)
        options = intervals_for(Interval("x", right))
        assert len(options) == len(set(options)) == 18
        places[options.index(right)] += 1
    assert len(places) == 8 and max(places.values()) < 40


@pytest.mark.parametrize(
    ("kind", "part", "expected"),
    [
        ("matrix", "dominance", "ninguna"),
        ("chance", "bounds", "ninguna"),
        ("tree", "whatif", "ninguna"),
        ("matrix", "nash", "ninguno"),
    ],
)
def test_a_part_says_the_empty_set_in_the_gender_of_what_it_lists(kind, part, expected):
    [each] = numbered([problem(kind, parts=[part], points=3)])
    [item], text = each.items, composer_for(()).text
    field = next(field for field in item.fields if field.type == "subset")
    assert any(expected in gap.shares for gap in gaps(each))
    assert text("marking/wording", "given", item, Answer(field, frozenset({NONE}))) == expected
    assert text("fields", "expected", item, replace(field, expected=frozenset())) == expected
    sheet = composer_for(()).call("sheets/answers", "boxes", item, boxed("1a", field)).root
    assert expected in sheet.itertext()
