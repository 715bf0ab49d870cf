"""An instructor's own templates, and their Spanish catalogue."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pdfplumber
import pytest

import generator
from generator.exam.record.exam_json import read_record
from generator.exam.sheets.key import key_entry
from generator.exam.spec.exam_file import Heading
from generator.formats.html import html
from generator.formats.latex.document import latex
from generator.games.minimax import Solver
from generator.kinds.registry import solved
from generator.model.exercise import numbered
from generator.search.algorithms import BestFirst
from generator.search.heuristics import HeuristicAnalysis
from generator.text.composer import Composer, Document
from generator.text.sources import read_own_templates
from generator.text.tags import TAGS, plain_text

from support import CASES, ROOT, page_texts, pdf_text, poda, record, run_exam, write


def test_a_watermark_from_the_preamble_is_on_every_page(tmp_path):
    write(tmp_path / "mine/latex/preamble.tex", r"\AddToHook{shipout/background}{\put(50,-20){BORRADOR}}")
    for pdf in generator.solve(CASES / "table-deep.csv").write(tmp_path / "out", templates=tmp_path / "mine"):
        assert all("BORRADOR" in page for page in page_texts(pdf))


def test_a_fault_inside_a_macro_is_given_its_line(tmp_path):
    write(tmp_path / "mine/kinds/table/kind.xml", "{% macro title() %}\n\n{{ nope }}{% endmacro %}")
    with pytest.raises(generator.InputError, match=r"table/kind\.xml, line 3: 'nope' is undefined"):
        generator.solve(CASES / "table-small.csv").write(tmp_path / "out", templates=tmp_path / "mine")


def test_templates_replace_the_built_in_ones(tmp_path):
    macros = "{% macro title() %}Mi título{% endmacro %}{% macro statement(x) %}<p>Mi enunciado</p>{% endmacro %}"
    write(tmp_path / "mine/kinds/table/kind.xml", macros)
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


@pytest.fixture(scope="module")
def stored():
    return read_record(CASES / "release-1.0/class.json")


def stored_problems(stored):
    return [solved(options, stored.variants[0].instances[options.id]) for options in stored.exam.exercises]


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
    write(tmp_path / "mine/kinds/table/kind.xml", '{% macro title() %}{% include "mío.txt" %}{% endmacro %}')
    write(tmp_path / "mine/mío.txt", "Mi título")
    write(tmp_path / "mine/kinds/table/knd.xml", "Sin usar")
    out = run_exam(tmp_path, templates=tmp_path / "mine")
    assert list(record(out)["own_templates"]) == ["kinds/table/kind.xml", "mío.txt"]
    assert "Mi título" in next(out.glob("tex/001-*")).read_text(encoding="utf-8")
    assert "did you mean 'kinds/table/kind.xml'" in caplog.text


def sheets_of(out):
    return " ".join(" ".join(path.read_text(encoding="utf-8").split()) for path in sorted(out.glob("tex/001-*")))


def test_a_fresh_copy_changes_nothing_and_its_catalogue_rewords_a_sentence(tmp_path):
    assert poda("templates", tmp_path / "mine").returncode == 0
    assert read_own_templates(tmp_path / "mine") == ()
    path, message = tmp_path / "mine/locales/es.po", 'msgid "Firma:"\nmsgstr "'
    write(path, path.read_text(encoding="utf-8").replace(message, f"{message}Rúbrica:"))
    assert poda("catalogue", "es", tmp_path / "mine").returncode == 0
    plain, reworded = (
        " ".join(each.read_text(encoding="utf-8") for each in sorted(out.glob("tex/Ana*")))
        for out in (run_exam(tmp_path, names=["Ana"]), run_exam(tmp_path, "new", ["Ana"], templates=tmp_path / "mine"))
    )
    assert reworded == plain.replace("Firma:", "Rúbrica:") != plain


def test_an_entry_for_one_template_comes_before_that_of_its_folder(tmp_path):
    entries = [("kinds/nim", "Montón"), ("only kinds/nim/kind.xml", "Pila"), ("only sheets/key.xml", "Otro")]
    text = "".join(f'msgctxt "{context}"\nmsgid "Nim"\nmsgstr "{title}"\n\n' for context, title in entries)
    write(tmp_path / "mine/locales/es.po", text)
    assert "1. Pila" in sheets_of(run_exam(tmp_path, kinds=["nim"], variants=1, templates=tmp_path / "mine"))


def test_a_copy_with_one_macro_keeps_the_others_and_their_imports(tmp_path):
    write(tmp_path / "mine/kinds/nim/kind.xml", "{% macro title() %}Montón{% endmacro %}")
    text = sheets_of(run_exam(tmp_path, kinds=["nim"], variants=1, templates=tmp_path / "mine"))
    assert "1. Montón" in text and "de menos a más fichas quitadas" in text


def test_a_letter_that_the_fonts_lack_is_named_with_its_line(tmp_path, caplog):
    write(tmp_path / "kinds/table/kind.xml", "{# ж #}\n{% macro title() %}α y ∮{% endmacro %}")
    read_own_templates(tmp_path)
    [warning] = [each for each in caplog.messages if "fonts lack" in each]
    assert "kind.xml, line 2: the fonts lack ∮" in warning
