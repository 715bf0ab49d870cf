"""The files that `poda grades` writes."""

import csv
import io
import shutil
import zipfile

import openpyxl
import pytest

import generator
from generator import InputError
from generator.marking.grades import statistics
from generator.marking.grades.uploading import filled_rows, matched_rows
from generator.marking.grades.worksheet import read_worksheet
from generator.model.boxes import ticks_for

from paper import codes, desk_for, hand_in, layouts, marks_in, printed_exam
from support import CASES, page_texts, pdf_text, write

TREE, GRAPH = "tree/alphabeta", "graph/astar"
ROSTER = [
    "Nombre;Correo",
    "Muestra Ñ_Uno;uno@example.org",
    "=Muestra Dos;dos@example.org",
    "Muestra Tres;tres@example.org",
    "Muestra Cuatro;cuatro@example.org",
]
HEADERS = {
    "es": "Identificador,Nombre completo,Correo,Estado,Calificación,Calificación máxima,Última modificación",
    "en": "Identifier,Full name,Email address,Status,Grade,Maximum grade,Last modified (grade)",
    "ca": "Identificador,Nom complet,Adreça electrònica,Estat,Qualificació,Qualificació màxima,Darrera modificació",
}
COMMENT = r"50% de $x$ & \input{otro} #1 <b>"


def worksheet(path, language="es", separator=",", encoding="utf-8-sig", maximum="20,00"):
    word = "Participante" if language == "es" else "Participant "
    people = [line.split(";") for line in ROSTER[:0:-1]]
    rows = [[f"{word}{40 + n}", name, email, "-", "", maximum, "-"] for n, (name, email) in enumerate(people)]
    csv.writer(text := io.StringIO(), delimiter=separator).writerows([HEADERS[language].split(","), *rows])
    return write(path, text.getvalue(), encoding)


