"""An assignment's grading worksheet from Moodle. Its headers are in any language, so its cells are read too."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from generator.errors import InputError, refuse
from generator.files.grid import is_spreadsheet
from generator.files.roster_columns import roles_of
from generator.files.text import folded, read_text, tidy

IDENTIFIER = re.compile(r"[^\W\d_][^\d@]*(\d+)")
NUMBER = re.compile(r"\d+([.,]\d+)?")
GROUPED = re.compile(r"\d{1,3}(?P<separator>[., '])\d{3}(?!(?P=separator))[.,]\d+")
DATE_OR_DASH = re.compile(r"-|.{0,50}\d{4}.{0,50}")
# These are matched against folded text.
PARTICIPANT = re.compile(r"(participante?|partaidea|teilnehmer\D*) ?\d+")
FULL_NAME = re.compile(r"full name|nom(bre|e)? completo?|izen osoa|vollstandiger name")
GRADE = re.compile(r"grade|[cq]u?alificacion?|kalifikazioa|not[ae]|bewertung")
MAXIMUM = re.compile(rf"({GRADE.pattern}) maxima(le)?|maximum grade|gehieneko kalifikazioa|bestwertung")
STATUS = re.compile(r"status|estado|estat|egoera")
MARKER = re.compile(r"marker|corrector|[ae]val[iu]ador|[cq]u?alificador")
ID_ABROAD = re.compile(r"id ?(nummer|numero)|numero (d |de |di )?identifi\w+|matrikelnummer")
NO = re.compile(r"no|non|nao|ez|nein|nee")
WHERE = "in the assignment, choose 'Download grading worksheet' and give that file as it comes"


class Worksheet(NamedTuple):
    """`grade` is the index of that column; the next has the `maximum`."""

    path: Path
    header: list[str]
    rows: list[list[str]]
    grade: int
    maximum: float

    @property
    def has_groups(self) -> bool:
        """Students submit in groups, so Moodle would take the number in a feedback file's name for a group's."""
        # Only the group, and then the marker, can stand between the status and the grade.
        after_status = self.header[self.status + 1 : self.grade][:1]
        return bool(self.columns("group")) or any(not MARKER.search(folded(name)) for name in after_status)

    @property
    def status(self) -> int:
        """The column that follows those about the student; the grade's, if there is none."""
        columns = range(2, self.grade)
        named = [column for column in columns if STATUS.fullmatch(folded(self.header[column]))]
        dashed = [column for column in columns if all(tidy(row[column]).endswith("-") for row in self.rows)]
        return (named or dashed or [self.grade])[0]

    @property
    def modified(self) -> int | None:
        """The column of the grade's last change. That of the submission's looks the same, and comes before it."""
        columns, grade = range(self.grade + 2, len(self.header)), f"({self.header[self.grade]})".casefold()
        named = [column for column in columns if grade in self.header[column].casefold()]
        dated = [column for column in columns if all(DATE_OR_DASH.fullmatch(tidy(row[column])) for row in self.rows)]
        return max(named or dated, default=None)

    def columns(self, *roles: str) -> list[int]:
        """Of those before the grade, by what their headers would mean in a class list."""
        return [column for column in range(2, self.grade) if _role(self.header[column]) in roles]

    def is_locked(self, index: int) -> bool:
        """'Grade can be changed' follows the maximum, or else the state of a marking workflow does."""
        return any(NO.fullmatch(folded(cell)) for cell in self.rows[index][self.grade + 2 : self.grade + 4])


def _role(header: str) -> str | None:
    return "id" if ID_ABROAD.fullmatch(folded(header)) else roles_of([header])[0]


def read_worksheet(path: Path) -> Worksheet:
    if is_spreadsheet(path):
        raise InputError(f"{path}: Moodle takes its worksheet only as CSV; {WHERE}")
    text = read_text(path)
    try:
        header, *rows = _table(text)
        grade = _grade_column(header, rows)
        maximum = _maximum(rows, grade + 1)
    except InputError as error:
        raise error.at(path) from None
    plain = [[*row[:grade], _plain_grade(row[grade]), *row[grade + 1 :]] for row in rows]
    return Worksheet(path, header, plain, grade, maximum)


