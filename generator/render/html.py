"""A document tree as HTML, for the practice page and for Moodle."""

from collections.abc import Callable, Mapping
from html import escape
from xml.etree.ElementTree import Element

Special = Mapping[str, Callable[[Element], str]]
SAME = {"p", "b", "i", "sup", "tr", "th", "td"}
RENAMED = {
    "h": ("<h4>", "</h4>"),
    "question": ("<p>", "</p>"),
    "li": ('<p class="rule">', "</p>"),
    "small": ('<div class="small">', "</div>"),
    "answer": ('<p class="alert alert-info">', "</p>"),
    "table": ('<div class="scroll"><table class="generaltable">', "</table></div>"),
}
ONLY_ON_PAPER = {"room", "tex", "newpage", "gap"}


def html(element: Element, special: Special) -> str:
    """The content of `element`. `special` writes the tags that depend on the destination, such as `figure`."""
    pieces = [_text(element.text)]
    for child in element:
        if child.tag in special:
            pieces.append(special[child.tag](child))
        elif child.tag not in ONLY_ON_PAPER:
            start, end = (
                (f"<{child.tag}>", f"</{child.tag}>") if child.tag in SAME else RENAMED.get(child.tag, ("", ""))
            )
            pieces += [start, html(child, special), end]
        pieces.append(_text(child.tail))
    return "".join(pieces).strip(" ")


def _text(text: str | None) -> str:
    # In a Moodle question, a brace could open a gap.
    return escape(text or "", quote=False).replace("{", "&#123;")
