"""The marks by part and in total: notas.xlsx for Excel, and notas.csv for Moodle's gradebook."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from generator.exam.roster import Student
from generator.files.values import printed
from generator.marking.marks import Marks, Paper, rounded
from generator.model.exercise import Item

Cell = str | float | None
FORMULA = re.compile(r"[=+\-@\t\r]")
ABOUT = ("name", "id", "email", "group")


def mark_rows(marks: Marks) -> list[list[Cell]]:
    """Under a header. Only a finished exam has a total, so that no other is uploaded."""
    words, present = marks.exam.composer.words, {*marks.present}
    header: list[Cell] = [words[name] for name in ("code", *ABOUT, "total", "state")]
    header += _part_headers(marks)
    listed = (code for code in marks.exam.variants if code in present or code in marks.absent)
    return [header, *(_row(marks, code, marks.paper(code) if code in present else None) for code in listed)]


def _columns(marks: Marks) -> list[Item]:
    """Theory questions that differ among students share the column of their place."""
    return list(marks.exam.items(marks.exam.sample[0]).values())


def _part_headers(marks: Marks) -> Iterator[str]:
    composer, sample = marks.exam.composer, marks.paper(marks.exam.sample[0])
    for part in sample.parts.values():
        name = composer.text("marking/wording", "part_name", part.item, False)
        yield composer.words["mark_column"].format(name=name, points=printed(rounded(sample.worth(part))))


def _row(marks: Marks, code: str, paper: Paper | None) -> list[Cell]:
    student, words = marks.student(code) or Student(""), marks.exam.composer.words
    about: list[Cell] = [code, *(getattr(student, name) for name in ABOUT)]
    if paper is None:
        return [*about, None, words["absent"], *[None] * len(_columns(marks))]
    parts = [None if part.is_pending else round(paper.counted(part), 3) for part in paper.parts.values()]
    return [
        *about,
        *((None, words["unfinished"]) if paper.pending else (rounded(paper.total), words["marked"])),
        *parts,
    ]


def write_csv(path: Path, rows: Iterable[Sequence[Cell]]) -> None:
    """Commas and decimal points, which Moodle takes in any language."""
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(rows)


def gradebook_rows(rows: Sequence[Sequence[Cell]], has_roster: bool) -> Iterator[list[Cell]]:
    """Moodle gives up at a row that names nobody. A spreadsheet that opens the file runs none of its text."""
    for row in rows:
        if row[1] or not has_roster:
            yield [f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in row]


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
