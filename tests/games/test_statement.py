"""A student who follows the printed rules to the letter gets the key's answer."""

import re
from itertools import product

import pytest

from generator.games.tree import Tree
from generator.text.composer import composer_for
from generator.text.tags import plain_text

from reference.games import Student
from samples import exercise, fields_of

# C ties with B after its first leaf, and F returns less than its window allows.
TREE = Tree("A", {"A": ["B", "C", "F"], "C": ["D", "E"], "F": ["G", "H"]}, {"B": 3, "D": 3, "E": 1, "G": 2, "H": 9})


def statement(problem):
    return plain_text(composer_for(()).call_kind(problem, "kind", "statement", problem.view).root)


def convention_in(text):
    (test,) = set(re.findall(r"α ([>≥]) β", text))
    returns_bound = "último α" in text
    return {("≥", True): "hard", ("≥", False): "soft", (">", False): "strict"}[test, returns_bound]


@pytest.mark.parametrize(("convention", "notation"), list(product(["hard", "soft", "strict"], ["minimax", "negamax"])))
def test_the_printed_cutoff_test_and_returned_value_are_the_keys(convention, notation):
    rules = {"convention": convention, "notation": notation, "depth": "end", "order": "given"}
    each = exercise("tree", TREE, parts=["alphabeta"], **rules)
    printed = convention_in(statement(each.problem))
    paper = Student(TREE.children, TREE.values, convention=printed).solve("A", True)
    assert printed == convention
    assert {node.path: node.value for node in each.problem.trace.generated} == paper.returned
    assert fields_of(each)["alphabeta.cutoffs"].expected == {path[-1] for path in paper.cutoffs}


@pytest.mark.parametrize(("names", "at_min", "at_max"), [("bound", "α", "β"), ("player", "β", "α")])
def test_the_printed_names_of_cutoffs(names, at_min, at_max):
    text = statement(
        exercise("tree", TREE, parts=["alphabeta"], depth="end", order="given", cutoff_names=names).problem
    )
    assert dict(re.findall(r"poda ([αβ]) [^αβ]*?(MIN|MAX)", text)) == {at_min: "MIN", at_max: "MAX"}
