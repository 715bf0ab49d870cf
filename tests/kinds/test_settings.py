"""Every documented setting works, or is refused or reported by name."""

import json
import runpy
from pathlib import Path

import pytest

import generator
from generator.exam.spec.exam_file import exercise_from
from generator.exam.spec.exercises import options_from
from generator.kinds.registry import solved
from generator.model.exercise import numbered

import reference
from support import CASES, DIFFICULTIES, GAMES, GENERATED, ROOT, exam_file, problem, record, write

TWO_PLIES = {"root": "A", "children": {"A": ["B", "C"], "B": ["D", "E"], "C": ["F", "G"]}}
PRUNED = {**TWO_PLIES, "values": {"B": 1, "C": 1, "D": 3, "E": 5, "F": 2, "G": 9}}
UNPRUNED = {**TWO_PLIES, "values": {"B": 1, "C": 1, "D": 3, "E": 5, "F": 8, "G": 9}}
GRAPH = {"start": "A", "goals": ["G"], "edges": [["A", "B", 1], ["B", "C", 1], ["C", "G", 1]]}


def drawn(kind, count=5, **settings):
    problems = [problem(kind, seed, **settings) for seed in range(count)]
    for x in problems:
        x.check_printable()
        assert numbered([x])[0].items
    return problems


def spread(numbers):
    return max(numbers := list(numbers)) - min(numbers)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        ("tree", {"depth": 2}),
        ("tree", {"depth": 2, "order": "static", "convention": "strict"}),
        ("table", {"nodes": 30}),
        ("table", {"nodes": 28, "order": "static"}),
        ("tree", {"nodes": 9, "depth": 6}),
        ("tree", {"depth": "end", "root_player": "MIN"}),
    ],
    ids=str,
)
def test_trees_of_any_depth_and_size(kind, settings, difficulty):
    problems = drawn(kind, 20 if kind == "table" else 5, difficulty=difficulty, **settings)
    for x in problems:
        tree = x.instance.children, x.instance.values, x.instance.root, x.search.player == "MAX"
        assert reference.best_moves(*tree, x.options.depth) == [x.trace.move]
        assert x.trace.cutoffs and abs(len(x.trace.generated) - x.options.nodes) <= 1
    assert spread(len(x.trace.cutoffs) for x in problems) <= 1


@pytest.mark.parametrize("depth", [1, 2, 3])
@pytest.mark.parametrize("kind", ["tree", "table", "tictactoe", "mancala"])
def test_minimax_alone_is_as_long_for_everyone(kind, depth):
    sizes = [len(x.shallow.generated) for x in drawn(kind, 8, depth=depth, parts=["minimax"])]
    assert spread(sizes) <= max(2, 0.2 * min(sizes))


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize(
    ("kind", "settings"), [("hackenbush", {"parts": ["minimax", "alphabeta"]}), ("nim", {"convention": "strict"})]
)
def test_games_with_other_parts_and_conventions(kind, settings, difficulty):
    assert all(x.trace.cutoffs for x in drawn(kind, difficulty=difficulty, **settings))


def test_a_graph_need_not_suit_algorithms_that_it_does_not_run():
    problems = drawn("graph", algorithms=["astar"], weight=100)
    assert any(all(node.fate != "replaced" for node in x.runs[0].trace.generated) for x in problems)
    assert all(x.ranges.admissible for x in drawn("graph", parts=["range"], directed=False, search="tree"))


@pytest.mark.parametrize(
    ("exercise", "option"),
    [("tree\ndepth = 1", "depth"), ("table\ndepth = 2\nnodes = 20", "nodes"), ("nim\nnodes = 4", "nodes")],
)
def test_a_refusal_names_the_exercise_and_the_option(exercise, option, tmp_path):
    with pytest.raises(generator.InputError, match=rf"exercise '{exercise.split()[0]}': .*\b{option}\b"):
        generator.make_exam(exam_file(tmp_path, exercise), out=tmp_path / "out", tex_only=True)


@pytest.mark.parametrize(
    ("kind", "data", "settings", "left_out"),
    [
        ("tree", PRUNED, {}, ["minimax", "compare"]),
        ("tree", UNPRUNED, {"minimax_depth": 1}, ["unvisited", "whatif"]),
        ("tree", {**TWO_PLIES, "values": {"D": 3, "E": 5, "F": 2, "G": 9}}, {"depth": 2}, ["minimax", "compare"]),
        (
            "tree",
            {**TWO_PLIES, "values": {"B": 1, "C": 1, "D": 3, "E": 5, "F": 2}},
            {"depth": 2},
            ["unvisited", "compare", "whatif"],
        ),
        ("graph", GRAPH, {}, ["heuristic", "range"]),
        ("graph", {**GRAPH, "h": {"A": 9, "B": 9}}, {}, ["range"]),
        ("graph", {**GRAPH, "goals": ["Z"], "h": {"A": 1, "Z": 0}}, {}, ["optimal"]),
        ("graph", {**GRAPH, "h": {"A": 1, "B": 2}}, {"algorithms": ["hill"]}, ["optimal"]),
    ],
)
def test_a_part_with_a_false_premise_is_left_out(kind, data, settings, left_out, tmp_path, caplog):
    write(tmp_path / "own.json", json.dumps(data))
    given = {"kind": kind, "id": "mine", "file": "own.json", **settings}
    options, instance = exercise_from(given, {}, tmp_path)
    assert [part for part in options_from(given).parts if part not in options.parts] == left_out
    assert all(f"exercise 'mine': the part '{part}' is left out" in caplog.text for part in left_out)
    assert solved(options, instance).answer()


