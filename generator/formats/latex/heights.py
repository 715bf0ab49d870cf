"""Roughly how tall things come out, in points: enough to tell TeX what to keep on one page."""

import math
from collections.abc import Mapping
from itertools import takewhile
from xml.etree.ElementTree import Element

from generator.figures.page import current_page
from generator.figures.shapes import BOX, CELL, PAGE_HEIGHT, Figure
from generator.formats.latex.forms import blank_lines

POINTS_PER_CM = 28.35
LINE, CHARACTER = 12, 4.6
KEPT_FIGURES = 360
FIELD_LINE = 30
AROUND_FIGURE = 8
# TeX may take this much of a room to save a page.
GIVE = 0.25
ABOVE = {"answer": 18, "question": 9, "exercise": 22, "h": 8, "p": 4, "li": 0}
# An instructor's question or option may hold these.
OWN_BLOCKS = ("numbered", "boxed", "indent", "figure", "table", "li", "p")


def height(element: Element, figures: Mapping[str, Figure]) -> float:
    """The least that it takes."""
    if element.tag in ("numbered", "boxed", "line", "question") and (
        blocks := [b for b in element if b.tag in OWN_BLOCKS]
    ):
        return LINE * (element.tag != "line") + sum(height(each, figures) for each in blocks)
    if element.tag in ("numbered", "boxed", "line"):
        lines = len("".join(element.itertext())) * CHARACTER // current_page().width + 1
        return LINE * (lines + 0.6 * (element.tag == "boxed"))
    if element.tag in ABOVE:
        per_line = current_page().width / CHARACTER * (1.1 if element.tag == "li" else 1)
        return LINE * (len("".join(element.itertext()).strip()) // per_line + 1) + ABOVE[element.tag]
    match element.tag:
        case "figure":
            return figures[element.attrib["n"]].height + AROUND_FIGURE
        case "table":
            characters = (len("".join(row.itertext())) for row in element)
            return 11 * sum(1 + count * CHARACTER // current_page().width for count in characters) + 16
        case "grid":
            return POINTS_PER_CM * float(element.get("cm", 0.7)) * len(element)
        case "fields":
            return FIELD_LINE * math.ceil(sum(map(_width, element.iter())) / current_page().width)
        case "blanks":
            return 21 * blank_lines(element)
    room = POINTS_PER_CM * float(element.get("cm", 0)) * (1 - GIVE) if element.tag == "room" else 0
    return room + sum(height(child, figures) for child in element)


def _width(element: Element) -> float:
    """Of a comb or a box, with any words of its own."""
    own = CELL[0] * int(element.get("cells", 0)) + 2 * BOX[0] * element.tag.startswith("tick")
    return own + CHARACTER * len(element.text or "")


def opening_height(element: Element, figures: Mapping[str, Figure]) -> float:
    """Of a question, its answer and the small figures right after them."""
    most = KEPT_FIGURES * current_page().height / PAGE_HEIGHT
    if lines := element.get("lines"):
        return min(most, height(element, figures) if lines == "all" else float(lines) * 11.5)
    text = drawn = 0.0
    for child in takewhile(lambda child: child.tag in ("exercise", "question", "answer", "h", "p", "figure"), element):
        if child.tag == "figure":
            if drawn + height(child, figures) > most:
                break
            drawn += height(child, figures)
        elif drawn:
            break
        else:
            text += height(child, figures)
    return min(text, most) + drawn
