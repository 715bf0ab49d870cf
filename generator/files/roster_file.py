"""The rows of a class list: who is in them, and which are titles or totals."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from generator.errors import InputError, log
from generator.files.grid import Row, Sheet, is_spreadsheet, read_sheets
from generator.files.roster_columns import (
    NAME_ROLES,
    Roles,
    column_roles,
    doubts,
    known_columns,
    roles_of,
    unread_columns,
)
from generator.files.roster_lines import NUMBERING, TOTAL, is_caption, is_doubtful, is_name
from generator.files.text import folded, read_text, tidy

ADD_HEADER = "add a first row with headers, such as Nombre, Apellidos, DNI, Correo"


class Person(NamedTuple):
    """A row of the list. `id` is the user name if there is no ID and no e-mail."""

    row: int
    name: str
    surnames: str = ""
    id: str = ""
    email: str = ""
    group: str = ""
    room: str = ""
    language: str = ""


class Listing(NamedTuple):
    """The people of one sheet. `source` says which columns were read, and which were not."""

    sheet: Sheet
    people: list[Person]
    source: str = ""


def read_listings(path: Path) -> list[Listing]:
    """Every visible sheet that lists people."""
    sheets = [_without_header(each) if _is_header_midway(each) else each for each in read_sheets(path, known_columns)]
    has_header = any(sheet.known for sheet in sheets)
    listings = []
    for sheet in sheets:
        if sheet.known:
            listings.append(_from_columns(path, sheet))
        elif not has_header and (not listings or _holds_only_names(sheet)):
            listings.append(Listing(sheet, list(_from_list(path, sheet))))
        else:
            log.warning(f"{sheet.place}: not read; if it lists students, {ADD_HEADER}")
    return [listing for listing in listings if listing.people]


def _is_header_midway(sheet: Sheet) -> bool:
    """In a plain list of names, «Nombre» is a stray line or a surname. One or two names above it may be a title."""
    width = len(sheet.header.cells)
    alike = [row for row in sheet.above if len(row.cells) == width and _could_be_someone(row)]
    return sheet.known == 1 and width <= 2 and len(alike) >= (3 if width == 1 else 1)


def _without_header(sheet: Sheet) -> Sheet:
    return Sheet(sheet.name, sheet.place, [*sheet.above, sheet.header, *sheet.rows])


def _could_be_someone(row: Row) -> bool:
    """Of a row above the header, where titles and pairs such as «Curso: 2025» stand too."""
    cells = [cell for cell in row.cells if cell]
    if is_caption(" ".join(cells)) or any(":" in cell for cell in cells):
        return False
    return len(cells) > 2 or any(map(is_name, [*cells, " ".join(cells)]))


def _from_columns(path: Path, sheet: Sheet) -> Listing:
    roles = column_roles(sheet)
    _check_layout(path, sheet, roles)
    rows = [row for row in sheet.rows if _is_someone(sheet, row, roles)]
    kept = sheet._replace(rows=rows)
    roles = column_roles(kept)
    for doubt in doubts(kept, roles):
        log.warning(f"{sheet.place}: {doubt}")
    source = f", from the columns {', '.join(column.header for column in sorted(roles.values()))}"
    if unread := unread_columns(kept, roles):
        source += f" (not from {', '.join(map(str, unread[:8]))}{'…' if unread[8:] else ''})"
    people = [_person(row, roles) for row in rows]
    for person in people:
        _doubt_name(sheet, person)
    return Listing(sheet, people, source)


def _check_layout(path: Path, sheet: Sheet, roles: Roles) -> None:
    headers = sheet.header.cells
    for role in sorted(roles.keys() & NAME_ROLES):
        if [*map(folded, headers)].count(folded(header := roles[role].header)) > 1:
            remedy = "if the list is in blocks side by side, put one under the other"
            raise InputError(f"{sheet.at(sheet.header.number)}: two columns are called '{header}'; {remedy}")
    for row in sheet.rows:
        if len(row.cells) > len(headers) > 1 and not is_spreadsheet(path):
            remedy = 'put a name that has a comma in quotes, as in "Gil, Ana", or give the column a header'
            raise InputError(f"{sheet.at(row.number)}: more cells than the header has; {remedy}")
        names = [row.cell(roles[role].position) for role in roles.keys() & NAME_ROLES]
        if any(roles_of(names)) and known_columns(row.cells) > 1:
            remedy = "give the whole list the same columns, or put each part on its own sheet"
            raise InputError(f"{sheet.at(row.number)}: a header unlike that of row {sheet.header.number}; {remedy}")
    if earlier := next((row for row in sheet.above[:-1] if known_columns(row.cells) == len(row.cells) > 1), None):
        remedy = "if they list students, give them the same columns"
        log.warning(f"{sheet.place}: rows {earlier.number} to {sheet.header.number - 1} are not read; {remedy}")
        return
    for row in filter(_could_be_someone, sheet.above):
        text, remedy = " ".join(filter(None, row.cells)), "if it is a student, move it under the header"
        log.warning(f"{sheet.at(row.number)}: '{text:.60}' is above the header, so it is not read; {remedy}")


def _is_someone(sheet: Sheet, row: Row, roles: Roles) -> bool:
    text = " ".join(cell for cell in row.cells if cell)
    if not any(row.cells[: len(sheet.header.cells)]):
        log.warning(f"{sheet.at(row.number)}: '{text}' is under no header; left out")
        return False
    if (text in row.cells and is_caption(text)) or _is_total(row, _person(row, roles).name):
        _leave_out(sheet, row, text)
        return False
    return True


def _is_total(row: Row, name: str) -> bool:
    """It starts with «Total» or the like, and what stands for its name is no more than that, or figures."""
    label = next(cell for cell in row.cells if cell)
    words = re.sub(r"\d+", "", folded(name)).strip()
    is_nameless = not words or TOTAL.fullmatch(" ".join(words.split())) is not None
    return is_nameless and TOTAL.fullmatch(folded(label)) is not None


def _leave_out(sheet: Sheet, row: Row, text: str) -> None:
    log.warning(f"{sheet.at(row.number)}: '{text}' looks like a caption, not a student; left out")


def _doubt_name(sheet: Sheet, person: Person, is_apart: bool = False) -> None:
    if is_apart or is_doubtful(person.name):
        log.warning(f"{sheet.at(person.row)}: '{person.name}' gets an exam; delete the row if it is not a student")


def _person(row: Row, roles: Roles) -> Person:
    def cell(role: str) -> str:
        return row.cell(roles[role].position) if role in roles else ""

    surnames = f"{cell('last')} {cell('second')}".strip()
    given = cell("first") or cell("full")
    if surnames and cell("last") not in cell("full"):
        name = tidy(f"{given} {surnames}")
        surnames = surnames if given else _natural(surnames)[1] or surnames
    else:
        name, before_comma = _natural(cell("full") or f"{given} {surnames}".strip())
        surnames = before_comma or surnames
    number, email, user = (cell(role) if folded(cell(role)) else "" for role in ("id", "email", "username"))
    others = map(cell, ("group", "room", "language"))
    return Person(row.number, name, surnames, number or ("" if email else user), email, *others)


def _natural(name: str) -> tuple[str, str]:
    """The name with the given name first, and the surnames if a comma marks them, as in «Gil, Ana»."""
    last, comma, first = name.partition(",")
    if comma and "," not in first:
        return tidy(f"{first} {last}"), last.strip() if first.strip() else ""
    return name, ""


def _holds_only_names(sheet: Sheet) -> bool:
    lines = [[cell for cell in row.cells if cell] for row in sheet.rows]
    return all(len(line) == 1 and (is_caption(line[0]) or is_name(line[0])) for line in lines)


def _from_list(path: Path, sheet: Sheet) -> Iterator[Person]:
    """Without a header, only a single column is unambiguous."""
    lines = [] if is_spreadsheet(path) else read_text(path).splitlines()
    texts = [_line_text(sheet, row, lines) for row in sheet.rows]
    if len(texts) > 1 and all(re.search(r",\S", text) for text in texts):
        log.warning(f"{sheet.place}: each line is read as surnames, a comma and a name; if it is not, {ADD_HEADER}")
    for row, text in zip(sheet.rows, texts, strict=True):
        if is_caption(text) or known_columns([text]):
            _leave_out(sheet, row, text)
        elif text:
            person = Person(row.number, *_natural(NUMBERING.sub("", text)))
            _doubt_name(sheet, person, _stands_apart(row, sheet.rows))
            yield person


def _line_text(sheet: Sheet, row: Row, lines: list[str]) -> str:
    line = lines[row.number - 1].strip() if lines and not lines[row.number - 1].startswith('"') else ""
    text = tidy(line.strip(";,")) or row.cells[-1].strip(",")
    is_data = re.search(r"@|\d{4}", text) is not None and not is_caption(text)
    is_split = sum(map(bool, row.cells)) > 1 and (not line or ";" in text)
    if is_split or "\t" in line or text.count(",") > (0 if is_data else 1):
        raise InputError(f"{sheet.at(row.number)}: there are several columns but no known header; {ADD_HEADER}")
    return text


def _stands_apart(row: Row, rows: list[Row]) -> bool:
    """A first or last line that a gap parts from lines that have none, as a title or a signature is."""
    if len(rows) < 3 or row.number not in (rows[0].number, rows[-1].number):
        return False
    own, near, next_near = (each.number for each in (rows[:3] if row is rows[0] else rows[:-4:-1]))
    return abs(own - near) > 1 and abs(near - next_near) == 1
