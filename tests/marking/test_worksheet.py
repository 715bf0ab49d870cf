"""Moodle's grading worksheet, held to a model of the rules by which Moodle imports it."""

import csv
import io
import logging
from datetime import UTC, datetime, timedelta, timezone
from types import SimpleNamespace

import pytest

from generator import InputError
from generator.exam.roster.students import Student
from generator.marking.grades.uploading import filled_rows, matched_rows
from generator.marking.grades.worksheet import read_worksheet

# Before the grade, the grade, its maximum, whether it can be changed, its last change, and the comments.
HEADERS = {
    "es": "Identificador,Nombre completo,Dirección de correo,Estado|Calificación|Calificación máxima"
    "|La calificación puede ser cambiada|Última modificación (calificación)|Comentarios",
    "en": "Identifier,Full name,Email address,Status|Grade|Maximum Grade"
    "|Grade can be changed|Last modified (grade)|Feedback comments",
    "de": "ID,Vollständiger Name,E-Mail-Adresse,Stand|Bewertung|Bestwertung|Änderbar|Zuletzt bewertet|Kommentar",
}
DATES = {"es": "lunes, 3 de junio de 2024, 09:15", "en": "Monday, 3 June 2024, 9:15 AM", "de": "3. Juni 2024, 09:15"}
UNO, DOS = Student("Muestra Uno", email="uno@example.org"), Student("Muestra Dos", email="dos@example.org")


def paper(student, total=5, out_of=10):
    return SimpleNamespace(student=student, total=total, out_of=out_of, label=student.name)


def text_of(rows):
    csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(*lines):
        (path := tmp_path / "hoja.csv").write_text("\n".join(lines), encoding="utf-8-sig")
        return read_worksheet(path)

    return read


class Assignment:
    """What Moodle holds, and what it silently skips. Of dates, this reads only those that mean the same everywhere."""

    def __init__(self, language="es", maximum=10, zone=UTC, submissions=False):
        self.language, self.maximum, self.zone, self.submissions = language, maximum, zone, submissions
        self.students = {7: UNO, 8: DOS}
        self.grades, self.changed, self.locked = {}, {}, set()
        self.now = datetime.now(UTC)
        about, self.grade, most, can_change, self.modified, comments = HEADERS[language].split("|")
        submitted = ["Entrega", "Texto"] * submissions
        self.header = [*about.split(","), self.grade, most, can_change, *submitted, self.modified, comments]

    def download(self):
        def number(value):
            return "" if value is None else f"{value:.2f}".replace(".", "." if self.language == "en" else ",")

        rows = []
        for n, student in self.students.items():
            row = [f"Participante{n}", student.name, student.email, " - ", number(self.grades.get(n))]
            row += [number(self.maximum), "No" if n in self.locked else "Sí", *["-", "No"] * self.submissions]
            rows.append([*row, DATES[self.language] if n in self.changed else "-", "Bien,\nsigue así" * (n == 7)])
        return text_of([self.header, *rows])

    def upload_feedback(self):
        self.now += timedelta(minutes=10)
        self.changed = dict.fromkeys(self.students, self.now)

    def upload_worksheet(self, rows):
        self.now += timedelta(minutes=10)
        for row in csv.DictReader(io.StringIO(text_of(rows))):
            number, grade = int(row[self.header[0]].removeprefix("Participante")), row[self.grade].replace(",", ".")
            is_stale = number in self.changed and self.changed[number] > self.date(row[self.modified])
            if grade and 0 <= float(grade) <= self.maximum and not is_stale and number not in self.locked:
                self.grades[number], self.changed[number] = float(grade), self.now

    def date(self, cell):
        try:
            date = datetime.fromisoformat(cell)
        except ValueError:
            return datetime.fromtimestamp(0, UTC)
        return date.replace(tzinfo=date.tzinfo or self.zone)


def filled(sheet, *papers):
    return list(filled_rows(sheet, matched_rows(sheet, papers, [])))


@pytest.mark.parametrize("language", HEADERS)
@pytest.mark.parametrize("submissions", [False, True])
@pytest.mark.parametrize("is_zip_first", [False, True])
@pytest.mark.parametrize(("hours_east", "days_later"), [(14, 0), (-12, 100)])
def test_a_grade_and_its_correction_arrive(read, language, submissions, is_zip_first, hours_east, days_later):
    moodle = Assignment(language, zone=timezone(timedelta(hours=hours_east)), submissions=submissions)
    first = moodle.download()
    for total, is_downloaded_again in ((4, False), (6.5, False), (7.25, True)):
        rows = filled(read(moodle.download() if is_downloaded_again else first), paper(UNO, total), paper(DOS, 0))
        moodle.now += timedelta(days=days_later)
        if is_zip_first:
            moodle.upload_feedback()
        moodle.upload_worksheet(rows)
        moodle.upload_feedback()
        assert moodle.grades == {7: total, 8: 0}


