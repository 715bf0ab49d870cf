"""Shapes that several games draw."""

from generator.figures.shapes import Box, Shape, Text


def lettered_piece(
    owner: str, label: str, x: float, y: float, width: float, height: float, radius: float = 0
) -> list[Shape]:
    """A is light and B is dark, so that they differ in a photocopy."""
    box, text = ("cell", "note") if owner == "A" else ("dark", "inverse")
    return [Box(box, x, y, width, height, radius), Text(text, x, y, label)]
