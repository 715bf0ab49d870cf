"""What real pdflatex prints."""

import re
import shutil
import subprocess
from itertools import combinations

import pdfplumber
import pikepdf
import pytest
from PIL import Image

import generator

import reference
from support import CASES, GENERATED, exam_file, page_texts, pdf_text, record, write

SEED = "a-secret-seed"


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("Mis exámenes (1º)")
    Image.new("RGBA", (60, 30), "navy").save(folder / "mi logo.png")
    top = 'title = "Parcial & 100% {IA}_#1"\nlogo = "mi logo.png"\ninstructions = "Use $x$ o \\\\input{a}."'
    spec = exam_file(folder, "table\norder = 'static'\npoints = 4", "tree", top=top)
    return generator.make_exam(spec, variants=3, seed=SEED, out=folder / "salida").out


def test_a_table_read_back_from_the_question_solves_to_the_printed_answer(out):
    for variant in record(out)["variants"]:
        text = page_texts(out / variant["files"]["exam"])[0].replace("−", "-")
        name = r"\b[A-Z]\d*\b"
        rows = re.findall(rf"({name}) (Final|{name}(?:, {name})*) M[AI][XN] (-?\d+)", text)
        children = {state: [] if after == "Final" else after.split(", ") for state, after, _ in rows}
        values = {state: int(value) for state, _, value in rows}
        game = children, values, re.search(r"está en el estado (\w+)", text)[1], True
        depth = int(re.search(r"hasta profundidad (\d)", text)[1])
        assert "de mayor a menor evaluación" in text
        [move], value = reference.best_moves(*game, depth), reference.minimax(*game, depth)
        generated = len(reference.visited(*game, depth, "static"))
        solution = pdf_text(out / variant["files"]["solution"]).replace("−", "-")
        assert f"MAX mueve a {move}, con valor {value}. Se generan {generated} nodos" in solution
        key = pdf_text(out / "clave.pdf").replace("−", "-").split(f"Modelo {variant['code']}")[1]
        assert re.search(r"Jugada: (\w+) \S+ Valor: (\S+)", key).groups() == (move, str(value))


def test_the_question_sheet_is_ready_to_hand_out(out):
    variant = record(out)["variants"][0]
    pages = page_texts(out / variant["files"]["exam"])
    for expected in ("Parcial & 100% {IA}_#1", r"Use $x$ o \input{a}.", "Apellidos y nombre", "4 puntos", "α ≥ β"):
        assert expected in pages[0]
    for number, page in enumerate(pages, 1):
        assert f"Página {number} de {len(pages)}" in page and variant["code"] in page
    with pdfplumber.open(out / variant["files"]["exam"]) as pdf:
        assert len(pdf.pages[0].images) == 1
        assert (round(pdf.pages[0].width), round(pdf.pages[0].height)) == (595, 842)


def test_nothing_inside_a_question_file_gives_anything_away(out):
    for path in [*out.glob("examenes/*.pdf"), out / "imprimir.pdf"]:
        with pikepdf.open(path) as pdf:
            streams = [item for item in pdf.objects if isinstance(item, pikepdf.Stream)]
            inside = path.read_bytes() + b"".join(stream.read_bytes() for stream in streams)
            assert not pdf.docinfo and "/Metadata" not in pdf.Root
            assert sum(b" Tf " in stream.read_bytes() for stream in streams) == sum(map(bool, page_texts(path)))
        assert SEED.encode() not in inside and b"Soluci" not in inside
        assert "mueve a" not in pdf_text(path)


def test_each_sheet_starts_on_an_odd_page_for_printing(out):
    pages = page_texts(out / "imprimir.pdf")
    starts = [index for index, page in enumerate(pages) if "Página 1 de" in page]
    assert len(starts) == 3 and all(index % 2 == 0 for index in starts)
    sheets = [page_texts(out / variant["files"]["exam"]) for variant in record(out)["variants"]]
    assert [page for page in pages if page] == [page for sheet in sheets for page in sheet]


@pytest.mark.parametrize("sheet", ["exam", "solution"])
def test_a_source_compiles_alone_to_the_same_pages(out, sheet, tmp_path):
    files = record(out)["variants"][1]["files"]
    shutil.copy(out / files[f"{sheet}_tex"], tmp_path / "a.tex")
    shutil.copy(out / "tex/logo.png", tmp_path)
    subprocess.run(["pdflatex", "-interaction=batchmode", "a.tex"], cwd=tmp_path, check=True, timeout=300)
    assert page_texts(tmp_path / "a.pdf") == page_texts(out / files[sheet])


