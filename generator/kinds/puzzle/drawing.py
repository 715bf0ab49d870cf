"""A state as shapes: small for a tree's node, or large for a statement."""

from collections.abc import Iterator

from generator.figures.shapes import Box, Shape, Text


def tiles(state: str, is_large: bool) -> Iterator[Shape]:
    side = 17 if is_large else 8.4
    for index, tile in enumerate(state.replace("/", "")):
        x, y = index % 3 * side, index // 3 * side
        yield Box("dark" if tile == "0" else "cell", x, y, side, side)
        if tile != "0":
            yield Text("value" if is_large else "note", x, y, tile)
