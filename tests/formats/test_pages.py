"""How the pages are laid out, measured on real PDFs."""

import json
import re
from itertools import pairwise

import pdfplumber
import pytest

import generator

from support import ROOT, by_student, page_texts, pdf_text, record, run_exam, snapshot, write

CM = 72 / 2.54
PARCIAL = ROOT / "examples/parcial.toml"


def sheets(out, sheet):
    return [out / variant["files"][sheet] for variant in record(out)["variants"]]


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    return generator.make_exam(PARCIAL, variants=4, seed="a-test-seed", out=tmp_path_factory.mktemp("example")).out


def test_the_example_and_the_benchmark_fit_their_pages(example, tmp_path):
    bench = generator.make_exam(ROOT / "benchmarks/exam.toml", variants=3, seed="a-test-seed", out=tmp_path).out
    for out, sheet, most in ((example, "exam", 6), (example, "solution", 9), (bench, "solution", 6)):
        assert max(len(page_texts(pdf)) for pdf in sheets(out, sheet)) <= most


def test_every_part_is_whole_and_in_sight_of_its_figure(example):
    figures = {"1": r"MAX MIN MAX", "2": "Eval. estática", "3": "mueve MAX", "4": r"h=\d"}
    for pdf in sheets(example, "exam"):
        pages, exercise = page_texts(pdf), ""
        for index, page in enumerate(pages):
            exercise = "".join(re.findall(r"Ejercicio (\d)\.", page)[-1:]) or exercise
            facing = pages[index - 1] if index % 2 == 0 else ""
            assert re.search(figures[exercise], page + facing), (pdf.name, index)
            assert page.count("Aplique") == page.count("Jugada:") + page.count("Orden de expansión:")


def test_shared_rules_are_printed_once_and_what_differs_each_time(example):
    text = pdf_text(sheets(example, "exam")[0])
    assert text.count("hereda la ventana") == 1 and text.count("los convenios del ejercicio 1") == 2
    assert re.search(
        r"profundidad 3, empieza con \[α, β\] = \[−∞, \+∞\] y analiza los sucesores de mayor a menor", text
    )
    assert "empieza con [α, β] = [−999, 999]" in text


def test_rules_that_differ_are_not_shared(tmp_path):
    out = run_exam(tmp_path, kinds=["table", "table\nconvention = 'strict'"], tex_only=False)
    assert re.findall(r"hay poda si α (.) β", pdf_text(out / "imprimir.pdf")) == ["≥", ">"]


def test_the_cover_has_a_box_for_each_exercises_score(example):
    with pdfplumber.open(sheets(example, "exam")[0]) as pdf:
        assert pdf.pages[0].extract_tables()[0] == [
            ["Ej. 1 (3,5)", "Ej. 2 (1,5)", "Ej. 3 (2)", "Ej. 4 (3)", "Total (10)"],
            [""] * 5,
        ]


def rooms(out):
    return [
        re.findall(r"\\Room\{([\d.]+)\}|\\Blank\{([\d.]+)\}", tex.read_text(encoding="utf-8"))
        for tex in sheets(out, "exam_tex")
    ]


def test_room_and_blanks_are_the_same_for_a_whole_class_and_its_late_students(tmp_path):
    kinds = ["tree\non_tree = false", "graph", "connect4"]
    [first] = {tuple(each) for each in rooms(run_exam(tmp_path, kinds=kinds, variants=3))}
    assert {tuple(each) for each in rooms(run_exam(tmp_path, kinds=kinds, variants=12))} == {first}


def test_room_follows_the_size_of_the_answer(tmp_path):
    [found] = rooms(
        run_exam(
            tmp_path,
            kinds=["table\ndifficulty = 'easy'", "table\ndifficulty = 'hard'", "table\nroom = { alphabeta = 3 }"],
        )
    )
    easy, hard, own = (float(room) for room, _ in found if room)
    assert hard > 1.7 * easy and own == 3


