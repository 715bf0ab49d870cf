"""An instructor's own text inside a document."""

import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element

from markupsafe import Markup, escape

from generator.errors import TexError
from generator.figures.page import current_page
from generator.figures.shapes import Figure, Photo, framed
from generator.files.formulas import safe_tex
from generator.files.markdown import parsed
from generator.files.pictures import Picture
from generator.render.tex import Typesetter

MATHS = "\\usepackage{amsmath,amssymb}"
# Of the page's width and of its tallest figure.
WIDEST, TALLEST = 0.94, 0.5


def own_markup(
    text: str,
    pictures: Mapping[str, Picture],
    place: Callable[[Sequence[Figure]], Markup],
    is_inline: bool,
    most: int | None = None,
) -> Markup:
    """With `is_inline`, its first paragraph goes on in whatever came before it."""

    def content(element: Element) -> Markup:
        return escape(element.text or "") + Markup().join(written(child) + (child.tail or "") for child in element)

    def written(element: Element) -> Markup:
        if element.tag == "image":
            return place([_figure(pictures[element.attrib["src"]])]) if element.attrib["src"] in pictures else Markup()
        attributes = element.attrib | ({"tex": safe_tex(element.text or "")} if element.tag == "formula" else {})
        # As entities, spaces escape the tidying that a document's text gets.
        listed = "".join(f' {key}="{str(escape(value)).replace(" ", "&#32;")}"' for key, value in attributes.items())
        return Markup(f"<{element.tag}{listed}>{content(element)}</{element.tag}>")

    blocks = parsed(text)[:most]
    is_open = is_inline and bool(blocks) and blocks[0].tag == "p"
    return Markup().join([*map(content, blocks[:is_open]), *map(written, blocks[is_open:])])


def own_opening(text: str) -> Markup:
    """Its first paragraph alone, with no figure."""
    return own_markup(text, {}, lambda _: Markup(), True, 1) if parsed(text).find("p") in parsed(text)[:1] else Markup()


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
