"""The marks by part and in total: notas.xlsx for Excel, and notas.csv for Moodle's gradebook."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from generator.errors import log
from generator.exam.roster.students import Student
from generator.files.values import printed
from generator.marking.marks import Marks
from generator.marking.papers import rounded
from generator.marking.roll import Seat

Cell = str | float | None
FORMULA = re.compile(r"[=+\-@\t\r]")
ABOUT = ("name", "id", "email", "group")
NAME, EMAIL = 1, 3


def mark_rows(marks: Marks, out_of: float | None = None) -> list[list[Cell]]:
    """Under a header, and scaled if `out_of` is given. Only a finished exam has a total to upload."""
    words, scale = marks.exam.composer.words, out_of / marks.exam.points if out_of else 1
    header: list[Cell] = [words[name] for name in ("code", *ABOUT, "total", "state")]
    header += _part_headers(marks, scale)
    rows = (_row(marks, seat, scale) for seat in marks.roll.seats)
    return [header, *(row + [None] * (len(header) - len(row)) for row in rows)]


def _part_headers(marks: Marks, scale: float) -> Iterator[str]:
    """Theory questions that differ among students share the column of their place."""
    composer, sample = marks.exam.composer, marks.paper(marks.exam.sample[0])
    for part in sample.parts.values():
        name = composer.text("marking/wording", "part_name", part.item, False)
        yield composer.words["mark_column"].format(name=name, points=printed(rounded(scale * sample.worth(part))))


def _row(marks: Marks, seat: Seat, scale: float) -> list[Cell]:
    """A student whose copy another sat has no code, which belongs to the other's line."""
    student, words = seat.student or Student(""), marks.exam.composer.words
    code = seat.code if seat.has_paper or not marks.roll.has_paper(seat.code) else ""
    about: list[Cell] = [code, *(getattr(student, name) for name in ABOUT)]
    if not seat.has_paper:
        return [*about, None, words["absent" if marks.is_absent(seat.code) else "unseen"]]
    paper = marks.paper(seat.code)
    parts = [None if part.is_pending else round(scale * paper.counted(part), 3) for part in paper.parts.values()]
    return [*about, None if paper.pending else rounded(scale * paper.total), words[paper.standing.state], *parts]


def write_csv(path: Path, rows: Iterable[Sequence[Cell]]) -> None:
    """Commas and decimal points, which Moodle takes in any language."""
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(rows)


def as_text(rows: Iterable[Sequence[Cell]]) -> Iterator[list[Cell]]:
    """A spreadsheet that opens the file runs none of its text."""
    for row in rows:
        yield [f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in row]


def gradebook_rows(rows: Sequence[Sequence[Cell]], has_roster: bool) -> Iterator[list[Cell]]:
    """Moodle gives up on the whole file at a row that names nobody, or lacks the e-mail that it goes by."""
    header, *others = rows
    named = [row for row in others if row[NAME] or not has_roster]
    goes_by_email = 2 * sum(bool(row[EMAIL]) for row in named) >= len(named)
    if left_out := [str(row[NAME]) for row in named if goes_by_email and not row[EMAIL]]:
        remedy = "add it to the class list, or enter that grade in Moodle from notas.xlsx"
        log.warning(
            f"notas.csv leaves out {', '.join(left_out)}, who has no e-mail, so that Moodle takes the rest; {remedy}"
        )
    return as_text([header, *(row for row in named if row[EMAIL] or not goes_by_email)])


def write_workbook(path: Path, title: str, rows: Sequence[Sequence[Cell]]) -> None:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    [sheet] = book.worksheets
    sheet.title, sheet.freeze_panes = title, "C2"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(number, column, value if value != "" else None)
            if isinstance(value, str):
                cell.data_type = "s"  # even if it starts with =
            else:
                cell.number_format = "0.00"
    for column, (heading, *cells) in enumerate(zip(*rows, strict=True), 1):
        sheet.cell(1, column).font, sheet.cell(1, column).alignment = Font(bold=True), Alignment(wrap_text=True)
        longest = max(len(each) for each in (*str(heading).split(), *(each for each in cells if isinstance(each, str))))
        sheet.column_dimensions[get_column_letter(column)].width = min(45, max(9, longest + 3))
    sheet.auto_filter.ref = sheet.dimensions
    book.save(path)
