"""A grid of noughts and crosses, small for a tree's node or large for a statement."""

from collections.abc import Iterator

from generator.figures.shapes import Box, Line, Shape, Text, disc


def grid(state: str, is_large: bool) -> Iterator[Shape]:
    """Large, it has chess-like coordinates."""
    rows = state.split("/")
    side = 17 if is_large else 7 if len(rows) == 3 else 6.4
    for r, row in enumerate(rows):
        for c, piece in enumerate(row):
            x, y, reach = c * side, r * side, round(side * 0.29, 1)
            yield Box("cell", x, y, side, side)
            if piece == "O":
                yield disc("light", x, y, reach)
            elif piece == "X":
                yield from (Line("piece", x - reach, y - dy, x + reach, y + dy) for dy in (reach, -reach))
        if is_large:
            yield Text("level", -side / 2 - 5, r * side, str(len(rows) - r))
    for c in range(len(rows[0]) if is_large else 0):
        yield Text("level", c * side, (len(rows) - 0.5) * side + 6, "abcde"[c])
