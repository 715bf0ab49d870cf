import pytest
from workbooks import warnings, workbook

from generator.errors import InputError
from generator.kinds.shared.trees.table import read_table

from support import CASES, write

MISREAD = CASES / "misread"
HEADER = ["Estado", "Sucesores", "Valor"]


@pytest.fixture
def read(tmp_path):
    return lambda content: read_table(write(tmp_path / "t.csv", content))[0]


def with_column(header, cells):
    rows = ["Estado;Sucesores;Valor", "A;B C;0", "B;;1", "C;;2"]
    return "\n".join(f"{row};{cell}" for row, cell in zip(rows, [header, *cells.split(",")], strict=True))


def test_ordinary_tables():
    assert read_table(MISREAD / "turn-header.csv")[0].root_player == "MIN"
    assert read_table(MISREAD / "two-value-columns.csv")[0].values == {"A": 0, "B": 1, "C": 2, "D": 5, "E": 3}
    assert read_table(MISREAD / "numeric-cell.xlsx")[0].values == {"A": 0, "B": 1.125, "C": 2}


@pytest.mark.parametrize(
    ("header", "cells", "player", "warning"),
    [
        ("¿Quién mueve?", "MIN,MAX,MAX", "MIN", None),
        ("Tipo", "MIN,hoja,hoja", "MIN", "'Tipo' is read as the turn"),
        ("Nivel", "min,max,max", "MIN", "'Nivel' is read as the turn"),
        ("Ganador", "MIN,MIN,MIN", "MAX", "'Ganador' is not read"),
        ("Al acabar", ",MAX,MAX", "MAX", "'Al acabar' is not read"),
        ("Valor minimax", "2,7,7", "MAX", "'Valor minimax' is not read"),
        ("Sucesores podados", "C,,", "MAX", "'Sucesores podados' is not read"),
        ("Evaluación", ",,", "MAX", None),
        ("Notas", "raíz,,", "MAX", None),
    ],
)
def test_a_further_column(header, cells, player, warning, read, caplog):
    tree = read(with_column(header, cells))
    assert (tree.root_player, tree.children["A"], tree.values) == (player, ["B", "C"], {"A": 0, "B": 1, "C": 2})
    assert [warning in each for each in warnings(caplog)] == ([True] if warning else [])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (with_column("Valor 2", "0,2,1"), "row 1: the columns 'Valor' and 'Valor 2' could each be the static value"),
        ("Estado;Hijos;Valor;Turno;Jugador\nA;B;0;MAX;MIN\nB;;1;;", "'Turno' and 'Jugador' could each be the turn"),
        ("Estado;Hijos;Valor\n" + "\n".join(f"S{n};;x" for n in range(2001)), "^[^\n]*2,001 states are past[^\n]*$"),
        (f"Estado;Hijos;Valor\nA;{'B' * 41};0", "must have 1 to 40 characters"),
    ],
    ids=["values", "turns", "limit", "name"],
)
def test_refusals(content, message, read):
    with pytest.raises(InputError, match=message):
        read(content)


def test_a_column_for_each_successor(read):
    assert read("Nodo;Hijo izquierdo;Hijo derecho;Valor\nA;B;C;0\nB;-;-;1\nC;;;2").children["A"] == ["B", "C"]


@pytest.mark.parametrize("separator", [", ", " y "])
def test_names_with_spaces(separator, read):
    names = ["Santiago de Compostela", "Castilla y León", "Ciudad Real"]
    tree = read(f"Estado;Sucesores;Valor\nA;{separator.join(names)};0\n{names[0]};;1\n{names[1]}\nUna nota al pie")
    assert tree.children == {"A": names, names[0]: [], names[1]: []}


def test_further_and_hidden_sheets_are_named(tmp_path, caplog):
    sheets = {name: [HEADER, ["A", "B", 0], ["B", "", value]] for value, name in enumerate(["Vieja", "Uno", "Dos"])}
    assert read_table(workbook(tmp_path / "t.xlsx", sheets, hidden=["Vieja"]))[0].values["B"] == 1
    hidden, further = warnings(caplog)
    assert "'Vieja' is hidden" in hidden and "sheet 'Dos': not read" in further
