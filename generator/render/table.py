"""Tables as LaTeX. Column widths come from the real size of their text, so none overflows."""

import math
from collections.abc import Callable
from itertools import repeat, zip_longest
from operator import truediv
from xml.etree.ElementTree import Element

from generator.figures.shapes import PAGE_WIDTH, text_width
from generator.render.escape import broken_anywhere

HALIGN = {"l": r"#\unskip\hfil", "c": r"\hfil#\unskip\hfil", "r": r"\hfil#\unskip", "|": "|"}
BLOCK_RULE = r"\hskip10bp\vrule"
COLUMN_GAP = 10
# A table of more lines than this may break across pages, and repeats its heading.
MOST_LINES = 27


def table(element: Element, content: Callable[[Element], str]) -> str:
    rows = [list(row) for row in element]
    aligns = element.get("align", "l" * len(rows[0]))
    needs = [[_width(cell) for cell in row] for row in rows]
    widths = _column_widths(rows, needs, PAGE_WIDTH - COLUMN_GAP * len(rows[0]) - 11 * aligns.count("|"))
    head, *lines = (
        " & ".join(map(_cell, row, repeat(content), own, widths)) for row, own in zip(rows, needs, strict=True)
    )
    height = sum(math.ceil(max(map(truediv, own, widths))) for own in needs)
    if height <= MOST_LINES:
        columns = "&".join(HALIGN[align] for align in aligns).replace("&|&", BLOCK_RULE + "&")
        body = "".join(f"{line}\\cr\n" for line in lines)
        return f"\\Table{{{columns}}}{{{head}}}{{%\n{body}}}\n"
    # Without a row of full widths, longtable would need a second pass.
    struts = " & ".join(f"\\hbox to{width:.1f}bp{{}}" for width in widths)
    body = "".join(f"\\relax {line} \\\\\n" for line in lines)
    columns = aligns.replace("|", f"@{{{BLOCK_RULE}\\hskip10bp}}")
    return (
        f"\\begin{{LongTable}}{{{columns}}}\n{struts} \\kill\n"
        f"\\toprule {head} \\\\ \\midrule\n\\endhead\n{body}\\end{{LongTable}}\n"
    )


def _cell(cell: Element, content: Callable[[Element], str], need: float, room: float) -> str:
    font = "\\Head " if cell.tag == "th" else ""
    if need <= room:
        return font + content(cell)
    if _longest_word(cell) <= room:
        return f"\\Wrap{{{room:.1f}}}{{{font}{content(cell)}}}"
    anywhere = broken_anywhere("".join(cell.itertext()).strip())
    return f"\\Wrap{{{room:.1f}}}{{{font}{anywhere}}}"


def _style(cell: Element) -> str:
    return "heading" if cell.tag == "th" or len(cell) else "table"


def _width(cell: Element) -> float:
    return text_width("".join(cell.itertext()) if len(cell) else cell.text or "", _style(cell)) + 0.5


def _longest_word(cell: Element) -> float:
    return text_width(max("".join(cell.itertext()).split(" "), key=len), _style(cell)) + 2


def _column_widths(rows: list[list[Element]], needs: list[list[float]], room: float) -> list[float]:
    """Each column as wide as its cells; if that is too much, the widest wrap, sparing their words if possible."""
    natural = [max(column) for column in zip_longest(*needs, fillvalue=0)]
    if sum(natural) <= room:
        return natural
    words = ([_longest_word(cell) for cell in row] for row in rows)
    least = [min(max(column), most) for column, most in zip(zip_longest(*words, fillvalue=0), natural, strict=True)]
    least = least if sum(least) <= room else [0] * len(natural)

    def capped(cap: float) -> list[float]:
        return [max(low, min(cap, high)) for low, high in zip(least, natural, strict=True)]

    low, high = 0.0, room
    while high - low > 0.2:
        middle = (low + high) / 2
        low, high = (middle, high) if sum(capped(middle)) <= room else (low, middle)
    return capped(low)
