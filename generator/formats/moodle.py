"""Moodle XML: cloze questions for what marks itself, essays for the rest."""

import base64
import math
import re
from collections.abc import Callable, Iterable, Mapping
from html import escape
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement
from xml.sax.saxutils import unescape

from generator.errors import InputError
from generator.figures.shapes import Figure, Photo
from generator.formats.html import html
from generator.formats.latex.tikz import tikz
from generator.formats.svg import PIXELS_PER_POINT
from generator.model.exercise import Exercise
from generator.text.composer import Composer, Document
from generator.text.gaps import takes_numbers

# Moodle's escapes inside options are unreliable, so these characters give way to their full-width twins.
LOOKALIKES = {ord(character): ord(character) + 0xFEE0 for character in "{}#~=%\\/\"'&<>"}
NEGATIVE = re.compile(r"−(?=\d)")
# A numerical box is as wide as its longest alternative, so each gets a wrong one that no answer outgrows.
WIDEST_NUMBER = "-99999999999"
OPENING, CLOSING = b"<?xml version='1.0' encoding='UTF-8'?>\n<quiz>\n", b"</quiz>\n"
STATEMENT_SCALE = 1.75
# Below this many pixels per point, a solution's smallest digits run together.
LEAST_SCALE = 1.25
QUESTION_BYTES = 50_000
Category = tuple[str, ...]


class Drawn(NamedTuple):
    """A figure, with the pixels per point of its picture."""

    latex: str
    scale: float
    is_photo: bool


class Html(NamedTuple):
    """HTML that refers to `figures`, by file name."""

    html: str
    figures: dict[str, Drawn]


class MoodleQuestion(NamedTuple):
    name: str
    is_cloze: bool
    points: float
    text: Html
    feedback: Html


def question(composer: Composer, exercise: Exercise, code: str, is_cloze: bool = True) -> MoodleQuestion:
    """A question's name is shown neither in an attempt nor in the reports, so its text has the code too."""
    alt = composer.words["figure"]
    text = _html(composer.call("sheets/moodle", "cloze" if is_cloze else "essay", exercise), alt)
    closing = _html(composer.call("sheets/moodle", "closing", code, is_cloze and takes_numbers(exercise.items)), alt)
    # A number copied from the statement must be one that a gap takes.
    text = text._replace(html=NEGATIVE.sub("-", text.html) + closing.html)
    feedback = _html(composer.call("sheets/moodle", "feedback", exercise), alt, PIXELS_PER_POINT)
    name = f"{composer.text('sheets/moodle', 'name', exercise.problem)} {code}"
    return MoodleQuestion(name, is_cloze, round(sum(item.points for item in exercise.items), 3), text, feedback)


def lightened(question: MoodleQuestion, pictures: Mapping[Drawn, bytes]) -> MoodleQuestion:
    """With coarser drawings, if it is too heavy. Those that the student answers from keep a pixel for each shown."""
    if len(_xml(_element(question, pictures))) <= QUESTION_BYTES:
        return question
    return question._replace(text=_at(question.text, PIXELS_PER_POINT), feedback=_at(question.feedback, LEAST_SCALE))


def _at(field: Html, scale: float) -> Html:
    figures = {name: each if each.is_photo else each._replace(scale=scale) for name, each in field.figures.items()}
    return field._replace(figures=figures)


def quizzes(
    categories: Mapping[Category, Iterable[MoodleQuestion]], pictures: Mapping[Drawn, bytes], most_bytes: int | None
) -> list[bytes]:
    """As few files as fit that size."""
    files, room = [[OPENING]], (most_bytes or math.inf) - len(OPENING + CLOSING)
    left = room
    for path, questions in categories.items():
        heading = unwritten = _category(path)
        for each in questions:
            if (size := len(heading + (xml := _xml(_element(each, pictures))))) > room:
                raise InputError(f"--max-size: the question '{each.name}' alone takes {size / 1e6:.2f} MB; raise it")
            if len(unwritten + xml) > left:
                files.append([OPENING])
                left, unwritten = room, heading
            files[-1] += (unwritten, xml)
            left, unwritten = left - len(unwritten + xml), b""
    return [b"".join([*pieces, CLOSING]) for pieces in files]


def _xml(element: Element) -> bytes:
    """With its HTML as CDATA, which is shorter, and which ElementTree cannot write."""

    def as_cdata(text: re.Match[str]) -> str:
        return f"<text><![CDATA[{unescape(text[1]).replace(']]>', ']]]]><![CDATA[>')}]]></text>"

    ElementTree.indent(element)
    xml = ElementTree.tostring(element, encoding="unicode")
    return re.sub(r"<text>(?=[^<]*&lt;)([^<]*)</text>", as_cdata, xml).encode() + b"\n"


def _category(path: Category) -> bytes:
    category = SubElement(element := Element("question", type="category"), "category")
    SubElement(category, "text").text = "/".join(["$course$", "top", *(name.replace("/", "//") for name in path)])
    return _xml(element)


def _element(question: MoodleQuestion, pictures: Mapping[Drawn, bytes]) -> Element:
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


def _html(document: Document, alt: str, scale: float = STATEMENT_SCALE) -> Html:
    figures: dict[str, Drawn] = {}

    def image(tag: Element) -> str:
        figure = document.figures[tag.attrib["n"]]
        is_photo = any(isinstance(shape, Photo) for shape in figure.shapes())
        figures[name := f"figura{len(figures) + 1}.png"] = Drawn(_page(figure), scale, is_photo)
        size = f'width="{figure.width * PIXELS_PER_POINT:.0f}" style="max-width: 100%; height: auto"'
        return f'<p><img src="@@PLUGINFILE@@/{name}" alt="{escape(alt)} {len(figures)}" {size}></p>'

    computed: dict[str, Callable[[Element], str]] = {"figure": image, "formula": _formula}
    computed |= {"number": _number, "one": _choice, "several": _choice}
    computed |= {"inmoodle": lambda tag: html(tag, computed), "notinmoodle": lambda _: ""}
    return Html(html(document.root, computed), figures)


def _page(figure: Figure) -> str:
    return f"\\FigurePage{{{figure.width:.1f}}}{{{figure.height:.1f}}}{{{tikz(figure)}}}\n"


def _formula(tag: Element) -> str:
    """As Moodle's MathJax filter takes it."""
    return ("\\[{}\\]" if tag.get("display") else "\\({}\\)").format(html(tag, {}))


def _prefix(option: Element, is_ticked: bool) -> str:
    """A tick's cost is rounded up, so that ticking everything leaves nothing."""
    penalty = float(option.get("penalty", 0))
    return (
        "="
        if option.get("right") == "True"
        else f"%-{math.ceil(100 * penalty) if is_ticked else f'{100 * penalty:.5g}'}%" * bool(penalty)
    )


def _number(tag: Element) -> str:
    right = f"={tag.attrib['value']}:{tag.get('tolerance', '0')}"
    return f"{{{tag.get('weight', '1')}:NUMERICAL:{right}~{WIDEST_NUMBER}:0}}"


def _choice(tag: Element) -> str:
    texts = (" ".join("".join(option.itertext()).split()).translate(LOOKALIKES) for option in tag)
    options = (_prefix(option, tag.tag == "several") + text for option, text in zip(tag, texts, strict=True))
    return f"{{{tag.get('weight', '1')}:{'MULTICHOICE' if tag.tag == 'one' else 'MULTIRESPONSE'}:{'~'.join(options)}}}"
