"""Decision processes, against the whole expectimax tree."""

from fractions import Fraction
from itertools import product

import pytest

import generator

from reference import final
from support import DIFFICULTIES, earned, fields_of, mistaken, problem, solved_file

PARTS = ["values", "improve", "discount"]
RACE = {
    "discount": 0.5,
    "transitions": [
        *(["cool", "slow", "cool", 1, 1], ["cool", "fast", "cool", "1/2", 2], ["cool", "fast", "warm", 0.5, 2]),
        *(["warm", "slow", "cool", 0.5, 1], ["warm", "slow", "warm", 0.5, 1], ["warm", "fast", "off", 1, -10]),
    ],
}


def described(drawn):
    given = drawn.instance.to_json()
    return given.get("transitions") or list(final.grid_transitions(given["grid"])), Fraction(given["discount"])


def best(worth):
    return max(worth, key=worth.get)


def test_an_instructors_process(tmp_path):
    answer = solved_file(tmp_path, RACE, depth=2)
    assert [list(each.items()) for each in answer["values"]] == [
        [("cool", a), ("warm", b), ("off", "0")] for a, b in (("0", "0"), ("2", "1"), ("11/4", "7/4"))
    ]
    assert answer["policy"] == {"cool": "fast", "warm": "slow"}


@pytest.mark.parametrize(("difficulty", "seed"), list(product(DIFFICULTIES, range(3))))
def test_what_a_drawn_process_asks(difficulty, seed):
    drawn = problem("mdp", seed, difficulty=difficulty, parts=PARTS)
    (transitions, discount), answer, depth = described(drawn), drawn.answer(), drawn.options.depth
    for state, action in answer["policy"].items():
        values = [max(final.expectimax(transitions, discount, state, k).values(), default=0) for k in range(depth + 1)]
        assert [Fraction(each[state]) for each in answer["values"]] == values
        assert action == best(final.expectimax(transitions, discount, state, depth + 1))

    def backed_up(state, action, values):
        own = (each[2:] for each in transitions if tuple(each[:2]) == (state, action))
        return sum(Fraction(p) * (Fraction(reward) + discount * values.get(to, 0)) for to, p, reward in own)

    evaluated = {
        state: backed_up(state, action, drawn.instance.estimate) for state, action in drawn.instance.policy.items()
    }
    for state, action in answer["improve"]["policy"].items():
        assert Fraction(answer["improve"]["values"][state]) == evaluated[state]
        assert action == best({each[1]: backed_up(state, each[1], evaluated) for each in transitions})
    switch = answer["discount"]
    for tried in (Fraction(hundredths, 100) + Fraction(1, 9973) for hundredths in range(0, 100, 3)):
        side = "above" if tried > Fraction(switch["at"]) else "below"
        assert best(final.expectimax(transitions, tried, switch["state"], 2)) == switch[side]


def by_hand(drawn, slip=0):
    """Every product is rounded to two decimals. `slip` is added to the first value."""
    (transitions, discount), values, rows = described(drawn), {}, {}
    states = list(dict.fromkeys(each[0] for each in transitions))

    def worth(state):
        q = {}
        for _, action, to, p, reward in (each for each in transitions if each[0] == state):
            q[action] = q.get(action, 0) + round(Fraction(p) * (Fraction(reward) + discount * values.get(to, 0)), 2)
        return q

    for step in range(1, drawn.options.depth + 1):
        values = {state: max(worth(state).values()) + slip * (step == 1 and state == states[0]) for state in states}
        rows[f"v{step}"] = tuple(map(float, values.values()))
    return rows | {f"action{number}": best(worth(state)) for number, state in enumerate(states, 1)}


@pytest.mark.parametrize("seed", range(10))
def test_rounding_on_the_way_costs_nothing_and_a_slip_is_charged_once(seed):
    drawn = problem("mdp", seed, difficulty="hard", depth=3)
    assert {*earned(drawn, "values", by_hand(drawn)).values()} == {1}
    credits = earned(drawn, "values", by_hand(drawn, slip=30))
    assert credits.pop("v1") == 4 / 5 and {*credits.values()} == {1}


def test_a_table_of_one_number_earns_nothing():
    drawn = problem("mdp", difficulty="medium")
    assert not any(earned(drawn, "values", dict.fromkeys(("v1", "v2", "v3"), (77,) * 4)).values())


def test_the_usual_mistakes(tmp_path):
    drawn = solved_file(tmp_path, RACE, depth=2, whole=True)
    assert fields_of(drawn, "values")["v2"] == (2.75, 1.75)
    assert mistaken(drawn, "values", "no_discount")["v2"] == (3.5, 2.5)
    assert mistaken(drawn, "values", "values_in_place")["v1"] == (2, 1.5)
    assert mistaken(drawn, "values", "discounted_reward")["v1"] == (1, 0.5)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"transitions": [["s", "go", "t", 0.8, 1]]}, "of 'go' in 's' add up to 4/5"),
        ({"transitions": [["s", "go", "t", -1, 1], ["s", "go", "s", 2, 1]]}, "transitions.1: its probability"),
        ({"transitions": [["s", "go", "t", 1]]}, "write a state, an action"),
        ({"discount": 1.5}, "discount: 1.5 is not from 0 to 1"),
        ({"policy": {"cool": "fst"}}, "'fst' is not an action"),
        ({"transitions": [], "grid": {"squares": [[".", "x"]]}}, "'x' is not a number"),
    ],
)
def test_a_bad_process_is_refused_with_its_place(change, message, tmp_path):
    with pytest.raises(generator.InputError, match=message):
        solved_file(tmp_path, RACE | change)


def test_a_state_that_is_spelt_in_two_ways_is_refused(tmp_path):
    transitions = [["frío", "a", "frio", 1, 1]]
    with pytest.raises(generator.InputError, match="'frio' and 'frío' would be two states"):
        solved_file(tmp_path, {"discount": 0.5, "transitions": transitions})


def test_the_tolerance_is_less_than_the_smallest_reward(tmp_path):
    transitions = [["s", "a", "t", 1, -0.04], ["s", "b", "s", 1, -0.04], ["t", "a", "end", 1, 1]]
    given = solved_file(tmp_path, {"discount": 0.9, "transitions": transitions}, whole=True, depth=3)
    tolerances = [each.tolerance for each in given.part("values").fields if hasattr(each, "tolerance")]
    assert tolerances and all(0 < each < 0.01 for each in tolerances)
