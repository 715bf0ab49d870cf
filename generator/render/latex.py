"""A document tree as LaTeX, and the file around it."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

import pylatex

from generator.errors import InputError, suggestion
from generator.figures.shapes import PAGE_HEIGHT, PAGE_WIDTH, text_width
from generator.render.composer import Composer, Document
from generator.render.escape import escaped
from generator.render.tikz import tikz

BODY = "%poda-body"
ENTRIES = "%poda-entries"
# What each tag becomes; «name» is an attribute and «» the content.
TAGS = {
    "div": "«»",
    "p": "«»\n\n",
    "b": r"\Bold{«»}",
    "i": r"\textit{«»}",
    "sup": r"\textsuperscript{«»}",
    "h": "\\Subheading{«»}\n",
    "question": "\\Question{«»}\n",
    "li": "\\Item{«»}\n",
    "small": "\\Small{«»}\n",
    "title": "\\Title{«»}\n",
    "answer": "\\Answer{«»}\n",
    "masthead": "\\Masthead{«label»}{«code»}{«»}\n",
    "exercise": "\n\\Exercise{«points»}{«»}\n",
    "room": "\\Room{«cm»}{«»}\n",
    "blanks": "\\Blanks{«»}\n",
    "blank": r"\Blank{«grow»}{«»}",
    "label": r"«»\qquad",
    "entry": "\\Entry{«label»}{«note»}{«»}\n",
    "aside": "\\Aside{«»}\n",
    "newpage": "\\NewPage\n",
    "entries": f"\n{ENTRIES}\n",
    "sheet": "\\begin{Sheet}{«footer»}{«pages»}\n«»\n\\end{Sheet}\n",
    "booklet": "\\begin{Booklet}{«footer»}{«pages»}\n«»\n\\end{Booklet}\n",
}
PIECES = {tag: pattern.replace("»", "«").split("«") for tag, pattern in TAGS.items()}
HALIGN = {"l": r"#\unskip\hfil", "c": r"\hfil#\unskip\hfil", "r": r"\hfil#\unskip", "|": "|"}
BLOCK_RULE = r"\hskip10bp\vrule"
COLUMN_GAP = 10
ROW_HEIGHT = 11.8
LONG_TABLE = 330


def latex(document: Document) -> str:
    return _Writer(document).element(document.root)


def shell(composer: Composer, logo: str | None = None) -> tuple[str, str]:
    """What goes before and after a body to make a file that compiles alone."""
    options = {"fontenc": None, "inputenc": None, "lmodern": False, "textcomp": False, "page_numbers": True}
    document = pylatex.Document(documentclass="article", document_options=["a4paper", "10pt"], **options)
    document.packages.clear()
    preamble = [
        "\\makeatletter",
        composer.source("latex/poda.sty"),
        composer.source("latex/preamble.tex"),
        "\\makeatother",
    ]
    document.preamble.append(pylatex.NoEscape("\n".join([*preamble, f"\\Logo{{{logo}}}" if logo else ""])))
    document.append(pylatex.NoEscape(BODY))
    before, after = document.dumps().split(f"{BODY}%\n")
    return before, f"{after}\n"


class _Writer:
    def __init__(self, document: Document) -> None:
        self.figures = document.figures

    def element(self, element: Element) -> str:
        if pieces := PIECES.get(element.tag):
            return "".join(self._filled(element, piece) if i % 2 else piece for i, piece in enumerate(pieces))
        if element.tag == "figure":
            return tikz(self.figures[element.attrib["n"]])
        if element.tag == "table":
            return self._table(element)
        if element.tag == "keep":
            return f"\\Keep{{{self._opening_height(element):.0f}bp}}\n{self._content(element)}"
        if element.tag in ("tex", "math"):
            return f"${element.attrib['tex']}$" if element.tag == "math" else f"{element.text or ''}\n"
        known = [*TAGS, "table", "keep", "tex", "math"]
        raise InputError(f"a template has the unknown tag <{element.tag}>; {suggestion(element.tag, known)}")

    def _filled(self, element: Element, attribute: str) -> str:
        if not attribute:
            return self._content(element)
        text = escaped(element.get(attribute, "1" if attribute == "grow" else ""))
        if attribute == "pages":
            return text.replace(r"\{page\}", r"\thepage{}").replace(r"\{pages\}", r"\PageCount{}")
        return text

    def _content(self, element: Element) -> str:
        text = escaped(element.text or "")
        if not len(element):
            return text.strip(" ")
        for child in element:
            text += self.element(child)
            if tail := child.tail:
                text += escaped(tail.lstrip(" ") if text.endswith("\n") else tail)
        return text.strip(" ")

    def _opening_height(self, element: Element) -> float:
        """A question, its answer and the figure right after them stay on one page."""
        height = 0.0
        for child in element:
            if child.tag == "figure":
                return min(PAGE_HEIGHT + 100, height + self.figures[child.attrib["n"]].height + 8)
            height += 12 * (len("".join(child.itertext())) // 105 + 1) + (18 if child.tag == "answer" else 4)
            if child.tag not in ("question", "answer") or height > 110:
                break
        return height

    def _table(self, table: Element) -> str:
        rows = [list(row) for row in table]
        aligns = table.get("align", "l" * len(rows[0]))
        natural = [[_cell_width(cell) for cell in row] for row in rows]
        widths = _column_widths(natural, aligns.count("|"))
        lines = [
            " & ".join(self._cell(cell, need, room) for cell, need, room in zip(row, needs, widths, strict=False))
            for row, needs in zip(rows, natural, strict=True)
        ]
        height = sum(
            max(need // (room + 0.01) + 1 for need, room in zip(needs, widths, strict=False)) for needs in natural
        )
        if height * ROW_HEIGHT < LONG_TABLE:
            columns = "&".join(HALIGN[align] for align in aligns).replace("&|&", BLOCK_RULE + "&")
            body = "".join(f"{line}\\cr\n" for line in lines[1:])
            return f"\\Table{{{columns}}}{{{lines[0]}}}{{%\n{body}}}\n"
        # Without a row of full widths, longtable would need a second pass.
        struts = " & ".join(f"\\hbox to{width:.1f}bp{{}}" for width in widths)
        head = f"{struts} \\kill\n{lines[0]} \\\\ \\midrule\n\\endhead"
        body = "".join(f"\\relax {line} \\\\\n" for line in lines[1:])
        columns = aligns.replace("|", f"@{{{BLOCK_RULE}\\hskip10bp}}")
        return f"\\begin{{LongTable}}{{{columns}}}\n{head}\n{body}\\end{{LongTable}}\n"

    def _cell(self, cell: Element, need: float, room: float) -> str:
        text = ("\\Head " if cell.tag == "th" else "") + self._content(cell)
        return f"\\Wrap{{{room:.1f}}}{{{text}}}" if need > room else text


def _cell_width(cell: Element) -> float:
    if len(cell):
        return text_width("".join(cell.itertext()).strip(), "heading") + 0.5
    return text_width(cell.text or "", "heading" if cell.tag == "th" else "table") + 0.5


def _column_widths(cells: Iterable[list[float]], rules: int) -> list[float]:
    """Each column as wide as its cells; if that is too much, the widest columns share what is left."""
    widths: list[float] = []
    for row in cells:
        widths = [*map(max, widths, row), *widths[len(row) :], *row[len(widths) :]]
    room = PAGE_WIDTH - COLUMN_GAP * len(widths) - 11.0 * rules
    for done, width in enumerate(sorted(widths)):
        if width > (share := room / (len(widths) - done)):
            return [min(width, share) for width in widths]
        room -= width
    return widths
