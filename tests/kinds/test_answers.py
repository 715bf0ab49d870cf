"""The fields of every kind: their ids, their points, and what they expect."""

from functools import cache
from itertools import product

import pytest

from generator.model.exercise import numbered

from reference.answers import ANSWERS
from reference.intervals import holds
from reference.search import ALGORITHMS
from samples import exercise, fields_of, game_searches, graphs
from support import GENERATED, problem

POINTS = 3.7


@cache
def variants(kind):
    """What is checked must be true of whatever these seeds draw."""
    return [numbered([problem(kind, seed, points=POINTS, difficulty="easy")])[0] for seed in range(3)]


def closed_fields(exercise):
    return {name: field for name, field in fields_of(exercise).items() if field.is_closed}


def contains(spans, x):
    return any(holds(span, x) for span in spans)


def assert_right(exercise):
    """For a set of numbers, the reference says of each one that it tried whether it belongs."""
    right, fields = ANSWERS[exercise.problem.options.kind](exercise.problem), closed_fields(exercise)
    assert fields
    for name, field in fields.items():
        expected = {x: contains(field.expected, x) for x in right[name]} if field.type == "interval" else field.expected
        assert expected == right[name], (name, exercise.problem.instance)
        assert field.credit(field.expected) == 1
        assert_among_options(field)


def assert_among_options(field):
    if options := getattr(field, "options", None) or getattr(field, "possible", None):
        assert len(set(options)) == len(options)
        assert set(field.expected if field.is_list else [field.expected]) <= set(options), field.id


@pytest.mark.parametrize("kind", GENERATED)
def test_every_variant_has_the_same_fields_with_the_same_points(kind):
    first, *others = ([(f.id, f.type, f.points) for item in each.items for f in item.fields] for each in variants(kind))
    assert others == [first, first]
    assert len({name for name, _, _ in first}) == len(first)


@pytest.mark.parametrize("kind", GENERATED)
def test_points_add_up_and_a_perfect_answer_earns_them_all(kind):
    for each in variants(kind):
        assert sum(item.points for item in each.items) == pytest.approx(POINTS) and each.points == POINTS
        for item in each.items:
            assert sum(field.score(field.expected) for field in item.fields) == pytest.approx(item.points)
            assert item.points > 0 and all(field.points >= 0 and field.part == item.name for field in item.fields)


@pytest.mark.parametrize("share", [0, 0.3, 1])
@pytest.mark.parametrize("kind", GENERATED)
def test_the_working_takes_its_share_or_all_where_nothing_else_can(kind, share):
    drawn = variants(kind)[0].problem
    (changed,) = numbered([type(drawn)(drawn.options.model_copy(update={"working": share}), drawn.instance)])
    for item in changed.items:
        its_share = share if any(field.is_closed and field.weight for field in item.fields) else 1
        judged = sum(field.points for field in item.fields if not field.is_closed)
        assert judged == pytest.approx(its_share * item.points, abs=0.00051)
        assert sum(field.points for field in item.fields) == pytest.approx(item.points)
        assert (item.working is not None) == (its_share > 0)


@pytest.mark.parametrize("kind", sorted(ANSWERS.keys() & {*GENERATED}))
def test_drawn_exercises_expect_the_right_answers(kind):
    """The kinds with rounded answers have this test in their own files."""
    assert {*GENERATED} - ANSWERS.keys() == {"csp", "mdp", "qlearning", "bayes", "id3"}
    for each in variants(kind):
        assert_right(each)


def test_every_part_on_a_tree_expects_the_right_answers():
    for search, notation in zip(game_searches()[:80], ["minimax", "negamax"] * 40, strict=True):
        tree = type(search.game)("r", search.game.children, search.game.values, search.player)
        rules = {"depth": search.depth, "order": search.order, "convention": search.convention, "notation": notation}
        parts = ["minimax", "alphabeta", "unvisited", "compare"]
        has_cutoffs = exercise("tree", tree, parts=["alphabeta"], **rules).problem.trace.cutoffs
        asks_whatif = has_cutoffs and search.order == "given"
        assert_right(exercise("tree", tree, parts=parts + ["whatif"] * bool(asks_whatif), **rules))


def test_every_part_on_a_graph_expects_the_right_answers():
    for graph in graphs()[:40]:
        parts = ["search", "heuristic", "optimal", "range"]
        assert_right(exercise("graph", graph, algorithms=list(ALGORITHMS), parts=parts))


@pytest.mark.parametrize(("kind", "position"), [("puzzle", "123/046/758"), ("jugs", "4,3:2"), ("hanoi", "BA:C")])
def test_puzzles_expect_the_right_answers(kind, position):
    informed = ["astar", "idastar", "greedy", "hill"] * (kind != "jugs")
    assert_right(exercise(kind, position, algorithms=["bfs", "iddfs", "ucs", *informed]))


def test_a_win_is_proved_only_against_every_reply():
    verdicts = set()
    rows = ("".join(row) for row in product("AB", repeat=7) if {*row} == {"A", "B"})
    for row, depth in product(rows, (2, 3)):
        each = exercise("tokens", row, parts=["guarantee"], depth="end", minimax_depth=depth)
        assert_right(each)
        verdicts.add(tuple(fields_of(each)[f"guarantee.{name}"].expected for name in ("proved", "wins")))
    assert verdicts == {("yes", "yes"), ("no", "yes"), ("no", "no")}
