"""Figures as calls to the drawing macros of poda.sty."""

import re
from collections import defaultdict
from functools import cache

from generator.figures.shapes import Box, Figure, Line, Outline, Photo, Shape, Spots, Text, Tip
from generator.formats.latex.escape import escaped


def tikz(figure: Figure) -> str:
    """Labels lie over all else, so those of one style go together; so do lines that follow one another."""
    calls: list[str] = []
    labels: dict[str, list[str]] = defaultdict(list)
    strikes: list[str] = []
    open_lines = ""
    for dx, dy, shapes, _ in figure.groups:
        for shape in shapes:
            style, x, y = shape.style, shape.x + dx, shape.y + dy
            if type(shape) is Text:
                labels[style].append(f"\\At{{{x:.1f}}}{{{y:.1f}}}{{{escaped(shape.text)}}}%\n")
            elif type(shape) is Line:
                path = f"{x:.1f} {y:.1f} m {shape.to_x + dx:.1f} {shape.to_y + dy:.1f} l"
                if style == "strike":
                    strikes.append(path)
                elif style == open_lines:
                    calls[-1] = f"{calls[-1][:-3]}\n{path}}}%\n"
                else:
                    calls.append(f"\\Lines{{{style}}}{{{path}}}%\n")
                    open_lines = style
            else:
                calls.append(_solid(shape, dx, dy))
                open_lines = ""
    calls += [f"\\Labels{{{style}}}{{%\n{''.join(texts)}}}%\n" for style, texts in labels.items()]
    calls += [f"\\Lines{{strike}}{{{' '.join(strikes)}}}%\n"] * bool(strikes)
    return f"\\begin{{Figure}}{{{figure.width:.1f}}}{{{figure.height:.1f}}}%\n{''.join(calls)}\\end{{Figure}}\n"


def _solid(shape: Shape, dx: float, dy: float) -> str:
    if isinstance(shape, Tip):
        return f"\\Tip{{{shape.style}}}" + "".join(f"{{{a + dx:.1f} {b + dy:.1f}}}" for a, b in shape.corners) + "%\n"
    if isinstance(shape, Outline):
        scale, corner = shape.size / 100, f"{shape.bounds.left + dx:.1f} {shape.bounds.top + dy:.1f}"
        return f"\\Outline{{{shape.style}}}{{{scale:g} 0 0 {scale:g} {corner}}}{{{_operators(shape.path)}}}%\n"
    if isinstance(shape, Photo):
        left, _, _, bottom = shape.bounds
        return f"\\Photo{{{shape.picture.name}}}{{{left + dx:.1f}}}{{{bottom + dy:.1f}}}{{{shape.width:.1f}}}%\n"
    if isinstance(shape, Spots):
        left, _, _, bottom = shape.bounds
        spots = f"\\Comb{{{shape.first}}}{{{shape.cells}}}" if shape.cells else f"\\Square{{{shape.first}}}"
        return f"\\Placed{{{left + dx:.1f}}}{{{bottom + dy:.1f}}}{{{spots}}}%\n"
    assert isinstance(shape, Box)
    style, x, y, width, height, radius = shape
    if style == "band" and abs(x + dx - width / 2) < 0.1:
        return f"\\Band{{{y + dy - height / 2:.1f}}}{{{width:.1f}}}{{{height:.1f}}}%\n"
    return f"\\Frame{{{style}}}{{{x + dx:.1f}}}{{{y + dy:.1f}}}{_size(width, height, radius)}%\n"


@cache
def _operators(path: str) -> str:
    """PDF has the same commands as SVG, written after their numbers."""
    return re.sub(r"([MLC])([\d ]+\d)", lambda step: f"{step[2]} {step[1].lower()}", path).replace("Z", "h")


@cache
def _size(width: float, height: float, radius: float) -> str:
    return f"{{{width:g}}}{{{height:g}}}{{{radius:g}}}"