def test_only_the_grade_and_its_date_change_and_only_for_those_with_a_grade(read):
    moodle = Assignment(submissions=True)
    before = list(csv.reader(io.StringIO(moodle.download())))
    after = filled(read(moodle.download()), paper(UNO))
    changed = [(y, before[0][x]) for y, row in enumerate(after) for x, cell in enumerate(row) if cell != before[y][x]]
    assert changed == [(1, moodle.grade), (1, moodle.modified)]


@pytest.mark.parametrize(
    ("total", "out_of", "maximum", "grade"),
    [
        (7.25, 10, 10, 7.25),
        (7.25, 10, 100, 72.5),
        (3, 4, 10, 7.5),
        (30, 40, 100, 75),
        (2, 6, 10, 3.33),
        (1, 8, 1, 0.13),
        (6, 6, 20, 20),
        (6.5, 6, 20, 20),
        (-1, 6, 20, 0),
    ],
)
def test_grades_are_scaled_from_the_exams_worth_to_the_assignments_maximum(read, total, out_of, maximum, grade):
    moodle = Assignment(maximum=maximum)
    moodle.upload_worksheet(filled(read(moodle.download()), paper(UNO, total, out_of)))
    assert moodle.grades == {7: grade}


@pytest.mark.parametrize(
    ("grades", "locked", "said"),
    [
        ({}, set(), []),
        ({7: 5}, {7}, []),
        ({7: 4}, set(), ["will replace the grade that Moodle has for Muestra Uno"]),
        ({7: 4}, {7}, ["will not change the grade of Muestra Uno;"]),
        ({}, {7, 8}, ["will not change the grade of Muestra Uno;"]),
        ({8: 0}, set(), ["will keep the grade that it has for Muestra Dos;"]),
    ],
)
def test_a_grade_that_moodle_keeps_or_loses_is_named(read, caplog, grades, locked, said):
    moodle = Assignment(submissions=True)
    moodle.grades, moodle.locked = grades, locked
    with caplog.at_level(logging.INFO, "poda"):
        filled(read(moodle.download()), paper(UNO, 5))
    assert all(words in message for words, message in zip(said, caplog.messages, strict=True))


def test_a_worksheet_without_its_dates_is_filled_with_a_warning(read, caplog):
    sheet = read("Id,Nombre,Nota,Máxima,Comentarios", "Participante1,Muestra Uno,,10,")
    assert filled(sheet, paper(UNO))[1] == ["Participante1", "Muestra Uno", "5.00", "10", ""]
    assert "Moodle will refuse it" in caplog.text


@pytest.mark.parametrize(
    ("headers", "cells", "has_groups"),
    [
        ("Estado", "-", False),
        ("Estado,Grupo", "Sin entrega,G1", True),
        ("Status,Group,Marker", "-,1,Muestra Tres", True),
        ("Status,Marker", "-,Muestra Tres", False),
        ("Institución,Departamento,Estado", "-,Grupo de IA,-", False),
        ("Grup", "A", True),
        ("Stand,Gruppe", "Keine Abgabe - ,", True),
        ("Abteilung,Stand", "KI,Keine Abgabe - ", False),
    ],
)
def test_group_submissions_are_noticed_in_any_language(read, headers, cells, has_groups):
    assert read(f"Id,Nombre,{headers},Nota,Máxima", f"Participante1,Muestra Uno,{cells},,10").has_groups is has_groups


ANA, EVA = Student("Ana Muestra", "001"), Student("Eva Muestra", "002")
NAMESAKE = Student("Ana Muestra", "003")


