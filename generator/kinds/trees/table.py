"""An instructor's state table, from CSV or a spreadsheet."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.errors import InputError, log, refuse, suggestion
from generator.files.grid import Grid, Row, read_grid
from generator.files.text import folded
from generator.files.values import parse_value
from generator.games.game import MAX, MIN, RIVAL, Player
from generator.games.tree import Tree
from generator.kinds.trees.checks import Place, check_structure

HEADERS = {
    "state": re.compile(r"estados?|states?|nodos?|nodes?"),
    "successors": re.compile(r"(estados )?(sucesor|suce?c?esor|successor|hijo|children).*"),
    "turn": re.compile(r"(turno?|jugador|player|mueve|juega)( .*)?"),
    "value": re.compile(r"(funcion de |f |static )?(eval|valor|value).*"),
}
NO_SUCCESSORS = {"", "final", "fin", "terminal", "estado final", "ninguno", "none"}
TURNS: dict[str, Player] = {"max": MAX, "min": MIN}


class Entry(NamedTuple):
    row: int
    state: str
    successors: list[str]
    turn: str
    value: str


def read_table(path: Path, root_player: Player | None = None) -> tuple[Tree, Place]:
    """The game, and a function that says where in the file each state stands."""
    grid = read_grid(path, _known_columns)
    if grid is None or not grid.rows:
        raise InputError(f"{path}: found no table; it needs rows under the header Estado, Sucesores, Evaluación")
    entries = list(_entries(grid))
    values, bad_values = _values(entries)
    refuse(f"{path}, {problem}" for problem in [*_overflows(grid), *_bad_rows(entries), *bad_values])
    rows = {child: entry.row for entry in entries for child in entry.successors}
    rows |= {entry.state: entry.row for entry in entries}

    def place(state: str) -> str:
        return f"{path}, row {rows[state]}"

    tree = Tree(entries[0].state, {entry.state: entry.successors for entry in entries}, values)
    check_structure(tree, place)
    tree = replace(tree, root_player=root_player or _first_player(tree, entries))
    refuse(_wrong_turns(tree, entries, place))
    return tree, place


def _first_player(tree: Tree, entries: list[Entry]) -> Player:
    """From the first turn that the table gives, which need not be the root's."""
    levels = tree.levels()
    marked = (
        (levels[e.state], TURNS[folded(e.turn)]) for e in entries if e.state in levels and folded(e.turn) in TURNS
    )
    level, player = next(marked, (0, MAX))
    return RIVAL[player] if level % 2 else player


def _column(header: str) -> str | None:
    return next((name for name, pattern in HEADERS.items() if pattern.fullmatch(folded(header))), None)


def _known_columns(cells: list[str]) -> int:
    found = {_column(cell) for cell in cells} - {None}
    return len(found) if found >= {"state", "successors", "value"} else 0


def _blocks(header: Row) -> list[dict[str, int]]:
    """Column numbers by name; the first column's name, seen again, starts a block set beside the first."""
    blocks: list[dict[str, int]] = [{}]
    for index, cell in enumerate(header.cells):
        if name := _column(cell):
            if name == next(iter(blocks[-1]), None):
                blocks.append({})
            if name not in blocks[-1] or "eval" in folded(cell):  # the static value, beside a worked-out one
                blocks[-1][name] = index
    return [block for block in blocks if "state" in block]


def _entries(grid: Grid) -> Iterator[Entry]:
    names = {row.cell(block["state"]) for block in _blocks(grid.header) for row in grid.rows}
    for block in _blocks(grid.header):
        for row in grid.rows:
            state, successors, turn, value = (row.cell(block.get(name)) for name in HEADERS)
            is_footnote = len(row.cells) == 1 and " " in state
            if (state or successors or value) and not is_footnote:
                yield Entry(row.number, state, _successors(successors, names), turn, value)


def _successors(cell: str, names: set[str]) -> list[str]:
    if cell not in names - {""} and folded(cell) in NO_SUCCESSORS:
        return []
    pieces = [piece.strip() for piece in re.split("[,;]" if {"y", "e"} & names else "[,;]| [ye] ", cell)]
    return [name for piece in pieces if piece for name in ([piece] if piece in names else piece.split())]


def _overflows(grid: Grid) -> Iterator[str]:
    for row in grid.rows:
        if len(row.cells) > len(grid.header.cells):
            remedy = 'put lists and decimal commas in quotes, as in "B, C"'
            yield f"row {row.number}: more cells than the header has; {remedy}"


def _bad_rows(entries: list[Entry]) -> Iterator[str]:
    first: dict[str, Entry] = {}
    for entry in entries:
        if not entry.state:
            yield f"row {entry.row}: the state has no name; write one or delete the row"
        elif first.setdefault(entry.state, entry) is not entry:
            yield f"row {entry.row}: {entry.state} is repeated from row {first[entry.state].row}; keep one"
        if entry.turn and folded(entry.turn) not in {*TURNS, "", "max min"}:
            yield f"row {entry.row}: '{entry.turn}' is not a turn; {suggestion(entry.turn, RIVAL)}"


def _values(entries: list[Entry]) -> tuple[dict[str, float], list[str]]:
    values, problems = {}, []
    for entry in entries:
        try:
            if entry.value.strip("-–—"):
                values[entry.state] = parse_value(entry.value)
        except ValueError as error:
            problems.append(f"row {entry.row}: {error}")
    return values, problems


def _wrong_turns(tree: Tree, entries: list[Entry], place: Place) -> Iterator[str]:
    """Nobody moves in a final state, so a wrong turn there only earns a warning."""
    turns = tree.turns()
    for entry in entries:
        marked = TURNS.get(folded(entry.turn))
        if marked and RIVAL[marked] in turns.get(entry.state, ()):
            why = f"root_player is {tree.root_player}" if entry.state == tree.root else f"follows a {marked} state"
            problem = f"{place(entry.state)}: {entry.state} is marked {marked} but {why}"
            if entry.successors:
                yield f"{problem}; turns alternate, so correct it or leave Turno empty"
            else:
                log.warning(f"{problem}; it is final, so the result is the same")
