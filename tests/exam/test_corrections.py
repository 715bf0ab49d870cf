"""Corrections after the exam: an erratum, a void question and further accepted options."""

import pytest

from generator.errors import InputError
from generator.exam.record import read_record
from generator.exam.spec import read_exam

from support import exam_file, record, run_exam, write

BANK = """¿Es completa A*?{=siempre ~nunca ~con costes_positivos ~a veces}

Dos es impar.{F}

Elija{=uno ~dos ~tres}

Elija{=rojo ~verde ~azul}

Varias{~%50%a1 ~%50%a2 ~a3}
"""
OWN = '[[exercise.questions]]\ntext = "Propia"\noptions = ["p1", "p2", "p3"]\nanswer = "p1"\n'
NAMES = [f"Muestra {letter}" for letter in "ABCDEF"]


def choice(*entries, keys=""):
    listed = "".join(each if each.startswith("[[") else f"[[exercise.questions]]\n{each}\n" for each in entries)
    return f'choice\nfile = "b.gift"\n{keys}\n{listed}'


CORRECTED = choice(
    'text = "¿Es completa A*?"\naccept = ["con costes_positivos", "a veces"]',
    OWN + 'accept = "p3"\n',
    'text = "Dos es impar."\naccept = [true]',
    'text = "Elija"\noptions = ["verde"]\nvoid = true',
    keys="erratum = 'Donde dice $n$, léase 50 % & más.'",
)


@pytest.fixture(autouse=True)
def bank(tmp_path):
    write(tmp_path / "b.gift", BANK)


def dealt_in(out):
    stored = read_record(out / "exam.json")
    return [variant.exercises(stored.exam)[0].problem.dealt for variant in stored.variants]


def sheets(out):
    sources = ((out / variant["files"]["exam_tex"]).read_bytes() for variant in record(out)["variants"])
    return [source.split(rb"\begin{document}")[1] for source in sources]


def test_corrections_come_and_go_without_force_and_change_no_variant(tmp_path):
    before = record(out := run_exam(tmp_path, names=NAMES, kinds=[choice(OWN), "nim"]))
    printed = sheets(out)
    after = record(run_exam(tmp_path, names=NAMES, kinds=[CORRECTED, "nim\nerratum = { es = 'Ojo', en = 'Mind' }"]))
    assert after["variants"] == before["variants"] and sheets(out) == printed
    assert read_record(out / "exam.json").exam.exercises[1].erratum == {"es": "Ojo", "en": "Mind"}
    assert record(run_exam(tmp_path, names=NAMES, kinds=[choice(OWN), "nim"])) == before


def test_each_variant_knows_its_void_question_and_where_it_printed_the_accepted_options(tmp_path):
    run_exam(tmp_path, names=NAMES, kinds=[choice(OWN)])
    out, places = run_exam(tmp_path, names=NAMES, kinds=[CORRECTED]), set()
    for dealt, variant in zip(dealt_in(out), record(out)["variants"], strict=True):
        printed = [each["options"] for each in variant["exercises"][0]["answer"]["questions"]]
        pairs = list(zip((each.question for each in dealt), printed, strict=True))
        accepted = {str(options[place]).replace("\\", "") for each, options in pairs for place in each.accepted}
        assert accepted == {"con costes_positivos", "a veces", "p3", "True"}
        assert [sorted(options) for each, options in pairs if each.void] == [["azul", "rojo", "verde"]]
        places |= {each.accepted[0] for each, _ in pairs if each.text == "Propia"}
    assert len(places) > 1


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        (['text = "Dos es par"\nvoid = true'], r"line 7 .*questions.1.text: .* the nearest is 'Dos es impar.'"),
        (['text = "¿Es completa A*?"\naccept = ["nunka"]'], "line 8 .*'nunka' is none .* the nearest is 'nunca'"),
        ([OWN + 'accept = ["p22"]'], "'p22' is none of the options; the nearest is 'p2'"),
        ([OWN + 'accept = ["p1"]'], "it lists the right answer"),
        (['text = "Elija"\nvoid = true'], "the questions at line 5, line 7 all have it; add options"),
        (['text = "Elija"\noptions = ["uno", "azul"]\nvoid = true'], "no question with this text has all"),
        (['text = "Varias"\naccept = ["a3"]'], "takes several answers"),
        (['text = "Dos es impar."\naccept = ["Verdadero"]'], r"takes \[true\] or \[false\]"),
        (['text = "Varias"\nvoid = "sí"'], "questions.1.void: input should be a valid boolean"),
        (['text = "Varias"\nvoid = true'] * 2, "questions.2.text: entry 1 already corrects"),
        (['text = "Varias"\nvoid = true', 'text = "Otra"'], "questions.2.answer: missing"),
        (['text = "Varias"\nvoid = true', OWN + "solution = '$\\input$'"], "questions.2: in line 1"),
    ],
)
def test_a_mistaken_correction_is_explained(entries, message, tmp_path):
    with pytest.raises(InputError, match=message):
        read_exam(exam_file(tmp_path, choice(*entries)))


def test_without_a_bank_a_question_needs_its_answer(tmp_path):
    with pytest.raises(InputError, match="questions.1.answer: missing"):
        read_exam(exam_file(tmp_path, 'choice\n[[exercise.questions]]\ntext = "Una"\nvoid = true'))
