"""A document tree as HTML, for the practice page and for Moodle."""

from collections.abc import Callable, Mapping
from html import escape
from xml.etree.ElementTree import Element

from generator.render.tags import Writer

Computed = Mapping[str, Callable[[Element], str]]


class _HtmlWriter(Writer):
    output = "html"

    def escaped(self, text: str) -> str:
        # In a Moodle question, a brace could open a gap.
        return escape(text, quote=False).replace("{", "&#123;")


def html(element: Element, computed: Computed) -> str:
    """The content of `element`. `computed` writes the tags that depend on the destination, such as `figure`."""
    return _HtmlWriter(computed).content(element)
