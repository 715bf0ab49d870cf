"""Piles, lists to sign, spare copies and single reprints, from real PDFs."""

import json
import re
import shutil
from functools import partial

import pytest

import generator
from generator.exam.record.naming import surnames
from generator.exam.roster.students import Student
from generator.exam.runs.timing import minutes_in

from support import by_student, exam_file, page_texts, pdf_text, poda, record, run_exam, snapshot, write

HEADER = "Nombre;Apellidos;DNI;Grupo;Aula"
CLASS = [
    HEADER,
    "Ana;Zeta Muestra;001;Grupo 81;2.1",
    "Luis;Nuez Muestra;002;82;2.1",
    "Eva;Ávila Muestra;003;Grupo 81;2.2",
    "Pau;Ñu Muestra;004;Grupo 81;",
    "Noa;Nuez Muestra;005;Grupo 81;2.2",
]


def students_in(pdf):
    return re.findall(r"Estudiante: (\w+)", pdf_text(pdf))


@pytest.fixture(scope="module")
def day(tmp_path_factory):
    return run_exam(tmp_path_factory.mktemp("day"), names=CLASS, by="group", spare=2, tex_only=False)


@pytest.fixture
def again(day, tmp_path):
    shutil.copytree(day, tmp_path / "out")
    return partial(run_exam, tmp_path, tex_only=False)


def test_each_group_has_a_pile_and_a_list_in_order_of_surname(day):
    codes = {name.split()[0]: code for name, (code, _) in by_student(day).items()}
    order = ["Eva", "Noa", "Pau", "Ana"]
    assert (students_in(day / "imprimir-Grupo-81.pdf"), students_in(day / "imprimir-82.pdf")) == (order, ["Luis"])
    assert re.findall(r"Muestra, (\w+) 00\d (\w{5})", pdf_text(day / "firmas-Grupo-81.pdf")) == [
        (name, codes[name]) for name in order
    ]
    assert students_in(day / "imprimir.pdf") == ["Ana", "Luis", "Eva", "Pau", "Noa"]
    assert "Grupo: 81" in pdf_text(day / "imprimir.pdf") and "Grupo: Grupo" not in pdf_text(day / "imprimir.pdf")


def test_spare_copies_are_unnamed_different_and_in_the_key(day):
    variants = record(day)["variants"]
    assert [(each["student"], each["number"]) for each in variants[5:]] == [(None, 1), (None, 2)]
    assert len({json.dumps(each["exercises"]) for each in variants}) == 7
    assert pdf_text(day / "imprimir-reserva.pdf").count("Apellidos y nombre:") == 2
    assert all(each["code"] in pdf_text(day / "clave.pdf") for each in variants)


def test_piles_by_room_replace_those_by_group(again):
    out = again(by="room")
    piles = {path.stem: students_in(path) for path in out.glob("imprimir-*")}
    assert piles == {
        "imprimir-2-1": ["Luis", "Ana"],
        "imprimir-2-2": ["Eva", "Noa"],
        "imprimir-sin-aula": ["Pau"],
        "imprimir-reserva": [],
    }
    assert len(list(out.glob("firmas-*"))) == 4


def test_a_late_student_needs_no_new_pile(again, day):
    out = again(names=[*CLASS, "Teo;Bravo Muestra;006;82;2.1"])
    assert students_in(out / "nuevos.pdf") == ["Teo"] and students_in(out / "imprimir-82.pdf") == ["Teo", "Luis"]
    assert [each for each in record(out)["variants"] if each not in record(day)["variants"]] == record(out)["variants"][
        5:6
    ]
    assert all((out / name).exists() for each in record(day)["variants"] for name in each["files"].values())


@pytest.mark.parametrize("who", ["bravo muestra, teo", "6"])
def test_only_prints_one_student_and_leaves_the_rest(who, again, day):
    out = again(names=[*CLASS, "Teo;Bravo Muestra;006;82;2.1"], only=who)
    [new] = (name for name in snapshot(out).keys() - snapshot(day).keys() if name.parts[0] == "examenes")
    assert students_in(out / new) == ["Teo"] and "Teo Bravo" in pdf_text(out / "clave.pdf")
    assert all((out / path.relative_to(day)).read_bytes() == path.read_bytes() for path in day.glob("imprimir*"))


