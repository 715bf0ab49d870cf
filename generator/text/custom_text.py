"""An instructor's own text inside a document."""

import re
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from markupsafe import Markup, escape

from generator import limits
from generator.errors import TexError
from generator.figures.page import current_page
from generator.figures.shapes import Figure, Photo, framed
from generator.files.formulas import safe_tex
from generator.files.markdown import parsed
from generator.files.pictures import Picture
from generator.running.tex import Typesetter

MATHS = "\\usepackage{amsmath,amssymb}"
# Of the page's width and of its tallest figure.
WIDEST, TALLEST = 0.94, 0.5
# A part's paragraphs stay on one page, unless its text is longer than this.
LONGEST_UNBROKEN = 1500


def own_markup(
    text: str,
    pictures: Mapping[str, Picture],
    place: Callable[[Sequence[Figure]], Markup],
    is_inline: bool,
) -> Markup:
    """With `is_inline`, its first paragraph goes on in whatever came before it."""
    is_long = is_inline and len(text) > LONGEST_UNBROKEN
    return Markup("<tex>\\interlinepenalty=0</tex>" * is_long) + _markup(list(parsed(text)), pictures, place, is_inline)


def _markup(
    blocks: list[Element], pictures: Mapping[str, Picture], place: Callable[[Sequence[Figure]], Markup], is_inline: bool
) -> Markup:
    def content(element: Element) -> Markup:
        return escape(element.text or "") + Markup().join(written(child) + (child.tail or "") for child in element)

    def written(element: Element) -> Markup:
        if not element.tag:
            return content(element)
        if element.tag == "image":
            return place([_figure(pictures[element.attrib["src"]])]) if element.attrib["src"] in pictures else Markup()
        attributes = element.attrib | ({"tex": safe_tex(element.text or "")} if element.tag == "formula" else {})
        # As entities, spaces escape the tidying that a document's text gets.
        listed = "".join(f' {key}="{str(escape(value)).replace(" ", "&#32;")}"' for key, value in attributes.items())
        return Markup(f"<{element.tag}{listed}>{content(element)}</{element.tag}>")

    is_open = is_inline and bool(blocks) and blocks[0].tag == "p"
    ending = [Element("p")] * (is_open and len(blocks) > 1 and blocks[1].tag == "p")
    return Markup().join([*map(content, blocks[:is_open]), *map(written, [*ending, *blocks[is_open:]])])


def own_opening(text: str, longest: int = limits.TEXT_LENGTH) -> Markup:
    """Its first paragraph alone, on one line and with no figure. It is never cut within a word or a formula."""
    first = next((each for each in parsed(text) if each.tag == "p" and "".join(each.itertext()).strip()), Element("p"))
    short, left = Element("p"), longest
    for piece in _pieces(first):
        if left <= 0:
            SubElement(short, "").text = "…"
            break
        short.append(piece)
        left -= len("".join(piece.itertext()))
    return _markup([short], {}, lambda _: Markup(), True)


def _pieces(paragraph: Element) -> Iterator[Element]:
    """Its words, and its formulas and emphases whole."""

    def words(text: str | None) -> Iterator[Element]:
        for word in re.findall(r"\s*\S+|\s+", text or ""):
            (piece := Element("")).text = word
            yield piece

    yield from words(paragraph.text)
    for child in paragraph:
        (whole := Element("" if child.tag == "br" else child.tag, child.attrib)).extend(child)
        whole.attrib.pop("display", None)
        whole.text = " " if child.tag == "br" else child.text
        yield from (whole, *words(child.tail))


def _figure(picture: Picture) -> Figure:
    page = current_page()
    scale = min(1, WIDEST * page.width / picture.width, TALLEST * page.height / picture.height)
    return framed([Photo("photo", 0, 0, round(picture.width * scale, 1), round(picture.height * scale, 1), picture)])


def first_bad_formula(formulas: Sequence[str]) -> tuple[int, str] | None:
    """Its place and TeX's complaint, if TeX cannot set one."""
    opening = f"\\documentclass{{article}}\\usepackage[T1]{{fontenc}}\\usepackage{{lmodern}}{MATHS}\\begin{{document}}"
    lines = (f"\\typeout{{poda-sheet\\space1}}\\setbox0\\vbox{{${safe_tex(each)} $\\par}}" for each in formulas)
    begun: list[None] = []
    with tempfile.TemporaryDirectory() as scratch:
        (source := Path(scratch, "formulas.tex")).write_text("\n".join([opening, *lines, "\\end{document}"]), "utf-8")
        try:
            Typesetter(lambda: begun.append(None)).run(source)
        except TexError as error:
            if not begun:
                raise
            return min(len(begun), len(formulas)) - 1, str(error).splitlines()[0].removeprefix("pdflatex failed: ")
    return None
