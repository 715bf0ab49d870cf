"""The rows and columns of an instructor's state table, from CSV or a spreadsheet."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

from generator import limits
from generator.errors import InputError, log, refuse, suggestion
from generator.files.grid import Column, Number, Row, Sheet, is_spreadsheet, read_sheets
from generator.files.text import folded
from generator.files.values import parse_value

Turn = Literal["MAX", "MIN"]
# Matched against folded headers, in this order.
HEADERS = {
    "successors": r"(estados |nodos )?(sucesor|suce?c?esor|successor|hijo|child).*",
    "state": r"estados?|states?|nodos?|nodes?",
    "turn": r"(turno?|jugador|player|mueve|juega|quien (mueve|juega)|to move|max (o |or )?min|min (o |or )?max)( .*)?",
    "value": r"(funcion de |funcion |f |static )?(eval|valor|value|heuristic).*|utilidad|utility",
}
STATIC = re.compile(r"eval|estatic|static")
WORKED_OUT = re.compile(r"minimax|negamax|propag|backed|al(f|ph)a|devuelt|calculad|solucion")
ONE_SUCCESSOR = re.compile(r".*(\d|izq\w*|der\w*|dch\w*|centr\w*|left|middle|right)")
WINNER = re.compile(r"gana|vence|pierde|resultado|win|result")
NOTES = re.compile(r"(notas?|notes?|comentarios?|comments?|observaciones|descripcion|description|n|no|fila|row)")
NO_SUCCESSORS = {"", "final", "fin", "terminal", "estado final", "ninguno", "none"}
TURNS: dict[str, Turn] = {"max": "MAX", "min": "MIN", "maximizador": "MAX", "minimizador": "MIN"}
NO_TURN = {"max min", "hoja", "leaf", *NO_SUCCESSORS}


class Entry(NamedTuple):
    """A state as the file gives it. `place` names its row for messages."""

    place: str
    state: str
    successors: list[str]
    turn: Turn | None
    value: float | None


class Block(NamedTuple):
    """The positions of one table's columns; a sheet may have several side by side."""

    state: int
    successors: list[int]
    turn: int | None
    value: int | None


def read_entries(path: Path) -> list[Entry]:
    """The states in the order of the file, block after block."""
    sheet = _table_sheet(path)
    if not is_spreadsheet(path):
        refuse(_overflows(sheet))
    lines = _lines(sheet, [_block(sheet, columns) for columns in _side_by_side(sheet)])
    if len(lines) > limits.STATES:
        raise InputError(f"{sheet.place}: {len(lines):,} states are past the limit of {limits.STATES:,}")
    if not lines:
        raise InputError(f"{sheet.place}: there are no states under the header; add a row for each")
    refuse(_bad_rows(sheet, lines))
    names = {row.cell(block.state) for row, block in lines}
    has_spaces = any(" " in name for name in names)
    return [
        Entry(
            sheet.at(row.number),
            row.cell(block.state),
            [name for column in block.successors for name in _successors(row.cell(column), names, has_spaces)],
            TURNS.get(folded(row.cell(block.turn))),
            _value(row.cell(block.value)),
        )
        for row, block in lines
    ]


def _table_sheet(path: Path) -> Sheet:
    sheets = read_sheets(path, _known_columns)
    best = max((sheet for sheet in sheets if sheet.known and sheet.rows), key=lambda sheet: sheet.known, default=None)
    if best is None:
        raise InputError(
            f"{path}: found no table; it needs rows under the header Estado, Sucesores, Evaluación. "
            "For a table of examples, give --algorithm id3"
        )
    for other in (sheet for sheet in sheets if sheet is not best):
        log.warning(f"{other.place}: not read; the table comes from '{best.name}'. Save each table in its own file")
    if earlier := next((row for row in best.above if _known_columns(row.cells)), None):
        log.warning(f"{best.at(earlier.number)}: this table is not read, only the one at row {best.header.number}")
    return best


def _role(header: str) -> str | None:
    return next((role for role, pattern in HEADERS.items() if re.fullmatch(pattern, folded(header))), None)


def _known_columns(cells: list[str]) -> int:
    found = {_role(cell) for cell in cells if cell} - {None}
    return len(found) if found >= {"state", "successors", "value"} else 0


def _overflows(sheet: Sheet) -> Iterator[str]:
    for row in sheet.rows:
        if len(row.cells) > len(sheet.header.cells):
            remedy = 'put lists and decimal commas in quotes, as in "B, C"'
            yield f"{sheet.at(row.number)}: more cells than the header has; {remedy}"


def _side_by_side(sheet: Sheet) -> list[list[Column]]:
    """The first header, seen again, starts another block if a column of states is still to come."""
    columns = sheet.columns()
    roles = [_role(column.header) for column in columns]
    first = next(role for role in roles if role)
    starts = [0]
    for index, role in enumerate(roles):
        if role == first and "state" in roles[starts[-1] : index] and "state" in roles[index:]:
            starts.append(index)
    return [columns[start:end] for start, end in zip(starts, [*starts[1:], len(columns)], strict=True)]


