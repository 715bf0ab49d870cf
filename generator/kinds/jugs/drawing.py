"""A state as shapes: small for a tree's node, or large for a statement."""

from collections.abc import Iterator, Sequence

from generator.figures.shapes import Box, Shape, Text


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
