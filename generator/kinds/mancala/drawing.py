"""The pits and stores, small for a tree's node or large for a statement."""

from collections.abc import Iterator

from generator.figures.shapes import Box, Shape, Text, disc
from generator.kinds.mancala.rules import PITS, sides


def pits(state: str, is_large: bool) -> Iterator[Shape]:
    top, bottom = sides(state)
    side, store = (19, 19) if is_large else (8.6, 10.6)
    for y, seeds in ((-side / 2, top.pits[::-1]), (side / 2, bottom.pits)):
        for index, count in enumerate(seeds):
            x = (index - (PITS - 1) / 2) * side
            yield disc("cell", x, y, side / 2 - 1) if is_large else Box("cell", x, y, side, side)
            yield Text("name" if is_large else "note", x, y, str(count))
            if is_large and y > 0:
                yield Text("level", x, side + 6, str(index + 1))
    for sign, owner, count in ((-1, "MAX", top.store), (1, "MIN", bottom.store)):
        x = sign * (PITS * side + store) / 2 + (sign * 2 if is_large else 0)
        yield from (Box("cell", x, 0, store, 2 * side, 8 if is_large else 0), Text("value", x, 0, str(count)))
        if is_large:
            yield Text("level", x, sign * (side + 6), owner)
