"""Lines of blanks and ruled grids, as LaTeX that fits the page."""

from collections.abc import Callable
from xml.etree.ElementTree import Element

from generator.figures.page import current_page
from generator.figures.shapes import text_width

LEAST_BLANK = 20
BLANK_SEPARATION = 12


def blanks(element: Element, write: Callable[[Element], str]) -> str:
    """As many on a line as fit with their `width`; one that is wider than the page goes on in further lines."""
    page, lines, left = current_page().width, [""], current_page().width
    for child in element:
        need = _need(child)
        if child.tag == "blank" and _label_width(child) + LEAST_BLANK > page:
            lines, left = [*lines, _on_lines_of_its_own(child, write), r"\Blank{1}{}"], 0
            continue
        if lines[-1] and need > left:
            lines, left = [*lines, ""], page
        lines[-1] += write(child)
        left -= need
        for _ in range(min(3, int(-left / page + 0.85)) if left < 0 else 0):
            lines.append(r"\Blank{1}{}")
    return "".join(f"\\Blanks{{{line}}}\n" for line in lines if line)


def _on_lines_of_its_own(blank: Element, write: Callable[[Element], str]) -> str:
    (label := Element("div")).extend(blank)
    label.text = blank.text
    return f"\\vtop{{\\noindent\\raggedright {write(label)}}}\\kern0pt"


def _label_width(element: Element) -> float:
    return text_width("".join(element.itertext()).strip(), "table") * 10 / 9


def _need(element: Element) -> float:
    return (
        _label_width(element)
        + BLANK_SEPARATION
        + (float(element.get("width", LEAST_BLANK)) if element.tag == "blank" else 10)
    )


def blank_lines(element: Element) -> int:
    return blanks(element, lambda child: " ").count("\n")


def grid(element: Element, content: Callable[[Element], str]) -> str:
    """`columns` are relative widths, and `cm` is the least height of a row that is no heading."""
    shares = [float(share) for share in element.attrib["columns"].split()]
    widths = [(current_page().width - 0.4) * share / sum(shares) for share in shares]

    def row(cells: Element) -> str:
        is_heading = cells[0].tag == "th"
        font, height = ("\\Head ", 0.0) if is_heading else ("", float(element.get("cm", 0.7)))
        texts = (f"\\Cell{{{width:.2f}}}{{{font}{content(cell)}}}" for width, cell in zip(widths, cells, strict=False))
        return f"\\GridRow{{{height:g}}}{{{''.join(texts)}}}" + "\\nobreak" * is_heading + "\n"

    return f"\\Grid{{%\n{''.join(map(row, element))}}}\n"
