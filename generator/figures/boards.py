"""Positions side by side, large and with captions."""

from collections.abc import Iterator, Sequence

from generator.figures.nodes import Painter
from generator.figures.page import current_page
from generator.figures.shapes import Box, Figure, Line, Shape, Text, extent, framed, moved


def large(paint: Painter, captioned: Sequence[tuple[str, str]]) -> list[Figure]:
    """Boards over their captions, in one row if they fit."""
    boards = [(list(paint(state, True)), caption) for state, caption in captioned]
    row = _row(boards)
    return [row] if row.width <= current_page().width else [_row([board]) for board in boards]


def _row(boards: Sequence[tuple[Sequence[Shape], str]], gap: float = 46) -> Figure:
    shapes: list[Shape] = []
    left = 0.0
    lowest = max(extent(board).height for board, _ in boards) / 2
    for board, caption in boards:
        box = extent(board)
        label = Text("name", 0, lowest + 10, caption)
        placed = [*moved(board, -(box.left + box.right) / 2, lowest - box.bottom), label]
        width = extent(placed).width
        shapes += moved(placed, left + width / 2, 0)
        left += width + gap
    return framed(shapes)


def tiles(state: str, is_large: bool) -> Iterator[Shape]:
    side = 17 if is_large else 8.4
    for index, tile in enumerate(state.replace("/", "")):
        x, y = index % 3 * side, index // 3 * side
        yield Box("dark" if tile == "0" else "cell", x, y, side, side)
        if tile != "0":
            yield Text("value" if is_large else "note", x, y, tile)


def jugs(capacities: Sequence[int], state: str, is_large: bool) -> Iterator[Shape]:
    """Heights are to scale; the amounts are left to a caption."""
    width, unit = (24, 44 / max(capacities)) if is_large else (8, 16 / max(capacities))
    for index, (capacity, amount) in enumerate(zip(capacities, map(int, state.split(",")), strict=True)):
        x, height, water = index * width * 1.4, round(capacity * unit, 1), round(amount * unit, 1)
        yield Box("light", x, -height / 2, width, height)
        if amount:
            yield Box("dark", x, -water / 2, width, water)
        if is_large:
            yield Text("name", x, 7, "AB"[index])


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
