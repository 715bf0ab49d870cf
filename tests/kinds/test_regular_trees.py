"""Trees with values only at the leaves, players that do not alternate, the best order, and the line of play."""

import json
from dataclasses import replace
from itertools import permutations, product
from random import Random

import pytest

import generator
from generator import InputError
from generator.games.alphabeta import alphabeta
from generator.games.minimax import minimax
from generator.games.ordering import fewest_evaluated

from reference import games as reference
from samples import game_searches
from support import DIFFICULTIES, pdf_text, problem, record, run_exam, write

TEXTBOOK = [[3, 12, 8], [2, 4, 6], [14, 5, 2]]


def test_nested_lists_in_a_file_on_the_command_line_and_in_an_exam(tmp_path):
    answers = [generator.solve(each).answer for each in (str(TEXTBOOK), write(tmp_path / "t.json", str(TEXTBOOK)))]
    out = run_exam(tmp_path, kinds=[f"tree\nleaves = {TEXTBOOK}"])
    for answer in (*answers, record(out)["variants"][0]["exercises"][0]["answer"]):
        assert (answer["value"], answer["line"]) == (3, ["A", "B1", "C1"])
        assert answer["cutoffs"] == [{"node": "B2", "player": "MIN", "skipped": ["C5", "C6"]}]
    assert answer["ordering"] == {"order": ["B1", "B2", "B3"], "evaluated": ["C1", "C3", "C2", "C4", "C9"]}


@pytest.mark.parametrize("lists", ["[]", "[[1, 2], []]", '[[1, "dos"]]', "[1, 2", "[" * 40 + "1" + "]" * 40])
def test_wrong_lists_are_refused(lists):
    with pytest.raises(InputError, match=r"leaves|nested lists"):
        generator.solve(lists)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_class_of_regular_trees_is_equally_hard(difficulty):
    problems = [problem("tree", seed, regular=True, difficulty=difficulty) for seed in range(12)]
    sizes = [len(x.trace.generated) for x in problems]
    assert max(sizes) - min(sizes) <= 2 and len({x.trace.move for x in problems}) == 3
    for x in problems:
        assert x.trace.value == reference.minimax(x.instance.children, x.instance.values, "A", True, None)
        assert not x.instance.values.keys() & x.instance.children.keys()


def test_players_that_do_not_alternate():
    for seed, search in enumerate(game_searches()[:150]):
        dice, tree = Random(seed), search.game
        players = {state: dice.choice(["MAX", "MIN"]) for state in tree.children} | {"r": search.player}

        def worth(state, tree=tree, players=players):
            values = [worth(child) for child in tree.children[state]] or [tree.values[state]]
            return max(values) if players[state] == "MAX" else min(values)

        trace = alphabeta(replace(search, players=players, depth=None))
        assert {worth(node.state) for node in trace.root.line} == {worth("r")} == {trace.value}


def test_turns_from_a_file_or_a_table(tmp_path):
    data = {"root": "A", "children": {"A": ["B", "C"], "B": ["D", "E"]}, "values": {"C": 3, "D": 1, "E": 7}}
    solution = generator.solve(write(tmp_path / "t.json", json.dumps(data | {"players": {"B": "MAX"}})))
    assert solution.answer["line"] == ["A", "B", "E"] and "dos veces seguidas" in pdf_text(solution.write(tmp_path)[0])
    rows = "Estado;Sucesores;Turno;Valor\nA;B, C;MAX;\nB;D, E;MAX;\nC;;;3\nD;;;1\nE;;;7"
    assert generator.solve(write(tmp_path / "t.csv", rows), alternate=False).answer["value"] == 7
    with pytest.raises(InputError, match="alternate = false"):
        generator.solve(tmp_path / "t.csv")


def test_the_line_is_best_play_under_every_convention():
    for search in game_searches():
        trace, exact = alphabeta(search), {node.state: node.value for node in minimax(search).generated}
        assert {exact[node.state] for node in trace.root.line} == {trace.value}


def test_the_fewest_leaves_are_those_of_trying_every_order():
    small = [each for each in game_searches() if sum(len(row) > 1 for row in each.game.children.values()) <= 5]
    assert len(small) > 20
    for search in (replace(each, order="given") for each in small[:40]):
        children, counts = search.game.children, []
        for orders in product(*map(permutations, children.values())):
            student = reference.Student(
                dict(zip(children, orders, strict=True)), search.game.values, search.depth, "given", search.convention
            )
            counts.append(len(student.solve("r", search.player == "MAX").evaluated))
        assert fewest_evaluated(minimax(search)) == min(counts)
