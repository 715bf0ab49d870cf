"""Constraint problems, against brute force."""

from itertools import combinations, product

import pytest

import generator
from generator.model.stream import Stream

from reference import final
from support import DIFFICULTIES, fields_of, mistaken, problem, solved_file

CHAIN = {"variables": {name: [1, 2, 3] for name in "ABC"}, "constraints": [["A", "<", "B"], ["B", "<", "C"]]}


def any_problem(seed):
    stream, names = Stream("csp", seed), "DBCAE"
    variables = {name: stream.shuffled(range(4))[: stream.between(1, 4)] for name in names}

    def relation(a, b):
        pairs = [list(pair) for pair in product(variables[a], variables[b]) if stream.chance(0.7)]
        return pairs if stream.chance(0.3) else stream.choice([*final.SIGNS, "!=", "!="])

    pairs = (stream.shuffled(stream.choice([*combinations(names, 2)])) for _ in range(stream.between(0, 6)))
    return {"variables": variables, "constraints": [[a, relation(a, b), b] for a, b in pairs]}


@pytest.mark.parametrize("seed", range(40))
def test_any_problem_agrees_with_brute_force(seed, tmp_path):
    given = any_problem(seed)
    answer, domains = solved_file(tmp_path, given, algorithm="ac3"), final.arc_consistent(given)
    assert answer["domains"] == domains if all(domains.values()) else [] in answer["domains"].values()
    assert answer["solution"] == next(iter(final.solutions(given)), None)
    for algorithm, mrv, lcv in product(("backtracking", "forward"), (False, True), (False, True)):
        orders = {"order": "mrv" if mrv else "given", "value_order": "lcv" if lcv else "given"}
        answer = solved_file(tmp_path, given, algorithm=algorithm, **orders)
        assert answer[algorithm] == final.attempts(given, algorithm == "forward", mrv, lcv)
        assert answer["solution"] in (final.solutions(given) or [None])


@pytest.mark.parametrize(("difficulty", "seed"), list(product(DIFFICULTIES, range(4))))
def test_what_a_drawn_problem_asks(difficulty, seed):
    drawn = problem("csp", seed, difficulty=difficulty, parts=["ac3", "forward", "heuristics", "solution"])
    given, unique, probe = drawn.instance.to_json(), drawn.solved.unique, drawn.solved.probe
    domains, left = given["variables"], final.arc_consistent(given)
    removed = {f"{name}{value}" for name, values in domains.items() for value in values if value not in left[name]}
    assert fields_of(drawn, "ac3")["removed"] == removed != mistaken(drawn, "ac3", "no_requeue")["removed"]
    assert fields_of(drawn, "forward")["tried"] == tuple(f"{a}{b}" for a, b in final.attempts(given, True))
    [only] = [each for each in final.solutions(given) if each[unique.variable] == unique.value]
    assert fields_of(drawn, "solution")["solution"] == tuple(v for name, v in only.items() if name != unique.variable)

    def legal(assigned):
        free = (name for name in domains if name not in assigned)
        return {n: [v for v in domains[n] if final.is_consistent(given, assigned | {n: v})] for n in free}

    now = legal(first := {probe.variable: probe.value})
    joined = [(a, b) for a, _, b in given["constraints"] if probe.variable not in (a, b)]
    kept = {value: sum(map(len, legal(first | {probe.target: value}).values())) for value in now[probe.target]}
    assert fields_of(drawn, "heuristics") == {
        "mrv": min(now, key=lambda name: len(now[name])),
        "degree": max(now, key=lambda name: sum(name in pair for pair in joined)),
        "lcv": str(max(kept, key=kept.get)),
    }


def test_arcs_are_revised_in_the_order_that_the_statement_gives(tmp_path):
    """A→B, B→A and B→C each remove a value, which queues A→B again behind C→B."""
    revisions = solved_file(tmp_path, CHAIN, algorithm="ac3")["revisions"]
    assert [("".join(each["arc"]), each["removed"]) for each in revisions] == [
        *(("AB", [3]), ("BA", [1]), ("BC", [3]), ("CB", [1, 2]), ("AB", [2]))
    ]


def test_a_map_has_a_constraint_for_each_border():
    drawn = problem("csp", theme="map").instance
    owners = {(y, x): name for y, row in enumerate(drawn.regions) for x, name in enumerate(row)}
    near = ((a, b) for a, b in combinations(owners, 2) if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1)
    borders = {frozenset((owners[a], owners[b])) for a, b in near if owners[a] != owners[b]}
    assert {frozenset((a, b)) for a, _, b in drawn.constraints} == borders


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"constraints": [["A", "<", "Z"]]}, "constraints.1: 'Z' is not a variable"),
        ({"constraints": [["A", "<", 3]]}, "take it from the domain"),
        ({"constraints": [["A", "=>", "B"]]}, "is not a relation"),
        ({"constraints": ["A < B"]}, "write a variable, a relation and another variable"),
        ({"constraints": [["A", [[1, 7]], "B"]]}, "the pair .1, 7. is not"),
        ({"variables": {name: ["rojo"] for name in "ABC"}}, "< compares numbers"),
        ({"variables": {f"V{n}": [1] for n in range(101)}}, "at most 100"),
    ],
)
def test_a_bad_problem_is_refused_with_its_place(change, message, tmp_path):
    with pytest.raises(generator.InputError, match=message):
        solved_file(tmp_path, CHAIN | change)


def test_a_search_past_the_limit_is_refused(tmp_path):
    names = [f"P{number}" for number in range(11)]
    pigeons = {
        "variables": dict.fromkeys(names, tuple(range(10))),
        "constraints": [[a, "!=", b] for a, b in combinations(names, 2)],
    }
    with pytest.raises(generator.InputError, match="past the limit of 20,000"):
        solved_file(tmp_path, pigeons)
