"""A bank's question prints as Moodle shows it, or is named and skipped."""

import base64
import io
import re
from xml.sax.saxutils import escape, quoteattr

import pytest
from PIL import Image
from workbooks import warnings

from generator.files.markdown import formulas_in, images_in, parsed
from generator.kinds.choice.bank import read_bank

from support import write


@pytest.fixture
def read(tmp_path):
    def questions(text, options=("sí", "no"), files="", form="html"):
        answers = "".join(
            f'<answer fraction="{100 * (not place)}"><text>{escape(each)}</text></answer>'
            for place, each in enumerate(options)
        )
        asked = f'<questiontext format="{form}"><text>{escape(text)}</text>{files}</questiontext>'
        return read_bank(
            write(tmp_path / "b.xml", f'<quiz><question type="multichoice">{asked}{answers}</question></quiz>')
        )[0]

    return questions


def lines(text):
    blocks = ((each.get("label", "") + " " + "".join(each.itertext())).strip(" ") for each in parsed(text))
    return list(blocks)


def span(language, text):
    return f'<span lang="{language}" class="multilang">{text}</span>'


@pytest.mark.parametrize(
    ("page", "shown"),
    [
        (
            '<ol type="I"><li>p</li><li>q</li></ol><ol style="list-style-type: lower-alpha"><li>r</li></ol>',
            ["I. p", "II. q", "a. r"],
        ),
        ('<ol type="A" start="3"><li><p>p</p></li><li>q</li></ol>', ["C. p", "D. q"]),
        ("<ol><li>p</li><li>q</li></ol><ol><li>r</li></ol>", ["1. p", "2. q", "1. r"]),
        ('<p>¿Acaba?<span style="display: none"> Sí</span></p>', ["¿Acaba?"]),
        ('<p>¿Acaba?</p><p hidden>Sí</p><div class="x d-none">\\(s\\)</div><!-- sí -->', ["¿Acaba?"]),
        ("<p>si p:<br>&nbsp; &nbsp; q</p>", ["si p:\xa0\xa0\xa0\xa0q"]),
        ('<p style="color: white; background: black">Negro</p>', ["Negro"]),
        ('<p>Vea <a href="https://example.org/g">el grafo</a>.</p>', ["Vea el grafo (https://example.org/g)."]),
        ('<p>¿Qué <span style="color: red">no</span> acaba?</p>', ["¿Qué no acaba?"]),
    ],
)
def test_what_is_shown(read, page, shown):
    [question] = read(page)
    assert lines(question.text) == shown


@pytest.mark.parametrize(
    ("page", "formula"),
    [
        ("2<sup>b<sup>d</sup></sup>", r"{}^{\text{b}{}^{\text{d}}}"),
        ('x<span style="vertical-align: sub">i</span>', r"{}_{\text{i}}"),
        ('<span style="text-decoration: overline">P</span>', r"\overline{\text{P}}"),
    ],
)
def test_exponents_and_bars_become_formulas(read, page, formula):
    assert [each.source for each in formulas_in(read(page)[0].text)] == [formula]


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ('<table><tr><td rowspan="2">J</td><td>1</td></tr><tr><td>2</td></tr></table>', "merged cells"),
        ('<table><tr><td colspan="2">J</td></tr></table>', "merged cells"),
        ("<table><tr><td><ul><li>a</li></ul></td></tr></table>", "inside a table"),
        ("p y <s>q</s>", "struck-out"),
        ('<span style="text-decoration-line: line-through">q</span>', "struck-out"),
        ('¿Sí?<span style="color:#FFFFFF">sí</span>', "white text"),
        ("<ol reversed><li>a</li><li>b</li></ol>", "numbering"),
        ("\\(2<sup>n</sup>\\)", "HTML exponents"),
        ('Use <a href="@@PLUGINFILE@@/datos.csv">los datos</a>', "an attached file, 'los datos'"),
    ],
)
def test_what_paper_cannot_show_is_named(read, page, cause, caplog):
    assert read(page, files='<file name="datos.csv" encoding="base64">MSwy</file>') == []
    assert [cause in each and "question 1" in each for each in warnings(caplog)] == [True]


