"""Templates to a document tree.

Templates write a small XML vocabulary (tags.py), so that one sentence serves the PDF, the practice page and Moodle.
"""

import re
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache, lru_cache, partial
from string import ascii_lowercase
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import jinja2
from markupsafe import Markup

from generator.errors import InputError
from generator.figures.page import current_page
from generator.figures.shapes import Figure, Words, stacked
from generator.files.values import DECIMAL_MARK, printed
from generator.files.wording import SPANISH, Multilingual, spoken
from generator.model.exercise import Item
from generator.model.fields import Field
from generator.render.catalogue import Catalogue
from generator.render.engine import environment_for
from generator.render.gaps import gaps_of
from generator.render.own_text import own_markup, own_opening
from generator.render.sources import WORDS, OwnTemplates, Sources
from generator.render.tags import plain_text

RELATIONS = ("=", "≤", "≥", "&lt;", "&gt;", ">")
# The fields for which the macro `room` of release 1.0.0 has a blank.
FIRST_BLANKS = {
    "alphabeta": ("move", "value", "generated_count", "evaluated_count", "cutoffs_count"),
    "minimax": ("move", "value"),
    "range": ("admissible", "consistent"),
    "search": ("path", "cost", "expanded_count"),
    "unvisited": ("pruned", "beyond", "total"),
    "values": ("max", "min"),
    "whatif": ("leaf", "values"),
}


class Document(NamedTuple):
    """A `<figure n="…"/>` in `root` stands for `figures[n]`."""

    root: Element
    figures: dict[str, Figure]
    hyphenation: str = "spanish"


@dataclass
class _Rendering:
    """What one thread has drawn and worded for the documents that it is making."""

    figures: dict[str, Figure] = field(default_factory=dict)
    reused: dict[tuple[object, object], Markup] = field(default_factory=dict)


_rendering: ContextVar[_Rendering] = ContextVar("rendering")


@contextmanager
def rendering() -> Iterator[_Rendering]:
    """Documents made within one such block work out only once what they share, such as a statement."""
    token = _rendering.set(_rendering.get(_Rendering()))
    try:
        yield _rendering.get()
    finally:
        _rendering.reset(token)


def _spaced(markup: str) -> bytes:
    """With single spaces, and none that could end a line beside a relation. As bytes, only ASCII counts as space."""
    text = b" ".join(markup.encode().split())
    for relation in RELATIONS:
        text = text.replace(f" {relation} ".encode(), f"\xa0{relation}\xa0".encode())
    return text


def _place(figures: Sequence[Figure], legend: Figure | None = None) -> Markup:
    placed = {str(id(f)): f for f in ([*figures[:-1], stacked(figures[-1], legend)] if legend else figures)}
    _rendering.get().figures.update(placed)
    return Markup("".join(f'<figure n="{name}"/>' for name in placed))


def _reuse(macro: Callable[[object], Markup], subject: object) -> Markup:
    reused = _rendering.get().reused
    if (macro, subject) not in reused:
        reused[macro, subject] = macro(subject)
    return reused[macro, subject]


def _without_first_blank(item: Item) -> list[Field[Any]]:
    return [each for each in item.asked if each.name not in FIRST_BLANKS.get(item.template, ())]


