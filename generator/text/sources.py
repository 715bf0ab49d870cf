"""Each template's text: the built-in one, or an instructor's copy of it.

Copies from an earlier release are upgraded as they are read, so that all else sees only today's templates.
"""

import html
import re
import tomllib
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path

import jinja2

from generator.compat.templates.releases import released
from generator.compat.templates.upgrade import Today, Upgraded, is_released, upgraded
from generator.errors import InputError, log, plural, suggestion
from generator.figures.shapes import printable
from generator.files.built_in import TEMPLATES
from generator.files.data import read_data
from generator.files.text import read_text, visible
from generator.files.wording import SPANISH
from generator.kinds.registry import every_kind
from generator.text.extraction import STARTER, WORDS, messages_in
from generator.text.folders import folders_of, path_of
from generator.text.translations import fault
from generator.text.translator import parsed_catalogue, read_messages

SUFFIXES = (".xml", ".sty", ".tex", ".toml", ".html", ".css", ".js")
EXAM_FILES = {"exam.toml", STARTER}
CATALOGUE = re.compile(r"locales/([a-z]{2,3})\.po")
MACRO = re.compile(r"\{%-?\s*macro\s+(\w+).*?\{%-?\s*endmacro\s*-?%\}", re.DOTALL)
COMMENT = re.compile(r"\{#.*?#\}", re.DOTALL)
# Of a catalogue's translations that have no place today, a warning names so many lines.
LINES_NAMED = 12

OwnTemplates = tuple[tuple[str, str], ...]
"""The name and text of each file that an instructor changed or added, as they wrote it."""


def _names_in(folder: Path) -> list[str]:
    return [path.relative_to(folder).as_posix() for path in sorted(folder.rglob("*")) if path.suffix in SUFFIXES]


def built_in_names() -> list[str]:
    return _names_in(TEMPLATES)


def guest_names() -> list[str]:
    """The templates of the kinds that other packages provide."""
    folders = {folder for kind in every_kind().values() for folder in folders_of(kind) if folder.startswith("guests/")}
    return [f"{folder}/{name}" for folder in sorted(folders) for name in _names_in(path_of(f"{folder}/"))]


def built_in(name: str) -> str | None:
    return path.read_text(encoding="utf-8") if (path := path_of(name)).is_file() else None


def read_own_templates(folder: Path) -> OwnTemplates:
    """The files that were edited, and any others that those name."""
    if not folder.is_dir():
        raise InputError(f"--templates: {folder} is not a folder; 'poda templates DIR' writes one to edit")
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}
    names = [*built_in_names(), *(guest_names() if (folder / "guests").is_dir() else ())]
    known = {*names, *released(), *filter(CATALOGUE.fullmatch, paths)} - EXAM_FILES
    texts = {name: visible(read_text(path)) for name, path in paths.items() if name in known}
    custom = {name: text for name, text in texts.items() if _is_edited(name, text)}
    for name in (name for name in custom if name.endswith(WORDS)):
        read_data(paths[name])
    while named := [name for name in paths.keys() - known - custom.keys() if _is_named(name, custom.values())]:
        custom |= {name: visible(read_text(paths[name])) for name in named}
    for name in paths.keys() - {*known, *custom, *EXAM_FILES}:
        if name.endswith((*SUFFIXES, ".po")):
            log.warning(f"{paths[name]} replaces no template; {suggestion(name, names)}")
    for name in (name for name in custom if name.endswith((".xml", ".toml", ".po"))):
        _warn_of_lacking_letters(paths[name], custom[name], built_in(name) or "")
    warn_of_lost_edits(files := tuple(sorted(custom.items())))
    return files


def _warn_of_lacking_letters(path: Path, text: str, original: str) -> None:
    """Those that the original has too are never printed on paper."""
    text = html.unescape(COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text))
    for letter in sorted(each for each in {*text} - {*original} if not each.isspace() and printable(each) != each):
        line = text.count("\n", 0, text.index(letter)) + 1
        log.warning(f"{path}, line {line}: the fonts lack {letter}; on paper it prints as '{printable(letter)}'")


