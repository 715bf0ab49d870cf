"""Chess diagrams, and piece-square tables."""

from collections.abc import Iterator, Mapping, Sequence

from generator.figures.page import current_page
from generator.figures.shapes import Box, Figure, Outline, Shape, Text, framed, moved
from generator.files.values import printed

FILES = "abcdefgh"
SQUARE, CELL_WIDTH, CELL_HEIGHT, TABLE_GAP = 18, 14.6, 9.2, 5
BASE = "M23 88 L77 88 L77 80 L23 80 Z"
# Each piece's silhouette, and the lines drawn on it.
PIECES = {
    "P": (
        "M31 80 C31 68 43 62 43 52 L36 52 L36 47 L44 43 C34 37 38 22 50 22 C62 22 66 37 56 43 L64 47 L64 52 L57 52 "
        "C57 62 69 68 69 80 Z",
        "M36 80 L64 80",
    ),
    "R": (
        "M29 80 L34 70 L36 39 L27 33 L27 16 L37 16 L37 24 L45 24 L45 16 L55 16 L55 24 L63 24 L63 16 L73 16 L73 33 "
        "L64 39 L66 70 L71 80 Z",
        "M38 39 L62 39 M37 70 L63 70 M32 80 L68 80",
    ),
    "N": (
        "M30 80 C30 66 45 61 48 46 C42 51 36 51 32 57 C28 62 16 57 17 50 C22 42 28 36 31 26 L31 13 L40 20 L46 11 "
        "L51 21 C72 24 77 52 74 80 Z",
        "M34 35 L39 31 M55 29 C66 36 68 56 67 74 M33 80 L70 80",
    ),
    "B": (
        "M31 80 C38 75 41 71 40 65 C25 55 33 37 47 25 C41 20 44 11 50 11 C56 11 59 20 53 25 C67 37 75 55 60 65 "
        "C59 71 62 75 69 80 Z",
        "M50 38 L50 55 M42 46 L58 46 M42 65 L58 65 M35 80 L65 80",
    ),
    "Q": (
        "M29 80 L27 66 L13 33 L8 28 L13 23 L18 28 L16 32 L32 52 L29 23 L25 18 L30 13 L35 18 L32 23 L44 49 L48 19 "
        "L45 14 L50 9 L55 14 L52 19 L56 49 L68 23 L65 18 L70 13 L75 18 L71 23 L68 52 L84 32 L82 28 L87 23 L92 28 "
        "L87 33 L73 66 L71 80 Z",
        "M30 67 L70 67 M32 80 L68 80",
    ),
    "K": (
        "M29 80 L28 67 C7 52 16 33 33 36 C37 37 41 39 43 42 C42 37 44 34 47 33 L47 24 L39 24 L39 18 L47 18 L47 9 "
        "L53 9 L53 18 L61 18 L61 24 L53 24 L53 33 C56 34 58 37 57 42 C59 39 63 37 67 36 C84 33 93 52 72 67 L71 80 Z",
        "M44 44 L50 58 M56 44 L50 58 M50 58 L50 67 M31 67 L69 67 M32 80 L68 80",
    ),
}


def diagram(pieces: Mapping[str, str]) -> Iterator[Shape]:
    """White is at the bottom."""
    yield Box("light", 3.5 * SQUARE, 3.5 * SQUARE, 8 * SQUARE + 1, 8 * SQUARE + 1)
    for line in range(8):
        yield from (Box("square", line * SQUARE, row * SQUARE, SQUARE, SQUARE) for row in range(1 - line % 2, 8, 2))
        yield Text("level", -SQUARE / 2 - 5, line * SQUARE, str(8 - line))
        yield Text("level", line * SQUARE, 7.5 * SQUARE + 6, FILES[line])
    for square, piece in pieces.items():
        x, y = FILES.index(square[0]) * SQUARE, (8 - int(square[1])) * SQUARE
        body, lines = PIECES[piece.upper()]
        yield Outline("white" if piece.isupper() else "black", x, y, SQUARE, f"{body} {BASE}")
        yield Outline("onwhite" if piece.isupper() else "onblack", x, y, SQUARE, lines)


def square_tables(tables: Mapping[str, Sequence[Sequence[int]]]) -> list[Figure]:
    """By their titles, in as many rows as it takes. A screen may be narrow, so there each stands alone."""
    pitch, titles = 8 * CELL_WIDTH + TABLE_GAP, list(tables)
    most = 1 if current_page().is_screen else int(current_page().width // pitch)
    rows = (titles[start : start + most] for start in range(0, len(titles), most))
    ranks = [Text("level", -CELL_WIDTH / 2 - 4, row * CELL_HEIGHT, str(8 - row)) for row in range(8)]
    placed = (
        [s for n, title in enumerate(row) for s in moved(_table(title, tables[title]), n * pitch, 0)] for row in rows
    )
    return [framed([*ranks, *shapes]) for shapes in placed]


def _table(title: str, numbers: Sequence[Sequence[int]]) -> Iterator[Shape]:
    yield Text("value", 3.5 * CELL_WIDTH, -CELL_HEIGHT - 2, title)
    for row, line in enumerate(numbers):
        for column, number in enumerate(line):
            x, y = column * CELL_WIDTH, row * CELL_HEIGHT
            yield from [Box("tint", x, y, CELL_WIDTH, CELL_HEIGHT)] * ((row + column) % 2)
            yield Text("note", x, y, printed(number).replace("−", "–"))
        yield Text("level", row * CELL_WIDTH, 8 * CELL_HEIGHT + 1, FILES[row])
    yield Box("cell", 3.5 * CELL_WIDTH, 3.5 * CELL_HEIGHT, 8 * CELL_WIDTH, 8 * CELL_HEIGHT)
