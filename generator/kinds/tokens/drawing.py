"""The row of tokens, small for a tree's node or large for a statement."""

from collections.abc import Iterator

from generator.figures.shapes import Shape
from generator.kinds.shared.boards.drawing import lettered_piece


def tokens(state: str, is_large: bool) -> Iterator[Shape]:
    for index, token in enumerate(state):
        size = (15, 15, 7.5) if is_large else (7.2, 9.5, 0)
        yield from lettered_piece(token, token, index * (16.5 if is_large else 7.2), 0, *size)
