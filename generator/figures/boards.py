"""Each game's position as shapes: small for a tree's node, or large and labelled for a statement."""

from collections.abc import Iterator, Sequence

from generator.figures.nodes import Painter
from generator.figures.page import current_page
from generator.figures.shapes import Box, Figure, Line, Shape, Text, disc, extent, framed, moved
from generator.games.hackenbush import Hackenbush
from generator.games.mancala import PITS, sides


def grid(state: str, is_large: bool) -> Iterator[Shape]:
    """Tic-tac-toe and connect four. Large, it has chess-like coordinates."""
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


def _piece(owner: str, label: str, x: float, y: float, width: float, height: float, radius: float = 0) -> list[Shape]:
    """A is light and B is dark, so that they differ in a photocopy."""
    box, text = ("cell", "note") if owner == "A" else ("dark", "inverse")
    return [Box(box, x, y, width, height, radius), Text(text, x, y, label)]


def tokens(state: str, is_large: bool) -> Iterator[Shape]:
    for index, token in enumerate(state):
        size = (15, 15, 7.5) if is_large else (7.2, 9.5, 0)
        yield from _piece(token, token, index * (16.5 if is_large else 7.2), 0, *size)


def blocks(game: Hackenbush, state: str, is_large: bool) -> Iterator[Shape]:
    width, height, pitch = (21, 14, 26) if is_large else (8.5, 8.5, 10)
    columns = state.split("/")
    yield Line("piece", -pitch / 2, height / 2, (len(columns) - 0.5) * pitch, height / 2)
    yield Box("blank", 0, 0, width, height)  # bare ground still takes a row
    for index, column in enumerate(columns):
        for level, block in enumerate(column):
            label = game.block_name(index, level) if is_large else block
            yield from _piece(block, label, index * pitch, -level * height, width, height)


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


def pile(state: str, is_large: bool) -> Iterator[Shape]:
    """The count and, when large, the counters in rows of ten."""
    if not is_large:
        yield from (Box("blank", 0, 0, 13, 11), Text("name", 0, 0, state))
        return
    count = int(state)
    yield from (disc("dark", i % 10 * 10 + i % 10 // 5 * 4, i // 10 * 10, 3.5) for i in range(count))
    yield Text("value", -15, 0, state)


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
