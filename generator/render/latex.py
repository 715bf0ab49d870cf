"""A document tree as LaTeX, and the file around it."""

from itertools import takewhile
from xml.etree.ElementTree import Element

import pylatex

from generator.render.composer import Composer, Document
from generator.render.escape import escaped
from generator.render.table import table
from generator.render.tags import Writer
from generator.render.tikz import tikz

BODY = "%poda-body"
ENTRIES = "%poda-entries"
KEPT_FIGURES = 360


def latex(document: Document) -> str:
    return _LatexWriter(document).element(document.root)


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


class _LatexWriter(Writer):
    output = "latex"
    escaped = staticmethod(escaped)

    def __init__(self, document: Document) -> None:
        self.figures = document.figures
        super().__init__(
            {
                "figure": lambda tag: tikz(self.figures[tag.attrib["n"]]),
                "table": lambda tag: table(tag, self.content),
                "keep": lambda tag: f"\\Keep{{{self._opening_height(tag):.0f}bp}}\n{self.content(tag)}",
                "math": lambda tag: f"${tag.get('tex', '')}$",
                "tex": lambda tag: f"{tag.text or ''}\n",
                "entries": lambda tag: f"\n{ENTRIES}\n",
            }
        )

    def filled(self, element: Element, attribute: str) -> str:
        text = super().filled(element, attribute)
        if attribute == "pages":
            return text.replace(r"\{page\}", r"\thepage{}").replace(r"\{pages\}", r"\PageCount{}")
        return text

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
