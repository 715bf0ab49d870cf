import json

import pytest

from generator.errors import InputError
from generator.kinds.graph.file import read_graph

from support import write


def problems(folder, **graph):
    with pytest.raises(InputError) as error:
        read_graph(write(folder / "g.json", json.dumps({"start": "N0", "goals": ["N1"], **graph})))
    return error.value.problems


def chain(length, cost=1):
    return [[f"N{n}", f"N{n + 1}", cost] for n in range(length - 1)]


@pytest.mark.parametrize(
    "graph",
    [{"edges": chain(2001, "mucho")}, {"edges": chain(2), "h": {f"X{n}": -1 for n in range(1999)}}],
    ids=["in the edges", "in h"],
)
def test_a_graph_past_the_limit_earns_only_that(graph, tmp_path):
    assert problems(tmp_path, **graph) == (f"{tmp_path / 'g.json'}: 2,001 nodes are past the limit of 2,000",)


def test_only_the_first_unknown_nodes_get_a_suggestion(tmp_path):
    found = problems(tmp_path, edges=chain(50), h={f"n{n}": 1 for n in range(50)})
    assert ["did you mean" in problem for problem in found] == [True] * 10 + [False] * 40


def test_a_name_has_up_to_40_characters(tmp_path):
    [problem] = problems(tmp_path, edges=[["N0", "N1"], ["N1", "A" * 40], ["N1", "B" * 41]])
    assert f"'{'B' * 41}' must have 1 to 40 characters" in problem
