"""Class lists as people save them."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.errors import InputError, log, plural, refuse
from generator.figures.shapes import printable
from generator.files.grid import SPREADSHEETS, Grid, Row, read_grid, readings
from generator.files.text import folded, read_text, tidy

# Matched against folded headers. Moodle's "Identificador" belongs to one assignment, so it is no key.
HEADERS = {
    "full": r"nombre completo|(apellidos?( s)?( y)? nombres?|nombres?( y)? apellidos?( s)?)( del? .*)?|full ?name"
    r"|(nombre del? (la )?)?(alumn[oa]s?|estudiantes?)( as?)?|students?( name)?|(surname|last name) (first )?name"
    r"|first name (last name|surname)",
    "first": r"nombres?( s)?|(first|given) ?names?|names?",
    "last": r"(apellidos?( s)?|(primer|1er|1o?) apellido|ap(ellido)? ?(1o?|paterno))( del? .*)?|last ?names?|surnames?"
    r"|family name",
    "second": r"((segundo|2o?) apellido|ap(ellido)? ?(2o?|materno))( del? .*)?",
    "id": r"(numero de|no?) (id|expediente|matricula)|id( number)?|student (id|number)|d ?n ?i( .*)?|nif|nie|nia|niu"
    r"|documento|expediente",
    "username": r"nombre de usuario|usuario|user ?name",
    "email": r"(direccion de )?correo( electronico)?|e ?mail( address)?",
    "group": r"grupos?|groups?",
}
LONGEST_NAME = 200
CAPTION = re.compile(r"(?i)(lista|listado|grupo|curso|clase|asignatura|total)\b")
NUMBERING = re.compile(r"^\d+[.)-]+ ")
# What accented letters turn into when a file is read in the wrong encoding.
GARBLED = re.compile(r"[ÃÂ][^\w\s]|Ã[ºª³]|\w[–—‡œŽ]\w*[–—‡œŽ]?[a-z]|[a-z]Ž")


class Student(NamedTuple):
    """`namesake` tells apart students whom nothing else does: it counts earlier ones of the same name."""

    name: str
    id: str = ""
    email: str = ""
    group: str = ""
    namesake: int = 0

    @property
    def key(self) -> str:
        """It survives the edits that lists suffer: case, accents, and a spreadsheet dropping leading zeros."""
        if self.id or self.email:
            return f"id:{self.id.casefold().lstrip('0')}" if self.id else f"email:{self.email.casefold()}"
        return f"name:{folded(self.name)}:{self.namesake}"


def read_roster(path: Path) -> list[Student]:
    grid = read_grid(path, _known_columns)
    rows = list(_from_columns(path, grid) if grid else _from_list(path))
    if not rows:
        raise InputError(f"{path}: there are no students; write one name per line")
    if len(rows) > limits.VARIANTS:
        raise InputError(f"{path}: {len(rows):,} students are past the limit of {limits.VARIANTS:,}; split the class")
    refuse(f"{path}, {problem}" for problem in _problems(rows))
    seen: Counter[str] = Counter()
    students = []
    for number, student in rows:
        if (shown := printable(student.name)) != student.name:
            log.warning(f"{path}, row {number}: the fonts lack letters of '{student.name}'; it prints as '{shown}'")
        if GARBLED.search(student.name):
            log.warning(f"{path}, row {number}: '{student.name}' looks garbled; save the file as UTF-8")
        if seen[student.key]:
            log.warning(f"{path}, row {number}: another '{student.name}'; only their order tells them apart")
        students.append(student._replace(namesake=seen[student.key]))
        seen[student.key] += 1
    columns = [grid.header.cells[index] for index in _columns(grid.header.cells).values()] if grid else []
    source = f", from the columns {', '.join(columns)}" if columns else ""
    log.info(f"{path}: {plural(len(students), 'student')}{source}; the first is '{students[0].name}'")
    return students


def _columns(cells: list[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for index, cell in enumerate(cells):
        if name := next((name for name, pattern in HEADERS.items() if re.fullmatch(pattern, folded(cell))), None):
            found.setdefault(name, index)
    return found


def _known_columns(cells: list[str]) -> int:
    columns = _columns(cells)
    return len(columns) if columns.keys() & {"full", "first", "last"} else 0


def _from_columns(path: Path, grid: Grid) -> Iterator[tuple[int, Student]]:
    columns, headers = _columns(grid.header.cells), grid.header.cells
    for name in columns.keys() & {"full", "first", "last"}:
        if headers.count(header := headers[columns[name]]) > 1:
            remedy = "if the list is in blocks side by side, put one under the other"
            raise InputError(f"{path}, row {grid.header.number}: two columns are called '{header}'; {remedy}")
    for row in grid.rows:
        if len(row.cells) > len(headers) > 1:
            remedy = 'put a name that has a comma in quotes, as in "Gil, Ana", or give the column a header'
            raise InputError(f"{path}, row {row.number}: more cells than the header has; {remedy}")
        if len(row.cells) > 1 or not _is_caption(path, row.number, row.cells[0]):
            yield row.number, _student({name: row.cell(columns.get(name)) for name in HEADERS})


def _student(cell: dict[str, str]) -> Student:
    surnames = f"{cell['last']} {cell['second']}".strip()
    given = cell["first"] or cell["full"]
    name = tidy(f"{given} {surnames}") if surnames and cell["last"] not in cell["full"] else ""
    name = name or _natural(cell["full"] or f"{given} {surnames}".strip())
    number, email, user = (cell[key] if folded(cell[key]) else "" for key in ("id", "email", "username"))
    return Student(name, number or ("" if email else user), email, cell["group"])


def _is_caption(path: Path, number: int, text: str) -> bool:
    if is_caption := CAPTION.match(text) is not None:
        log.warning(f"{path}, row {number}: '{text}' looks like a caption, not a student; left out")
    return is_caption


def _from_list(path: Path) -> Iterator[tuple[int, Student]]:
    """Without a header, only a single column is unambiguous."""
    rows = next((rows for rows in readings(path) if rows), [])
    lines = [] if path.suffix.lower() in SPREADSHEETS else read_text(path).splitlines()
    for row in rows:
        line = lines[row.number - 1].strip() if lines and not lines[row.number - 1].startswith('"') else ""
        name = tidy(line.strip(";,")) or row.cells[-1].strip(",")
        if _has_columns(row, line, name):
            remedy = "add a first row with headers, such as Nombre, Apellidos, DNI, Correo"
            raise InputError(f"{path}, row {row.number}: there are several columns but no known header; {remedy}")
        if name and not _is_caption(path, row.number, name):
            yield row.number, Student(_natural(NUMBERING.sub("", name)))


def _has_columns(row: Row, line: str, name: str) -> bool:
    is_data = re.search(r"@|\d{4}", name) is not None
    return sum(map(bool, row.cells)) > 1 or "\t" in line or name.count(",") > (0 if is_data else 1)


def _natural(name: str) -> str:
    """ "Gil, Ana" is Ana Gil."""
    last, comma, first = name.partition(",")
    return tidy(f"{first} {last}") if comma and "," not in first else name


def _problems(rows: list[tuple[int, Student]]) -> Iterator[str]:
    first: dict[str, int] = {}
    for number, student in rows:
        if not student.name:
            yield f"row {number}: the name is empty; write it or delete the row"
        elif max(map(len, student[:4])) > LONGEST_NAME:
            yield f"row {number}: a cell is longer than {LONGEST_NAME} characters; look for an unclosed quotation mark"
        elif (student.id or student.email) and first.setdefault(student.key, number) != number:
            remedy = "delete the repeated row or, if that column does not identify students, rename it"
            yield f"row {number}: '{student.id or student.email}' is also in row {first[student.key]}; {remedy}"
