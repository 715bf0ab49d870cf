import csv
import io
import json

import openpyxl
import pytest

import generator

from support import CASES, write

CLEAN = (CASES / "table-small.csv").read_text(encoding="utf-8")
ROWS = list(csv.reader(io.StringIO(CLEAN)))
HEADER = "Estado;Sucesores;Turno;Evaluación\n"


def joined(rows, separator=";"):
    return "\r\n".join(separator.join(row) for row in rows)


FORMS = {
    "semicolons in Windows-1252": (joined(ROWS), "cp1252"),
    "tabs in UTF-16": (joined(ROWS, "\t"), "utf-16"),
    "a byte-order mark": (CLEAN, "utf-8-sig"),
    "a title and empty rows": ("Ejercicio 2;;;\n;;;\n" + joined(ROWS).replace("\r\nC", "\r\n;;;\r\nC"), "utf-8"),
    "English capitals": (joined([["STATE", "SUCCESSORS", "TURN", "VALUE"], *ROWS[1:]]), "utf-8"),
    "no turns, spaces, empty finals": (
        joined([[r[0], r[1].replace(",", "").replace("Final", ""), r[3]] for r in ROWS]),
        "utf-8",
    ),
    "two blocks": (joined([ROWS[0] * 2, *(a + b for a, b in zip(ROWS[1:5], ROWS[5:], strict=True))]), "utf-8"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_table_as_people_save_it(form, tmp_path):
    answer = generator.solve(write(tmp_path / "t.csv", *FORMS[form])).answer
    assert answer == generator.solve(CASES / "table-small.csv").answer


def test_a_spreadsheet(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notas"])
    sheet = book.create_sheet()
    for row in ROWS:
        sheet.append([int(cell) if cell.isdigit() else cell for cell in row])
    book.save(tmp_path / "t.xlsx")
    assert generator.solve(tmp_path / "t.xlsx").answer == generator.solve(CASES / "table-small.csv").answer


def test_decimal_commas_true_minus_infinity_and_min_at_the_root(tmp_path):
    table = write(tmp_path / "t.csv", HEADER + "A;B C D;MIN;\nB;;MAX;∞\nC;;MAX;−2,5\nD;;MAX;1.5\n")
    answer = generator.solve(table).answer
    assert (answer["move"], answer["value"]) == ("C", -2.5)


@pytest.mark.parametrize(
    ("table", "options"),
    [
        ("Estado;Sucesores;Turno (MAX/MIN);Evaluación\nA;B y C;MIN;0\nB;Fin;MAX;1\nC;Fin;MAX;2", {}),
        (HEADER + "A;B C;;0\nB;;MAX;1\nC;;MAX;2", {}),
        ("Estado;Sucesores;Valor minimax;Evaluación\nA;B C;0;0\nB;;9;1\nC;;0;2", {"root_player": "MIN"}),
    ],
)
def test_who_starts_and_which_column_holds_the_value(table, options, tmp_path):
    answer = generator.solve(write(tmp_path / "t.csv", table), **options).answer
    assert (answer["move"], answer["value"]) == ("B", 1)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("A;B;;0\nB;C;;0\nC;B;;0", r"row 4: .*cycle B -> C -> B"),
        ("A;B;;0\nB;;;0\nB;;;1", "row 4: B is repeated from row 3"),
        ("A;B C;;0\nB;;;0", "row 2: the search needs C, which has no row"),
        ("A;B;;0\nB;;;", "row 3: the search needs B, which has no value"),
        ("A;B;MAX;0\nB;C;MAX;0\nC;;;1", "row 3: B is marked MAX"),
        ("A;B;;0\nB;;;tres", "row 3: 'tres' is not a number"),
        ("A;B;;0\nB;;;1.000", "row 3: '1.000' may have thousands or decimals"),
        ("A;B;;0\nB;;;1 2", "row 3: '1 2' is not a number"),
        ("A;B B;;0\nB;;;1", "row 2: A lists the successor B more than once"),
        ("B;;;1\nA;B;;0", "put the root first"),
    ],
)
def test_faults_are_named_with_their_row(rows, message, tmp_path):
    with pytest.raises(generator.InputError, match=message):
        generator.solve(write(tmp_path / "t.csv", HEADER + rows))


@pytest.mark.parametrize(("name", "warning"), [("missing-rows", "X, Y"), ("wrong-turn", "Y is marked MAX")])
def test_harmless_faults_only_warn(name, warning, caplog):
    generator.solve(CASES / f"table-{name}.csv", depth=3, order="static")
    assert warning in caplog.text


def test_shared_states_that_unfold_into_a_huge_tree_are_refused(tmp_path):
    rows = [f"{side}{n};A{n + 1} B{n + 1} C{n + 1};;0" for n in range(30) for side in "ABC" if n or side == "A"]
    table = write(tmp_path / "t.csv", HEADER + "\n".join([*rows, "A30;;;1", "B30;;;2", "C30;;;3"]))
    with pytest.raises(generator.InputError, match="past the limit of 100,000 nodes"):
        generator.solve(table)


def test_json_needs_only_the_values_asked_for_and_brings_its_depth(tmp_path):
    tree = {"root": "A", "children": {"A": ["B", "C"], "B": ["D"]}, "values": {"B": 4, "C": "-inf"}, "depth": 1}
    path = write(tmp_path / "t.json", json.dumps(tree))
    assert generator.solve(path).answer["generated"] == ["A", "B", "C"]
    with pytest.raises(generator.InputError, match="needs D"):
        generator.solve(path, depth=2)
