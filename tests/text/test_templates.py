"""An instructor's own templates, also copies made from release 1.0.0."""

import re
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import pdfplumber
import pytest

import generator
from generator.exam.record.exam_json import read_record
from generator.exam.sheets.key import key_entry, key_latex
from generator.exam.spec.exam_file import Heading
from generator.formats.html import html
from generator.formats.latex.document import latex
from generator.formats.moodle import question
from generator.games.minimax import Solver
from generator.kinds.registry import solved
from generator.model.exercise import numbered
from generator.practice.page import packed
from generator.search.algorithms import BestFirst
from generator.search.heuristics import HeuristicAnalysis
from generator.text import sources
from generator.text.composer import Composer, Document
from generator.text.tags import TAGS, plain_text

from support import CASES, GENERATED, ROOT, page_texts, pdf_text, problem, record, run_exam, snapshot, write

with zipfile.ZipFile(sources.RELEASED / "1.0.0.zip") as archive:
    FIRST = {name: archive.read(name).decode() for name in archive.namelist()}


def test_a_watermark_from_the_preamble_is_on_every_page(tmp_path):
    write(tmp_path / "mine/latex/preamble.tex", r"\AddToHook{shipout/background}{\put(50,-20){BORRADOR}}")
    for pdf in generator.solve(CASES / "table-deep.csv").write(tmp_path / "out", templates=tmp_path / "mine"):
        assert all("BORRADOR" in page for page in page_texts(pdf))


def test_a_fault_inside_a_macro_is_given_its_line(tmp_path):
    write(tmp_path / "mine/kinds/table.xml", "{% macro title() %}\n\n{{ nope }}{% endmacro %}")
    with pytest.raises(generator.InputError, match=r"table\.xml, line 3: 'nope' is undefined"):
        generator.solve(CASES / "table-small.csv").write(tmp_path / "out", templates=tmp_path / "mine")


def test_templates_replace_the_built_in_ones(tmp_path):
    macros = "{% macro title() %}Mi título{% endmacro %}{% macro statement(x) %}<p>Mi enunciado</p>{% endmacro %}"
    write(tmp_path / "mine/kinds/table.xml", macros)
    question, _ = generator.solve(CASES / "table-small.csv").write(tmp_path / "out", templates=tmp_path / "mine")
    assert "Ejercicio 1. Mi título Mi enunciado" in pdf_text(question)


@pytest.mark.parametrize(
    ("template", "message"),
    [("\n{% if %}", r"question\.xml, line 2"), ("{{ nope }}", "'nope' is undefined"), ("<p>", "not well-formed")],
)
def test_a_broken_template_is_explained(template, message, tmp_path):
    write(tmp_path / "mine/sheets/question.xml", template)
    with pytest.raises(generator.InputError, match=message):
        generator.solve(CASES / "table-small.csv").write(tmp_path / "out", templates=tmp_path / "mine")


def old_folder(tmp_path, **edits):
    """As `poda templates` wrote it in that release, and then saved on Windows."""
    for name, text in FIRST.items():
        for old, new in edits.get(Path(name).stem, {}).items():
            text = text.replace(old, new)
        write(tmp_path / "mine" / name, text.replace("\n", "\r\n"), "utf-8-sig")
    return tmp_path / "mine"


def test_copies_that_were_never_edited_change_nothing(tmp_path):
    assert snapshot(run_exam(tmp_path, "old", templates=old_folder(tmp_path))) == snapshot(run_exam(tmp_path, "new"))


@pytest.mark.parametrize(
    ("edits", "before", "after"),
    [
        ({"poda": {"{0,.31,.56}": "{.5,0,0}"}}, "{accent}{rgb}{0,.31,.56}", "{accent}{rgb}{.5,0,0}"),
        ({"question": {"Firma:": "Rúbrica:"}}, "Firma:", "Rúbrica:"),
        ({"question": {"DNI": "NIA"}}, "DNI", "NIA"),
        ({"alphabeta": {"Numere los nodos": "Enumere los nodos"}}, "Numere los", "Enumere los"),
        ({"alphabeta": {"Por qué se poda": "Las podas"}}, "Por qué se poda", "Las podas"),
        ({"words": {"nodo evaluado, con su valor": "hoja"}}, "{nodo evaluado, con su valor}", "{hoja}"),
    ],
)
def test_an_edit_changes_only_itself(edits, before, after, tmp_path):
    old = run_exam(tmp_path, "old", names=["Ana"], templates=old_folder(tmp_path, **edits))
    texts = [
        " ".join(path.read_text(encoding="utf-8") for path in sorted(out.glob("tex/Ana*")))
        for out in (old, run_exam(tmp_path, names=["Ana"]))
    ]
    assert after in texts[0] and before not in texts[0]
    assert "words" in edits or texts[0].split() == texts[1].replace(before, after).split()