@pytest.mark.parametrize(
    ("header", "rows", "sat", "absent", "matched"),
    [
        # A number in another column is no ID.
        ("Grupo", ["Eva Muestra,1", "Ana Muestra,2"], [ANA], [], {1: ANA}),
        ("Grupo", ["Eva Muestra,1"], [ANA, EVA], [], {0: EVA}),
        ("Departamento", ["Ana Muestra,1", "Ana Muestra,3"], [ANA], [], {}),
        # An ID tells namesakes apart, and makes up for a name written otherwise.
        *(
            (header, ["Ana Muestra,3", "Ana Muestra,1"], [ANA, NAMESAKE], [], {1: ANA, 0: NAMESAKE})
            for header in ("Número de ID", "ID number", "Número ID", "Nombre de usuario", "ID-Nummer")
        ),
        ("DNI", ["Ana María Muestra,01"], [ANA], [], {0: ANA}),
        # The two lists number their students differently.
        ("DNI", ["Ana Muestra,71", "Eva Muestra,72"], [ANA, EVA], [], {0: ANA, 1: EVA}),
        ("DNI", ["Otro Ejemplo,1", "Muestra Ana,72"], [ANA], [], {1: ANA}),
        ("DNI", ["Eva Muestra,1", "Ana Muestra,2"], [ANA, EVA], [], {}),
        # The row may be someone else's, who need not have sat the exam.
        ("DNI", ["Ana Muestra,1", "Ana Muestra,1"], [ANA], [], {}),
        ("DNI", ["Ana Muestra,"], [ANA], [NAMESAKE], {}),
        ("DNI", ["Ana Muestra,"], [ANA, NAMESAKE], [], {}),
        ("DNI", ["Ana Muestra,3"], [ANA, NAMESAKE], [], {0: NAMESAKE}),
        (
            "DNI",
            ["Ana Muestra,9", "Eva Muestra,2", "Muestra Uno,4"],
            [ANA, EVA],
            [Student("Muestra Uno", "4")],
            {1: EVA},
        ),
        ("Correo", ["Muestra Uno,UNO@example.org"], [UNO, UNO], [], {}),
        ("Correo", ["Muestra Uno,x@example.org"], [Student("Muestra Uno")], [UNO], {}),
        ("Correo", ["Muestra Uno,x@example.org", "Otro Ejemplo,DOS@example.org"], [UNO, DOS], [], {1: DOS}),
    ],
)
def test_a_grade_goes_only_to_a_row_that_can_be_nobody_elses(read, caplog, header, rows, sat, absent, matched):
    lines = [f"Participante{number},{row},,10,-" for number, row in enumerate(rows, 1)]
    sheet = read(f"Identificador,Nombre completo,{header},Nota,Máxima,Modificación", *lines)
    found = matched_rows(sheet, [paper(student) for student in sat], sat + absent)
    assert {row: each.student for row, each in found.items()} == matched
    assert caplog.text.count("that grade is left out") == len(sat) - len(matched)


def test_another_courses_worksheet_is_refused(read):
    with pytest.raises(InputError, match="none of the marked students"):
        filled(read("Id,Nombre,Grupo,Nota,Máxima", "Participante1,Eva Muestra,1,,10"), paper(ANA))


def test_headers_go_back_without_stray_spaces_since_moodle_needs_them_exact(read):
    sheet = read("Id ;Nombre ;Nota ;Máxima ;Cambio (nota) ", "Participante1;Muestra Uno;;10;-")
    assert filled(sheet, paper(UNO))[0] == ["Id", "Nombre", "Nota", "Máxima", "Cambio (nota)"]


COLUMNS = ["Identificador", "Nombre completo", "Estado", "Calificación", "Calificación máxima", "Última modificación"]


def worksheet(read, grades=("", ""), maximum="10,00", order=range(6), header=COLUMNS):
    people = zip((UNO, DOS), grades, strict=True)
    rows = [[f"Participante{n}", each.name, "-", grade, maximum, "-"] for n, (each, grade) in enumerate(people)]
    return read(text_of([[row[column] for column in order] for row in (header, *rows)]))


@pytest.mark.parametrize("header", [COLUMNS, list("abcdef")])
@pytest.mark.parametrize("thousand", ["1,000.00", "1.000,00", "1\N{NO-BREAK SPACE}000,00", "1000"])
@pytest.mark.parametrize(("old", "kept"), [("-", ""), ("1,000.00", "1000.00"), ("7,50", "7,50")])
def test_thousands_and_dashes_are_read_and_never_sent_back_to_be_misread(read, header, thousand, old, kept):
    sheet = worksheet(read, ("", old), thousand, header=header)
    assert [row[3] for row in filled_rows(sheet, {0: paper(UNO)})][1:] == ["500.00", kept]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"order": [1, 0, 2, 3, 4, 5]}, "moved: the identifier must be the first"),
        ({"order": [0, 2, 1, 3, 4, 5]}, "moved: 'Nombre completo' must be the second"),
        ({"order": [0, 1, 2, 4, 3, 5]}, "moved: 'Calificación máxima' must come right after 'Calificación'"),
        ({"order": [0, 1, 2, 4, 3, 5], "header": list("abcdef")}, "columns left in their order"),
        ({"grades": ("", "NP")}, "Participante1: its 'Calificación', 'NP', is not a number"),
        ({"maximum": "1,000"}, "may be 1 or 1000"),
        ({"maximum": "diez"}, "must be one number for all, and is 'diez'"),
    ],
)
def test_a_changed_worksheet_is_refused_for_its_true_cause(read, changes, cause):
    with pytest.raises(InputError, match=f"hoja.csv: .*{cause}"):
        worksheet(read, **changes)