def test_alphabeta_is_answered_on_a_copy_of_the_tree_unless_told_otherwise(tmp_path):
    on_tree, drawn = (
        pdf_text(
            run_exam(tmp_path, option, kinds=[f"tree\non_tree = {option}\nparts = ['alphabeta']"], tex_only=False)
            / "imprimir.pdf"
        )
        for option in ("true", "false")
    )
    assert "sobre esta copia del árbol" in on_tree and on_tree.count("B2") == 2
    assert "dibuje el árbol que genera" in drawn and drawn.count("B2") == 1


def test_a_table_of_lists_has_a_row_for_every_step(tmp_path):
    out = run_exam(
        tmp_path, kinds=["graph\nalgorithms = ['ucs']\nparts = ['search']\nlists = true"], variants=3, tex_only=False
    )
    for variant in record(out)["variants"]:
        with pdfplumber.open(out / variant["files"]["exam"]) as pdf:
            header, *rows = pdf.pages[0].extract_tables()[-1]
        assert header == ["Paso", "Nodo", "ABIERTA", "CERRADA"]
        assert len(rows) > len(variant["exercises"][0]["answer"]["expanded"]) and not any(any(row[1:]) for row in rows)


def sizes_and_margin(path):
    with pdfplumber.open(path) as pdf:
        chars = [(page, char) for page in pdf.pages for char in page.chars]
        margins = (min(c["x0"], c["top"], p.width - c["x1"], p.height - c["bottom"]) for p, c in chars)
        return (round(pdf.pages[0].width), round(pdf.pages[0].height)), min(c["size"] for _, c in chars), min(margins)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_large_print_for_some_has_nothing_under_11_pt(paper, tmp_path, caplog):
    top = f'paper = "{paper}"\nlarge_print = ["gil, ana", "Nadie"]\ndifficulty = "easy"'
    kinds = ["tree", "theory", "graph"] if paper == "a4" else ["nim", "hanoi"]
    out = run_exam(tmp_path, names=["Ana Gil", "Luis Paz"], kinds=kinds, top=top, tex_only=False)
    for sheet in ("exam", "solution"):
        large, ordinary = map(sizes_and_margin, sheets(out, sheet))
        assert large[0] == ordinary[0] == {"a4": (595, 842), "letter": (612, 792)}[paper]
        assert large[1] >= 11 > ordinary[1] and min(large[2], ordinary[2]) > 0.8 * CM
    assert "nobody is called 'Nadie'" in caplog.text and "margin" not in caplog.text


def test_large_print_can_be_asked_for_later_and_changes_no_question(tmp_path):
    before = by_student(run_exam(tmp_path, names=["Ana", "Luis"]))
    out = run_exam(tmp_path, top="large_print = ['Luis']", only="Luis", tex_only=False)
    assert by_student(out) == before and sizes_and_margin(sheets(out, "exam")[1])[1] >= 11


def test_the_heading_has_no_dangling_dot(tmp_path):
    top = f'institution = "{"Escuela de Ejemplo " * 5}"\ncourse = "IA"\ndate = "15 de enero"'
    heading = page_texts(run_exam(tmp_path, top=top, tex_only=False) / "imprimir.pdf")[0].split("Ejercicio 1")[0]
    assert "15 de enero" in heading and "·" not in heading


def test_nothing_is_said_to_be_at_most_minus_infinity(tmp_path):
    tree = {"root": "A", "children": {"A": ["B", "C"], "C": ["D", "E"]}, "values": {"B": 1, "D": "-inf", "E": 0}}
    question, worked = map(pdf_text, generator.solve(write(tmp_path / "t.json", json.dumps(tree))).write(tmp_path))
    assert "Visto D, C vale −∞, así que" in worked
    assert "El árbol siguiente" in question


def test_a_tree_with_shared_states_is_given_as_a_table(tmp_path):
    tree = {"root": "A", "children": {"A": ["B", "C"], "B": ["D"], "C": ["D"]}, "values": {"D": 1}}
    assert "La tabla describe" in pdf_text(
        generator.solve(write(tmp_path / "t.json", json.dumps(tree))).write(tmp_path)[0]
    )


