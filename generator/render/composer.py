"""Templates to a document tree.

Templates write a small XML vocabulary (docs/templates.md), so that one Spanish sentence serves the PDF,
the practice page and Moodle.
"""

import re
import tomllib
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import jinja2
from markupsafe import Markup

from generator.errors import InputError, log, suggestion
from generator.figures.shapes import Figure, stacked
from generator.files.data import read_data
from generator.files.text import read_text
from generator.files.values import printed

BUILT_IN = Path(str(files("generator.templates")))
SPACES = re.compile(r"[\n\t][ \n\t]*| [ \n\t]+")
RELATION = re.compile(r" (=|≤|≥|&lt;|&gt;|>) ")


class Document(NamedTuple):
    """A `<figure n="…"/>` in `root` stands for `figures[n]`."""

    root: Element
    figures: dict[str, Figure]


class Composer:
    """`folder` holds an instructor's templates, which replace the built-in ones of the same name."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self.words = tomllib.loads(read_utf8(BUILT_IN / "words.toml"))
        if folder and (folder / "words.toml").exists():
            self.words |= read_data(folder / "words.toml")
        self._figures: dict[str, Figure] = {}
        self._remembered = lru_cache(maxsize=256)(self._expanded)
        self._environment = jinja2.Environment(
            loader=jinja2.FunctionLoader(lambda name: (self.source(name), name, None)),
            undefined=jinja2.StrictUndefined,
            autoescape=True,
            auto_reload=False,
            bytecode_cache=jinja2.FileSystemBytecodeCache(),
        )
        self._environment.filters["num"] = printed
        self.macros: Callable[[str], Any] = cache(lambda name: self._environment.get_template(f"{name}.xml").module)
        self._environment.globals.update(
            words=self.words,
            figures=self._place,
            reuse=self._reuse,
            macros=self.macros,
            kind=lambda problem: self.macros(f"kinds/{problem.options.kind}"),
            part=lambda item: self.macros(f"parts/{item.template}"),
        )
        with self._explained():
            self._environment.globals["es"] = self.macros("common")

    def source(self, name: str) -> str:
        if self.folder and (self.folder / name).is_file():
            return read_text(self.folder / name)
        if not (BUILT_IN / name).is_file():
            raise jinja2.TemplateNotFound(name)
        return read_utf8(BUILT_IN / name)

    def render(self, name: str, **context: object) -> Document:
        with self._explained():
            return self._parsed(name, self._environment.get_template(f"{name}.xml").render(context))

    def page(self, name: str, **context: object) -> str:
        """A template that is plain HTML."""
        with self._explained():
            return self._environment.get_template(name).render(context)

    def call(self, name: str, macro: str, *arguments: object) -> Document:
        with self._explained():
            return self._parsed(name, getattr(self.macros(name), macro)(*arguments))

    def text(self, name: str, macro: str, subject: object) -> str:
        """A macro's words without their markup; the lines of a list are set apart by bars."""
        with self._explained():
            markup = self._reuse(getattr(self.macros(name), macro), subject)
        return Markup(re.sub(r"</aside>\s*<aside>", " | ", markup)).striptags()

    def _place(self, figures: Sequence[Figure], legend: Figure | None = None) -> Markup:
        placed = {str(id(f)): f for f in ([*figures[:-1], stacked(figures[-1], legend)] if legend else figures)}
        self._figures |= placed
        return Markup("".join(f'<figure n="{name}"/>' for name in placed))

    def _reuse(self, macro: Callable[[object], Markup], subject: object) -> Markup:
        """A macro's output, worked out once for all the sheets that show it."""
        markup, figures = self._remembered(macro, subject)
        self._figures |= figures
        return markup

    def _expanded(self, macro: Callable[[object], Markup], subject: object) -> tuple[Markup, dict[str, Figure]]:
        outer, self._figures = self._figures, {}
        markup = macro(subject)
        inner, self._figures = self._figures, outer
        return markup, inner

    def _parsed(self, name: str, markup: str) -> Document:
        figures, self._figures = self._figures, {}
        markup = RELATION.sub("\xa0\\1\xa0", SPACES.sub(" ", markup))
        try:
            return Document(ElementTree.fromstring(f"<div>{markup}</div>"), figures)
        except ElementTree.ParseError as error:
            near = markup[max(0, error.position[1] - 70) : error.position[1] + 30]
            raise InputError(
                f"{self.folder or BUILT_IN}: {name}.xml or a template that it uses is not well-formed near "
                f"'{near}'; close every tag, and write &lt; and &amp; for < and &"
            ) from None

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """A fault in an instructor's template is bad input; one in ours is a bug."""
        try:
            yield
        except (jinja2.TemplateError, TypeError, AttributeError, LookupError, ValueError) as error:
            if self.folder is None:
                raise
            place = _failing_line(self.folder, self._environment)
            raise InputError(f"{place}: {error}; compare it with the built-in template") from None


def _failing_line(folder: Path, environment: jinja2.Environment) -> str:
    """Of the exception being handled, which Jinja raises again with the templates' own line numbers."""
    try:
        environment.handle_exception()
    except Exception as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.endswith(".xml")]
        return f"{folder / frames[-1].filename}, line {frames[-1].lineno}" if frames else str(folder)


@cache
def composer_for(folder: Path | None) -> Composer:
    return Composer(folder)


def read_utf8(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def built_in_names() -> list[str]:
    paths = sorted(path for path in BUILT_IN.rglob("*.*") if path.suffix not in (".py", ".pyc"))
    return [path.relative_to(BUILT_IN).as_posix() for path in paths]


def check_overrides(folder: Path | None) -> None:
    """A misnamed template would be ignored without a word."""
    composer_for.cache_clear()
    if folder is None:
        return
    if not folder.is_dir():
        raise InputError(f"--templates: {folder} is not a folder; 'poda templates DIR' writes one to edit")
    names = built_in_names()
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.suffix in (".xml", ".sty", ".tex", ".toml", ".html", ".css", ".js") and name not in names:
            log.warning(f"{path} replaces no template; {suggestion(name, names)}")
