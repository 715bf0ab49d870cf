"""Decision trees, against mutual information."""

import math
from itertools import product

import pytest

import generator
from generator.model.stream import Stream

from reference import final
from support import DIFFICULTIES, earned, fields_of, mistaken, problem, solved_file, write

TABLE = "Cielo,Viento,Salir\nsol,flojo,sí\nsol,fuerte,sí\nsol,flojo,sí\nlluvia,flojo,sí\nlluvia,fuerte,no\n"
TREE = {"Cielo": {"sol": "sí", "lluvia": {"Viento": {"flojo": "sí", "fuerte": "no"}}}}


def solved_table(folder, text):
    return generator.solve(write(folder / "t.csv", text), algorithm="id3").answer


@pytest.mark.parametrize("seed", range(30))
def test_any_table_agrees_with_mutual_information(seed, tmp_path):
    """With ties, contradictions and empty branches."""
    stream, columns = Stream("id3", seed), ["A", "B", "C", "Clase"]
    rows = [[stream.choice(values) for values in ("xy", "xyz", "xy", "pqr")] for _ in range(stream.between(2, 12))]
    answer = solved_file(tmp_path, {"header": columns, "examples": rows})
    assert list(answer["gains"].values()) == pytest.approx(
        [final.mutual_information(rows, n) for n in range(3)], abs=1e-8
    )
    assert answer["tree"] == final.decision_tree(columns, rows)


@pytest.mark.parametrize(("difficulty", "seed"), list(product(DIFFICULTIES, range(4))))
def test_a_student_with_the_printed_logarithms_gets_every_point(difficulty, seed):
    drawn = problem("id3", seed, difficulty=difficulty)
    columns, rows = drawn.instance.header, drawn.instance.examples

    def entropy(some):
        counts = [n for label in ("sí", "no") if (n := sum(row[-1] == label for row in some))]
        return round(sum(n / len(some) * (round(math.log2(len(some)), 3) - round(math.log2(n), 3)) for n in counts), 3)

    def gain(place):
        branches = ([row for row in rows if row[place] == value] for value in {row[place] for row in rows})
        return entropy(rows) - sum(round(len(each) / len(rows) * entropy(each), 3) for each in branches)

    written = {"entropy": entropy(rows)} | {f"gain{place + 1}": gain(place) for place in range(len(columns) - 1)}
    assert {*earned(drawn, "gains", written).values()} == {1}
    for example, label in zip(drawn.instance.new, fields_of(drawn, "classify").values(), strict=True):
        tree = final.decision_tree(columns, rows)
        while isinstance(tree, dict):
            [(name, branches)] = tree.items()
            tree = branches[example[columns.index(name)]]
        assert tree == label


def test_a_wrong_entropy_is_charged_once():
    drawn = problem("id3")
    written = {name: value if name == "root" else value + 0.1 for name, value in fields_of(drawn, "gains").items()}
    credits = earned(drawn, "gains", written)
    assert credits.pop("entropy") == 0 and {*credits.values()} == {1}


def test_unweighted_entropies(tmp_path):
    drawn = generator.solve(write(tmp_path / "t.csv", TABLE), algorithm="id3")._problem
    assert (fields_of(drawn, "gains")["gain1"], mistaken(drawn, "gains", "unweighted")["gain1"]) == (0.322, 0.222)


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        "Datos de la práctica\n\n"
        + TABLE.replace(",", ";").replace("fuerte;sí", " Fuerte ;SI").replace("Fuerte", "fuerte"),
        "".join(
            f"{name},{row}\n" for name, row in zip(["Día", *(f"D{n}" for n in range(1, 6))], TABLE.split(), strict=True)
        ),
        "".join(f"{name},{row}\n" for name, row in zip(["", *range(5)], TABLE.split(), strict=True)),
        TABLE + "lluvia,fuerte,?\n",
    ],
)
def test_a_table_as_people_save_it(text, tmp_path):
    answer = solved_table(tmp_path, text)
    assert answer["tree"] == TREE and answer["classes"] == ["no"] * text.count("?")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TABLE + "sol,,no\n", "row 7: it has no value for 'Viento'"),
        (TABLE + "sol,flojo,no,ojo\n", "row 7: it has more cells"),
        (TABLE + "nieve,flojo,?\n", "a new example has 'nieve'"),
        (TABLE.replace("Viento", "Cielo"), "two columns are called 'Cielo'"),
        ("Cielo,Salir\n", "there is no table"),
    ],
)
def test_a_bad_table_is_refused_with_its_place(text, message, tmp_path):
    with pytest.raises(generator.InputError, match=message):
        solved_table(tmp_path, text)


def test_a_full_stop_makes_no_new_value(tmp_path):
    assert solved_table(tmp_path, TABLE + "Sol.,flojo,no\n") == solved_table(tmp_path, TABLE + "sol,flojo,no\n")