class Composer:
    """It does not change once made, so threads can share it."""

    def __init__(self, own: OwnTemplates = (), language: str = SPANISH) -> None:
        self.language, self.sources = language, Sources(own)
        self._catalogue = Catalogue(language, self.sources)
        self.words: Words = {key: self._catalogue.text(WORDS, word) for key, word in self.sources.words().items()}
        self._environment = environment_for(self.source, bool(own), language)
        self._environment.filters |= {
            "num": printed,
            "spoken": partial(spoken, language=language),
            "named": lambda states, problem: map(problem.state_name, states),
            "gaps": gaps_of,
            "without_first_blank": _without_first_blank,
        }
        self.macros: Callable[[str], Any] = cache(lambda name: self._environment.get_template(f"{name}.xml").module)
        self._environment.globals.update(
            words=self.words,
            language=language,
            page=current_page,
            own=lambda text, pictures, is_inline=False: own_markup(spoken(text, language), pictures, _place, is_inline),
            opening=lambda text, *longest: own_opening(spoken(text, language), *longest),
            letter=ascii_lowercase.__getitem__,
            figures=_place,
            reuse=_reuse,
            macros=self.macros,
            kept=self.is_kept,
            kind=lambda problem: self.macros(f"kinds/{problem.options.kind}"),
            part=lambda item: self.macros(f"parts/{item.template}"),
        )
        with self._explained():
            self._environment.globals["es"] = self.macros("common")

    def source(self, name: str) -> str:
        if (text := self.sources.text(name)) is None:
            raise jinja2.TemplateNotFound(name)
        return self._catalogue.template(name, text)

    @contextmanager
    def speaking(self) -> Iterator[None]:
        """Numbers are printed as its language writes them."""
        token = DECIMAL_MARK.set(self.words["decimal_mark"])
        try:
            yield
        finally:
            DECIMAL_MARK.reset(token)

    def _own_words(self, given: object) -> object:
        """A heading may be given in several languages."""
        return given.spoken(self.language) if isinstance(given, Multilingual) else given

    def is_kept(self, name: str, macro: str) -> bool:
        """Whether the instructor's edits keep in use a macro that only an earlier release had."""
        return macro in self.sources.kept.get(f"{name}.xml", ())

    def render(self, name: str, **context: object) -> Document:
        context = {key: self._own_words(each) for key, each in context.items()}
        return self._document(name, lambda: self._environment.get_template(f"{name}.xml").render(context))

    def call(self, name: str, macro: str, *arguments: object) -> Document:
        return self._document(name, lambda: getattr(self.macros(name), macro)(*map(self._own_words, arguments)))

    def text(self, name: str, macro: str, *arguments: object) -> str:
        return plain_text(self.call(name, macro, *arguments).root)

    def page(self, name: str, **context: object) -> str:
        """A template that is plain HTML."""
        with self.speaking(), self._explained():
            return self._environment.get_template(name).render(context)

    def _document(self, name: str, compose: Callable[[], str]) -> Document:
        with rendering() as current, self.speaking(), self._explained():
            markup = _spaced(compose())
        try:
            root = ElementTree.fromstring(b"<div>" + markup + b"</div>")
            return Document(root, current.figures, re.sub(r"[^a-zA-Z]", "", self.words["hyphenation"]))
        except ElementTree.ParseError as error:
            if not self.sources.own:
                raise
            near = markup.decode()[max(0, error.position[1] - 70) : error.position[1] + 30]
            raise InputError(
                f"--templates: {name}.xml or a template that it uses is not well-formed near "
                f"'{near}'; close every tag, and write &lt; and &amp; for < and &"
            ) from None

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """A fault in an instructor's template is bad input; one in ours is a bug."""
        try:
            yield
        except (jinja2.TemplateError, TypeError, AttributeError, LookupError, ValueError, ArithmeticError) as error:
            if not self.sources.own:
                raise
            raise InputError(
                f"--templates: {self._failing_line()}{error}; compare it with the built-in template"
            ) from None

    def _failing_line(self) -> str:
        """Of the exception being handled, which Jinja raises again with the templates' own line numbers."""
        try:
            self._environment.handle_exception()
        except Exception as error:
            frames = [
                frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in self.sources.own
            ]
        if not frames:
            return ""
        name, number = frames[-1].filename, frames[-1].lineno or 1
        lines = self.sources.own[name].splitlines()
        merged = self.source(name).splitlines()[number - 1 : number] or [""]
        found = get_close_matches(merged[0], lines, n=1)
        return f"{name}, line {lines.index(found[0]) + 1}: " if found else f"{name}: "


@lru_cache(maxsize=8)
def composer_for(own: OwnTemplates, language: str = SPANISH) -> Composer:
    return Composer(own, language)
