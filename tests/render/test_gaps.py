"""The options that Moodle takes as right are what the fields expect, in the words that a student reads."""

import math
import re

import pytest

from generator.games.tree import Tree
from generator.kinds.registry import GENERATED
from generator.model.exercise import numbered
from generator.render.composer import composer_for
from generator.render.gaps import gaps_of, marks_itself
from generator.render.moodle import question
from generator.search.space import Graph

from samples import exercise, fields_of, game_searches, graphs
from support import problem

GAP = re.compile(r"\{(\d+):(NUMERICAL|MULTICHOICE|MULTIRESPONSE):([^}]*)\}")
WORDS = {"yes": "sí", "no": "no", "ucs": "Coste uniforme", "greedy": "Voraz", "astar": "A*"}


def gaps(exercise):
    """Each one's weight and right options."""
    found = GAP.findall(question(composer_for(()), exercise, "CODE").text.html)
    return [(int(weight), {each[1:] for each in body.split("~") if each[0] == "="}) for weight, _, body in found]


def rights(exercise):
    return [options for _, options in gaps(exercise)]


def shown(number):
    return {math.inf: "+∞", -math.inf: "−∞"}.get(number) or f"{number:g}".replace("-", "−")


def word(x, field, option):
    if field.vocabulary == "state":
        return " ".join(x.state_name(option).split())
    return WORDS.get(option) or composer_for(()).text("fields", "option", x, field.vocabulary, option)


def worded(x, field):
    """The right options of each of a field's gaps."""
    if field.type == "number":
        return [{shown(field.expected) if field.possible else f"{field.expected or 0}:0"}]
    if field.type == "fraction":
        return [{f"{round(float(field.expected), 4)}:0.01"}]
    if field.type == "numbers":
        return [{f"{number}:0"} for number in field.expected]
    words = [word(x, field, option) for option in (field.expected if field.is_list else [field.expected])]
    if field.type != "sequence":
        return [set(words) or {"ninguno"}]
    return [{" → ".join(words)}] if field.name == "path" else [{step} for step in words[field.given :]]


def assert_gaps_are(fields, exercise):
    found, right = gaps(exercise), [worded(exercise.problem, field) for field in fields]
    assert [options for _, options in found] == [options for each in right for options in each] != []
    points = [field.points / len(each) for field, each in zip(fields, right, strict=True) for _ in each]
    assert [weight / 100 for weight, _ in found] == pytest.approx(points, abs=0.01)


def assert_gaps_are_the_fields(exercise):
    assert_gaps_are([field for field in fields_of(exercise).values() if field.is_closed and field.points], exercise)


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
def test_gaps_of_every_kind(kind):
    (drawn,) = numbered([problem(kind, points=3, difficulty="easy")])
    each = drawn._replace(items=[item for item in drawn.items if marks_itself(item)])
    assert_gaps_are([field for field in fields_of(each).values() if gaps_of(field)], each)
