"""A CSV, TSV or workbook as sheets of numbered rows, and the header among those rows."""

import csv
import io
import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from statistics import mode
from typing import NamedTuple
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from generator import limits
from generator.errors import InputError, log
from generator.files.extent import column_letters, filled_cells
from generator.files.text import folded, read_bytes, read_text, tidy

SPREADSHEETS = {".xlsx", ".xlsm", ".xls", ".ods"}
TITLE_ROWS = 30
SEPARATORS = ";\t,|"
RULE = re.compile(r"[-–—=_*~`+| ]{3,}")  # a line drawn with characters
# How many of the columns that a reader needs are named in a row; 0 if it cannot be the header.
KnownColumns = Callable[[list[str]], int]


class Number(str):
    """The text of a cell that a spreadsheet holds as a number, so that its point can only be decimal."""


class Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Column(NamedTuple):
    """`position` counts from 0; `cells` are those that are not empty."""

    position: int
    header: str
    cells: list[str]

    def __str__(self) -> str:
        return f"'{self.header}'" if self.header else f"{column_letters(self.position + 1)} (no header)"


class Sheet(NamedTuple):
    """`place` is how messages name it. `known` counts the columns recognised in its `header`, if it has one."""

    name: str
    place: str
    rows: list[Row]
    header: Row = Row(0, [])
    above: Sequence[Row] = ()
    known: int = 0

    def at(self, row: int) -> str:
        return f"{self.place}, row {row}"

    def columns(self) -> list[Column]:
        columns = {index: Column(index, header, []) for index, header in enumerate(self.header.cells)}
        for row in self.rows:
            for index, cell in enumerate(row.cells):
                if cell:
                    columns.setdefault(index, Column(index, "", [])).cells.append(cell)
        return sorted(columns.values())


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in SPREADSHEETS


def read_sheets(path: Path, known_columns: KnownColumns) -> list[Sheet]:
    """The visible sheets that are not empty. A text file is one, split at the separator that gives the best header."""
    if is_spreadsheet(path):
        return [_headed(sheet, known_columns) for sheet in _workbook(path) if sheet.rows]
    text = _with_quotes_closed(path)
    splits = {each: _headed(Sheet("", str(path), _split(path, text, each)), known_columns) for each in SEPARATORS}
    best = max(splits, key=lambda each: splits[each].known)
    _check_no_rows_are_joined(path, text, best)
    return [splits[best]] if splits[best].rows or splits[best].known else []


def _headed(sheet: Sheet, known_columns: KnownColumns) -> Sheet:
    counts = [known_columns(row.cells) for row in sheet.rows[:TITLE_ROWS]]
    if not any(counts):
        return sheet
    index = counts.index(max(counts))
    header = sheet.rows[index]
    rows = [row for row in sheet.rows[index + 1 :] if not _repeats(row, header)]
    return sheet._replace(rows=rows, header=header, above=sheet.rows[:index], known=max(counts))


def _repeats(row: Row, header: Row) -> bool:
    pairs = zip(row.cells, header.cells, strict=False)
    return len(row.cells) == len(header.cells) and all(folded(cell) == folded(name) for cell, name in pairs)


def _with_quotes_closed(path: Path) -> str:
    text = read_text(path)
    if text.count('"') % 2 and (opening := re.search(r'(?m)(^|[;,\t] *)"[^"]*\n[^"]*\Z', text)):
        row = text.count("\n", 0, opening.start()) + 1
        raise InputError(f"{path}, row {row}: a quotation mark is never closed; close it or delete it")
    return text


