import csv

import openpyxl
import pytest
from odf import opendocument, table, text

import generator
from generator.exam.roster.students import read_roster

from support import CASES, exam_file, pdf_text, record, write

ROSTERS = CASES / "rosters"
NAMES = ["Íñigo Muñoz Güell", "Ana García López"]
ROWS = [["Nombre", "Apellido(s)", "Número de ID"], ["Íñigo", "Muñoz Güell", "007"], ["Ana", "García López", "008"]]
FORMS = {
    "Moodle in English": ("First name,Last name,Email address\nÍñigo,Muñoz Güell,a@x\nAna,García López,b@x", "utf-8"),
    "grading worksheet": (
        "Identificador,Nombre completo,Estado\nParticipante1,Íñigo Muñoz Güell,-\nParticipante2,Ana García López,-",
        "utf-8-sig",
    ),
    "tabs in UTF-16": ("\r\n".join("\t".join(row) for row in ROWS), "utf-16"),
    "two surnames": ("APELLIDO 1;APELLIDO 2;NOMBRE\nMuñoz;Güell;Íñigo\n\nGarcía;López;Ana\n", "cp1252"),
    "one quoted column": ('"Apellidos, Nombre"\n"Muñoz Güell, Íñigo"\n"García López, Ana"', "utf-8"),
    "one unquoted column": ("Apellidos, Nombre\nMuñoz Güell, Íñigo\nGarcía López, Ana", "cp1252"),
    "a plain list": ("Íñigo  Muñoz Güell \n\nAna García López\n", "cp1252"),
    "a plain list with commas": ("Muñoz Güell, Íñigo\rGarcía López, Ana", "utf-8"),
    "long headers": ("Nombre del alumno;Apellidos del alumno;DNI\nÍñigo;Muñoz Güell;-\nAna;García López;-", "utf-8"),
    "captions and numbering": ("Lista de clase\nGrupo A\n1. Íñigo Muñoz Güell\n2. Ana García López", "utf-8"),
    "a full name beside its parts": (
        "Nombre completo,Apellidos\nÍñigo Muñoz Güell,Muñoz Güell\nAna García López,García López",
        "utf-8",
    ),
    "decomposed accents": ("I\u0301n\u0303igo Muñoz Güell\nAna García López", "utf-8"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_roster_as_people_save_it(form, tmp_path):
    assert [student.name for student in read_roster(write(tmp_path / "c.csv", *FORMS[form]))] == NAMES


def test_spreadsheets(tmp_path):
    book, document, sheet = openpyxl.Workbook(), opendocument.OpenDocumentSpreadsheet(), table.Table(name="Clase")
    for row in [["Lista de clase"], *ROWS]:
        book.active.append(row)
        sheet.addElement(line := table.TableRow())
        for value in row:
            line.addElement(cell := table.TableCell(valuetype="string"))
            cell.addElement(text.P(text=value))
    document.spreadsheet.addElement(sheet)
    book.save(tmp_path / "c.xlsx")
    document.save(tmp_path / "c.ods")
    for name in ("c.xlsx", "c.ods"):
        assert [student[:2] for student in read_roster(tmp_path / name)] == list(
            zip(NAMES, ["007", "008"], strict=True)
        )


@pytest.mark.parametrize("content", ["José García\nÍñigo Muñoz".encode("mac_roman"), "José\n".encode() + b"Mu\xf1oz"])
def test_garbled_names_earn_a_warning(content, tmp_path, caplog):
    (tmp_path / "c.txt").write_bytes(content)
    read_roster(tmp_path / "c.txt")
    assert "row 1" in caplog.text and "looks garbled" in caplog.text


def test_excel_export_with_namesakes():
    students = [student[:2] for student in read_roster(ROSTERS / "excel-es.csv")]
    assert students == [(NAMES[0], "00700001"), (NAMES[1], "00700002"), (NAMES[1], "00700003")]


def test_namesakes_without_ids_are_two_students(tmp_path):
    assert len({student.key for student in read_roster(write(tmp_path / "c.txt", "Ana Gil\nAna Gil"))}) == 2


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no students"),
        ("Nombre;DNI\nAna;1\nLuis;1", "row 3: '1' is also in row 2"),
        ("Nombre;DNI\n;1", "row 2: the name is empty"),
        ("Ana;Gil;1\nLuis;Paz;2", "row 1: there are several columns but no known header"),
        ('Nombre,Apellidos\nAna,"Gil\nLuis,Paz', "row 2: a quotation mark is never closed"),
        ("Nombre;Apellidos;;Nombre;Apellidos\nAna;Gil;;Luis;Paz", "row 1: two columns are called"),
        ("DNI,Nombre\n1,Gil, Ana", "row 2: more cells than the header"),
    ],
)
def test_faults_are_named_with_their_row(content, message, tmp_path):
    with pytest.raises(generator.InputError, match=message):
        read_roster(write(tmp_path / "c.csv", content))


def test_names_from_other_latin_alphabets_print_whole(tmp_path, caplog):
    out = generator.make_exam(exam_file(tmp_path, "table"), roster=ROSTERS / "moodle-es.csv", out=tmp_path / "out").out
    text = pdf_text(out / "imprimir.pdf").replace(" ", "")
    assert all(name in text for name in ("ÍñigoMuñozGüell", "M.ªJosédelaPeñaRuiz", "ȘtefanŁukasz"))
    assert "fonts lack" not in caplog.text


def test_awkward_names_print_whole_and_run_no_formula(tmp_path, caplog):
    roster = ROSTERS / "awkward-names.txt"
    out = generator.make_exam(exam_file(tmp_path, "table"), roster=roster, out=tmp_path / "out").out
    names = roster.read_text(encoding="utf-8").splitlines()
    assert [variant["student"]["name"] for variant in record(out)["variants"]] == names
    for name, variant in zip([*names[:-1], "WangWei"], record(out)["variants"], strict=True):
        assert name in pdf_text(out / variant["files"]["exam"]).replace("’", "'")
    assert "row 6" in caplog.text
    assert (out / "clave.csv").read_bytes().startswith(b"\xef\xbb\xbfModelo;Nombre;")
    with (out / "clave.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file, delimiter=";"))
    assert len(rows) == 7 and rows[4][1] == "'=1+1"
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))]
    assert all("Intercambiar MAX y MIN" in row[-1] for row in rows[1:])