def test_a_rewritten_tex_macro_follows_todays_style(tmp_path):
    old = re.search(r"\\newcommand\\Room.*", FIRST["latex/poda.sty"])[0]
    folder = old_folder(
        tmp_path, poda={old: r"\newcommand\Room[2]{\par HUECO\par#2}", r"\textheight=260mm": r"\textheight=250mm"}
    )
    assert "HUECO Jugada:" in pdf_text(run_exam(tmp_path, templates=folder, tex_only=False) / "imprimir.pdf")


@pytest.mark.parametrize("source", ["today's", "1.0.0"])
def test_rewording_a_verdict_does_not_change_it(source, tmp_path):
    folder = old_folder(tmp_path, optimal={"Sí:": "Yes:", "no óptima": "not optimal"})
    if source == "today's":
        write(folder / "parts/optimal.xml", sources.built_in("parts/optimal.xml").replace("Sí:", "Yes:"))
    kinds = ["graph\nalgorithms = ['greedy', 'astar']\nheuristic = 'consistent'"]
    out = run_exam(tmp_path, kinds=kinds, templates=folder, tex_only=False)
    key = pdf_text(out / "clave.pdf")
    assert "Yes: h es consistente" in pdf_text(next(out.glob("soluciones/*")))
    assert "Algoritmos que lo garantizaban: A*" in key and "A*: óptima, sin garantía" not in key


@pytest.fixture(scope="module")
def stored():
    return read_record(CASES / "release-1.0/class.json")


def everything(composer, stored, problems):
    """Each output that templates write, as one text."""
    exercises, variant = numbered(problems), stored.variants[0]
    context = {"heading": stored.exam.heading, "code": variant.code, "student": variant.student, "exercises": exercises}
    sheets = [
        latex(composer.render(f"sheets/{name}", seed="1", **context)) for name in ("question", "solution", "practice")
    ]
    entry = key_entry(composer, variant, exercises)
    moodle = [question(composer, exercise, "", is_cloze) for exercise in exercises for is_cloze in (True, False)]
    return str([sheets, key_latex(composer, stored.exam.heading, [entry, entry], exercises), entry.cells, moodle])


def stored_problems(stored):
    return [solved(options, stored.variants[0].instances[options.id]) for options in stored.exam.exercises]


def marked(text, name):
    """With a mark, named after its macro, at the end of each."""
    return sources.MACRO.sub(
        lambda m: re.sub(
            r"\{%-?\s*endmacro", lambda end: f" MARK{Path(name).stem}{m[1].replace('_', '')}Z {end[0]}", m[0]
        ),
        text,
    )


@pytest.mark.parametrize("can_carry", [True, False])
def test_every_macro_of_the_first_release_still_prints(can_carry, stored, monkeypatch):
    if not can_carry:
        monkeypatch.setattr(sources, "carried", lambda *texts: None)
    own = {name: marked(text, name) for name, text in FIRST.items() if name.endswith(".xml") and "drill" not in name}
    text = everything(Composer(tuple(own.items())), stored, stored_problems(stored))
    assert {mark for each in own.values() for mark in re.findall(r"MARK\w+?Z", each) if mark not in text} == set()


@pytest.mark.parametrize("kind", [kind for kind in GENERATED if kind != "theory" and f"kinds/{kind}.xml" in FIRST])
def test_the_first_releases_macros_print_todays_instances(kind, stored, monkeypatch):
    monkeypatch.setattr(sources, "carried", lambda *texts: None)
    composer = Composer(tuple((name, marked(text, name)) for name, text in FIRST.items() if name.endswith(".xml")))
    x = problem(kind, difficulty="easy", points=2)
    assert f"MARK{kind}statementZ" in everything(composer, stored, [x])
    assert packed(composer, x)["body"]


def test_templates_run_no_solver(stored, monkeypatch):
    problems = stored_problems(stored)
    exercises = numbered(problems)
    for solver in (Solver, BestFirst, HeuristicAnalysis):
        monkeypatch.setattr(solver, "__init__", None)
    for method in ("best_path", "admissible_range", "consistent_range"):
        monkeypatch.delattr(HeuristicAnalysis, method)
    composer, heading = Composer(), stored.exam.heading
    for sheet in ("question", "solution"):
        assert "Ejercicio 15" in latex(
            composer.render(f"sheets/{sheet}", heading=heading, code="", student=None, exercises=exercises)
        )
    assert "15)" in key_entry(composer, stored.variants[0], exercises).latex


def test_threads_can_render_at_once(stored):
    composer = Composer()

    def solution(index):
        exercises = numbered([stored_problems(stored)[index % 15]])
        return latex(composer.render("sheets/solution", heading=Heading(), code="", student=None, exercises=exercises))

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(3) as threads:
            assert list(threads.map(solution, range(30), timeout=300)) == list(map(solution, range(15))) * 2
    finally:
        sys.setswitchinterval(interval)