def _split(path: Path, text: str, separator: str) -> list[Row]:
    try:
        return _numbered(path, csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise InputError(f"{path}: {error}; look for a quotation mark that is never closed") from None


def _check_no_rows_are_joined(path: Path, text: str, separator: str) -> None:
    """A cell may have several lines, but not if each looks like a whole row: then two stray quotes have met."""
    if '"' not in text:
        return
    counts = [line.count(separator) if line.strip() else None for line in text.split("\n")]
    usual, first = mode(count for count in counts if count is not None), 0
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    for number, _ in enumerate(reader, 1):
        lines = [count for count in counts[first : reader.line_num] if count is not None]
        if len(lines) > 1 and min(lines) >= usual:
            raise InputError(
                f"{path}, row {number}: a quotation mark joins lines {first + 1} to {reader.line_num} into one row; "
                "close it on its own line, or delete it"
            )
        first = reader.line_num


def _workbook(path: Path) -> Iterator[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    data = read_bytes(path)
    try:
        for name, cells in filled_cells(data):
            _check_extent(path, name, cells)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in (about for about in book.sheets_metadata if about.typ == SheetTypeEnum.WorkSheet):
            if about.visible != SheetVisibleEnum.Visible:
                log.warning(f"{path}: the sheet '{about.name}' is hidden, so it is not read; unhide it if it counts")
                continue
            place = f"{path}, sheet '{about.name}'" if len(book.sheet_names) > 1 else str(path)
            sheet = book.get_sheet_by_name(about.name)
            last_row, last_column = (index + 1 for index in sheet.end or (0, 0))
            _check_extent(path, about.name, [(last_row, last_column)])
            if last_row > limits.ROWS:
                log.warning(f"{place}: row {last_row} is not empty, but only the first {limits.ROWS:,} are read")
            yield Sheet(tidy(about.name), place, _numbered(path, sheet.to_python(False, limits.ROWS + 1)))
    except (CalamineError, BadZipFile, ParseError, KeyError, ValueError, zlib.error) as error:
        raise InputError(f"{path}: not a readable spreadsheet ({error}); save it as xlsx or CSV") from None


def _check_extent(path: Path, sheet: str, cells: list[tuple[int, int]]) -> None:
    if cells:
        lowest, rightmost = max(cells), max(cells, key=lambda cell: cell[::-1])
        if lowest[0] * rightmost[1] > limits.SHEET_CELLS:
            far = " and ".join(f"{column_letters(column)}{row}" for row, column in sorted({lowest, rightmost}))
            remedy = "delete what is stray there, or copy the data to a new workbook"
            raise InputError(
                f"{path}, sheet '{sheet}': it reaches {far}, past the limit of {limits.SHEET_CELLS:,} cells; {remedy}"
            )


def _numbered(path: Path, lines: Iterable[Sequence[object]]) -> list[Row]:
    rows = []
    for number, line in enumerate(lines, 1):
        cells = [] if line.count("") == len(line) else [_text(cell) for cell in line]
        while cells and not cells[-1]:
            cells.pop()
        if cells and not RULE.fullmatch("".join(cells)):
            rows.append(Row(number, cells))
        if len(rows) > limits.ROWS:
            raise InputError(f"{path}: more than the limit of {limits.ROWS:,} rows")
    return rows


def _text(cell: object) -> str:
    if isinstance(cell, float):  # spreadsheets show 15 digits, which hides the noise of their formulas
        return Number(int(cell) if cell.is_integer() else f"{cell:.15g}")
    return tidy(str(cell)) if cell != "" else ""


def read_table(path: Path) -> Sheet:
    """The one table of a file whose columns may have any names. Its header is the first of its widest rows."""
    sheets = [each for each in read_sheets(path, _width) if each.known and (each.rows or each.above[1:])]
    if not sheets:
        raise InputError(f"{path}: there is no table; give a row of column names, and rows under it")
    if len(sheets) > 1:
        raise InputError(f"{path}: {len(sheets)} of its sheets have a table; hide or delete all but one")
    [sheet] = sheets
    if not sheet.rows or any(2 * _width(row.cells) > sheet.known for row in sheet.above):
        remedy = "give every column a name, and delete what stands beside the table"
        raise InputError(f"{sheet.at(sheet.header.number)}: it has more cells than the rows above it; {remedy}")
    return sheet


def _width(cells: list[str]) -> int:
    return len(cells) if sum(map(bool, cells)) > 1 else 0
