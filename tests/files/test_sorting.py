"""Names sort as in a Spanish dictionary, and two states never print under one name."""

import json
import unicodedata
from itertools import combinations

import pytest

import generator
from generator.files.sorting import alphabetical

from support import CASES, exam_file, poda, write

MISREAD = CASES / "misread"


@pytest.mark.parametrize(
    "names",
    [
        ["Almería", "Ávila", "Burgos", "Écija", "Elche", "Úbeda", "Zamora"],
        ["cana", "canto", "canzo", "caña", "cañón", "caoba"],
        ["Nuria", "Ñandú", "Oca"],
        ["A", "A1", "A2", "A2b", "A10", "A10b2", "A10b11", "AB", "B1"],
        ["2", "10", "A"],
        ["ana", "Berta", "carlos"],
        ["pingo", "pingüino", "pinta"],
        ["G₁", "G2", "G₁₀"],
        ["Papa", "papa", "papá", "papas"],
    ],
    ids=lambda names: names[0],
)
def test_dictionary_order(names):
    for before, after in combinations(names, 2):
        assert alphabetical(before) < alphabetical(after)


def test_a_tilde_typed_apart_still_makes_an_eñe():
    assert alphabetical("canzo") < alphabetical(unicodedata.normalize("NFD", "caña")) < alphabetical("caoba")


def test_avila_goes_before_burgos():
    flags = "--algorithm", "ucs", "--order", "alphabetical", "--ties", "alphabetical", "--json"
    answer = json.loads(poda("solve", MISREAD / "accent-order.json", *flags).stdout)
    assert (answer["expanded"], answer["path"]) == (["Madrid", "Ávila", "Burgos"], ["Madrid", "Ávila", "Soria"])


def graph_file(folder, names):
    edges = [edge for name in names for edge in (["S", name, 1], [name, "Z", 1])]
    return write(folder / "g.json", json.dumps({"start": "S", "goals": ["Z"], "directed": True, "edges": edges}))


def table_file(folder, names):
    rows = [f"{name};;{value}" for value, name in enumerate(names)]
    return write(folder / "t.csv", "\n".join(["Estado;Sucesores;Evaluación", f"S;{', '.join(names)};0", *rows]))


@pytest.mark.parametrize("rule", ["order", "ties"])
def test_successors_and_ties_follow_the_dictionary(rule, tmp_path):
    file = graph_file(tmp_path, ["Oca", "A10", "Ñu", "Ávila", "Nuria", "A2"])
    answer = generator.solve(file, algorithm="ucs", **{rule: "alphabetical"}).answer
    assert answer["expanded"] == ["S", "A2", "A10", "Ávila", "Nuria", "Ñu", "Oca"]


def test_two_names_with_one_transliteration_are_refused_on_paper_only(tmp_path):
    file = MISREAD / "same-transliteration.json"
    refused = poda("solve", file, "--out", tmp_path / "out")
    assert refused.returncode and "甲" in refused.stderr and "家" in refused.stderr
    assert not list(tmp_path.rglob("*.pdf"))
    assert json.loads(poda("solve", file, "--json").stdout)["path"] == ["S", "家", "G"]


@pytest.mark.parametrize("names", [("甲", "家"), ("G₁", "G1")])
@pytest.mark.parametrize(("kind", "make"), [("graph", graph_file), ("table", table_file)])
def test_lookalikes_are_refused_by_name_in_a_solution_and_in_an_exam(kind, make, names, tmp_path):
    file, both = make(tmp_path, names), "'{}' and '{}'|'{}' and '{}'".format(*names, *names[::-1])
    solution = generator.solve(file)
    assert set(names) < set(solution.answer["expanded" if kind == "graph" else "generated"])
    with pytest.raises(generator.InputError, match=both):
        solution.write(tmp_path / "out")
    spec = exam_file(tmp_path, f"{kind}\nfile = '{file.name}'")
    with pytest.raises(generator.InputError, match=both):
        generator.make_exam(spec, variants=1, seed="lookalikes", out=tmp_path / "exam", tex_only=True)