def table(path):
    return list(csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig"))))


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    """One student made a usual mistake, one was marked from paper, one is unfinished and one was absent."""
    folder = tmp_path_factory.mktemp("grades")
    out = printed_exam(folder, names=ROSTER)
    first, second, third, absent = codes(out)
    fields = [each.field for each in marks_in(out).paper(first).parts[TREE].answers]
    wanted = {
        (f"1a.{field.name}", box.key) for field in fields for box in ticks_for(field, dict(field.mistakes)["swap"])
    }
    boxes = layouts(out)[first]["boxes"]
    hand_in(out, first, crossed={box["id"] for box in boxes if (box["id"].rpartition(".")[0], box["means"]) in wanted})
    with desk_for(out) as desk:
        desk.do("give_level", code=first, part=TREE, level="working half")
        desk.do("give_level", code=first, part=GRAPH, level="working full")
        desk.do("comment", code=first, part=TREE, text=COMMENT)
        desk.do("override_total", code=second, points="8,25")
        desk.do("set_absent", code=absent, on="1")
        desk.do("override", code=third, part=TREE, points="6")
    generator.make_grades(out, worksheet=worksheet(folder / "hoja.csv"))
    return out


def test_only_finished_exams_have_a_total(out):
    rows = table(out / "notas.csv")
    assert [row[5:7] for row in rows[1:]] == [
        ["5.0", "corregido"],
        ["8.25", "corregido"],
        ["", "sin terminar de corregir"],
        ["", "no presentado"],
    ]
    assert rows[1][7:] == ["3.0", "2.0"] and rows[2][1] == "'=Muestra Dos"
    cells = list(openpyxl.load_workbook(out / "notas.xlsx").active.iter_rows(min_row=2))
    assert [row[5].value for row in cells] == [5, 8.25, None, None]
    assert (cells[1][1].value, cells[1][1].data_type) == ("=Muestra Dos", "s")


def test_moodle_gets_scaled_grades_and_files_that_it_can_match(out):
    header, *rows = table(out / "moodle-notas.csv")
    assert header == HEADERS["es"].split(",")
    assert [(row[0][-2:], row[4]) for row in rows] == [("40", ""), ("41", ""), ("42", "16.50"), ("43", "10.00")]
    with zipfile.ZipFile(out / "moodle-devolver.zip") as archive:
        pieces = [name.split("_") for name in archive.namelist()]
    assert [each[1:4] for each in pieces] == [[number, "assignsubmission", "file"] for number in ("42", "43")]


def test_a_returned_exam_has_the_marks_the_mistake_the_scan_and_the_solution(out):
    [path] = (out / "devolver").glob(f"*{codes(out)[0]}.pdf")
    first, scan, *solution = page_texts(path)
    assert "Nota: 5 sobre 10" in first and "Error habitual: Intercambiar MAX y MIN" in first and COMMENT in first
    assert scan == "" and "MAX mueve a" in " ".join(solution)
    assert [each.name.endswith("-provisional.pdf") for each in (out / "devolver").glob(f"*{codes(out)[2]}*")] == [True]
    assert "Intercambiar MAX y MIN" in pdf_text(out / "informe.pdf")


@pytest.mark.parametrize("language", HEADERS)
@pytest.mark.parametrize(("separator", "encoding"), [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16")])
def test_a_worksheet_in_any_language_as_moodle_or_a_spreadsheet_saves_it(out, tmp_path, language, separator, encoding):
    sheet, marks = read_worksheet(worksheet(tmp_path / "w.csv", language, separator, encoding)), marks_in(out)
    header, *rows = filled_rows(sheet, matched_rows(sheet, marks.finished, []))
    assert header == HEADERS[language].split(",") and [row[4] for row in rows] == ["", "", "16.50", "10.00"]


def test_group_submissions_get_the_grades_and_no_feedback_zip(out, tmp_path, caplog):
    out = shutil.copytree(out, tmp_path / "out")
    header, *rows = table(worksheet(tmp_path / "w.csv"))
    grouped = [[*header[:4], "Grupo", *header[4:]], *([*row[:4], "Equipo 1", *row[4:]] for row in rows)]
    with (tmp_path / "w.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(grouped)
    with desk_for(out) as desk:
        desk.do("comment", code=codes(out)[0], part=GRAPH, text="Bien\x0b✓\x00 hecho\x1b")
        desk.do("set_erratum", part=GRAPH, text="Donde dice A, debe decir B.")
    written = generator.make_grades(out, worksheet=tmp_path / "w.csv", out_of=100)
    assert "moodle-notas.csv" in written.files and not (out / "moodle-devolver.zip").exists()
    assert "submit in groups" in caplog.text and [row[5] for row in table(out / "notas.csv")[1:3]] == ["50.0", "82.5"]
    returned = pdf_text(next((out / "devolver").glob(f"*{codes(out)[0]}.pdf")))
    assert "hecho" in returned and "Fe de erratas. Donde dice A, debe decir B." in returned


def test_a_wrong_worksheet_is_refused(out, tmp_path):
    with pytest.raises(InputError, match="graded in points"):
        generator.make_grades(out, worksheet=worksheet(tmp_path / "w.csv", maximum="Apto"))
    with pytest.raises(InputError, match="identifier"):
        generator.make_grades(out, worksheet=out / "notas.csv")
    strangers = "Identificador,Nombre,Correo,Nota,Máxima\nParticipante1,Muestra Ñ_Uno,otra@example.org,,10"
    with pytest.raises(InputError, match="none of the marked students"):
        generator.make_grades(out, worksheet=write(tmp_path / "w.csv", strangers))


def test_namesakes_with_nothing_to_tell_them_apart_get_no_grade(out, tmp_path):
    rows = [
        "Id,Nombre,Estado,Nota,Máxima",
        *(f"Participante{n},Muestra Ñ_Uno,-,,10" for n in (1, 2)),
        "Participante3,Dos Muestra,-,,10",
    ]
    matched = matched_rows(read_worksheet(write(tmp_path / "w.csv", "\n".join(rows))), marks_in(out).finished, [])
    assert {row: paper.total for row, paper in matched.items()} == {2: 8.25}


def test_correlation_and_its_interval_by_hand():
    found = statistics.correlated([1, 2, 3, 4, 5, 6, 7], [2, 1, 4, 3, 7, 5, 6])
    assert found == pytest.approx((23 / 28, 0.1786, 0.9728), abs=1e-3)
    assert statistics.correlated([1] * 7, range(7)) is None


def test_marks_and_paper_of_format_1_open_whole(tmp_path):
    out = shutil.copytree(CASES / "marking-format-1", tmp_path / "out")
    first, second = codes(out)
    read = generator.scan(out, out / "simulated-scan.png")
    assert read.sheets[second]["marked"] == [box["id"] for box in layouts(out)[second]["boxes"] if box["right"]]
    students = generator.make_grades(out).students
    assert (students[first]["total"], students[first]["pending"], students[second]["total"]) == (7, 0, 5)
    assert "Comentario. Falta una cota." in pdf_text(next((out / "devolver").glob(f"*{first}.pdf")))
