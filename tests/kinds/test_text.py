"""An instructor's own questions, read back from the real PDFs."""

import shutil
from collections import Counter

import pypdfium2
import pytest
from PIL import Image

import generator
from generator.errors import InputError
from generator.exam.spec.exam_file import read_exam
from generator.files.formulas import COMMANDS, ENVIRONMENTS, SYMBOLS, safe_tex
from generator.files.markdown import parsed

from paper import codes, desk_for, marks_in
from support import ROOT, exam_file, pdf_text, record, run_exam, write

AS_TYPED = "El 50% de A* & IDA* vale 5$ o $6, h_1 y _x_, a<b, 2*3*4, #1, {y} y \\input{z}."
FILE = f"""---
title: oculto
---
<!-- secreto -->
{AS_TYPED} Un $50\\,\\%$.

![árbol](mi árbol.png)

| nodo | $|h|$ |
|---|---|
| raíz | siete |

```
# solution
x = a_b
```

## Solución propuesta
Vale cuarenta.
"""
ROWS = "".join(f"| fila{number}. | x |\n" for number in range(90))
KINDS = (
    f"""text
file = "sub/q.md"
points = 3
[[exercise.parts]]
statement = "Calcule."
points = 1
fields = [{{ label = '$h$', answer = 2.5 }}, {{ label = "Cuál", options = ["> 5", "1. MAX"], answer = "1. MAX" }}]
[[exercise.parts]]
statement = '''Razone.\n\n| a | b |\n|-|-|\n{ROWS}'''
rubric = ["Cita la cota"]""",
    'nim\npoints = 4\nparts = ["alphabeta", { statement = "Opine.", points = 1, solution = "Pierde." }]',
)


def pictures_in(pdf):
    pages = pypdfium2.PdfDocument(pdf.read_bytes())
    return {each.get_px_size() for page in pages for each in page.get_objects() if isinstance(each, pypdfium2.PdfImage)}


def sheets(out):
    return [next(out.glob(f"{folder}/*.pdf")) for folder in ("examenes", "soluciones")]


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("text")
    write(folder / "sub" / "q.md", FILE.replace("\n", "\r\n"), "cp1252")
    Image.new("RGB", (123, 45), "red").save(folder / "sub" / "mi árbol.png")
    return run_exam(folder, kinds=KINDS, tex_only=False)


def test_text_prints_as_typed(printed):
    text = pdf_text(sheets(printed)[0])
    assert AS_TYPED.replace(" ", "") in text.replace(" ", "")
    assert all(each in text for each in ("raíz siete", "# solution x = a_b", "a) > 5 b) 1. MAX", "b) (1 punto) Opine."))
    assert all(f"fila{number}." in text for number in range(90)) and "---" not in text


def test_only_the_solution_has_the_answers(printed):
    question, solution = map(pdf_text, sheets(printed))
    for answer in ("Vale cuarenta.", "Cita la cota", "Pierde.", "Cuál: b."):
        assert answer in solution and answer not in question
    assert not any(hidden in question + solution for hidden in ("oculto", "secreto"))


def test_parts_share_the_points(printed):
    own, generated = record(printed)["variants"][0]["exercises"]
    expected = [("a.field1", 2.5, 0.5), ("a.field2", "b", 0.5), ("b.working", None, 2)]
    assert [(each["id"], each["expected"], each["points"]) for each in own["fields"]] == expected
    assert [(each["id"], each["points"]) for each in generated["fields"]][-1] == ("extra1.working", 1)


def test_the_record_alone_prints_it_again(printed, tmp_path):
    again = generator.make_exam(shutil.copy(printed / "exam.json", tmp_path), out=tmp_path / "again").out
    assert list(map(pdf_text, sheets(again))) == list(map(pdf_text, sheets(printed)))
    assert pictures_in(sheets(again)[0]) == {(123, 45)}


@pytest.mark.parametrize(
    ("typed", "pieces"),
    [
        ("**A* es óptimo** y *no* IDA*", [("b", "A* es óptimo"), ("i", "no")]),
        ("**A*** o (**¿no**) o ***ambas***", [("b", "A*"), ("b", "¿no"), ("i", "ambas")]),
        ("h*(n) < h*(m), 2**3**4, __init__", []),
        ("5$/kg y 6$/kg, de $5 a $6 y `$y$`", [("code", "$y$")]),
        ("El signo $, o ($). Son $5 o 6$, \\$x$ y $2 + 5$", [("formula", "2 + 5")]),
    ],
)
def test_stars_and_dollars(typed, pieces):
    assert [(each.tag, "".join(each.itertext())) for each in parsed(typed)[0]] == pieces


def test_versions_are_dealt_evenly(tmp_path):
    out = run_exam(tmp_path, kinds=['text\nversions = ["Alfa.", "Beta.", "Gamma."]'], variants=20)
    sources = [path.read_text(encoding="utf-8") for path in out.glob("tex/0*.tex") if "solucion" not in path.name]
    dealt = Counter(word for source in sources for word in ("Alfa.", "Beta.", "Gamma.") if word in source)
    assert sorted(dealt.values()) == [6, 7, 7]


