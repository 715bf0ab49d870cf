"""Templates to a document tree.

Templates write a small XML vocabulary (tags.py), so that one sentence serves the PDF, the practice page and Moodle.
"""

import re
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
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
from generator.model.problem import Problem
from generator.text.catalogue import custom_messages, warn_of_custom_spanish
from generator.text.custom_text import own_markup, own_opening
from generator.text.engine import environment_for
from generator.text.extraction import WORDS
from generator.text.folders import CORE, folders_of, within
from generator.text.gaps import gaps_of
from generator.text.kind_wording import KindWording, warn_of_untranslated
from generator.text.sources import OwnTemplates, Sources
from generator.text.tags import plain_text
from generator.text.translator import Translator

RELATIONS = ("=", "≤", "≥", "&lt;", "&gt;", ">")


class Document(NamedTuple):
    """A `<figure n="…"/>` in `root` stands for `figures[n]`."""

    root: Element
    figures: dict[str, Figure]
    hyphenation: str = "spanish"


@dataclass
class _Rendering:
    """What one thread has drawn and worded for the documents that it is making."""

    figures: dict[str, Figure] = field(default_factory=dict)
    reused: dict[tuple[object, int], tuple[object, Markup]] = field(default_factory=dict)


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
    reused, key = _rendering.get().reused, (macro, id(subject))
    if key not in reused:
        reused[key] = subject, macro(subject)  # holding the subject keeps its id its own
    return reused[key][1]


def _view(problem_or_view: object) -> object:
    return problem_or_view.view if isinstance(problem_or_view, Problem) else problem_or_view


class Composer:
    """What it has loaded does not change, so threads can share it."""

    def __init__(self, own: OwnTemplates = (), language: str = SPANISH) -> None:
        self.language, self.sources = language, Sources(own)
        custom, spanish = (custom_messages(each, self.sources) for each in (language, SPANISH))
        warn_of_custom_spanish(language, self.sources, custom, spanish)
        self._translator = cache(lambda template: Translator(template, language, custom, spanish))
        self.wording_of = cache(self._wording_of)
        self.words: Words = self._words_in([CORE])
        self._environment = self._environment_with(self.words)
        self.macros: Callable[[str], Any] = self._environment.globals["macros"]  # type: ignore[assignment]
        self._environment.globals.update(
            kind=lambda problem: self.wording(problem).macros("kind"),
            part=lambda item: self.wording(item.problem).macros(f"parts/{item.template}"),
        )

    def _environment_with(self, words: Words) -> jinja2.Environment:
        language = self.language
        environment = environment_for(
            self.source, lambda name: self._translator(name).functions(), self.sources.is_customised
        )
        environment.filters |= {
            "num": printed,
            "spoken": partial(spoken, language=language),
            "named": lambda states, view: map(getattr(view, "state_name", str), states),
            "gaps": gaps_of,
        }
        macros = cache(lambda name: environment.get_template(f"{name}.xml").module)
        environment.globals.update(
            words=words,
            language=language,
            page=current_page,
            own=lambda text, pictures, is_inline=False: own_markup(spoken(text, language), pictures, _place, is_inline),
            opening=lambda text, *longest: own_opening(spoken(text, language), *longest),
            letter=ascii_lowercase.__getitem__,
            figures=_place,
            reuse=_reuse,
            macros=macros,
            view=_view,
            mistakes=lambda problem: self.wording(problem).mistakes,
        )
        with self._explained():
            environment.globals["es"] = macros("common")
        return environment

    def _words_in(self, folders: Sequence[str]) -> dict[str, str]:
        return {
            key: self._translator(within(folder, WORDS)).text(key, word)
            for folder in reversed(folders)
            for key, word in self.sources.words(within(folder, WORDS)).items()
        }

    def wording(self, problem: Problem[Any, Any]) -> KindWording:
        return self.wording_of(type(problem))

    def _wording_of(self, kind: type) -> KindWording:
        """Within a kind's templates, `kind()` and `part(name)` are its own macros."""
        environment = self._environment_with({**self.words, **self._words_in(folders := folders_of(kind))})
        warn_of_untranslated(folders, self.language)
        wording = KindWording(
            folders,
            environment,
            lambda name: self.sources.text(name) is not None,
            lambda name, compose: self._document(name, compose).root,
        )
        environment.globals.update(
            kind=lambda *_: wording.macros("kind"),
            part=lambda named: wording.macros(f"parts/{getattr(named, 'template', named)}"),
        )
        return wording

    def source(self, name: str) -> str:
        if (text := self.sources.text(name)) is None:
            raise jinja2.TemplateNotFound(name)
        return text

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

    def render(self, name: str, **context: object) -> Document:
        context = {key: self._own_words(each) for key, each in context.items()}
        return self._document(name, lambda: self._environment.get_template(f"{name}.xml").render(context))

    def call(self, name: str, macro: str, *arguments: object) -> Document:
        return self._document(name, lambda: getattr(self.macros(name), macro)(*map(self._own_words, arguments)))

    def call_kind(self, problem: Problem[Any, Any], name: str, macro: str, *arguments: object) -> Document:
        """`name` is that of a template in the folders of the problem's kind."""
        return self._document(name, lambda: getattr(self.wording(problem).macros(name), macro)(*arguments))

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
            if not self.sources.is_customised:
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
            if not self.sources.is_customised:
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
                frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in self.sources.custom
            ]
        if not frames:
            return ""
        return f"{frames[-1].filename}, line {frames[-1].lineno}: "


@lru_cache(maxsize=8)
def composer_for(own: OwnTemplates, language: str = SPANISH) -> Composer:
    return Composer(own, language)
