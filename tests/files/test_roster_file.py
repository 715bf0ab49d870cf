import pytest
import python_calamine
from odf import opendocument, table, text
from workbooks import warnings, workbook

from generator.errors import InputError
from generator.exam.roster.students import Student, read_roster

from support import CASES, write

MISREAD = CASES / "misread"
HEADER, ANA, LUIS = ["Nombre", "Apellidos"], ["Ana", "Gil"], ["Luis", "Paz"]


@pytest.fixture
def read(tmp_path):
    return lambda content: read_roster(write(tmp_path / "c.csv", content))


def names(students):
    return [student.name for student in students]


@pytest.mark.parametrize(
    ("file", "students", "warning"),
    [
        ("two-sheets.xlsx", [("Ana Gil", "", "", "Grupo A"), ("Luis Paz", "", "", "Grupo B")], None),
        ("hidden-sheet.xlsx", [("Luis Paz", "", "", "")], "'Grupo A' is hidden"),
        ("catalan.csv", [("Núria Puig Vila", "", "", ""), ("Jordi Font", "", "", "")], None),
        ("total.xlsx", [("Ana Gil", "", "", ""), ("Luis Paz", "", "", "")], "row 4: 'Total 2'"),
        ("title.txt", [("Ana Gil", "", "", ""), ("Luis Paz", "", "", "")], "row 1: 'Inteligencia"),
        ("number-column.csv", [("Ana Gil", "1001", "", ""), ("Luis Paz", "1002", "", "")], None),
        ("ape.csv", [("Ana Gil Paz", "", "", ""), ("Ana Ruiz Sol", "", "", "")], None),
    ],
)
def test_ordinary_rosters(file, students, warning, caplog):
    assert [student[:4] for student in read_roster(MISREAD / f"roster-{file}")] == students
    assert [warning in each for each in warnings(caplog)] == ([True] if warning else [])


@pytest.mark.parametrize("file", ["gradebook-es", "participants-es", "worksheet-ca", "worksheet-en", "worksheet-es"])
def test_moodles_exports_earn_no_warning(file, caplog):
    first = read_roster(CASES / "rosters" / f"{file}.csv")[0]
    assert (first.name, first.email, warnings(caplog)) == ("Ana Gil Núñez", "ana@example.com", [])


@pytest.mark.parametrize(
    "header",
    [
        "Nom;Cognoms;Número ID;Adreça electrònica;Grups;Aula",
        "Nome;Apelido(s);Número de ID;Enderezo de correo;Grupos;Sala",
        "Izena;Abizenak;ID zenbakia;Helbide elektronikoa;Taldeak;Gela",
        "Izena;Deitura;ID zenbakia;E-posta helbidea;Taldea;Aula de examen",
        "First name;Last name;ID number;Email address;Group;Room",
    ],
)
def test_every_language_gives_the_same_student(header, read):
    student = Student("Ana Gil Paz", "7", "a@example.org", "G1", surnames="Gil Paz", room="2.1")
    assert read(f"{header}\nAna;Gil Paz;7;a@example.org;G1;2.1") == [student]


@pytest.mark.parametrize(
    ("content", "surnames"),
    [
        ("Nombre;Apell. 1;Apell. 2\nAna;Gil;Paz", "Gil Paz"),
        ("1r cognom;2n cognom;Nom\nGil;Paz;Ana", "Gil Paz"),
        ("Nombre;Apellidos;Apellido 1;Apellido 2\nAna;Gil Paz;Gil;Paz", "Gil Paz"),
        ("Nombre completo;Apellidos\nAna Gil Paz;Gil Paz", "Gil Paz"),
        ("Cognoms i nom\nGil Paz, Ana", "Gil Paz"),
        ("Gil Paz, Ana", "Gil Paz"),
        ("Nombre completo\nAna Gil Paz", ""),
    ],
)
def test_surnames_are_known_only_if_the_file_marks_them(content, surnames, read):
    assert read(content) == [Student("Ana Gil Paz", surnames=surnames)]


