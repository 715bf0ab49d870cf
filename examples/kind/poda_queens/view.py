"""What the templates read."""

from dataclasses import dataclass
from string import ascii_lowercase

from generator.kit import Box, Figure, Shape, Text, disc, framed
from poda_queens.rules import Rows, attacking_pairs, neighbours

SIDE = 17


@dataclass(frozen=True)
class View:
    """`pairs` attack each other. `values` has h with the queen of `column` in each row, and `best` is the least's."""

    size: int
    board: Figure
    pairs: list[str]
    column: str
    values: tuple[int, ...]
    best: int


def view_of(rows: Rows, column: int) -> View:
    pairs = [f"{ascii_lowercase[a]}–{ascii_lowercase[b]}" for a, b in attacking_pairs(rows)]
    values = neighbours(rows, column)
    return View(len(rows), board(rows), pairs, ascii_lowercase[column], values, values.index(min(values)) + 1)


def board(rows: Rows) -> Figure:
    shapes: list[Shape] = []
    for column, queen in enumerate(rows):
        x = column * SIDE
        shapes += [Box("cell", x, -row * SIDE, SIDE, SIDE) for row in range(1, len(rows) + 1)]
        shapes += [disc("dark", x, -queen * SIDE, 5), Text("level", x, 0, ascii_lowercase[column])]
        shapes.append(Text("level", -SIDE, -(column + 1) * SIDE, str(column + 1)))
    return framed(shapes)