@pytest.mark.parametrize("kind", GENERATED)
def test_every_kind_prints_cleanly(kind, tmp_path, caplog):
    spec = exam_file(tmp_path, kind, top='difficulty = "hard"')
    out = generator.make_exam(spec, seed=SEED, out=tmp_path / "out").out
    assert "margin" not in caplog.text
    with pdfplumber.open(next(out.glob("soluciones/*.pdf"))) as pdf:
        for page in pdf.pages:
            words = page.extract_words()
            assert min(char["size"] for char in page.chars) > 6.9
            assert all(word["x0"] > 40 and word["x1"] < 555 for word in words)
            assert not [(a["text"], b["text"]) for a, b in combinations(words, 2) if overlap(a, b)]
    text = pdf_text(next(out.glob("soluciones/*.pdf")))
    if kind in ("matrix", "extensive"):  # a table's payoffs are set sign by sign
        text = re.sub(r"(\( ?−?\d*) ,", r"\1,", text)
    assert not re.search(r"\bNone\b|\binf\b| 1 (nodos|podas|puntos|fichas)\b| [,;]", text)


def overlap(a, b):
    if a["bottom"] < b["top"]:
        return False
    across = min(a["x1"], b["x1"]) - max(a["x0"], b["x0"])
    return across > 1 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 4


def test_the_worked_solution_explains_bounds_and_cutoffs(tmp_path):
    text = pdf_text(generator.solve(CASES / "table-deep.csv", depth=3, order="static").write(tmp_path)[1])
    assert "MAX mueve a E2, con valor 10. Se generan 16 nodos, se evalúan 7 y hay 4 podas." in text
    assert "E5 poda β 11 ≥ 10 E14 En E2, MIN ya tiene asegurado 10 gracias a E6." in text
    assert "E1 y E3 también devuelven 10, pero ese número es solo una cota" in text


def test_negamax_shows_the_same_trace_with_signs_changed(tmp_path):
    solution = generator.solve(CASES / "table-small.csv", notation="negamax")
    question, worked = map(pdf_text, solution.write(tmp_path))
    assert solution.answer == generator.solve(CASES / "table-small.csv").answer
    assert "[−β, −α]" in question
    assert "C (MIN) 3 de F α = máx(−∞, −3) = −3 [−3, −4] poda β; devuelve −3 (cota)" in worked


def test_long_unbroken_text_stays_on_the_page(tmp_path, caplog):
    address = "https://example.org/" + "abcdefghij" * 16
    roster = write(tmp_path / "c.txt", "María " + "de los Ángeles " * 10 + "W" * 40)
    spec = exam_file(tmp_path, "table", top=f'instructions = "{address}"\ntitle = "{"Título largo " * 15}"')
    out = generator.make_exam(spec, roster=roster, out=tmp_path / "out").out
    assert address in pdf_text(out / "imprimir.pdf").replace(" ", "") and "margin" not in caplog.text


def test_state_names_stay_text(tmp_path, caplog):
    names = [r"\input{x}", "a_b&c%", "<<1>>#$", "W" * 20, "[x]--~^"]
    rows = [f"R;{','.join(names)};0", *(f"{name};;{value}" for value, name in enumerate(names))]
    table = write(tmp_path / "t.csv", "\n".join(["Estado;Sucesores;Evaluación", *rows]))
    for pdf in generator.solve(table).write(tmp_path / "out"):
        assert all(name in pdf_text(pdf) for name in names)
    assert "margin" not in caplog.text


def test_practice_has_its_problems_first_and_its_seed(tmp_path):
    written = generator.make_practice(["table", "nim"], count=2, out=tmp_path)
    text = pdf_text(written.path)
    assert f"Semilla: {written.seed}" in text
    assert text.index("Problema 2. Nim") < text.index("Problema 1. Tabla de estados: solución") < text.index("mueve a ")


def test_a_very_long_answer_stays_on_the_paper(tmp_path, caplog):
    _, worked = generator.solve(CASES / "misread/wide-table.json").write(tmp_path)
    with pdfplumber.open(worked, pages=range(1, 7)) as pdf:
        assert all(char["x1"] < 555 and 40 < char["bottom"] < 815 for page in pdf.pages for char in page.chars)
    assert "margin" not in caplog.text