def test_an_exam_that_left_a_part_out_prints_again(tmp_path):
    write(tmp_path / "own.json", json.dumps(UNPRUNED))
    spec = exam_file(tmp_path, 'tree\nfile = "own.json"\npoints = { alphabeta = 2, whatif = 1 }\nroom = { whatif = 3 }')
    out = generator.make_exam(spec, out=tmp_path / "out", tex_only=True).out
    generator.make_exam(out / "exam.json", out=tmp_path / "again", tex_only=True)
    assert record(tmp_path / "again")["variants"][0]["exercises"][0]["points"] == {"alphabeta": 2}


def test_an_exercise_with_no_part_left_is_refused(tmp_path):
    write(tmp_path / "own.json", json.dumps(UNPRUNED))
    with pytest.raises(generator.InputError, match=r"parts: 'whatif' cannot be asked, because .* no cutoff"):
        exercise_from({"kind": "tree", "file": "own.json", "parts": ["whatif"]}, {}, tmp_path)


def test_edition_1_keeps_its_parts(tmp_path):
    write(tmp_path / "own.json", json.dumps(PRUNED))
    assert len(exercise_from({"kind": "tree", "file": "own.json", "edition": 1}, {}, tmp_path)[0].parts) == 5


@pytest.mark.parametrize(
    ("given", "ignored"),
    [
        ({"kind": "table", "file": str(CASES / "table-small.csv")}, {"nodes": 20}),
        ({"kind": "table"}, {"minimax_depth": 1}),
        ({"kind": "table"}, {"on_tree": True}),
        ({"kind": "tree", "parts": ["minimax"]}, {"order": "static"}),
        ({"kind": "nim", "position": "9"}, {"nodes": 20}),
        ({"kind": "graph", "file": str(ROOT / "examples" / "grafo.json")}, {"heuristic": "consistent"}),
        ({"kind": "graph", "file": str(ROOT / "examples" / "grafo.json")}, {"directed": False}),
        ({"kind": "graph", "parts": ["range"]}, {"algorithms": ["ucs"]}),
        ({"kind": "graph", "algorithms": ["ucs"]}, {"reopen": False}),
        ({"kind": "jugs"}, {"ties": "newer"}),
        ({"kind": "hanoi", "position": "AAB:C"}, {"expansions": 9}),
        ({"kind": "puzzle", "algorithms": ["ucs"]}, {"heuristic": "misplaced"}),
    ],
)
def test_an_ignored_option_is_reported_only_if_it_was_written(given, ignored, caplog):
    exercise_from({**given, "id": "mine"}, {}, Path())
    assert "is ignored" not in caplog.text
    exercise_from({**given, **ignored, "id": "mine"}, {}, Path())
    assert f"exercise 'mine': {next(iter(ignored))} is ignored" in caplog.text


@pytest.mark.parametrize("kind", [kind for kind in GAMES if kind != "chess"])
def test_late_students_of_edition_1_get_their_classs_size(kind):
    [stored] = [
        each
        for each in json.loads((CASES / "release-1.0" / "numbered.json").read_bytes())["exercises"]
        if each["kind"] == kind
    ]
    x = problem(kind, edition=1, difficulty="easy")
    assert {key: getattr(x.options, key) for key in ("depth", "order", "nodes")}.items() <= stored.items()
    assert abs(len(x.trace.generated) - stored["nodes"]) <= 0.09 * stored["nodes"]
    assert x.example.state == x.moves[0]


def test_bounds_may_be_asked_of_a_tree_without_a_rival():
    assert all(x.part("bounds").fields for x in drawn("chance", rival=False, parts=["expected", "bounds"]))


@pytest.mark.parametrize("kind", GENERATED)
def test_any_valid_settings_end_in_an_instance_or_a_refusal(kind):
    sweep = runpy.run_path(ROOT / "benchmarks" / "sweep.py")
    for given in sweep["settings"](kind, 2):
        try:
            assert numbered([problem(**given)])[0].items
        except generator.InputError as refusal:
            assert any(key in str(refusal) for key in [*given.keys() - {"kind"}, "difficulty"]), given


def test_a_list_of_hundreds_of_nodes_gets_a_blank_that_tex_can_print(tmp_path):
    spec = exam_file(tmp_path, "nim\nposition = 15\ndepth = 'end'")
    assert (generator.make_exam(spec, variants=1, out=tmp_path / "out", solutions=False).out / "imprimir.pdf").exists()