def test_every_allowed_command_is_set_and_documented(tmp_path):
    special = {"left": r"\left( x \middle| y \right)", "right": "x", "middle": "x", "hline": "x"}
    special |= {name: rf"\sum\{name}_i" for name in ("limits", "nolimits")}
    special |= {name: rf"\{name}(" for name in COMMANDS if name.lower().rstrip("lrg") == "bi"}
    formulas = [special.get(name, rf"\{name}{{A}}{{b}}") for name in COMMANDS]
    formulas += [
        rf"\begin{{{name}}}{'{cc}' * (name == 'array')} a & b \\ c & d \end{{{name}}}" for name in ENVIRONMENTS
    ]
    formulas += [*SYMBOLS, r"\text{más} \, \% \# \& \_ \$ \{ \} \| x² − ñ"]
    write(tmp_path / "q.md", "\n\n".join(f"${each}$" for each in formulas) + " Final.")
    assert "Final." in pdf_text(sheets(run_exam(tmp_path, kinds=['text\nfile = "q.md"'], tex_only=False))[0])
    words = (ROOT / "docs" / "own-questions.md").read_text(encoding="utf-8").replace("`", " ").split()
    assert {*COMMANDS, *ENVIRONMENTS} <= {*words}


@pytest.mark.parametrize(
    "formula",
    [r"\input{a}", r"\text{\write18{a}}", r"\csname input\endcsname", "^^5cinput{a}", r"\begin{filecontents}{a}", "a}"],
)
def test_a_formula_can_only_set_mathematics(formula):
    with pytest.raises(ValueError, match=r"not |cannot|has no"):
        safe_tex(formula)


def test_no_replacement_spells_a_character_by_its_code():
    assert "^^" not in safe_tex("x^²4 y^³c")


PARTS = "text\n[[exercise.parts]]\nstatement = 'Bien $x$.'\n[[exercise.parts]]\n"


@pytest.mark.parametrize(
    ("kind", "message"),
    [
        (PARTS + "statement = '''Una.\n$x^$'''", r"line 7 \(exercise 1\): parts.2.statement: in line 2 .*\$x\^\$"),
        (PARTS + "statement = 'a'\nrubric = ['$\\foo$']", r"line 8 .*parts.2.rubric.1: .*\\foo is not"),
        ("text\nstatement = '$a \\\\ b$'", "inside an environment"),
        ('text\nstatement = "$n \\times n$"', r"line 4: .*\\times loses its backslash; write \\\\times"),
        ('text\nstatement = """Sea\n$a \\neq \\beta$"""', r"line 5: .*\\neq loses"),
        ('text\nfile = "q.md"', r"solution: in line 4 of its text"),
        ('text\nfile = "no.md"', "line 4 .*file: .*no.md: cannot be read"),
        ('text\nstatement = "a"\nfigure = "q.md"', "q.md is not a picture"),
        ("text", "statement: missing"),
        (f'text\nstatement = "{"a" * 20_001}"', "at most 20,000"),
        ('text\nversions = ["a", "a"]', "the same as version 1"),
        ('text\nversions = ["a", { parts = ["b", "c"] }]', "the same parts"),
        ('text\npoints = 1\nparts = [{ statement = "a", points = 2 }]', "add up to 2"),
        ('text\nstatement = "a"\nfields = [{ label = "x", answer = "sí" }]', "list its options"),
    ],
    ids=range(14),
)
def test_errors_name_their_place(tmp_path, kind, message):
    write(tmp_path / "q.md", "Una.\n# Solución\n\n$\\frac{1}{2$")
    with pytest.raises(InputError, match=message):
        read_exam(exam_file(tmp_path, kind))


def test_escapes_that_are_meant_stay(tmp_path):
    kind = 'text\n# "$\\times$"\nstatement = "$a \\\\times b$\\ne $c$ por 5$\\to 6$"'
    [options] = read_exam(exam_file(tmp_path, kind)).exercises
    assert options.versions[0].statement == "$a \\times b$\ne $c$ por 5$\to 6$"


def test_the_written_rubric_marks_the_working_only(tmp_path):
    kind = """text
id = "q"
points = 2
statement = "Calcule."
solution = 'Vale $x^2$.'
fields = [{ label = 'Valor de $y$', answer = 4 }]
rubric = ['Usa $h$', { text = "Ilegible", points = -0.25 }]"""
    out = run_exam(tmp_path, kinds=[kind])
    place = {"code": codes(out)[0], "part": "q/answer"}

    def mark():
        part = marks_in(out).paper(place["code"]).parts[place["part"]]
        return part.points, part.is_pending

    with desk_for(out) as desk:
        desk.do("judge_answers", verdict="wrong", **place)
        page = desk.view("part", **place)
        assert "<msup><mi>x</mi><mn>2</mn></msup>" in page and "Usa <math" in page
        earns, costs = dict.fromkeys(each.partition('"')[0] for each in page.split('name="item" value="')[1:])
        desk.do("give_item", item=costs, on="1", **place)
        assert mark() == (0, True)
        desk.do("give_item", item=earns, on="1", **place)
        assert mark() == (0.75, False)
        desk.do("give_level", level="working full", **place)
        assert mark() == (0.75, False)
