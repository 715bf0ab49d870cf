"""The printed rules of a search are those that the key used, and the printed verdicts are true."""

import re

import pytest

from generator.search.space import Graph
from generator.text.composer import composer_for
from generator.text.tags import plain_text

from reference.search import ALGORITHMS, search_graph
from samples import exercise, fields_of

# A, B and C tie on g. The way through B is the dearest and looks the best.
EDGES = [("S", "B", 1), ("S", "A", 1), ("S", "C", 1), ("A", "G", 2), ("B", "G", 5), ("C", "G", 3)]
GRAPH = Graph("S", ["G"], True, EDGES, {"S": 2, "A": 2, "B": 1, "C": 2})
TIES = {"reciente": "newer", "alfabético": "alphabetical", "antiguo": "older"}


def worded(problem, template, macro, *arguments):
    return composer_for(()).call_kind(problem, template, macro, *arguments).root


@pytest.mark.parametrize("goal_test", ["selection", "generation"])
@pytest.mark.parametrize("ties", TIES.values())
def test_the_printed_rule_on_ties_and_goal_test_lead_to_the_key(ties, goal_test):
    each = exercise("graph", GRAPH, algorithms=["ucs"], parts=["search"], ties=ties, goal_test=goal_test)
    statement = plain_text(worded(each.problem, "kind", "statement", each.problem.view))
    question = plain_text(worded(each.problem, "parts/search", "question", each.items[0].subject))
    on_ties = re.search("|".join(TIES), statement.split("Empates")[1])[0]
    on_goals = re.search(r"meta al (seleccionar|generar)", question)[1]
    printed = {"ties": TIES[on_ties], "goal_test": "selection" if on_goals == "seleccionar" else "generation"}
    paper, fields = search_graph(GRAPH, algorithm="ucs", **printed), fields_of(each)
    assert printed == {"ties": ties, "goal_test": goal_test}
    assert [list(fields[name].expected) for name in ("ucs.expanded", "ucs.path")] == [paper.expanded, paper.path]


@pytest.fixture(scope="module")
def optimal():
    return exercise("graph", GRAPH, algorithms=list(ALGORITHMS), parts=["search", "optimal"]).items[-1]


def test_the_solution_says_which_algorithms_were_optimal_and_which_had_to_be(optimal):
    rows = list(worded(optimal.problem, "parts/optimal", "solution", optimal.subject).iter("tr"))[1:]
    verdicts = [[re.match(r"\w+", plain_text(cell))[0].lower() for cell in row[-2:]] for row in rows]
    sure = ("ucs", "bnb", "astar", "idastar")
    assert verdicts == [["sí", "sí"] if name in sure else ["no", "no"] for name in ALGORITHMS]


def test_the_key_lists_only_the_algorithms_with_a_guarantee(optimal):
    label = plain_text(worded(optimal.problem, "parts/optimal", "label", optimal.subject, "guaranteed"))
    listed = composer_for(()).text("sheets/key", "answers", optimal).split(f"{label}: ")[1].split(".")[0]
    assert listed == "Coste uniforme, Ramificación y poda, A*, IDA*"