@pytest.mark.parametrize(
    ("content", "key"),
    [
        ("Alumno;Nombre\nA1001;Ana Gil", "id:a1001"),
        ("Alumno;Nombre completo;DNI\n1001;Ana Gil;7", "id:7"),
        ("Estudiante;Nombre completo\na@example.org;Ana Gil", "email:a@example.org"),
        ("Alumno;Nombre;Apellidos\n1001;Ana;Gil", "name:ana gil:0"),
        ("Nombre;Apellidos;Correu\nAna;Gil;a@example.org", "name:ana gil:0"),
        ("Nombre;Apellidos;Documento;Tipo;Rol\nAna;Gil;7;DNI;Estudiante", "id:7"),
    ],
)
def test_what_identifies_a_student(content, key, read):
    assert [(student.name, student.key) for student in read(content)] == [("Ana Gil", key)]


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        ("Nombre;Linaje\nAna;Gil\nLuis;Paz", "'Linaje' is not read, but seems to hold part of the names"),
        ("Nombre\nAna;Gil\nLuis;Paz", "B (no header) is not read, but seems to hold part of the names"),
        ("Nombre;Apellido;Otro\nAna;Gil;Sol\nLuis;Paz;Mar", "'Otro' is not read, but seems to hold part of the names"),
        ("Nombre;Código\nAna Gil;1\nLuis Paz;2", "'Código' is not read, but seems to hold IDs"),
        ("Nombre;Ref\nAna Gil;70001\nLuis Paz;70002", "'Ref' is not read, but seems to hold IDs"),
        ("Nombre;Subgrupo\nAna Gil;1\nLuis Paz;1", "'Subgrupo' is not read, but seems to hold groups"),
        ("Nombre;Lab\nAna Gil;G1\nLuis Paz;G1", "'Lab' is not read, but seems to hold groups"),
        ("Nombre;Buzón\nAna Gil;a@example.org", "'Buzón' is not read, but seems to hold e-mail"),
        ("Alumno;Persona\nA1;Ana Gil\nA2;Luis Paz", "'Alumno', which holds codes"),
        ("Vorname,Nachname\nAna,Gil", "each line is read as surnames, a comma and a name"),
        ("Sistemas Inteligentes\n\nAna Gil\nLuis Paz", "row 1: 'Sistemas Inteligentes' gets an exam"),
        ("Nombre\nAna Gil\nRevisado: sí", "row 3: 'Revisado: sí' gets an exam"),
        ("Nombre;Apellidos\nAna;Gil\nNombre;Apellidos;DNI\nLuis;Paz;2", "rows 1 to 2 are not read"),
    ],
)
def test_what_might_matter_earns_one_warning(content, warning, read, caplog):
    read(content)
    assert [warning in each for each in warnings(caplog)] == [True]


@pytest.mark.parametrize(
    "row", ["Total;;", "Total alumnos;2;", "Media;;7,5", ";Total;2", "Curso 2025-26;;", "2 alumnos"]
)
def test_totals_and_captions_get_no_exam(row, read, caplog):
    assert names(read(f"DNI;Nombre;Nota\n1;Ana Gil;7\n2;Luis Paz;8\n{row}")) == ["Ana Gil", "Luis Paz"]
    assert "row 4" in caplog.text


def test_people_whose_names_are_also_captions(read):
    assert names(read("Apellidos;Nombre\nLista;Ana\nMedia;Luis\nGrado;Eva")) == ["Ana Lista", "Luis Media", "Eva Grado"]


def test_a_second_header_with_other_columns_is_refused(read):
    with pytest.raises(InputError, match="row 3: a header unlike that of row 1"):
        read("Nombre;Apellidos\nAna;Gil\nApellidos;Nombre\nPaz;Luis")


@pytest.mark.parametrize(
    ("sheets", "students", "warning"),
    [
        ({"A": [[*HEADER, "Grupo"], [*ANA, "G1"]], "B": [HEADER, LUIS]}, [("Ana Gil", "G1"), ("Luis Paz", "B")], None),
        ({"A": [["Ana Gil"]], "B": [["Luis de la Paz"]]}, [("Ana Gil", "A"), ("Luis de la Paz", "B")], None),
        ({"A": [["Ana Gil"]], "B": [["Llevar las copias"]]}, [("Ana Gil", "")], "sheet 'B': not read"),
        ({"A": [HEADER, ANA], "B": [LUIS], "C": []}, [("Ana Gil", "")], "sheet 'B': not read"),
        ({"Notas": [["Alumno"], ["Gil, Ana"]], "A": [HEADER, ANA]}, [("Ana Gil", "")], "'Notas': all its students"),
        (
            {"A": [[*HEADER, "DNI"], [*ANA, 1]], "B": [[*HEADER, "DNI"], [*ANA, 2]]},
            [("Ana Gil", "A"), ("Ana Gil", "B")],
            None,
        ),
        (
            {"A": [[*HEADER, "DNI"], [*ANA, 1]], "B": [[*HEADER, "DNI"], [*ANA, 1], [*LUIS, 2]]},
            [("Ana Gil", "A"), ("Luis Paz", "B")],
            "sheet 'B', row 2: 'Ana Gil' is also on another sheet",
        ),
    ],
)
def test_several_sheets(sheets, students, warning, tmp_path, caplog):
    assert [(s.name, s.group) for s in read_roster(workbook(tmp_path / "c.xlsx", sheets))] == students
    assert [warning in each for each in warnings(caplog)] == ([True] if warning else [])


