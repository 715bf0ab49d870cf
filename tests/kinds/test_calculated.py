"""Questions with drawn numbers, and a test's numerical questions."""

import re
from collections import Counter

import pytest

import generator
from generator.kinds.choice.bank import read_bank

import beside
from support import ROOT, exam_file, pdf_text, record, run_exam, write

LEAVES = """text
variables = { b = [2, 3, 4], d = { from = 9, to = 12 }, p = [0.5] }
statement = 'Un árbol de grado {{b}} y profundidad {{ d }} tiene $b^{{d}}$ hojas, con $p = {{p}}$ o {{-p}}.'
solution = "Son {{b^d}}."
fields = [{ label = "Hojas", formula = "b^d" }, { label = "Tercio de {{d}}", formula = "d/3" }]
"""


def dealt(out):
    return [variant["exercises"][0] for variant in record(out)["variants"]]


def test_no_draw_is_repeated_while_any_is_left(tmp_path):
    exercises = dealt(run_exam(tmp_path, kinds=[LEAVES], variants=18))
    draws = Counter((each["instance"]["values"]["b"], each["instance"]["values"]["d"]) for each in exercises)
    assert sorted(draws.values()) == [1] * 6 + [2] * 6
    for each in exercises:
        values, (leaves, third) = each["instance"]["values"], each["fields"]
        assert leaves["expected"] == values["b"] ** values["d"] and "tolerance" not in leaves
        assert (third["expected"], third["tolerance"]) == pytest.approx((values["d"] / 3, values["d"] / 300), abs=1e-4)


@pytest.mark.parametrize(("language", "half"), [("es", "0,5"), ("en", "0.5")])
def test_each_sheet_has_its_students_numbers(language, half, tmp_path):
    top = f'language = "{language}"\nscan = true\nanswers = "beside"'
    out = run_exam(tmp_path, kinds=[LEAVES.replace("from = 9", "from = 11")], top=top, variants=1, tex_only=False)
    [variant], [(_, layout, items)] = record(out)["variants"], beside.papers(out)
    b, d = (variant["exercises"][0]["instance"]["values"][name] for name in "bd")
    question, solution = (pdf_text(out / variant["files"][each]) for each in ("exam", "solution"))
    assert f"grado {b} y profundidad {d} " in question and f"Tercio de {d} (±1 %)" in question
    assert f"p={half}o−{half}." in question.replace(" ", "") and f"Son {b**d}." in solution and f"{b}^{d}" in solution
    assert f"b^{{{d}}}" in (out / variant["files"]["exam_tex"]).read_text(encoding="utf-8")
    assert {*beside.perfect_credits(layout, items).values()} == {1}
    assert (
        record(generator.make_exam(out / "exam.json", out=tmp_path / "again", tex_only=True).out)["variants"][0]["code"]
        == variant["code"]
    )


def test_a_corrected_formula_keeps_the_codes(tmp_path):
    before = record(run_exam(tmp_path, kinds=[LEAVES], variants=2))["variants"]
    after = record(run_exam(tmp_path, kinds=[LEAVES.replace('"b^d"', '"b^d + 1"')], force=True))["variants"]
    for old, new in zip(before, after, strict=True):
        assert old["code"] == new["code"]
        assert new["exercises"][0]["fields"][0]["expected"] == old["exercises"][0]["fields"][0]["expected"] + 1


def test_moodle_gets_the_tolerance(tmp_path):
    spec = exam_file(tmp_path, 'text\nstatement = "Pi."\nfields = [{ label = "π", formula = "pi", tolerance = 0.005 }]')
    xml = generator.make_moodle(spec, variants=1, out=tmp_path / "m.xml").path.read_text(encoding="utf-8")
    assert "NUMERICAL:=3.1416:0.005~" in xml


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"d/3"', '"1/(d - 5*b)"', r"fields.2: formula '1/\(d - 5\*b\)', with b = 2, d = 10: it is undefined"),
        ('"d/3"', '"b^(2*d)"', "with b = 3, d = 10: it is too large"),
        ('"d/3"', '"x + 1"', "'x' is not a variable"),
        ('"d/3"', '"d/3", answer = 1', "either it or a formula"),
        ('"d/3"', '"d/3", tolerance = "mucho"', "tolerance: give a number"),
        ("{{b^d}}", "{{hojas}}", r"solution: \{\{hojas\}\}: 'hojas' is not a variable"),
        ("to = 12", "to = 2", "its range is empty"),
        ("[0.5]", "{ from = 0.1, to = 0.9 }", "add its step"),
        (
            'formula = "d/3"',
            'options = ["{{b*3}}", "{{d}}"], answer = "{{d}}"',
            "two options are the same with b = 3, d = 9",
        ),
    ],
)
def test_what_fails_for_some_draw_is_refused_before_anything_is_written(old, new, message, tmp_path):
    with pytest.raises(generator.InputError, match=message):
        run_exam(tmp_path, kinds=[LEAVES.replace(old, new)], variants=1)
    assert not (tmp_path / "out").exists()


