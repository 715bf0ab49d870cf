"""A state as shapes: small for a tree's node, or large for a statement."""

from collections.abc import Iterator

from generator.figures.shapes import Box, Line, Shape, Text


def towers(state: str, is_large: bool) -> Iterator[Shape]:
    thick, widening = (7, 7) if is_large else (3, 2.4)
    pitch = widening * (len(state) + 1) + 1.5
    yield Line("piece", -pitch / 2, 0, 2.5 * pitch, 0)
    for index, peg in enumerate("ABC"):
        yield Line("edge", index * pitch, 0, index * pitch, -thick * (len(state) + 0.5))
        sizes = [size for size in range(len(state), 0, -1) if state[size - 1] == peg]
        for level, size in enumerate(sizes):
            style = "dark" if size % 2 else "light"
            yield Box(style, index * pitch, -thick * (level + 0.5), round(widening * (size + 1), 1), thick - 0.5)
        if is_large:
            yield Text("level", index * pitch, 7, peg)
