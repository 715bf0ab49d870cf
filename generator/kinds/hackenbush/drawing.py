"""The columns of blocks, small for a tree's node or large for a statement."""

from collections.abc import Iterator

from generator.figures.shapes import Box, Line, Shape
from generator.kinds.hackenbush.rules import Hackenbush
from generator.kinds.shared.boards.drawing import lettered_piece


def blocks(game: Hackenbush, state: str, is_large: bool) -> Iterator[Shape]:
    width, height, pitch = (21, 14, 26) if is_large else (8.5, 8.5, 10)
    columns = state.split("/")
    yield Line("piece", -pitch / 2, height / 2, (len(columns) - 0.5) * pitch, height / 2)
    yield Box("blank", 0, 0, width, height)  # bare ground still takes a row
    for index, column in enumerate(columns):
        for level, block in enumerate(column):
            label = game.block_name(index, level) if is_large else block
            yield from lettered_piece(block, label, index * pitch, -level * height, width, height)
