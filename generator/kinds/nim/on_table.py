"""The table of static values, with a box for each of the two that a cell may hold."""

from collections.abc import Iterator, Sequence

from generator.figures.ruled import PADDING, Ruled
from generator.figures.shapes import BOX, MM, Figure, Shape, Spots, text_from, text_width
from generator.files.values import printed
from generator.model.answer_sheet import BoxedField

PITCH = BOX[1] + 2.6 * MM
GAP = 3.5


def values_to_tick(corner: str, rows: Sequence[tuple[str, BoxedField]]) -> list[Figure]:
    """`rows` has each one's label and its field."""
    cells = [[[(printed(float(b.value)), f.numbers[b]) for b in each[0]] for each in f.lines.values()] for _, f in rows]
    widest = max(text_width(text, "name") for row in cells for cell in row for text, _ in cell)
    width = BOX[0] + GAP + widest + 2 * PADDING
    left = PADDING - width / 2

    def contents(row: int, column: int) -> Iterator[Shape]:
        for (text, number), y in zip(cells[row][column], (-PITCH / 2, PITCH / 2), strict=True):
            yield Spots("box", left + BOX[0] / 2, y, number)
            yield text_from("name", left + BOX[0] + GAP, y, text)

    height = round(PITCH + BOX[1] + 2 * PADDING)
    return Ruled([label for label, _ in rows], list(rows[0][1].lines), width, height, corner).figures(contents)