def _is_edited(name: str, text: str) -> bool:
    if name == f"locales/{SPANISH}.po":
        return bool(read_messages(f"--templates: {name}", text).forms)
    return text.split() != (built_in(name) or "\0").split() and not is_released(name, text)


def _is_named(name: str, texts: Iterable[str]) -> bool:
    quoted = re.compile(f"[\"']{re.escape(name.removesuffix('.xml'))}(\\.xml)?[\"']")
    return any(map(quoted.search, texts))


def warn_of_lost_edits(custom: OwnTemplates) -> None:
    """Names what files from an earlier release hold that has no place in today's templates."""
    losses = _upgraded(custom).losses
    for name, line, text in (each for each in losses if not CATALOGUE.fullmatch(each.file)):
        log.warning(
            f"{name}, line {line}: your edit '{' '.join(text.split()):.60}' does not fit today's templates and is "
            "left out; redo it in a new copy from 'poda templates'"
        )
    for name, _ in custom:
        if (found := CATALOGUE.fullmatch(name)) and (lines := [str(each.line) for each in losses if each.file == name]):
            listed = ", ".join(lines[:LINES_NAMED]) + (", …" if lines[LINES_NAMED:] else "")
            log.warning(
                f"{name}, line {listed}: today's messages have no place for all or part of "
                f"{plural(len(lines), 'translation')}; 'poda catalogue {found[1]} FOLDER' lists them and what is left "
                "to translate"
            )


@lru_cache(maxsize=4)
def _upgraded(custom: OwnTemplates) -> Upgraded:
    if not custom:
        return Upgraded()
    for name, text in custom:
        if CATALOGUE.fullmatch(name):
            parsed_catalogue(f"--templates: {name}", text)
        elif name.endswith(WORDS):
            _words_in(f"--templates: {name}", text)
    files = {name: built_in(name) or "" for name in built_in_names() if name not in EXAM_FILES}
    return upgraded(dict(custom), Today(files, _messages, lambda *texts: fault(*texts) is None))


@cache
def _messages(name: str, text: str) -> list[tuple[str, Sequence[str]]]:
    """A broken template is explained when it is used."""
    try:
        return [(each.context, each.forms) for each in messages_in(name, text)]
    except jinja2.TemplateSyntaxError:
        return []


def _words_in(place: str, text: str) -> dict[str, str]:
    try:
        return {key: str(word) for key, word in tomllib.loads(text).items()}
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{place}: {error}") from None


class Sources:
    """`custom` has the instructor's files in today's form, and `carried` the wording that old ones held."""

    def __init__(self, custom: OwnTemplates) -> None:
        today = _upgraded(custom)
        self.custom, self.carried, self.losses = today.files, today.catalogues, today.losses
        self.is_customised = bool(custom)

    def text(self, name: str) -> str | None:
        current = built_in(name)
        if name not in self.custom or current is None:
            return self.custom.get(name, current)
        return _completed(self.custom[name], current) if name.endswith((".xml", ".html")) else self.custom[name]

    def words(self, name: str) -> dict[str, str]:
        """Those of one folder's words.toml."""
        shipped = _words_in(str(path_of(name)), built_in(name) or "")
        return shipped | _words_in(f"--templates: {name}", self.custom.get(name, ""))


def _completed(copy: str, current: str) -> str:
    """With the macros and imports that the copy lacks, and its own lines numbered as they were."""
    current = COMMENT.sub("", current)
    opening = MACRO.sub("", current)
    if opening == current or re.sub(r"(?s)\{%.*?%\}|\s", "", opening):
        return copy
    defined = {match[1] for match in MACRO.finditer(COMMENT.sub("", copy))}
    lacking = (match[0] for match in MACRO.finditer(current) if match[1] not in defined)
    return "\n".join([opening.replace("\n", " ") + copy, *lacking])
