"""A document tree as LaTeX, and the file around it."""

from itertools import takewhile
from xml.etree.ElementTree import Element

import pylatex

from generator.errors import InputError, suggestion
from generator.render.composer import Composer, Document
from generator.render.escape import escaped
from generator.render.table import table
from generator.render.tikz import tikz

BODY = "%poda-body"
ENTRIES = "%poda-entries"
# What each tag becomes; «name» is an attribute and «» the content.
TAGS = {
    "div": "«»",
    "p": "«»\n\n",
    "b": r"\Bold{«»}",
    "i": r"\textit{«»}",
    "sup": r"$^{«»}$",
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
    "gap": r"\Gap{}",
    "label": r"«»\qquad",
    "entry": "\\Entry{«label»}{«note»}{«»}\n",
    "aside": "\\Aside{«»}\n",
    "newpage": "\\NewPage\n",
    "entries": f"\n{ENTRIES}\n",
    "sheet": "\\begin{Sheet}{«footer»}{«pages»}\n«»\n\\end{Sheet}\n",
    "booklet": "\\begin{Booklet}{«footer»}{«pages»}\n«»\n\\end{Booklet}\n",
}
PIECES = {tag: pattern.replace("»", "«").split("«") for tag, pattern in TAGS.items()}
KEPT_FIGURES = 360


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
            return "".join([self._filled(element, piece) if i % 2 else piece for i, piece in enumerate(pieces)])
        if element.tag == "figure":
            return tikz(self.figures[element.attrib["n"]])
        if element.tag == "table":
            return table(element, self._content)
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
        """A question, its answer and the small figures right after them stay on one page."""
        if lines := element.get("lines"):
            return min(KEPT_FIGURES, float(lines) * 11.5)
        text = figures = 0.0
        for child in takewhile(lambda child: child.tag in ("question", "answer", "h", "p", "figure"), element):
            if child.tag == "figure":
                if figures + (height := self.figures[child.attrib["n"]].height + 8) > KEPT_FIGURES:
                    break
                figures += height
            elif figures:
                break
            else:
                text += 12 * (len("".join(child.itertext())) // 105 + 1) + (18 if child.tag == "answer" else 4)
        return text + figures
