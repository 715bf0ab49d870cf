"""Moodle XML: cloze questions for what marks itself, essays for the rest."""

import base64
from collections.abc import Iterable, Mapping
from html import escape
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from generator.figures.shapes import Figure
from generator.model.exercise import Exercise
from generator.render.composer import Composer, Document
from generator.render.gaps import marks_itself
from generator.render.html import html
from generator.render.svg import PIXELS_PER_POINT
from generator.render.tikz import tikz

# Moodle's escapes inside options are unreliable, so these characters give way to their full-width twins.
LOOKALIKES = {ord(character): ord(character) + 0xFEE0 for character in "{}#~=%\\/\"'&<>"}


class Html(NamedTuple):
    """HTML that refers to `figures`, by file name; each is the LaTeX that draws it."""

    html: str
    figures: dict[str, str]


class MoodleQuestion(NamedTuple):
    name: str
    is_cloze: bool
    points: float
    text: Html
    feedback: Html


def question(composer: Composer, exercise: Exercise, code: str) -> MoodleQuestion:
    """Parts that cannot mark themselves are left out, unless they are the majority: then all go in an essay."""
    marked = [item for item in exercise.items if marks_itself(item)]
    marked = marked if 2 * len(marked) >= len(exercise.items) else []
    asked = exercise._replace(items=marked or exercise.items)
    text = _html(composer.call("sheets/moodle", "cloze" if marked else "essay", asked), composer.words["figure"])
    feedback = _html(composer.call("sheets/moodle", "feedback", asked), composer.words["figure"])
    return MoodleQuestion(
        f"{composer.text('sheets/moodle', 'name', exercise.problem)} {code}",
        bool(marked),
        exercise.points,
        text,
        feedback,
    )


def quiz(categories: Mapping[tuple[str, ...], Iterable[MoodleQuestion]], pictures: Mapping[str, bytes]) -> bytes:
    """`pictures` holds the PNG of each figure's LaTeX."""
    root = Element("quiz")
    for path, questions in categories.items():
        category = SubElement(SubElement(root, "question", type="category"), "category")
        SubElement(category, "text").text = "/".join(["$course$", "top", *(name.replace("/", "//") for name in path)])
        root.extend(_element(each, pictures) for each in questions)
    ElementTree.indent(root)
    xml: bytes = ElementTree.tostring(root, encoding="UTF-8", xml_declaration=True)
    return xml


def _element(question: MoodleQuestion, pictures: Mapping[str, bytes]) -> Element:
    element = Element("question", type="cloze" if question.is_cloze else "essay")
    SubElement(SubElement(element, "name"), "text").text = question.name
    for tag, field in (("questiontext", question.text), ("generalfeedback", question.feedback)):
        holder = SubElement(element, tag, format="html")
        SubElement(holder, "text").text = field.html
        for name, source in field.figures.items():
            file = SubElement(holder, "file", name=name, path="/", encoding="base64")
            file.text = base64.b64encode(pictures[source]).decode()
    essay = {"defaultgrade": f"{question.points:g}", "responseformat": "editor", "responsefieldlines": "15"}
    for tag, text in {"penalty": "0", **({} if question.is_cloze else essay)}.items():
        SubElement(element, tag).text = text
    return element


def _html(document: Document, alt: str) -> Html:
    figures: dict[str, str] = {}

    def image(tag: Element) -> str:
        figure = document.figures[tag.attrib["n"]]
        figures[name := f"figura{len(figures) + 1}.png"] = _page(figure)
        size = f'width="{figure.width * PIXELS_PER_POINT:.0f}" style="max-width: 100%; height: auto"'
        return f'<p><img src="@@PLUGINFILE@@/{name}" alt="{escape(alt)} {len(figures)}" {size}></p>'

    computed = {"figure": image, "formula": _formula, "number": _number, "one": _choice, "several": _choice}
    return Html(html(document.root, computed), figures)


def _page(figure: Figure) -> str:
    return f"\\FigurePage{{{figure.width:.1f}}}{{{figure.height:.1f}}}{{{tikz(figure)}}}\n"


def _formula(tag: Element) -> str:
    """As Moodle's MathJax filter takes it."""
    return ("\\[{}\\]" if tag.get("display") else "\\({}\\)").format(html(tag, {}))


def _prefix(option: Element) -> str:
    penalty = float(option.get("penalty", 0))
    return "=" if option.get("right") == "True" else f"%{-100 * penalty:.5g}%" * bool(penalty)


def _number(tag: Element) -> str:
    return f"{{{tag.get('weight', '1')}:NUMERICAL:={tag.attrib['value']}:{tag.get('tolerance', '0')}}}"


def _choice(tag: Element) -> str:
    options = (_prefix(option) + " ".join("".join(option.itertext()).split()).translate(LOOKALIKES) for option in tag)
    return f"{{{tag.get('weight', '1')}:{'MULTICHOICE' if tag.tag == 'one' else 'MULTIRESPONSE'}:{'~'.join(options)}}}"
