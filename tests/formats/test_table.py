import json
import re
from xml.etree.ElementTree import fromstring

import pdfplumber
import pytest

from generator.formats.latex.table import table

from support import poda, write

NAMES = {"words": "San Martín de la Vega del Alberche {:05}".format, "one word": ("W" * 37 + "{:03}").format}


def tabled(cells, *width):
    element = fromstring(
        f"<table><tr>{'<th>T</th>' * len(cells)}</tr><tr><td>{'</td><td>'.join(cells)}</td></tr></table>"
    )
    return table(element, lambda cell: cell.text, *width)


def test_a_table_wraps_to_the_width_given():
    cells = ["uno dos tres cuatro cinco seis siete ocho nueve diez"] * 2
    assert "Wrap" not in tabled(cells)
    assert sum(map(float, re.findall(r"Wrap\{([\d.]+)", tabled(cells, 325)))) == pytest.approx(325 - 20, abs=0.5)


def test_a_row_taller_than_a_page_can_break_and_loses_nothing():
    words = [f"palabra{n}" for n in range(1500)]
    latex = tabled(["1", " ".join(words)])
    assert re.findall(r"palabra\d+", latex) == words
    assert "LongTable" in latex and max(row.count("palabra") for row in latex.split("\\\\")) < 20


@pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)
@pytest.mark.parametrize("file", ["t.csv", "t.json", "g.json"])
def test_names_of_40_characters_stay_on_the_page(file, name, tmp_path):
    children = {name(0): [name(1), name(2)], name(1): [name(3), name(4)]}
    values = {name(n): n for n in range(5)}
    rows = [f"{state};{', '.join(children.get(state, ()))};{value}" for state, value in values.items()]
    graph = {"start": name(0), "goals": name(2), "edges": [[name(0), name(n), n] for n in range(1, 26)]}
    content = {
        "t.csv": "\n".join(["Estado;Sucesores;Valor", *rows]),
        "t.json": json.dumps({"root": name(0), "children": children, "values": values}),
        "g.json": json.dumps(graph),
    }
    result = poda("solve", write(tmp_path / file, content[file]), "--out", tmp_path / "out")
    assert result.returncode == 0 and "margin" not in result.stderr
    with pdfplumber.open(tmp_path / "out" / "solucion.pdf") as pdf:
        letters = [letter for page in pdf.pages for letter in page.chars]
    assert letters and all(44 < c["x0"] < c["x1"] < 551 and c["bottom"] < 815 for c in letters)
