"""Q-learning, SARSA and direct evaluation, against their definitions."""

from fractions import Fraction
from itertools import product
from statistics import mean

import pytest

import generator

from reference import final
from support import DIFFICULTIES, earned, fields_of, mistaken, problem, solved_file

OWN = {
    "discount": 1,
    "rate": "1/2",
    "actions": ["l", "r"],
    "samples": [["A", "r", 2, "B"], ["B", "l", -4, "A"], ["A", "r", 2, "B"]],
}


def test_an_instructors_samples(tmp_path):
    """An action that was never tried is worth 0, and so is the best in B."""
    assert solved_file(tmp_path, OWN)["q"] == {"A": {"l": "0", "r": "3/2"}, "B": {"l": "-3/2", "r": "0"}}
    drawn = solved_file(tmp_path, OWN, whole=True)
    assert mistaken(drawn, "updates", "no_rate")["values"] == (2, -2, 2)
    assert mistaken(drawn, "updates", "whole_old_value")["values"] == (1, -1.5, 2)


@pytest.mark.parametrize(("difficulty", "seed"), list(product(DIFFICULTIES, range(5))))
def test_what_drawn_episodes_ask(difficulty, seed):
    drawn = problem("qlearning", seed, difficulty=difficulty, parts=["updates", "sarsa", "direct"])
    given = drawn.instance.to_json()
    (values, q), (sarsa, _) = final.temporal_differences(given), final.temporal_differences(given, is_sarsa=True)
    policy = {f"action{n}": max(given["actions"], key=lambda each: q[state, each]) for n, state in enumerate("ABC", 1)}
    assert fields_of(drawn, "updates") == {"values": tuple(map(float, values)), **policy}
    step = next(place for place, value in enumerate(values) if value != sarsa[place])
    assert fields_of(drawn, "sarsa") == {"step": step + 1, "value": pytest.approx(float(sarsa[step]), abs=0.0051)}

    def gain_from(place):
        _, _, reward, to = given["samples"][place]
        return reward + (0 if to == "T" else Fraction(given["discount"]) * gain_from(place + 1))

    means = [mean(gain_from(n) for n, each in enumerate(given["samples"]) if each[0] == state) for state in "ABC"]
    assert fields_of(drawn, "direct")["values"] == pytest.approx(list(map(float, means)), abs=0.0051)


def test_rounding_on_the_way_costs_nothing(tmp_path):
    given = {"discount": "9/10", "rate": "1/3", "actions": ["x"], "samples": [["A", "x", 7, "A"]] * 16}
    written, _ = final.temporal_differences(given, keep=lambda value: round(value, 2))
    drawn = solved_file(tmp_path, given, whole=True)
    assert earned(drawn, "updates", {"values": tuple(map(float, written))}) == {"values": 1}


@pytest.mark.parametrize("seed", range(5))
def test_a_slip_is_charged_once(seed):
    drawn, errors = problem("qlearning", seed), iter([40])
    written, _ = final.temporal_differences(drawn.instance.to_json(), keep=lambda value: value + next(errors, 0))
    assert earned(drawn, "updates", {"values": tuple(map(float, written))})["values"] == 7 / 8


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"samples": [["A", "up", 1, "B"]]}, "samples.1: 'up' is not one of"),
        ({"rate": 2}, "rate: 2 is not from 0 to 1"),
    ],
)
def test_bad_samples_are_refused_with_their_place(change, message, tmp_path):
    with pytest.raises(generator.InputError, match=message):
        solved_file(tmp_path, OWN | change)
