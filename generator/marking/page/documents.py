"""What the sheets say and draw, as HTML for the marking page."""

from collections.abc import Mapping
from functools import partial
from xml.etree.ElementTree import Element

from markupsafe import Markup

from generator.formats.html import html, mathml
from generator.formats.svg import svg
from generator.marking.marks import Marks
from generator.marking.page.editors import controls
from generator.marking.page.pieces import piece
from generator.text.composer import Composer, rendering


def page(marks: Marks, view: str, shown: Mapping[str, object], **links: object) -> str:
    composer = marks.exam.composer
    helpers = {"worded": partial(worded, composer), "controls": partial(controls, composer), **links}
    helpers["picture_of"] = partial(piece, marks.exam.store)
    with rendering():
        return composer.page(f"marking/{view}.html", marks=marks, view=view, **shown, **helpers)


def worded(composer: Composer, template: str, macro: str, *arguments: object) -> Markup:
    document = composer.call(template, macro, *arguments)

    def figure(tag: Element) -> str:
        return f'<span class="figure">{svg(document.figures[tag.attrib["n"]], 2)}</span>'

    return Markup(html(document.root, {"figure": figure, "formula": mathml}))
