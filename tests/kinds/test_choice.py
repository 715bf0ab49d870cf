"""Tests of an instructor's own: what each student gets, what the sheet promises and what it pays."""

import re
from collections import Counter
from itertools import combinations

import pytest

import generator
from generator.errors import InputError
from generator.exam.spec.exam_file import read_exam
from generator.kinds.choice.question import Question
from generator.marking.papers import rounded
from generator.model.exercise import parts_of
from generator.model.stream import Stream

from paper import codes, hand_in, layouts, marks_in, printed_exam
from support import exam_file, pdf_text, problem, record, run_exam, write
from tiles import confirm_as_read

BANK = """$CATEGORY: $course$/top/IA/Búsqueda

Uno{=bien1 ~Ninguna de las anteriores ~mal1 ~peor1}

Dos{~mal2 =bien2 ~peor2}

$CATEGORY: $course$/top/IA/Juegos

Tres{F}

Cuatro{~%50%bien4 ~mal4 ~%50%bien5 ~peor4}
"""
TEST = 'choice\nid = "test"\nfile = "b.gift"\npoints = 6\npenalty = "auto"'
RIGHT = {"Uno": {"bien1"}, "Dos": {"bien2"}, "Tres": {"Falso"}, "Cuatro": {"bien4", "bien5"}}


def as_printed(out, code):
    """Each question's number, and the letter of each of its options, as a student reads them."""
    text = pdf_text(next(out.glob(f"examenes/*{code}*")))
    found = re.findall(
        r"(\d)\. (?:\(Una o más respuestas\.\) )?(Uno|Dos|Tres|Cuatro)((?: [a-d]\) \w+[a-z ]*?)+)(?= \d\.| M)", text
    )
    return {
        name: (number, {word: letter for letter, word in re.findall(r"([a-d])\) (\w+)", options)})
        for number, name, options in found
    }


def total_for(out, code, chosen):
    printed, boxes = as_printed(out, code), layouts(out)[code]["boxes"]
    wanted = {(f"question{printed[name][0]}", printed[name][1][word]) for name in chosen for word in chosen[name]}
    hand_in(out, code, crossed=[b["id"] for b in boxes if (b["id"].split(".")[1], b["means"][-1]) in wanted])
    return rounded(marks_in(out).paper(code).total)


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    write((folder := tmp_path_factory.mktemp("choice")) / "b.gift", BANK)
    return printed_exam(folder, kinds=[TEST], names=[f"Muestra {each}" for each in "ABCD"])


def test_the_key_is_the_banks_on_every_sheet(printed):
    for variant in record(printed)["variants"]:
        sheet, fields = as_printed(printed, variant["code"]), variant["exercises"][0]["fields"]
        for name, right in RIGHT.items():
            number, letters = sheet[name]
            assert {*fields[int(number) - 1]["expected"]} == {letters[word] for word in right}
        assert sheet["Uno"][1]["Ninguna"] == "d" and sheet["Tres"][1] == {"Verdadero": "a", "Falso": "b"}
        assert len(layouts(printed)[variant["code"]]["boxes"]) == 4 + 3 + 2 + 4


def test_it_pays_what_the_sheet_says_and_a_corrected_key_is_followed(printed):
    text = pdf_text(next(printed.glob("examenes/*")))
    assert "Cada pregunta vale 1,5 puntos" in text
    assert "resta 1,5 puntos si hay 2 opciones, 0,75 puntos si hay 3 opciones y 0,5 puntos si hay 4 opciones." in text
    one, two, three, _ = before = codes(printed)
    assert total_for(printed, one, RIGHT | {"Uno": {"mal1"}, "Cuatro": {"bien4"}}) == -0.5 + 1.5 + 1.5 + 0.75
    assert total_for(printed, two, RIGHT | {"Uno": {"mal1"}, "Dos": {"bien2", "mal2"}, "Tres": ()}) == -0.5 - 0.75 + 1.5
    assert total_for(printed, three, {name: words for name, (_, words) in as_printed(printed, three).items()}) == 0
    confirm_as_read(printed)
    generator.make_grades(printed)
    report = pdf_text(printed / "informe.pdf").replace(" %", "%")
    assert "Uno 3 0% 100% 0% mal1 (3)" in report and "Tres 3 33% 33% 33% Verdadero (1)" in report

    write(printed.parent / "b.gift", BANK.replace("=bien1", "~bien1").replace("~mal1", "=mal1"))
    generator.make_exam(printed.parent / "exam.toml", out=printed, force=True)
    assert codes(printed) == before and marks_in(printed).paper(one).total == 5.25


