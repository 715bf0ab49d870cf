"""Bayesian networks, against the whole joint distribution and networkx."""

import math
from fractions import Fraction
from itertools import combinations, product

import networkx
import pytest

import generator
from generator.kinds.bayes.network import d_separation

from reference import final
from support import DIFFICULTIES, earned, fields_of, mistaken, problem, solved_file

ALARM = {
    "network": {
        "A": {"parents": ["B", "E"], "p": [0.95, 0.94, 0.29, 0.001]},
        "B": {"parents": [], "p": [0.001]},
        "E": {"p": 0.002},
        "J": {"parents": ["A"], "p": [0.9, 0.05]},
        "M": {"parents": ["A"], "p": [0.7, "1/100"]},
    },
    "query": "B",
    "evidence": {"J": True, "M": True},
}
PARTS = ["factors", "independence", "enumeration", "elimination", "naive"]


@pytest.mark.parametrize("algorithm", [None, "elimination"])
def test_the_textbooks_burglary(algorithm, tmp_path):
    answer = solved_file(tmp_path, ALARM, algorithm=algorithm)
    assert answer["probability"] == answer.get("elimination", "592242590/2084100239") == "592242590/2084100239"


@pytest.mark.parametrize(("difficulty", "seed"), list(product(DIFFICULTIES, range(4))))
def test_what_a_drawn_network_asks(difficulty, seed):
    drawn = problem("bayes", seed, difficulty=difficulty, parts=PARTS)
    given, answer = drawn.instance.to_json(), drawn.answer()
    for key, asked in (
        ("probability", given),
        ("elimination", given | given["elimination"]),
        ("naive", given["naive"]),
    ):
        assert Fraction(answer[key]) == final.posterior(asked["network"], asked["query"], asked["evidence"])
    network = given["network"]
    sums = [final.probability(network, given["evidence"] | {given["query"]: value}) for value in (True, False)]
    assert fields_of(drawn, "enumeration")["joint"] == tuple(map(float, sums))
    assert mistaken(drawn, "enumeration", "no_normalisation")["posterior"] == pytest.approx(sums, abs=0.0051)

    whole = list(final.joint(network))

    def chance(world, names):
        return sum(p for each, p in whole if all(each[name] == world[name] for name in names))

    def is_the_joint(parents):
        factors = ((chance(w, [n, *own]) / chance(w, own) for n, own in parents.items()) for w, _ in whole[::5])
        return list(map(math.prod, factors)) == [p for _, p in whole[::5]]

    options = drawn.part("factors").subject.options
    assert len(options) == 4
    assert [letter for letter, each in options.items() if is_the_joint(each)] == [
        fields_of(drawn, "factors")["product"]
    ]


@pytest.mark.parametrize("seed", range(8))
def test_d_separation_agrees_with_networkx(seed):
    network = problem("bayes", seed, difficulty="hard").instance.net
    graph = networkx.DiGraph(network.edges)
    for first, second in combinations(graph, 2):
        others = [name for name in graph if name not in (first, second)]
        for given in (each for size in range(4) for each in combinations(others, size)):
            paths = d_separation(network, first, second, given)
            assert any(path.is_active for path in paths) != networkx.is_d_separator(graph, first, second, {*given})
            assert len(paths) == len(list(networkx.all_simple_paths(graph.to_undirected(), first, second)))


def test_a_collider_taken_for_a_chain(tmp_path):
    drawn = solved_file(
        tmp_path, ALARM | {"independence": [["B", "E", []], ["B", "E", ["J"]]]}, True, parts=["independence"]
    )
    assert fields_of(drawn, "independence") == {"paths1": set(), "paths2": {"B–A–E"}}
    assert mistaken(drawn, "independence", "collider_as_chain")["paths1"] == {"B–A–E"}
    assert mistaken(drawn, "independence", "no_descendants")["paths2"] == set()


def test_normalising_follows_from_one_wrong_sum_and_not_from_two():
    drawn = problem("bayes")
    right, _ = fields_of(drawn, "enumeration")["joint"]
    assert earned(drawn, "enumeration", {"joint": (right, right), "posterior": (0.5, 0.5)}) == {
        "joint": 0.5,
        "posterior": 1,
    }
    assert earned(drawn, "enumeration", {"joint": (0.99, 0.01), "posterior": (0.99, 0.01)}) == {
        "joint": 0,
        "posterior": 0,
    }


@pytest.mark.parametrize(
    ("node", "message"),
    [
        ({"parents": ["J"], "p": [0.1, 0.2]}, "the cycle [ABJ] → [ABJ] → [ABJ] → [ABJ]"),
        ({"parents": ["X"], "p": [0.1, 0.2]}, "network.B.parents: 'X' is not in the network"),
        ({"parents": [], "p": [0.1, 0.9]}, "it has 2 numbers and needs 1"),
        ({"parents": [], "p": [[0.1, 0.8]]}, "do not add up to 1"),
        ({"parents": [], "p": [1.2]}, "1.2 is not a probability"),
    ],
)
def test_a_bad_network_is_refused_with_its_place(node, message, tmp_path):
    with pytest.raises(generator.InputError, match=message):
        solved_file(tmp_path, ALARM | {"network": ALARM["network"] | {"B": node}})


def test_impossible_evidence_is_refused(tmp_path):
    with pytest.raises(generator.InputError, match="its probability is 0"):
        solved_file(tmp_path, {"network": {"A": {"p": [0]}, "B": {"p": [0.5]}}, "query": "B", "evidence": {"A": True}})
