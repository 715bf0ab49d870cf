"""Corrections after the exam: an erratum, a void question and further accepted options."""

import re
import shutil
from xml.etree import ElementTree

import pytest

import generator
from generator.errors import InputError
from generator.exam.record.exam_json import read_record
from generator.exam.runs.inputs import Request
from generator.exam.runs.run import build
from generator.exam.spec.exam_file import read_exam
from generator.practice.course import read_course
from generator.running.workers import silent

from support import CASES, exam_file, record, run_exam, write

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
    with pytest.raises(InputError, match=r"questions\.1\.answer: missing"):
        read_exam(exam_file(tmp_path, 'choice\n[[exercise.questions]]\ntext = "Una"\nvoid = true'))


def tex(out, name):
    return " ".join((out / name).read_text(encoding="utf-8").split(r"\begin{document}")[1].split())


def worded(source):
    return " ".join(re.sub(r"\\[A-Za-z]+|[{}~]", " ", source).split())


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("es", ("Fe de erratas", "Pregunta anulada", "También se da por buena", "1,2 puntos", "anulada", "o")),
        ("en", ("Erratum", "Void question", "Also accepted", "1.2 points", "void", "or")),
    ],
)
def test_solutions_and_key_tell_of_the_corrections(language, words, tmp_path):
    erratum, void_question, also, worth, void, either = words
    settings = {"names": ["Ana"], "top": f"language = '{language}'"}
    run_exam(tmp_path, kinds=[choice(OWN, keys="points = 6")], **settings)
    out = run_exam(tmp_path, kinds=[CORRECTED.replace("erratum", "points = 6\nerratum")], **settings)
    [dealt], files = dealt_in(out), record(out)["variants"][0]["files"]
    solution, key = tex(out, files["solution_tex"]), tex(out, "tex/clave.tex")
    assert all(erratum in each and r"léase 50 \char37{} \& más" in each for each in (solution, key))
    assert erratum not in tex(out, files["exam_tex"])
    number, own = next(each for each in enumerate(dealt, 1) if each[1].question.text == "Propia")
    right, accepted = ("abc"[own.order.index(place)] for place in (0, 2))
    assert solution.count(void_question) == 1 and f"{also}: {accepted}) p3" in worded(solution)
    assert worth in worded(solution) and f"{number}: {right} {either} {accepted} [{worth[:3]}]" in worded(key)
    assert f"{next(n for n, each in enumerate(dealt, 1) if each.question.void)}: {void} ." in worded(key)


def test_a_correction_leaves_no_outdated_solution_and_removes_no_question_sheet(tmp_path):
    files = record(out := run_exam(tmp_path, kinds=["nim"]))["variants"][0]["files"]
    for name in (files["exam"], files["solution"], "imprimir.pdf", "clave.pdf"):
        write(out / name, "as printed")
    run_exam(tmp_path, kinds=["nim\nerratum = 'Ojo'"])
    assert (out / files["exam"]).exists() and (out / "imprimir.pdf").exists()
    assert not (out / files["solution"]).exists() and not (out / "clave.pdf").exists()


def test_an_exam_of_the_first_release_takes_an_erratum(tmp_path):
    shutil.copytree(CASES / "release-1.0", tmp_path / "old")
    before = record(write(tmp_path / "out/exam.json", (tmp_path / "old/class.json").read_text("utf-8")).parent)
    spec = tmp_path / "old/class.toml"
    write(spec, spec.read_text("utf-8").replace("[[exercise]]", "[[exercise]]\nerratum = 'Ojo'"))
    after = record(generator.make_exam(spec, out=tmp_path / "out", tex_only=True).out)
    assert [each["code"] for each in after["variants"]] == [each["code"] for each in before["variants"]]
    assert {each["erratum"] for each in after["exercises"]} == {"Ojo"}