def _block(sheet: Sheet, columns: list[Column]) -> Block:
    state = next(column for column in columns if _role(column.header) == "state")
    filled = [column for column in columns if column.cells and column is not state]
    named = {role: [column for column in filled if _role(column.header) == role] for role in (*HEADERS, None)}
    successors = _successor_columns(sheet, named["successors"])
    turn = _only(sheet, named["turn"] or _unnamed_turns(sheet, named[None], successors), "the turn")
    value = _value_column(sheet, named["value"])
    for column in filled:
        if column not in (*successors, turn, value) and not NOTES.fullmatch(folded(column.header)):
            read = ", ".join(str(each) for each in (state, *successors, turn, value) if each)
            log.warning(f"{sheet.place}: the column {column} is not read, only {read}; rename them if that is wrong")
    return Block(
        state.position,
        [column.position for column in successors],
        turn.position if turn else None,
        value.position if value else None,
    )


def _only(sheet: Sheet, columns: list[Column], what: str) -> Column | None:
    """Several columns for one thing will do only if they agree."""
    if len({tuple(row.cell(column.position) for row in sheet.rows) for column in columns}) > 1:
        names = " and ".join(map(str, columns))
        raise InputError(f"{sheet.at(sheet.header.number)}: the columns {names} could each be {what}; keep one")
    return next(iter(columns), None)


def _successor_columns(sheet: Sheet, columns: list[Column]) -> list[Column]:
    """All of «Hijo 1», «Hijo 2»…; otherwise «Sucesores» rather than «Sucesores podados»."""
    headers = [folded(column.header) for column in columns]
    if all(map(ONE_SUCCESSOR.fullmatch, headers)):
        return columns
    plain = [column for column, header in zip(columns, headers, strict=True) if " " not in header]
    return [column] if (column := _only(sheet, plain or columns, "the successors")) else []


def _unnamed_turns(sheet: Sheet, columns: list[Column], successors: list[Column]) -> list[Column]:
    """Columns of MAX and MIN under any header, unless they may say who wins."""
    inner = [row for row in sheet.rows if any(folded(row.cell(c.position)) not in NO_SUCCESSORS for c in successors)]
    found = [
        column
        for column in columns
        if not WINNER.search(folded(column.header))
        and any(folded(row.cell(column.position)) in TURNS for row in inner)
        and all(folded(row.cell(column.position)) in {*TURNS, *NO_TURN} for row in inner)
    ]
    if len(found) == 1:
        log.warning(f"{sheet.place}: the column {found[0]} is read as the turn; call it Turno, or else delete it")
    return found


def _value_column(sheet: Sheet, columns: list[Column]) -> Column | None:
    """The static value, which may stand beside the one that a search works out."""
    given = [column for column in columns if not WORKED_OUT.search(folded(column.header))]
    static = [column for column in given if STATIC.search(folded(column.header))]
    column = _only(sheet, static or given or columns, "the static value")
    if column and not given:
        log.warning(f"{sheet.place}: the column {column} is read as the static value; if it is, call it Evaluación")
    return column


def _lines(sheet: Sheet, blocks: list[Block]) -> list[tuple[Row, Block]]:
    """Each row once for every block in which it has a state. A lone sentence that no state leads to is a footnote."""
    mentioned = "\n".join(row.cell(column) for block in blocks for column in block.successors for row in sheet.rows)
    return [
        (row, block)
        for block in blocks
        for row in sheet.rows
        if any(map(row.cell, (block.state, block.value, *block.successors)))
        and not (len(row.cells) == 1 and " " in row.cells[0] and row.cells[0] not in mentioned)
    ]


def _successors(cell: str, names: set[str], has_spaces: bool) -> list[str]:
    """Where names have spaces, words that have no row are one name rather than several."""
    if cell and cell in names:
        return [cell]
    if folded(cell) in NO_SUCCESSORS:
        return []
    found = []
    for piece in re.split("[,;]", cell):
        for is_phrase, run in groupby(_names_in(piece.split(), names), lambda name: has_spaces and name not in names):
            words = list(run)
            found += [" ".join(words)] if is_phrase else words
    return found


def _names_in(words: list[str], names: set[str]) -> Iterator[str]:
    """Each word is a name, except that the longest run of words that has a row is one, and «y» only joins."""
    start = 0
    while start < len(words):
        ends = range(min(len(words), start + limits.NAME_LENGTH // 2), start, -1)
        end = next((end for end in ends if " ".join(words[start:end]) in names), start + 1)
        name = " ".join(words[start:end])
        if name in names or name not in ("y", "e") or start in (0, len(words) - 1):
            yield name
        start = end


def _value(cell: str) -> float | None:
    if not cell.strip("-–—"):
        return None
    return parse_value(float(cell) if isinstance(cell, Number) else cell)


def _bad_rows(sheet: Sheet, lines: list[tuple[Row, Block]]) -> Iterator[str]:
    first: dict[str, int] = {}
    for row, block in lines:
        place, state, turn = sheet.at(row.number), row.cell(block.state), row.cell(block.turn)
        if not state:
            yield f"{place}: the state has no name; write one or delete the row"
        elif state in first:
            yield f"{place}: {state} is repeated from row {first[state]}; keep one"
        first.setdefault(state, row.number)
        if folded(turn) not in {*TURNS, *NO_TURN}:
            yield f"{place}: '{turn}' is not a turn; {suggestion(turn, ('MAX', 'MIN'))}"
        try:
            _value(row.cell(block.value))
        except ValueError as error:
            yield f"{place}: {error}"
