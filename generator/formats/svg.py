"""Figures as SVG: styled by the classes in templates/drill/figures.css, or standing alone."""

from collections.abc import Iterable
from html import escape

from generator.figures.looks import Colour, look_of
from generator.figures.shapes import FONTS, Box, Figure, Outline, Photo, Shape, Spots, Text, Tip, in_painting_order

PIXELS_PER_POINT = 1.5
FAMILIES = "'Latin Modern Roman', 'Times New Roman', 'Liberation Serif', serif"


def svg(figure: Figure, scale: float = PIXELS_PER_POINT) -> str:
    size = f'viewBox="0 0 {_n(figure.width)} {_n(figure.height)}" width="{figure.width * scale:.0f}"'
    return f'<svg {size} style="--least: {figure.width * 1.1:.0f}px">{elements(figure.shapes())}</svg>'


def standalone_svg(figure: Figure, scale: float = PIXELS_PER_POINT) -> str:
    """With attributes in place of CSS, which drawing programs and notebooks may ignore."""
    box = f'width="{_n(figure.width)}" height="{_n(figure.height)}"'
    size = f'width="{figure.width * scale:.0f}" height="{figure.height * scale:.0f}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {_n(figure.width)} {_n(figure.height)}"'
    lines = [f'{opening} font-family="{FAMILIES}" text-anchor="middle">', f'<rect {box} fill="#ffffff"/>']
    return "\n".join([*lines, *map(_painted, in_painting_order(figure)), "</svg>\n"])


def _painted(shape: Shape) -> str:
    stroke, fill, width, dashes = look_of(shape)
    paint = f'fill="{_colour(fill)}"'
    if isinstance(shape, Text):
        font, size = FONTS[shape.style]
        paint += f' font-size="{size:g}"' + ' font-weight="bold"' * ("bold" in font)
        shape = shape._replace(y=shape.y + 0.32 * size)
    if isinstance(shape, Outline):
        paint, width = f'{paint} stroke-linejoin="round"', width * 100 / shape.size
    paint += f' stroke="{_colour(stroke)}" stroke-width="{width:.2f}"' * bool(stroke)
    paint += ' stroke-dasharray="{:g} {:g}"'.format(*dashes) if dashes else ""
    return _element(shape).replace(" ", f" {paint} ", 1).replace(f' class="{shape.style}"', "", 1)


def _colour(colour: Colour | None) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour) if colour else "none"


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
