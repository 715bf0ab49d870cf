"""A CSV, TSV or spreadsheet as numbered rows under a recognised header."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.errors import InputError
from generator.files.text import read_bytes, read_text, tidy

SPREADSHEETS = {".xlsx", ".xlsm", ".xls", ".ods"}


class Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Grid(NamedTuple):
    header: Row
    rows: list[Row]


def read_grid(path: Path, known_columns: Callable[[list[str]], int]) -> Grid | None:
    """The rows under the header in which `known_columns` finds the most, among sheets or separators."""
    best, most = None, 0
    for rows in readings(path):
        for index, row in enumerate(rows[:30]):
            if (known := known_columns(row.cells)) > most:
                best, most = Grid(row, [r for r in rows[index + 1 :] if r.cells != row.cells]), known
    return best


def readings(path: Path) -> Iterator[list[Row]]:
    """Each sheet of a workbook, or the text split at each separator."""
    if path.suffix.lower() in SPREADSHEETS:
        yield from _sheets(path)
        return
    text = read_text(path)
    if text.count('"') % 2 and (opening := re.search(r'(?m)(^|[;,\t] *)"[^"]*\n[^"]*\Z', text)):
        row = text.count("\n", 0, opening.start()) + 1
        raise InputError(f"{path}, row {row}: a quotation mark is never closed; close it or delete it")
    for separator in ";\t,|":
        try:
            yield _numbered(path, csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise InputError(f"{path}: {error}; look for a quotation mark that is never closed") from None


def _sheets(path: Path) -> Iterator[list[Row]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(read_bytes(path)))
        for name in book.sheet_names:
            yield _numbered(path, book.get_sheet_by_name(name).to_python(False, limits.ROWS + 1))
    except CalamineError as error:
        raise InputError(f"{path}: not a readable spreadsheet ({error}); save it as xlsx or CSV") from None


def _numbered(path: Path, lines: Iterable[Sequence[object]]) -> list[Row]:
    rows = []
    for number, line in enumerate(lines, 1):
        cells = [_text(cell) for cell in line]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(number, cells))
        if len(rows) > limits.ROWS:
            raise InputError(f"{path}: more than the limit of {limits.ROWS:,} rows")
    return rows


def _text(cell: object) -> str:
    return tidy(str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell))