def test_more_combinations_than_can_be_checked_are_sampled(tmp_path):
    wide = (
        "text\nstatement = '{{a}} {{b}}'\nvariables = { a = { from = 1, to = 900000 }, b = { from = 1, to = 900000 } }"
    )
    assert len({str(each["instance"]) for each in dealt(run_exam(tmp_path, kinds=[wide], variants=30))}) == 30


GIFT = """¿Es 2 par? {T}

::Hojas:: ¿Cuántas hojas? {#81}

Entropía de 3 y 5. {#0,954:0.005####Bits.}

Entre 1 y 5. {#1..5}

Año. {#=1997:0#Sí. =%50%1997:2 ~#No.}

Raíces de 4. {#=2 =-2}
"""
XML = """<quiz><question type="numerical"><name><text>g</text></name><questiontext><text>Gravedad</text></questiontext>
<answer fraction="100"><text>9.810</text><tolerance>0.1</tolerance></answer><answer fraction="0"><text>*</text></answer>
<units><unit><multiplier>1</multiplier><unit_name>m/s²</unit_name></unit></units><unitgradingtype>0</unitgradingtype>
</question></quiz>"""


def test_a_banks_numerical_questions(tmp_path, caplog):
    questions = [*read_bank(write(tmp_path / "b.gift", GIFT))[0][1:], *read_bank(write(tmp_path / "b.xml", XML))[0]]
    assert [(each.answer, each.tolerance) for each in questions] == [
        (81, None),
        (0.954, 0.005),
        (3, 2),
        (1997, None),
        (9.81, 0.1),
    ]
    assert (questions[1].solution, questions[3].solution) == ("Bits.", "Sí.") and "m/s²" in questions[4].text
    assert "line 11: skipped: it has several right numbers" in caplog.text and "partial credit" in caplog.text


@pytest.mark.parametrize("answers", ["beside", "sheet"])
def test_a_test_with_numbers_is_printed_and_marked(answers, tmp_path):
    write(tmp_path / "b.gift", GIFT)
    top = f'scan = true\nanswers = "{answers}"'
    out = run_exam(tmp_path, kinds=['choice\nfile = "b.gift"\npenalty = "auto"'], top=top, variants=2, tex_only=False)
    for paper in beside.papers(out):
        assert list(beside.perfect_credits(*paper[1:]).values()) == [1] * 5
    assert "Responda con un número (±0,005). Aquí un fallo no resta." in pdf_text(out / "imprimir.pdf")


def test_an_exam_that_was_dealt_without_them_takes_a_late_student(tmp_path, caplog):
    write(tmp_path / "b.gift", GIFT.partition("\n")[0])
    [first] = record(run_exam(tmp_path, kinds=['choice\nfile = "b.gift"'], names=["Muestra Uno"]))["variants"]
    write(tmp_path / "b.gift", GIFT)
    variants = record(run_exam(tmp_path, kinds=['choice\nfile = "b.gift"'], names=["Muestra Uno", "Muestra Dos"]))[
        "variants"
    ]
    assert variants[0]["code"] == first["code"] and len(variants[1]["exercises"][0]["fields"]) == 1
    assert "numerical questions stay out" in caplog.text


def test_the_final_fits_its_two_hours(tmp_path, caplog):
    made = generator.make_exam(ROOT / "examples/final.toml", variants=1, seed="a-long-test-seed", out=tmp_path / "out")
    assert 70 <= made.minutes <= 110 and not caplog.text
    assert re.search(r"Total \(10\)", pdf_text(made.out / "imprimir.pdf"))


def test_a_negative_number_has_brackets_where_it_needs_them(tmp_path):
    text = "text\nvariables = { a = [-3] }\nstatement = 'Con {{a}}, halle {{a}}² y 2 · {{a}}.'"
    out = run_exam(tmp_path, kinds=[text], variants=1, tex_only=False)
    printed = pdf_text(out / record(out)["variants"][0]["files"]["exam"]).replace(" ", "")
    assert re.search(r"Con−3,halle\(−3\)[2²]y2·\(−3\)", printed)
