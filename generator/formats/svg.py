"""Figures as SVG, styled by the classes in templates/drill/figures.css."""

from collections.abc import Iterable
from html import escape

from generator.figures.shapes import Box, Figure, Outline, Photo, Shape, Spots, Text, Tip

PIXELS_PER_POINT = 1.5


def svg(figure: Figure, scale: float = PIXELS_PER_POINT) -> str:
    size = f'viewBox="0 0 {_n(figure.width)} {_n(figure.height)}" width="{figure.width * scale:.0f}"'
    return f'<svg {size} style="--least: {figure.width * 1.1:.0f}px">{elements(figure.shapes())}</svg>'


def elements(shapes: Iterable[Shape]) -> str:
    return "".join(map(_element, shapes))


def _element(shape: Shape) -> str:
    if isinstance(shape, Text):
        return f'<text class="{shape.style}" x="{_n(shape.x)}" y="{_n(shape.y)}">{escape(shape.text)}</text>'
    if isinstance(shape, Tip):
        points = " ".join(f"{_n(x)},{_n(y)}" for x, y in shape.corners)
        return f'<polygon points="{points}"/>'
    if isinstance(shape, Outline):
        place = f"translate({_n(shape.bounds.left)} {_n(shape.bounds.top)}) scale({shape.size / 100:g})"
        return f'<path class="{shape.style}" transform="{place}" d="{shape.path}"/>'
    if isinstance(shape, Photo):
        place = f'x="{_n(shape.bounds.left)}" y="{_n(shape.bounds.top)}" width="{_n(shape.width)}"'
        return f'<image {place} href="data:image/{shape.picture.format};base64,{shape.picture.base64}"/>'
    if isinstance(shape, Spots):
        return _element(Box("node", shape.x, shape.y, shape.bounds.width, shape.bounds.height))
    if isinstance(shape, Box):
        place = f'x="{_n(shape.x - shape.width / 2)}" y="{_n(shape.y - shape.height / 2)}"'
        corners = f' rx="{_n(shape.radius)}"' if shape.radius else ""
        return f'<rect class="{shape.style}" {place} width="{_n(shape.width)}" height="{_n(shape.height)}"{corners}/>'
    return f'<path class="{shape.style}" d="M{_n(shape.x)} {_n(shape.y)} {_n(shape.to_x)} {_n(shape.to_y)}"/>'


def _n(number: float) -> str:
    return f"{round(number, 1):g}"