def test_only_restores_a_lost_sheet_by_its_code(again, day, tmp_path):
    variant = record(day)["variants"][1]
    (tmp_path / "out" / variant["files"]["exam"]).unlink()
    result = poda("exam", "out/exam.json", "--out", "out", "--only", variant["code"].lower(), cwd=tmp_path)
    assert variant["files"]["exam"] in result.stdout and record(tmp_path / "out") == record(day)
    assert page_texts(tmp_path / "out" / variant["files"]["exam"]) == page_texts(day / variant["files"]["exam"])


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"names": CLASS, "only": "Ana Zeta Muestre"}, "did you mean 'Ana Zeta Muestra'"),
        ({"names": ["Ana Gil", "Ana Gil"], "only": "Ana Gil"}, "may be Ana Gil .* or Ana Gil .*give the code"),
        ({"names": ["Ana Gil", "Ana Gil", "Eva"], "exclude": "Ana Gil"}, "2 people are called"),
        ({"names": ["Ana Gil"], "by": "room"}, "column called Aula"),
        ({"names": CLASS, "by": "grupo"}, "--by: .*did you mean 'group'"),
        ({"variants": 2, "spare": 1}, "--spare adds unnamed copies to a --roster"),
    ],
)
def test_a_doubtful_request_is_refused_and_writes_nothing(settings, message, tmp_path):
    with pytest.raises(generator.InputError, match=message):
        run_exam(tmp_path, **settings)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("way", [{"exclude": "PROFE@example.org"}, {"top": 'exclude = ["Marta Profe"]'}])
def test_a_teacher_on_the_list_is_left_out_also_of_later_runs(way, tmp_path):
    names = ["Nombre,Apellido(s),Dirección de correo", "Marta,Profe,profe@example.org", "Ana,Gil,ana@example.org"]
    run_exam(tmp_path, names=names, **way)
    out = run_exam(tmp_path, names=[*names, "Luis,Paz,luis@example.org"], top=way.get("top", ""))
    assert list(by_student(out)) == ["Ana Gil", "Luis Paz"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [("Ana Gil", "Gil"), ("José María Gil Paz", "Gil Paz"), ("Ana de la Peña Ruiz", "de la Peña Ruiz"), ("Ana", "Ana")],
)
def test_surnames_of_a_list_that_does_not_say_them(name, expected):
    assert surnames(Student(name)) == expected


@pytest.mark.parametrize(
    ("duration", "minutes"),
    [
        (90, 90),
        ("90 minutos", 90),
        ("2 h", 120),
        ("1 h 30 min", 90),
        ("1,5 horas", 90),
        ("1:45", 105),
        ("Hora y media", 90),
        ("dos horas", 120),
        ("", None),
        ("de 9 a 11", None),
    ],
)
def test_durations_as_people_write_them(duration, minutes):
    assert minutes_in(duration) == minutes


def test_the_time_is_counted_as_the_key_says_and_checked_against_the_duration(tmp_path, caplog):
    write(tmp_path / "t.csv", "Estado;Sucesores;Evaluación\nA;B C D;0\nB;;1\nC;;2\nD;;3")
    spec = exam_file(tmp_path, "table\nfile = 't.csv'", top="duration = 5")
    # A minute each for the exercise and its part, four nodes, and the root's four windows.
    assert generator.make_exam(spec, out=tmp_path / "out").minutes == round(2 + 4 * 0.35 + 4 * 0.15) == 4
    assert re.search("Unos 4 minutos.*0,35 por nodo.*0,15 por comprobación", pdf_text(tmp_path / "out/clave.pdf"))
    assert "duration allows" not in caplog.text
    run_exam(tmp_path, "long", kinds=["tree"], top="duration = 5")
    assert re.search(r"about \d\d minutes \(tree \d\d.*duration allows 5", caplog.text)


def test_a_recorded_teacher_leaves_the_piles_once_excluded(again, day):
    out = again(names=CLASS, exclude="001")
    assert "Ana" not in students_in(out / "imprimir.pdf") and "Zeta" not in pdf_text(out / "firmas-Grupo-81.pdf")
    assert (out / "anteriores/1/exam.json").read_bytes() == (day / "exam.json").read_bytes()


def test_a_late_student_whom_only_passed_over_is_still_new(again, caplog):
    again(names=[*CLASS, "Teo;Bravo Muestra;006;82;2.1", "Ona;Sol Muestra;007;82;2.1"], only="006")
    assert "lack the new variants Ona Sol Muestra" in caplog.text
    assert students_in(again() / "nuevos.pdf") == ["Ona"]


def test_only_with_a_forced_change_says_that_the_other_sheets_are_gone(again, caplog):
    out = again(top="title = 'Otro'", force=True, only="001")
    assert not list(out.glob("imprimir*")) and "sheets of the exam as it was are removed" in caplog.text