@pytest.mark.parametrize(("cell", "warning"), [("H40", "row 40: 'x' is under no header"), ("A30000", "row 30000")])
def test_a_stray_cell_nearby_is_named_and_left_out(cell, warning, tmp_path, caplog):
    assert names(read_roster(workbook(tmp_path / "c.xlsx", {"A": [HEADER, ANA]}, cells={cell: "x"}))) == ["Ana Gil"]
    assert warning in caplog.text


def test_a_far_cell_in_a_hidden_sheet_does_not_count(tmp_path):
    path = workbook(tmp_path / "c.xlsx", {"A": [HEADER, ANA], "B": []}, hidden=["B"], cells={"XFD300": "x"})
    assert names(read_roster(path)) == ["Ana Gil"]


def test_a_far_cell_is_refused_before_its_sheet_is_loaded(tmp_path, monkeypatch):
    document, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Clase")
    sheet.addElement(gap := table.TableRow(numberrowsrepeated=9999))
    gap.addElement(table.TableCell())
    sheet.addElement(row := table.TableRow())
    row.addElement(table.TableCell(numbercolumnsrepeated=702))
    row.addElement(cell := table.TableCell(valuetype="string"))
    cell.addElement(text.P(text="x"))
    document.spreadsheet.addElement(sheet)
    document.save(tmp_path / "c.ods")
    monkeypatch.setattr(python_calamine, "CalamineWorkbook", None)
    for path, address in ((tmp_path / "c.ods", "AAA10000"), (MISREAD / "roster-stray-cell.xlsx", "XFD3000")):
        with pytest.raises(InputError, match=f"it reaches {address}, .*delete"):
            read_roster(path)


def test_a_damaged_workbook_is_refused(tmp_path):
    data = (MISREAD / "roster-total.xlsx").read_bytes()
    (tmp_path / "c.xlsx").write_bytes(data[:200] + bytes(3500) + data[3700:])
    with pytest.raises(InputError, match="not a readable spreadsheet"):
        read_roster(tmp_path / "c.xlsx")


@pytest.mark.parametrize("content", ["Nombre\n------\nAna Gil\n======", "```\nAna Gil\n```"])
def test_ruled_lines_are_no_students(content, read):
    assert names(read(content)) == ["Ana Gil"]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Ana Gil\nLuis Paz\nEva Sol\nNombre\nZoe Abad", "Ana Gil, Luis Paz, Eva Sol, Zoe Abad"),
        ("Gil, Ana\nNombre, Luis\nSol, Eva", "Ana Gil, Luis Nombre, Eva Sol"),
        ("Gil, Ana\nLista, Eva\nLista de la Paz, Zoe", "Ana Gil, Eva Lista, Zoe Lista de la Paz"),
        ("Alumno\nGil Paz Ana\nLista Sol Eva", "Gil Paz Ana, Lista Sol Eva"),
        ("Lista Provisional\nLista de Sistemas Expertos\nClase B\nAna Gil", "Ana Gil"),
        ('Nombre;Apellidos;Notas\nAna;Gil;"una\notra"\nEva;Sol;', "Ana Gil, Eva Sol"),
    ],
)
def test_no_student_is_taken_for_a_header_or_caption(read, content, expected):
    assert ", ".join(names(read(content))) == expected


@pytest.mark.parametrize("content", ["Ana Gil\nNombre\nEva Sol", "Ana;Gil;1\nNombre;Apellidos;DNI\nEva;Sol;2"])
def test_a_student_above_the_header_is_named(read, content, caplog):
    assert names(read(content)) == ["Eva Sol"]
    assert "row 1: 'Ana Gil" in caplog.text


@pytest.mark.parametrize(
    "content",
    [
        'Nombre;Apellidos;DNI\nAna;"Gil;1\nLuis;Paz;2\nEva;"Sol;3\nZoe;Mar;4',
        'Nombre,Apellidos\nAna,"Gil\nLuis,Paz\nEva,Sol"',
        'Zoe Mar\n"Ana Gil\nLuis Paz\nEva Sol"',
    ],
)
def test_stray_quotes_never_join_students(read, content):
    with pytest.raises(InputError, match="row 2: a quotation mark joins lines 2 to 4"):
        read(content)


@pytest.mark.parametrize("row", ["Eva,Sol Mar,333", "Eva\tSol Mar\t333"])
def test_a_row_with_another_separator_is_named(read, row, caplog):
    read(f"Nombre;Apellidos;DNI\nAna;Gil;1\nLuis;Paz;2\n{row}")
    assert "row 4" in caplog.text