def test_a_file_attached_in_markdown_is_named(read, caplog):
    assert read("Use [los datos](@@PLUGINFILE@@/datos.csv)", form="markdown") == []
    assert "attached file" in caplog.text


@pytest.mark.parametrize(
    "both",
    [
        lambda es, en: span("es", es) + "\n" + span("en", en),
        lambda es, en: f'<span class="multilang" lang="en_us">{en}</span><span class="multilang" lang="es">{es}</span>',
        lambda es, en: f"{{mlang es}}{es}{{mlang}}{{mlang en}}{en}{{mlang}}",
        lambda es, en: f"{{mlang es}}{es}{{mlang}}{{mlang other}}{en}{{mlang}}",
    ],
)
def test_multilang_is_languages(read, both):
    [question] = read(f"<p>A: {both('¿Acaba?', 'Does it end?')} Fin</p>", [both("sí", "yes"), both("no", "no")])
    assert question.text == {"es": "A: ¿Acaba? Fin", "en": "A: Does it end? Fin"}
    assert (question.options, question.right) == ([{"es": "sí", "en": "yes"}, "no"], [0])


@pytest.mark.parametrize(
    ("form", "text", "name"),
    [
        ("html", '<img src="@@PLUGINFILE@@/arbol%20(2).png">', "arbol (2).png"),
        ("html", '<img src="@@PLUGINFILE@@/l\'arbre%20%281%29.png?time=3">', "l'arbre (1).png"),
        ("html", "<img src='@@PLUGINFILE@@/a&amp;b.png'>", "a&b.png"),
        ("markdown", "![](@@PLUGINFILE@@/arbol%20(2).png)", "arbol (2).png"),
    ],
)
def test_pictures_are_found_by_any_name(read, form, text, name):
    Image.new("L", (9, 9)).save(data := io.BytesIO(), "PNG")
    files = f"<file name={quoteattr(name)}>{base64.b64encode(data.getvalue()).decode()}</file>"
    assert len(list(images_in(read("Mire " + text, files=files, form=form)[0].text))) == 1


def test_a_picture_in_markdown_may_have_brackets_in_its_name():
    assert list(images_in("![](arbol (2).png)")) == ["arbol (2).png"]


@pytest.mark.parametrize(
    ("answer", "right"), [("A e B", [0, 1]), ("A y E", [0, 4]), ("A, E, B", [0, 1, 4]), ("e", [4]), ("a e b", None)]
)
def test_aiken_letters(tmp_path, answer, right):
    options = "".join(f"{letter}. {letter * 2}\n" for letter in "ABCDE")
    questions = read_bank(write(tmp_path / "b.txt", f"¿Cuál?\n{options}ANSWER: {answer}"))[0]
    assert [each.right for each in questions] == [right] * (right is not None)


def test_a_table_keeps_its_rows_under_its_caption(read):
    table = "<caption>Costes</caption><colgroup><col></colgroup><tr><th>n</th><th>A</th></tr><tr><td>h</td><td>3</td>"
    [question] = read(f"<table>{table}</tr></table>")
    caption, table = parsed(question.text)
    assert caption.text == "Costes" and [[cell.text for cell in row] for row in table] == [["n", "A"], ["h", "3"]]


@pytest.mark.parametrize(
    "page",
    [
        '<table><tr><td>A</td><td style="background-color: #000"></td></tr></table>',
        '<p>¿Vale más el nodo en rojo? A, <font color="red">B</font></p>',
    ],
)
def test_a_question_that_needs_its_colours_is_named(read, page, caplog):
    assert read(page) == [] and "needs its colours" in caplog.text


def test_pictures_of_one_name_in_two_folders_are_two_and_keep_their_places(read):
    def file(folder, colour):
        Image.new("L", (8, 8), colour).save(buffer := io.BytesIO(), "PNG")
        return f'<file name="i.png" path="/{folder}/">{base64.b64encode(buffer.getvalue()).decode()}</file>'

    page = '<p>Compare <img src="@@PLUGINFILE@@/a/i.png"> con <img src="@@PLUGINFILE@@/b/i.png"></p>'
    [question] = read(page, files=file("a", 0) + file("b", 99))
    assert len({*images_in(question.text)}) == 2 and re.fullmatch(r"Compare\s+!.*\s+con\s+!.*", question.text)
