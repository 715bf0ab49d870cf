"""Figures as calls to the drawing macros of poda.sty."""

from functools import cache

from generator.figures.shapes import Box, Figure, Shape, Text, Tip
from generator.render.escape import escaped


def tikz(figure: Figure) -> str:
    lines = [f"\\begin{{Figure}}{{{figure.width:.1f}}}{{{figure.height:.1f}}}"]
    for group in figure.groups:
        lines += [_macro(shape, group.x, group.y) for shape in group.shapes]
    return "\n".join([*lines, "\\end{Figure}\n"])


def _macro(shape: Shape, dx: float, dy: float) -> str:
    x, y = shape.x + dx, shape.y + dy
    if isinstance(shape, Text):
        return f"\\Text{{{shape.style}}}{{{x:.1f}}}{{{y:.1f}}}{{{escaped(shape.text)}}}"
    if isinstance(shape, Box):
        if shape.style == "band":
            return f"\\Band{{{y - shape.height / 2:.1f}}}{{{shape.width:.1f}}}{{{shape.height:.1f}}}"
        return f"\\Frame{{{shape.style}}}{{{x:.1f}}}{{{y:.1f}}}{_size(shape.width, shape.height, shape.radius)}"
    if isinstance(shape, Tip):
        return f"\\Tip{{{shape.style}}}" + "".join(f"{{{a + dx:.1f} {b + dy:.1f}}}" for a, b in shape.corners)
    return f"\\Line{{{shape.style}}}{{{x:.1f}}}{{{y:.1f}}}{{{shape.to_x + dx:.1f}}}{{{shape.to_y + dy:.1f}}}"


@cache
def _size(width: float, height: float, radius: float) -> str:
    return f"{{{width:g}}}{{{height:g}}}{{{radius:g}}}"
