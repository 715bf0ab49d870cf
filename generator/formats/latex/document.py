"""A document tree as LaTeX, and the file around it."""

from collections.abc import Mapping
from itertools import count
from xml.etree.ElementTree import Element

import pylatex

from generator.figures.page import Paper, current_page
from generator.formats.latex.escape import escaped
from generator.formats.latex.forms import blanks, grid
from generator.formats.latex.heights import AROUND_FIGURE, height, opening_height
from generator.formats.latex.table import table
from generator.formats.latex.tikz import tikz
from generator.text.composer import Composer, Document
from generator.text.custom_text import MATHS
from generator.text.tags import Writer

BODY = "%poda-body"
ENTRIES = "%poda-entries"
MOST_DEFERRED = 3
TALLEST = 9999  # TeX takes no length much greater


def latex(document: Document) -> str:
    body = _LatexWriter(document).element(document.root)
    design = "\\Scannable" * current_page().is_scanned + "\\LargePrint" * current_page().is_large
    design += f"\\Language{{{document.hyphenation}}}" * (document.hyphenation != "spanish")
    return f"{{{design}\n{body}}}\n" if design else body


def _formula(tag: Element) -> str:
    return ("\\[{} \\]" if tag.get("display") else "${} $").format(tag.get("tex", ""))


def shell(
    composer: Composer,
    logo: str | None = None,
    paper: Paper = "a4",
    has_boxes: bool = False,
    has_formulas: bool = False,
) -> tuple[str, str]:
    """What goes before and after a body to make a file that compiles alone."""
    options = {"fontenc": None, "inputenc": None, "lmodern": False, "textcomp": False, "page_numbers": True}
    document = pylatex.Document(documentclass="article", document_options=["a4paper", "10pt"], **options)
    document.packages.clear()
    preamble = [
        "\\makeatletter",
        composer.source("latex/poda.sty"),
        *([composer.source("latex/scan.sty")] if has_boxes else []),
        *[f"{MATHS}\\decimalpoint"] * has_formulas,
        composer.source("latex/preamble.tex"),
        "\\makeatother",
    ]
    settings = [f"\\Logo{{{logo}}}"] * bool(logo) + ["\\LetterPaper"] * (paper == "letter") + [""]
    document.preamble.append(pylatex.NoEscape("\n".join([*preamble, *settings])))
    document.append(pylatex.NoEscape(BODY))
    before, after = document.dumps().split(f"{BODY}%\n")
    return before, f"{after}\n"


class _LatexWriter(Writer):
    output = "latex"
    escaped = staticmethod(escaped)

    def __init__(self, document: Document) -> None:
        self.figures = document.figures
        # Cells may take a part far from its statement, so then even a figure that fills a page is repeated.
        self.tallest_repeated = current_page().height + AROUND_FIGURE * (document.root.find(".//fields") is not None)
        super().__init__(
            {
                "figure": lambda tag: tikz(self.figures[tag.attrib["n"]]),
                "table": lambda tag: table(tag, self.content, current_page().width),
                "grid": lambda tag: grid(tag, self.content),
                "blanks": lambda tag: blanks(tag, self.element),
                "problem": self._problem,
                "statement": self._statement,
                "part": self._part,
                "names": lambda tag: self._area("names", tag),
                "tickfield": lambda tag: self._captioned("TickField", tag),
                "asks": lambda tag: self._captioned("Asks", tag),
                "tickrow": lambda tag: self._captioned("TickRow", tag),
                "keep": self._keep,
                "defer": self.content,
                "math": lambda tag: f"${tag.get('tex', '')}$",
                "formula": _formula,
                "tex": lambda tag: f"{tag.text or ''}\n",
                "entries": lambda tag: f"\n{ENTRIES}\n",
            }
        )

    def filled(self, element: Element, attribute: str) -> str:
        text = super().filled(element, attribute)
        if attribute == "pages":
            return text.replace(r"\{page\}", r"\thepage{}").replace(r"\{pages\}", r"\PageCount{}")
        return text

    def _part(self, element: Element) -> str:
        body = self._area(f"area{number}", element) if (number := element.get("area")) else self.content(element)
        if "\\begin{LongTable}" in body:  # in a box, it would lose the rows that pass the end of the page
            return body
        return f"\\Part{{{int(element.find('figure') is not None)}}}{{{body}}}\n"

    def _area(self, name: str, element: Element) -> str:
        """On a page that will be scanned, TeX reports where it starts and ends."""
        return f"\\Area{{{name}}}{{{self.content(element)}}}\n" if current_page().is_scanned else self.content(element)

    def _captioned(self, macro: str, element: Element) -> str:
        caption = "".join(map(self.content, element.findall("caption")))
        return f"\\{macro}{{{caption}}}{{{self.content(element)}}}%\n"

    def _keep(self, element: Element) -> str:
        """A deferred figure may be passed by the blocks that follow it here, and by nothing later."""
        opening = f"\\Keep{{{opening_height(element, self.figures):.0f}bp}}\n"
        deferred = element.find("defer")
        if deferred is None or len(deferred) > MOST_DEFERRED:
            return opening + self.content(element)
        later = list(element)[list(element).index(deferred) + 1 :]
        notes = (self.escaped(deferred.get("more" if index else "note", "")) for index in count())
        before = {deferred: "".join(f"\\Defer{{{next(notes)}}}{{{self.element(piece)}}}\n" for piece in deferred)}
        for previous, child, following in zip([deferred, *later], later, [*later[1:], deferred], strict=False):
            if previous.tag != "h":
                need = height(child, self.figures) + (height(following, self.figures) if child.tag == "h" else 0)
                before[child] = f"\\Pass{{{min(need, TALLEST):.0f}}}\n{self.element(child)}"
        return f"{opening}{self._content_with(element, before)}\\Pass{{{TALLEST}}}\n"

    def _content_with(self, element: Element, written: Mapping[Element, str]) -> str:
        """The content of a block, some of whose children are already written."""
        tails = (self.escaped(child.tail or "").lstrip(" ") for child in element)
        children = (
            (written.get(child) or self.element(child)) + tail for child, tail in zip(element, tails, strict=True)
        )
        return self.escaped(element.text or "").lstrip(" ") + "".join(children)

    def _problem(self, element: Element) -> str:
        """It starts a page unless all of it fits on this one or, if it is longer than a page, up to its first part."""
        heights = [height(child, self.figures) for child in element]
        first = next((index for index, child in enumerate(element) if child.tag == "part"), len(heights))
        whole, opening = (min(sum(each), TALLEST) for each in (heights, heights[: first + 1]))
        return f"\\Problem{{{whole:.0f}}}{{{opening:.0f}}}{{{self.filled(element, 'note')}}}\n{self.content(element)}"

    def _statement(self, element: Element) -> str:
        """Its figure or table is remembered, to be shown again beside a part that could not see it."""
        pictures = [child for child in element if child.tag in ("figure", "table")]
        written = [self.element(child) for child in pictures]
        if sum(height(child, self.figures) for child in pictures) > self.tallest_repeated or any(
            "LongTable" in each for each in written
        ):
            return self.content(element)
        remembered = dict(zip(pictures, (f"\\Remember{{{text}}}\n" for text in written), strict=True))
        return self._content_with(element, remembered)
