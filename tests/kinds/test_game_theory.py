"""The kinds `chance`, `matrix` and `extensive` on an instructor's own files, and under other options."""

import json
from fractions import Fraction
from random import Random

import numpy as np
import pytest

import generator
from generator import InputError
from generator.kinds.matrix.instance import MatrixInstance
from generator.model.boxes import boxes_of, extent_of, response_of, ticks_for
from generator.model.exercise import numbered
from generator.model.fields import Quotient

from reference import decisions as reference
from reference.answers import ANSWERS
from samples import fields_of
from support import pdf_text, problem, write

GAMBLE = {
    "root": "A",
    "children": {"A": ["B", "C"], "B": ["D", "E"], "C": ["F", "G"], "E": ["H", "I"]},
    "values": {"D": 9, "F": 4, "G": 5, "H": 0, "I": 3},
    "probabilities": {"B": ["1/3", "2/3"], "C": [0.5, "50%"]},
}
ENTRY = {
    "root": "A",
    "children": {"A": ["fuera", "entra"], "entra": ["guerra", "paz"]},
    "payoffs": {"fuera": [0, 4], "guerra": [-1, -1], "paz": [2, 2]},
}


@pytest.fixture
def solve(tmp_path):
    return lambda data, **options: generator.solve(write(tmp_path / "game.json", json.dumps(data)), **options)


def table(payoffs):
    return {"rows": list("UDML")[: len(payoffs)], "columns": list("WXYZ")[: len(payoffs[0])], "payoffs": payoffs}


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("chance", {"difficulty": "hard"}),
        ("chance", {"difficulty": "easy", "parts": ["bounds"]}),
        ("chance", {"root_player": "MIN"}),
        ("matrix", {"difficulty": "hard"}),
        ("matrix", {"difficulty": "hard", "zero_sum": True, "parts": ["security"]}),
        ("matrix", {"rows": 2, "columns": 2}),
        ("matrix", {"rows": 2, "columns": 2, "parts": ["nash", "pareto"]}),
        ("matrix", {"rows": 4, "columns": 2, "parts": ["dominance", "security", "nash"]}),
        ("extensive", {"difficulty": "hard"}),
        ("extensive", {"decisions": 9, "parts": ["induction"]}),
    ],
    ids=str,
)
def test_drawn_instances_expect_the_references_answers(kind, options):
    for seed in range(4):
        [exercise] = numbered([problem(kind, seed, points=10, **options)])
        closed = {name: field.expected for name, field in fields_of(exercise).items() if field.is_closed}
        right = ANSWERS[kind](exercise.problem)
        assert closed == {name: right[name] for name in closed} != {}


def test_a_tree_with_chance(solve, tmp_path):
    solution = solve(GAMBLE)
    assert [solution.answer[key] for key in ("move", "value", "exact", "line")] == ["C", 4.5, "9/2", ["A", "C"]]
    assert solution.answer["threshold"] == {"node": "B", "p": "1/2", "below": "C", "above": "B"}
    assert "1/3 · 9 + 2/3 · 0 = 3" in pdf_text(solution.write(tmp_path)[1])
    assert solve(GAMBLE | {"players": {"E": "MAX"}}).answer["exact"] == "5"
    lottery = solve(GAMBLE | {"probabilities": {"A": ["1/4", "3/4"]}})
    assert (lottery.answer["move"], lottery.answer["exact"]) == (None, "6")
    assert "La raíz vale 6" in pdf_text(lottery.write(tmp_path / "lottery")[1])


@pytest.mark.parametrize(
    ("player", "first_leaf", "skipped"),
    [("MAX", 1, ["G"]), ("MAX", 2, ["G"]), ("MAX", 3, []), ("MIN", 7, []), ("MIN", 8, ["G"]), ("MIN", 9, ["G"])],
)
def test_a_move_that_can_at_best_tie_is_abandoned(solve, player, first_leaf, skipped):
    """B is worth 6 to MAX, or 4 to MIN. After F, C is at most (F + 10)/2 and at least F/2: a tie at F = 2, or at 8."""
    tree = {
        "root": "A",
        "root_player": player,
        "children": {"A": ["B", "C"], "B": ["D", "E"], "C": ["F", "G"]},
        "values": {"D": 5, "E": 7 if player == "MAX" else 3, "F": first_leaf, "G": 5},
        "probabilities": {"B": ["1/2", "1/2"], "C": ["1/2", "1/2"]},
        "bounds": [0, 10],
    }
    assert solve(tree, parts=["bounds"]).answer["skipped"] == skipped


