"""The tags that templates write, and what each becomes in every output. docs/templates.md describes them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import cache
from typing import ClassVar, Literal, NamedTuple
from xml.etree.ElementTree import Element

from generator.errors import InputError, suggestion

Output = Literal["latex", "html", "text"]
CONTENT, LEFT_OUT = "«»", ""
COMPUTED = "«computed»"


class Tag(NamedTuple):
    """A pattern per output, in which «» is the content and «name» an attribute.

    COMPUTED leaves the tag to that output's writer, and None says that it has no meaning there.
    """

    latex: str | None
    html: str | None
    text: str | None = CONTENT


def _same(name: str) -> str:
    return f"<{name}>«»</{name}>"


BLOCK = " «» "
TAGS = {
    "div": Tag(CONTENT, CONTENT),
    "p": Tag("«»\n\n", _same("p"), BLOCK),
    "b": Tag(r"\Bold{«»}", _same("b")),
    "i": Tag(r"\textit{«»}", _same("i")),
    "sup": Tag(r"$^{«»}$", _same("sup"), "^«»"),
    "sub": Tag(r"\leavevmode\lower2pt\hbox{\fontsize{7}{7}\selectfont{}«»}", _same("sub")),
    "h": Tag("\\Subheading{«»}\n", _same("h4"), BLOCK),
    "question": Tag("\\Question{«»}\n", _same("p"), BLOCK),
    "li": Tag("\\Item{«»}\n", '<p class="rule">«bullet»«»</p>', BLOCK),
    "small": Tag("\\Small{«»}\n", '<div class="small">«»</div>', BLOCK),
    "answer": Tag("\\Answer{«»}\n", '<p class="alert alert-info">«»</p>', BLOCK),
    "aside": Tag("\\Aside{«»}\n", '<p class="small">«»</p>', " | «»"),
    "table": Tag(COMPUTED, '<div class="scroll"><table class="generaltable">«»</table></div>', BLOCK),
    "tr": Tag(None, _same("tr"), " | «»"),
    "th": Tag(None, _same("th"), BLOCK),
    "td": Tag(None, _same("td"), BLOCK),
    "figure": Tag(COMPUTED, COMPUTED, LEFT_OUT),
    "math": Tag(COMPUTED, CONTENT),
    # An instructor's own text
    "formula": Tag(COMPUTED, COMPUTED),
    "code": Tag(r"\texttt{«»}", _same("code")),
    "br": Tag(r"\leavevmode\newline\null{}", "<br>", " "),
    "numbered": Tag("\\Numbered{«label»}{«»}\n", "<div>«label» «»</div>", " «label» «» "),
    "indent": Tag("\\Indent{«»}\n", '<div style="margin: 0 0 0.5em 1.2em">«»</div>', BLOCK),
    "line": Tag("\\Tight{«»}\n", _same("div"), BLOCK),
    "inmoodle": Tag(LEFT_OUT, LEFT_OUT, LEFT_OUT),
    "notinmoodle": Tag(CONTENT, CONTENT),
    # The page
    "tex": Tag(COMPUTED, LEFT_OUT, LEFT_OUT),
    "keep": Tag(COMPUTED, CONTENT),
    "newpage": Tag("\\NewPage\n", LEFT_OUT, LEFT_OUT),
    "defer": Tag(COMPUTED, CONTENT),
    "problem": Tag(COMPUTED, CONTENT),
    "statement": Tag(COMPUTED, CONTENT),
    "part": Tag(COMPUTED, CONTENT),
    "grid": Tag(COMPUTED, LEFT_OUT, LEFT_OUT),
    "room": Tag("\\Room{«cm»}{«»}\n", LEFT_OUT, LEFT_OUT),
    "blanks": Tag(COMPUTED, LEFT_OUT, LEFT_OUT),
    "blank": Tag(r"\Blank{«grow»}{«»}", LEFT_OUT, LEFT_OUT),
    "gap": Tag(r"\Gap{}", LEFT_OUT, LEFT_OUT),
    "label": Tag(r"«»\qquad{}", BLOCK, BLOCK),
    "title": Tag("\\Title{«»}\n", _same("h3"), BLOCK),
    "masthead": Tag("\\Masthead{«label»}{«code»}{«»}\n", CONTENT),
    "exercise": Tag("\n\\Exercise{«points»}{«»}\n", _same("h3"), BLOCK),
    "entry": Tag("\\Entry{«label»}{«note»}{«»}\n", "<p>«label» «»</p>", " «label» «» "),
    "points": Tag(CONTENT, CONTENT, LEFT_OUT),
    "entries": Tag(COMPUTED, None, None),
    "sheet": Tag("\\begin{Sheet}{«footer»}{«pages»}\n«»\n\\end{Sheet}\n", CONTENT),
    "booklet": Tag("\\begin{Booklet}{«footer»}{«pages»}\n«»\n\\end{Booklet}\n", CONTENT),
    # The answer sheet
    "leaf": Tag("\\EndLeaf{«note»}\n", LEFT_OUT, LEFT_OUT),
    "names": Tag(COMPUTED, CONTENT),
    "banner": Tag("\\Banner{«»}\n", CONTENT),
    "sample": Tag(r"\Sample{«mark»}", LEFT_OUT, LEFT_OUT),
    "tickpart": Tag("\\TickPart{«»}\n", CONTENT, LEFT_OUT),
    "tickfield": Tag(COMPUTED, '<div class="tickfield">«»</div>', LEFT_OUT),
    "caption": Tag(LEFT_OUT, '<span class="caption">«»</span>'),
    "tickbreak": Tag(r"\TickBreak{}", "<br>", None),
    "ticks": Tag(r"\Ticks{«»}", '<span class="ticks">«»</span>', None),
    "tick": Tag(r"\Tick{«n»}{«»}", COMPUTED, None),
    "tickbeside": Tag(r"\TickBeside{«n»}{«»}", COMPUTED, None),
    "ticktable": Tag(r"\TickTable{«»}", '<div class="ticktable">«»</div>', None),
    "tickrow": Tag(COMPUTED, '<div class="tickrow">«»</div>', None),
    "tickhead": Tag(r"\TickHead{«»}", '<span class="tickhead">«»</span>', None),
    "tickcell": Tag(r"\TickCell{«n»}", COMPUTED, None),
    # Answers beside their questions
    "boxed": Tag("\\Boxed{«n»}{«label»}{«»}\n", None, None),
    "cells": Tag(LEFT_OUT, LEFT_OUT, LEFT_OUT),
    "fields": Tag("\\Fields{«»}\n", CONTENT, LEFT_OUT),
    "asks": Tag(COMPUTED, '<div class="tickfield">«»</div>', LEFT_OUT),
    "together": Tag(r"\Together{«»}", '<span class="together">«»</span>', None),
    "column": Tag(r"\Column{«of»}{«»}", CONTENT, None),
    "word": Tag(r"\Word{«»}", _same("span"), None),
    "comb": Tag(r"\Comb{«n»}{«cells»}", COMPUTED, None),
    "over": Tag(r"\Over{«label»}{«»}", '<span class="tick"><span>«label»</span>«»</span>', None),
    "example": Tag(r"\Example{«a»}{«b»}{«c»}", "«a»«b»«c»", "«a»«b»«c»"),
    # Moodle's gaps
    "number": Tag(None, COMPUTED, None),
    "one": Tag(None, COMPUTED, None),
    "several": Tag(None, COMPUTED, None),
}
DEFAULTS = {"grow": "1"}


@cache
def _pieces(name: str, output: Output) -> list[str] | None:
    pattern: str | None = getattr(TAGS[name], output) if name in TAGS else None
    return None if pattern is None else re.split("[«»]", pattern)


class Writer(ABC):
    """Turns a document's tags into one output. `computed` writes those that no pattern can."""

    output: ClassVar[Output]

    def __init__(self, computed: Mapping[str, Callable[[Element], str]]) -> None:
        self.computed = computed

    @abstractmethod
    def escaped(self, text: str) -> str: ...

    def element(self, element: Element) -> str:
        if compute := self.computed.get(element.tag):
            return compute(element)
        pieces = _pieces(element.tag, self.output)
        if pieces is None or pieces == COMPUTED_PIECES:
            raise _misplaced(element.tag)
        if len(pieces) == 3:
            return pieces[0] + self.filled(element, pieces[1]) + pieces[2]
        return "".join([self.filled(element, piece) if index % 2 else piece for index, piece in enumerate(pieces)])

    def filled(self, element: Element, attribute: str) -> str:
        return self.escaped(element.get(attribute, DEFAULTS.get(attribute, ""))) if attribute else self.content(element)

    def content(self, element: Element) -> str:
        text = self.escaped(element.text or "")
        for child in element:
            text += self.element(child)
            if tail := child.tail:
                text += self.escaped(tail.lstrip(" ") if text.endswith("\n") else tail)
        return text.strip(" ")


COMPUTED_PIECES = re.split("[«»]", COMPUTED)


def _misplaced(name: str) -> InputError:
    if name in TAGS:
        return InputError(f"a template has the tag <{name}> where it has no meaning; see docs/templates.md")
    return InputError(f"a template has the unknown tag <{name}>; {suggestion(name, TAGS)}")


class _TextWriter(Writer):
    output = "text"

    def escaped(self, text: str) -> str:
        return text


def plain_text(element: Element) -> str:
    """On one line, with bars between the lines of a list."""
    return " ".join(_TextWriter({}).content(element).split()).removeprefix("| ")