def test_a_table_that_breaks_repeats_its_heading_and_loses_no_row(example):
    broken = 0
    for variant in record(example)["variants"]:
        text = pdf_text(example / variant["files"]["solution"])
        steps = sum(len(each["answer"]["generated"]) - 1 for each in variant["exercises"][:3])
        assert len(re.findall(r"\((?:MAX|MIN)\) \S+ de [A-Z]", text)) == steps
        broken += text.count("Paso Se genera Nodo") - 3
    assert broken > 0


def test_the_key_makes_sense_alone(tmp_path):
    out = run_exam(
        tmp_path,
        kinds=[
            "theory\nparts = ['order']",
            "tictactoe\nposition = 'XO./.X./..O:X'",
            "jugs\nposition = '4,3:2'\nalgorithms = ['bfs']",
        ],
        tex_only=False,
    )
    key = pdf_text(out / "clave.pdf")
    assert "¿Influye el orden de los sucesores" in key and not re.search(r"\bN\d", key)
    assert "Orden de expansión: (0, 0), (4, 0), (0, 3), (4, 3), (1, 3), (3, 0)" in key
    shown = [float(points.replace(",", ".")) for points in re.findall(r"\[([\d,]+)\]", key)]
    assert shown == [field["points"] for each in record(out)["variants"][0]["exercises"] for field in each["fields"]]


def test_the_full_key_adds_each_variants_solved_tree(tmp_path):
    short = pdf_text(run_exam(tmp_path, variants=2, tex_only=False) / "clave.pdf")
    full = pdf_text(run_exam(tmp_path, key="full", tex_only=False) / "clave.pdf")
    assert "[−∞, +∞]" not in short
    assert all("[−∞, +∞]" in entry for entry in full.split("Modelo ")[1:]) and full.count("Modelo ") == 2


def points_of(out):
    return [exercise["points"] for exercise in record(out)["variants"][0]["exercises"]]


def test_points_by_part(tmp_path):
    kinds = ["tree\nparts = ['minimax', 'alphabeta', 'whatif']\npoints = { alphabeta = 2, whatif = '0,75' }", "table"]
    out = run_exam(tmp_path, kinds=kinds)
    assert points_of(out) == [{"minimax": 0.75, "alphabeta": 2, "whatif": 0.75}, {"alphabeta": 6.5}]
    assert snapshot(generator.make_exam(out / "exam.json", out=tmp_path / "again", tex_only=True).out) == snapshot(out)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("points = { alfabeta = 2 }", "line 4 .*points: 'alfabeta' .*did you mean 'alphabeta'"),
        ("points = { alphabeta = -1 }", "line 4 .*points: -1 is not a number from"),
        ("room = 99", "line 4 .*room: 99 is not a number from 0 to 25"),
    ],
)
def test_wrong_points_or_room_are_named(line, message, tmp_path):
    with pytest.raises(generator.InputError, match=message):
        run_exam(tmp_path, kinds=[f"table\n{line}"])


def test_default_points_are_round(tmp_path):
    points = points_of(run_exam(tmp_path, kinds=["tree", "graph", "theory"]))
    assert all(each % 0.25 == 0 < each for exercise in points for each in exercise.values())
    assert sum(sum(exercise.values()) for exercise in points) == 10


def test_a_blank_is_as_long_as_the_names_that_go_in_it(tmp_path):
    def widths(*names):
        graph = {"start": names[0], "goals": [names[-1]], "edges": list(pairwise(names))}
        write(tmp_path / "g.json", json.dumps(graph))
        [found] = rooms(
            run_exam(tmp_path, names[0], kinds=["graph\nfile = 'g.json'\nalgorithms = ['ucs']\nparts = ['search']"])
        )
        return [float(width) for _, width in found if width]

    assert max(widths("Santiago de Compostela", "Salamanca", "Valladolid")) > 10 * CM > max(widths("A", "B", "C"))


def test_a_tables_heading_is_repeated_only_at_the_top_of_a_page(tmp_path):
    written = generator.make_practice(["tree", "tictactoe", "table"], count=9, seed=4, out=tmp_path)
    for page in page_texts(written.path):
        for heading, columns in (("Por qué se poda", "Nodo Tipo Condición"), ("Paso a paso", "Paso Se genera Nodo")):
            assert page.count(columns) == page.count(f"{heading} {columns}") + page.startswith(columns)