@pytest.mark.parametrize(("keys", "count"), [("count = 3", 3), ("shuffle = false", 4)])
def test_late_students_get_no_void_question(keys, count, tmp_path):
    run_exam(tmp_path, variants=2, kinds=[choice(keys=keys)])
    out = run_exam(tmp_path, variants=20, kinds=[choice('text = "Varias"\nvoid = true', keys=keys)])
    late = dealt_in(out)[2:]
    assert {len(dealt) for dealt in late} == {count} and "Varias" not in {e.question.text for d in late for e in d}


def test_a_test_that_is_all_void_stays_for_those_who_sat_it(tmp_path):
    run_exam(tmp_path, kinds=[f"choice\n{OWN}"])
    run_exam(tmp_path, kinds=[void := f"choice\n{OWN}void = true"])
    with pytest.raises(InputError, match="every question that it could ask is void"):
        run_exam(tmp_path, kinds=[void], variants=2)


def test_moodle_gets_the_corrected_test(tmp_path, caplog):
    run_exam(tmp_path, kinds=[choice(OWN)])
    stored = run_exam(tmp_path, kinds=[CORRECTED]) / "exam.json"
    quiz = ElementTree.parse(generator.make_moodle(stored, out=tmp_path / "q.xml").path)
    [question] = quiz.iterfind("*[@type='cloze']")
    text, feedback = (question.findtext(f"{name}/text") for name in ("questiontext", "generalfeedback"))
    gaps = re.findall(r"\{(\d+):MULTICHOICE:(.*?)\}", text)
    assert sorted(options.count("=") for _, options in gaps) == [1, 2, 2, 3] and {worth for worth, _ in gaps} == {"200"}
    assert "verde" not in text + feedback and "léase 50 % &amp; más" in feedback
    assert "its erratum shows only in the feedback" in caplog.text


def test_the_practice_page_says_what_it_ignores(tmp_path, caplog):
    read_course(exam_file(tmp_path, choice(OWN + "accept = 'p2'")), tmp_path / "none.json", {}, True)
    assert "the practice page ignores erratum and accept" in caplog.text


OPEN = "text\nstatement = '''Un robot se mueve. Hay {} casillas.\nCalcule el coste.'''"


@pytest.mark.parametrize("is_marked", [False, True])
@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        (OPEN.format("seis"), OPEN.format("siete"), "'Hay seis casillas.' now reads 'Hay siete casillas.'"),
        (OPEN.format("seis"), OPEN.format("dos. Y seis"), "'Hay seis casillas.' now reads 'Hay dos.'"),
        (choice(OWN), choice(OWN.replace("p3", "p4")), "'p3' now reads 'p4'"),
        (choice(OWN), choice(OWN.replace("Propia", "Propia. Piense.")), "'Propia' now reads 'Propia.'"),
        (OPEN.format("largas " * 40 + "ocho"), OPEN.format("largas " * 40 + "once"), "ocho casillas.' now reads '…"),
    ],
)
def test_a_refusal_to_reword_names_the_sentence_and_points_to_erratum(before, after, said, is_marked, tmp_path):
    out = run_exam(tmp_path, kinds=[before])
    marked = [each["code"] for each in record(out)["variants"]] * is_marked
    with pytest.raises(InputError, match=f"(?s){re.escape(said)}.*add erratum = "):
        build(Request(exam_file(tmp_path, after), force=is_marked, marked=marked), out, 1, True, silent)


@pytest.mark.parametrize(("keys", "is_only_the_key"), [("", True), ("points = 3", False), ("count = 2", False)])
def test_a_refusal_to_correct_the_key_says_that_force_does_it(keys, is_only_the_key, tmp_path):
    run_exam(tmp_path, kinds=[choice(OWN)])
    with pytest.raises(InputError) as refusal:
        run_exam(tmp_path, kinds=[choice(OWN.replace('answer = "p1"', 'answer = "p2"'), keys=keys)])
    assert ("only the key was corrected: --force does it" in str(refusal.value)) == is_only_the_key
    assert "erratum" not in str(refusal.value)