def _table(text: str) -> list[list[str]]:
    """The header and the participants' rows, split at whichever separator a spreadsheet may have saved it with."""
    try:
        tables = [list(csv.reader(io.StringIO(text), delimiter=each, skipinitialspace=True)) for each in ",;\t"]
    except csv.Error as error:
        raise InputError(f"{error}; {WHERE}") from None
    if any(map(_has_identifier_elsewhere, chain(*tables))):
        raise _reordered("the identifier must be the first")
    lines = [row for row in max(tables, key=lambda table: sum(map(_is_participant, table))) if "".join(row).strip()]
    first = next((index for index, row in enumerate(lines) if _is_participant(row)), None)
    if first is None:
        raise InputError(f"no row starts with a participant's identifier, such as 'Participante4'; {WHERE}")
    if first == 0:
        raise InputError(f"its row of headers is missing; {WHERE}")
    header = [name.strip() for name in lines[first - 1]]
    return [header, *(row + [""] * (len(header) - len(row)) for row in lines if _is_participant(row))]


def _is_participant(row: Sequence[str]) -> bool:
    return len(row) > 3 and bool(IDENTIFIER.fullmatch(tidy(row[0])))


def _has_identifier_elsewhere(row: Sequence[str]) -> bool:
    found = [bool(PARTICIPANT.fullmatch(folded(cell))) for cell in row]
    return len(row) > 3 and any(found) and not found[0]


def _reordered(rule: str) -> InputError:
    return InputError(f"its columns have been moved: {rule}; {WHERE}")


def _grade_column(header: Sequence[str], rows: Sequence[Sequence[str]]) -> int:
    """By the headers, in the languages that are known here, and else by what the cells hold."""
    name, grade, maximum = (
        next((column for column, text in enumerate(header) if pattern.fullmatch(folded(text))), None)
        for pattern in (FULL_NAME, GRADE, MAXIMUM)
    )
    if name is not None and name != 1:
        raise _reordered(f"'{header[name]}' must be the second")
    if grade is None or maximum is None:
        return _column_before_maximum(len(header), rows)
    if maximum != grade + 1:
        raise _reordered(f"'{header[maximum]}' must come right after '{header[grade]}'")
    refuse(
        f"{row[0]}: its '{header[grade]}', '{row[grade]}', is not a number; empty that cell"
        for row in rows
        if _plain_grade(row[grade]).strip() and number_in(row[grade]) is None
    )
    return grade


def _column_before_maximum(width: int, rows: Sequence[Sequence[str]]) -> int:
    """A column of dashes alone is not taken for the grades', since the status looks the same."""
    for column in reversed(range(1, width - 1)):
        maxima, cells = {number_in(row[column + 1]) for row in rows}, {tidy(row[column]) for row in rows}
        are_grades = cells != {"-"} and all(number_in(cell) is not None for cell in cells - {"", "-"})
        if are_grades and len(maxima) == 1 and maxima.pop():
            return column
    raise InputError(
        "it has no column with the maximum grade after that of the grades; "
        "the assignment must be graded in points, not on a scale, and the columns left in their order"
    )


def _maximum(rows: Sequence[Sequence[str]], column: int) -> float:
    first = tidy(rows[0][column])
    if re.fullmatch(r"[1-9][.,]000", first):
        raise InputError(f"its maximum grade, '{first}', may be {first[0]} or {first[0]}000; write it as one of those")
    maximum, odd = number_in(first), [row for row in rows if number_in(row[column]) != number_in(first)]
    if not maximum or odd:
        row = odd[0] if maximum else rows[0]
        remedy = f"the assignment must be graded in points, not on a scale; {WHERE}"
        raise InputError(f"{row[0]}: the maximum grade must be one number for all, and is '{row[column]}'; {remedy}")
    return maximum


def number_in(cell: str) -> float | None:
    if grouped := GROUPED.fullmatch(text := tidy(cell)):
        text = text.replace(grouped["separator"], "")
    return float(text.replace(",", ".")) if NUMBER.fullmatch(text) else None


def _plain_grade(cell: str) -> str:
    """Moodle would take a dash for 0, and 1,000.00 for 1."""
    return "" if tidy(cell) == "-" else f"{number_in(cell):.2f}" if GROUPED.fullmatch(tidy(cell)) else cell
