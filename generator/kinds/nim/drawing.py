"""The pile, small for a tree's node or large for a statement."""

from collections.abc import Iterator

from generator.figures.shapes import Box, Shape, Text, disc


def counters(state: str, is_large: bool) -> Iterator[Shape]:
    """The count and, when large, the counters in rows of ten."""
    if not is_large:
        yield from (Box("blank", 0, 0, 13, 11), Text("name", 0, 0, state))
        return
    count = int(state)
    yield from (disc("dark", i % 10 * 10 + i % 10 // 5 * 4, i // 10 * 10, 3.5) for i in range(count))
    yield Text("value", -15, 0, state)