OUTPUTS = [lambda root: latex(Document(root, {})), lambda root: html(root, {}), plain_text]


@pytest.mark.parametrize("output", OUTPUTS)
@pytest.mark.parametrize(("tag", "message"), [("tabel", "did you mean 'table'"), ("one", "has no meaning")])
def test_every_output_refuses_a_tag_that_is_not_its_own(output, tag, message):
    with pytest.raises(generator.InputError, match=message):
        output(ElementTree.fromstring(f"<div><p><{tag}>x</{tag}></p></div>"))


def test_what_is_only_for_paper_reaches_no_other_output():
    root = ElementTree.fromstring(
        r"<div>a<tex>\\relax</tex><blanks><blank>b</blank></blanks><room cm='1'>c</room></div>"
    )
    assert [output(root) for output in OUTPUTS[1:]] == ["a", "a"]


def test_the_manual_lists_every_tag():
    assert set(re.findall(r"`<(\w+)", (ROOT / "docs/templates.md").read_text(encoding="utf-8"))) == TAGS.keys() - {
        "div"
    }


def test_redefined_drawing_macros_draw_every_label_and_line(tmp_path):
    preamble = r"\renewcommand\Text[4]{\rlap{\tiny(#4)}}\renewcommand\Line[5]{\rlap{\tiny[#1]}}"
    write(tmp_path / "mine/latex/preamble.tex", preamble)
    tree = write(tmp_path / "t.json", '{"root": "A", "children": {"A": ["B", "C"]}, "values": {"B": 7, "C": 8}}')
    question, _ = generator.solve(tree, on_tree=False).write(tmp_path / "out", templates=tmp_path / "mine")
    with pdfplumber.open(question) as pdf:
        text = "".join(char["text"] for char in pdf.pages[0].chars)
    assert text.count("[edge]") == 2 and "(7)(8)" in text


def test_the_record_holds_a_file_that_a_template_includes_and_no_other(tmp_path, caplog):
    write(tmp_path / "mine/kinds/table.xml", '{% macro title() %}{% include "mío.txt" %}{% endmacro %}')
    write(tmp_path / "mine/mío.txt", "Mi título")
    write(tmp_path / "mine/kinds/tabel.xml", "Sin usar")
    out = run_exam(tmp_path, templates=tmp_path / "mine")
    assert list(record(out)["own_templates"]) == ["kinds/table.xml", "mío.txt"]
    assert "Mi título" in next(out.glob("tex/001-*")).read_text(encoding="utf-8")
    assert "did you mean 'kinds/table.xml'" in caplog.text


def test_a_statement_that_fits_only_the_first_editions_instances_keeps_that_edition(tmp_path):
    rewritten = old_folder(tmp_path, nim={"entre 4 es&#160;1": "por cuatro es uno"}, hanoi={"reunir todos": "juntar"})
    out = run_exam(tmp_path, "old", kinds=["nim", "hanoi", "table"], templates=rewritten, variants=3)
    assert [each["edition"] for each in record(out)["exercises"]] == [1, 1, 2]
    assert all(each["exercises"][0]["instance"]["position"].isdecimal() for each in record(out)["variants"])
    with pytest.raises(generator.InputError, match="would misstate exercise 'nim'"):
        generator.make_exam(
            run_exam(tmp_path, kinds=["nim"]) / "exam.json", out=tmp_path / "again", templates=rewritten
        )
    retouched = old_folder(tmp_path, nim={"Hay un montón": "Hay una pila"})
    assert record(run_exam(tmp_path, "new", kinds=["nim"], templates=retouched))["exercises"][0]["edition"] == 2


@pytest.mark.parametrize(
    ("edits", "printed"),
    [
        ({"alphabeta": {"Cuente los nodos": "Anote los nodos"}}, ["Anote los nodos generados", "de podas:"]),
        ({"alphabeta": {"<blank>Jugada:": "<blank>Movimiento:"}}, ["Movimiento:", "Cuente los nodos"]),
        ({"minimax": {"Dibuje el árbol con": "Trace el árbol con"}}, ["Trace el árbol con"]),
        ({"whatif": {"<blank>Nodo:": "<blank>Hoja:"}}, ["Hoja:", "Jugada o jugadas:", "Valor de la raíz:"]),
    ],
)
def test_an_edit_to_what_is_no_longer_asked_still_prints_with_its_blanks(edits, printed, tmp_path, caplog):
    out = run_exam(tmp_path, kinds=["tree", "jugs"], templates=old_folder(tmp_path, **edits))
    text = next(out.glob("tex/001-?????.tex")).read_text(encoding="utf-8")
    assert all(each in text for each in printed)
    assert [each["edition"] for each in record(out)["exercises"]] == [2 if "whatif" in edits else 1, 2]
    assert ("take edition = 1" in caplog.text) == ("whatif" not in edits)