def test_after_a_move_worth_the_bound_no_leaf_is_examined(solve):
    answer = solve(GAMBLE | {"values": dict.fromkeys("DFGHI", 9), "bounds": [0, 9]}, parts=["bounds"]).answer
    assert (answer["move"], answer["skipped"]) == ("B", ["F", "G"])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (GAMBLE | {"probabilities": {"B": [0.33, 0.66]}}, "add up to 99/100"),
        (GAMBLE | {"probabilities": {"B": ["1/2"]}}, "2 successors and 1 probabilities"),
        (GAMBLE | {"probabilities": {"B": ["1/0", 1]}}, "divides by zero"),
        (GAMBLE | {"values": {"D": 1}}, "F has no value"),
        (GAMBLE | {"players": {"B": "MIN"}}, "B is a chance node"),
        (GAMBLE | {"bounds": [0, 5]}, "outside"),
        (GAMBLE | {"children": {**GAMBLE["children"], "E": ["B"]}}, "cycle"),
        (ENTRY | {"payoffs": {"fuera": [0, 4]}}, "guerra is a leaf"),
        (ENTRY | {"players": {"A": 3}}, "for 2 players"),
        (ENTRY | {"children": {"A": ["paz", "entra"], "entra": ["guerra", "paz"]}}, "more than one way"),
        (table([[1, 2], [3, 4]]) | {"payoffs": [[1, 2], [3]]}, "2 lists"),
        (table([[1, [2, 2]], [3, 4]]), "a pair in every cell"),
        (table([[1, 2], [3, "inf"]]), "not finite"),
    ],
)
def test_a_wrong_file_names_its_cause(solve, data, cause):
    with pytest.raises(InputError, match=rf"game\.json.*{cause}"):
        solve(data)


def test_the_battle_of_the_sexes_and_matching_pennies(solve):
    answer = solve(table([[[3, 2], [0, 0]], [[0, 0], [2, 3]]])).answer
    assert answer["pure"] == [["U", "W"], ["D", "X"]] and "value" not in answer
    assert answer["mixed"] == [{"rows": ["3/5", "2/5"], "columns": ["2/5", "3/5"]}]
    assert solve(table([[2, -1], [-1, 1]])).answer["value"] == "1/5"


def test_every_equilibrium_that_nashpy_finds(solve):
    for seed in range(25):
        dice = Random(seed)
        shape = dice.randint(2, 4), dice.randint(2, 4), 2
        data = table(np.reshape(dice.sample(range(1, 400), int(np.prod(shape))), shape).tolist())
        answer = solve(data).answer
        ours = [tuple(tuple(map(Fraction, each[side])) for side in ("rows", "columns")) for each in answer["mixed"]]
        theirs = reference.nash(*reference.arrays(MatrixInstance.model_validate(data)))
        assert np.allclose(
            *(
                np.array([sum(each, ()) for each in found], float)
                for found in (sorted(ours), [each for each in theirs if 1 not in each[0]])
            )
        )
        assert len(answer["pure"]) + len(ours) == len(theirs) and not answer["degenerate"]


def test_a_degenerate_game_gets_true_equilibria_and_says_what_it_is(solve, tmp_path):
    for seed in range(30):
        data = table(np.random.default_rng(seed).integers(0, 3, (3, 3, 2)).tolist())
        first, second = reference.arrays(MatrixInstance.model_validate(data))
        answer = solve(data).answer
        for each in answer["mixed"]:
            p, q = (np.array([float(Fraction(share)) for share in each[side]]) for side in ("rows", "columns"))
            assert p @ first @ q == pytest.approx(max(first @ q)) and p @ second @ q == pytest.approx(max(p @ second))
        assert len(answer["pure"]) == len(reference.pure(first, second)) and answer["pure"] + answer["mixed"]
    flat = table([[1, 1], [0, 2]])
    assert solve(flat).answer["degenerate"]
    with pytest.raises(InputError, match="infinitely many equilibria"):
        solve(flat, parts=["mixed"])


def test_a_game_that_keeps_three_strategies_is_printed(solve, tmp_path):
    text = pdf_text(solve(table([[0, -1, 1], [1, 0, -1], [-1, 1, 0]])).write(tmp_path)[1])
    assert "juega U con probabilidad 1/3, D con 1/3 y M con 1/3" in text and "El juego vale 0" in text


def test_entry_deterrence_and_three_players(solve, tmp_path):
    solution = solve(ENTRY)
    assert (solution.answer["line"], solution.answer["payoffs"]) == (["A", "entra", "paz"], [2, 2])
    assert solution.answer["threat"] == {"outcome": "fuera", "node": "entra"}
    assert "en entra elegirá guerra" in pdf_text(solution.write(tmp_path)[1])
    three = {"fuera": [0, 4, 0], "guerra": [-1, -1, 5], "paz": [2, 2, 1]}
    assert solve(ENTRY | {"payoffs": three, "players": {"entra": 3}}).answer["line"] == ["A", "fuera"]


@pytest.mark.parametrize(
    ("replies", "line"), [(["guerra", "paz"], ["A", "fuera"]), (["paz", "guerra"], ["A", "entra", "paz"])]
)
def test_an_indifferent_player_takes_the_leftmost_successor(solve, replies, line):
    """Player 2 gets 2 either way, and player 1 enters only for paz. Either reply is credible: there is no threat."""
    children, payoffs = {"A": ["fuera", "entra"], "entra": replies}, {**ENTRY["payoffs"], "guerra": [-1, 2]}
    answer = solve(ENTRY | {"children": children, "payoffs": payoffs}).answer
    assert (answer["choices"]["entra"], answer["line"]) == (replies[0], line)
    assert answer["pure"] == [["fuera", "guerra"], ["entra", "paz"]] and "threat" not in answer


@pytest.mark.parametrize("number", ["0", "-7/3", "309/5", "13/20", "4"])
def test_a_fraction_is_ticked_and_read_back(number):
    field = Quotient("p", Fraction(number), True)
    ticks = ticks_for(field, field.expected)
    assert ticks <= {*boxes_of(field, extent_of(field))} and response_of(field, ticks) == field.expected
    assert field.credit(field.expected + Fraction(1, 100)) == 0
