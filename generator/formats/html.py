"""A document tree as HTML, for the practice page and for Moodle."""

from collections.abc import Callable, Mapping
from html import escape
from xml.etree.ElementTree import Element, tostring

from generator.figures.page import current_page
from generator.figures.shapes import Figure
from generator.formats.svg import svg
from generator.text.tags import Writer

# A figure narrower than this many points gets so many pixels for each.
SMALL_FIGURE, ENLARGED = 165, 1.9
Computed = Mapping[str, Callable[[Element], str]]


class _HtmlWriter(Writer):
    output = "html"

    def escaped(self, text: str) -> str:
        # In a Moodle question, a brace could open a gap.
        return escape(text, quote=False).replace("{", "&#123;")


def html(element: Element, computed: Computed) -> str:
    """The content of `element`. `computed` writes the tags that depend on the destination, such as `figure`."""
    return _HtmlWriter(computed).content(element)


def on_screen(figures: Mapping[str, Figure]) -> Computed:
    return {"figure": lambda tag: _figure(figures[tag.attrib["n"]]), "formula": mathml}


def _figure(figure: Figure) -> str:
    if figure.width < SMALL_FIGURE and current_page().is_screen:
        return f'<span class="scroll small-figure">{svg(figure, ENLARGED)}</span>'
    return f'<span class="scroll">{svg(figure)}</span>'


def mathml(tag: Element) -> str:
    """The library's own serialiser would unescape the formula's text."""
    from latex2mathml.converter import convert_to_element

    try:
        formula = convert_to_element(tag.text or "", display="block" if tag.get("display") else "inline")
    except Exception:  # it has no error class of its own, and knows fewer commands than TeX
        return f"<code>{escape(tag.text or '')}</code>"
    return tostring(formula, "unicode").replace("&amp;#x", "&#x")