def test_counts_by_category_and_the_record_without_its_bank(tmp_path):
    bank = write(tmp_path / "b.gift", BANK)
    out = run_exam(tmp_path, kinds=[f"{TEST}\ncount = {{ busqueda = 2, IA = 1 }}"], variants=12)
    dealt = [{q["text"] for q in each["exercises"][0]["answer"]["questions"]} for each in record(out)["variants"]]
    assert {*map(frozenset, dealt)} == {frozenset({"Uno", "Dos", other}) for other in ("Tres", "Cuatro")}
    bank.unlink()
    again = generator.make_exam(out / "exam.json", out=tmp_path / "again", tex_only=True).out
    assert record(again)["variants"] == record(out)["variants"]


def orders(*options):
    question = Question(text="x", options=list(options), answer=options[0])
    return [question.dealt_order(Stream("test", number)) for number in range(300)]


@pytest.mark.parametrize(
    "last",
    ["Ninguna de las anteriores.", "Todas son correctas", "Ninguna de las opciones es válida", "None of the above"],
)
def test_an_option_about_the_others_stays_last(last):
    dealt = orders("x", last, "y", "Todos los nodos")
    assert {order[-1] for order in dealt} == {1}
    assert all(75 < times < 125 for times in Counter(order.index(0) for order in dealt).values())


@pytest.mark.parametrize("naming", ["a) y b) son correctas", "A, B y C", "Both A and B", "Las dos primeras"])
def test_options_that_name_others_keep_their_order(naming):
    assert {*map(tuple, orders("x", "y", naming, "z"))} == {(0, 1, 2, 3)}


@pytest.mark.parametrize("size", [2, 3, 5])
def test_guessing_cancels_out_and_ticking_everything_earns_nothing(size):
    options = list("vwxyz"[:size])
    answers = ["v", *(list(each) for count in range(1, size) for each in combinations(options, count))]
    test = problem(
        "choice", penalty="auto", questions=[{"text": "x", "options": options, "answer": a} for a in answers]
    )
    for field in parts_of(test)[0].fields:
        if field.type == "choice":
            assert sum(map(field.credit, field.options)) == pytest.approx(0)
        else:
            assert field.credit(frozenset(field.options)) == 0


def test_giveaways_are_pointed_out(tmp_path, caplog):
    write(tmp_path / "b.gift", "\n\n".join(f"P{n}{{=la más larga ~no ~tampoco}}" for n in range(10)))
    read_exam(exam_file(tmp_path, f"{TEST}\nshuffle = false"))
    assert "longest option is the right one in 10 of 10" in caplog.text and "answer is a) in 10 of" in caplog.text


WRITTEN = "[[exercise.questions]]\ntext = 'x'\n"


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("count = 5", "5 are asked for, but there are only 4"),
        ("count = 0", "count: give a whole number"),
        ("count = { Juego = 1 }", "no question is in the category 'Juego'.*Juegos"),
        ("count = { Juegos = 2, IA = 3 }", "5 are asked for, but 'IA' has only 4"),
        ("penalty = 2", "penalty: give the share"),
        (
            f"{WRITTEN}answer = true\n{WRITTEN}options = ['p', 'q']\nanswer = 'b'",
            "line 8 .*questions.2: answer: 'b' is none",
        ),
        (
            f"{WRITTEN}options = [{{ es = 'once', en = '11' }}, {{ es = '1', en = 'once' }}]\nanswer = 'once'",
            "more than one",
        ),
    ],
)
def test_errors(tmp_path, settings, message):
    write(tmp_path / "b.gift", BANK)
    with pytest.raises(InputError, match=message):
        read_exam(exam_file(tmp_path, f'choice\nfile = "b.gift"\n{settings}'))
