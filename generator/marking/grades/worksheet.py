"""An assignment's grading worksheet from Moodle. Its headers are in any language, so its cells are read instead."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from generator.errors import InputError, log, refuse
from generator.exam.roster import Student
from generator.exam.variants import file_name
from generator.files.grid import is_spreadsheet
from generator.files.text import folded, read_text, tidy
from generator.marking.marks import Paper, rounded

IDENTIFIER = re.compile(r"[^\W\d_][^\d@]*(\d+)")
NUMBER = re.compile(r"\d+([.,]\d+)?")
WHERE = "in the assignment, choose 'Download grading worksheet' and give that file as it comes"


class Worksheet(NamedTuple):
    """`grade` is the index of that column; the next has the `maximum`."""

    path: Path
    header: list[str]
    rows: list[list[str]]
    grade: int
    maximum: float


def read_worksheet(path: Path) -> Worksheet:
    if is_spreadsheet(path):
        raise InputError(f"{path}: Moodle takes its worksheet only as CSV; {WHERE}")
    header, *rows = _table(path) or [[]]
    if not rows:
        raise InputError(f"{path}: no row starts with a participant's identifier, such as 'Participante4'; {WHERE}")
    for column in reversed(range(2, len(header))):
        maxima = {_number(row[column]) for row in rows}
        are_grades = all(not row[column - 1].strip() or _number(row[column - 1]) is not None for row in rows)
        if are_grades and len(maxima) == 1 and (maximum := maxima.pop()):
            return Worksheet(path, header, rows, column - 1, maximum)
    raise InputError(
        f"{path}: it has no column with the maximum grade; the assignment must be graded in points, not on a scale"
    )


def _table(path: Path) -> list[list[str]]:
    """The header and the participants' rows, split at whichever separator a spreadsheet may have saved it with."""
    text = read_text(path)
    try:
        tables = [list(csv.reader(io.StringIO(text), delimiter=each, skipinitialspace=True)) for each in ",;\t"]
    except csv.Error as error:
        raise InputError(f"{path}: {error}; {WHERE}") from None
    lines = [row for row in max(tables, key=lambda table: sum(map(_is_participant, table))) if "".join(row).strip()]
    first = next((index for index, row in enumerate(lines) if _is_participant(row)), None)
    if first == 0:
        raise InputError(f"{path}: its row of headers is missing; {WHERE}")
    header = lines[first - 1] if first else []
    return [header, *(row + [""] * (len(header) - len(row)) for row in lines if _is_participant(row))]


def _is_participant(row: Sequence[str]) -> bool:
    return len(row) > 3 and bool(IDENTIFIER.fullmatch(tidy(row[0])))


def _number(cell: str) -> float | None:
    return float(tidy(cell).replace(",", ".")) if NUMBER.fullmatch(tidy(cell)) else None


def matched_rows(sheet: Worksheet, papers: Sequence[Paper], classmates: Sequence[Student]) -> dict[int, Paper]:
    """By the index of each one's row. No grade goes to a row that may be someone else's."""
    found: dict[int, list[Paper]] = {}
    for paper in papers:
        rows = _rows_of(sheet, paper.student, classmates) if paper.student else []
        if len(rows) == 1:
            found.setdefault(rows[0], []).append(paper)
        else:
            cause = "cannot be told from a namesake" if rows else "is not there"
            log.warning(f"{sheet.path}: {paper.label} {cause}, so that grade is left out; enter it in Moodle yourself")
    refuse(
        f"{sheet.path}: '{sheet.rows[row][0]}' may be {' or '.join(each.label for each in rivals)}"
        for row, rivals in found.items()
        if len(rivals) > 1
    )
    if papers and not found:
        raise InputError(
            f"{sheet.path}: none of the marked students is there; check that it is this course's, and not anonymous"
        )
    return {row: paper for row, [paper] in found.items()}


def _rows_of(sheet: Worksheet, student: Student, classmates: Sequence[Student]) -> list[int]:
    """By e-mail, else ID, else name. Gives a row twice if a classmate has as good a claim to it."""
    about = [[tidy(cell).casefold() for cell in row[1 : sheet.grade]] for row in sheet.rows]
    email, number = student.email.casefold(), student.id.casefold().lstrip("0")
    if by_email := [index for index, cells in enumerate(about) if email and email in cells]:
        return by_email
    words = {*folded(student.name).split()}
    # A short ID may also be some group's name, so the row must bear the student's too.
    alike = [index for index, cells in enumerate(about) if words & {*folded(cells[0]).split()}]
    if by_id := [index for index in alike if number and number in (cell.lstrip("0") for cell in about[index])]:
        return by_id
    named = [index for index in alike if _is_same_name(about[index][0], student.name)]
    named = [index for index in named if not (email and any("@" in cell for cell in about[index]))]
    return named * (1 + any(each.key != student.key and _is_same_name(each.name, student.name) for each in classmates))


def _is_same_name(one: str, other: str) -> bool:
    """Also with the surnames first."""
    first, second = (folded(name).split() for name in (one, other))
    return any(first[turn:] + first[:turn] == second for turn in range(len(first)))


def filled_rows(sheet: Worksheet, papers: Mapping[int, Paper]) -> Iterator[list[str]]:
    """Scaled to the assignment's maximum, with a point, which Moodle takes in any language. Other cells stay."""
    yield sheet.header
    for index, row in enumerate(sheet.rows):
        if paper := papers.get(index):
            grade = min(rounded(paper.total / paper.out_of * sheet.maximum), sheet.maximum)
            row = [*row[: sheet.grade], f"{grade:.2f}", *row[sheet.grade + 1 :]]
        yield row


def write_feedback(path: Path, sheet: Worksheet, files: Mapping[int, Path], name: str) -> None:
    """Moodle finds the student by the number in each file's name, and silently skips a name of any other form."""
    with zipfile.ZipFile(path, "w") as archive:
        for index, file in sorted(files.items()):
            identifier, student = sheet.rows[index][:2]
            number = re.findall(r"\d+", identifier)[-1]
            entry = zipfile.ZipInfo(f"{file_name(student) or 'x'}_{number}_assignsubmission_file_{name}.pdf")
            archive.writestr(entry, file.read_bytes())
