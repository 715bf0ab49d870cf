"""The messages that a folder's templates mark, and its catalogue brought up to date with them."""

import io
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import jinja2

from generator.errors import InputError
from generator.files.built_in import TEMPLATES
from generator.text.folders import CORE, folder_of
from generator.text.translations import fault
from generator.text.translator import forms_of, parsed_catalogue

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

JINJA = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}
WORDS, STARTER = "words.toml", "midterm.toml"
NAMES_ONLY = "; inside {% trans %} only a bare name can be printed, so name it first: {% trans x=view.x|num %}"
STARTER_COMMENT = re.compile(r"(?m)(?<=# )(.+)$")


class Message(NamedTuple):
    """`id` is its text, or its singular and plural. `comments` are those that begin with `Translators:`."""

    context: str
    id: str | tuple[str, ...]
    comments: list[str]

    @property
    def forms(self) -> tuple[str, ...]:
        return forms_of(self.id)


def messages_in(name: str, text: str) -> Iterator[Message]:
    """A word's context is its key, and that of a comment in the starter exam is the file's name."""
    from babel.messages.extract import extract

    if name.endswith(WORDS):
        yield from (Message(key, str(word), []) for key, word in tomllib.loads(text).items())
    elif name == STARTER:
        yield from (Message(STARTER, comment, []) for comment in STARTER_COMMENT.findall(text))
    elif name.endswith((".xml", ".html")):
        found = extract(
            "jinja2.ext:babel_extract", io.BytesIO(text.encode()), comment_tags=["Translators:"], options=JINJA
        )
        yield from (Message(context or "", message, comments) for _, message, comments, context in found)


def templates_in(folder: Path) -> list[Path]:
    """poda's own folder holds those of its kinds too, which have their own catalogues."""
    paths = sorted(
        path for path in folder.rglob("*") if path.suffix in (".xml", ".html") or path.name in (WORDS, STARTER)
    )
    is_core = folder.resolve() == TEMPLATES.resolve()
    return [path for path in paths if not is_core or folder_of(path.relative_to(folder).as_posix()) == CORE]


def _text_of(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8")
    except UnicodeDecodeError:
        raise InputError(f"{path}: save it as UTF-8") from None


def messages_of_file(path: Path) -> list[Message]:
    try:
        return list(messages_in(path.name, _text_of(path)))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path}: {error}") from None
    except jinja2.TemplateSyntaxError as error:
        hint = NAMES_ONLY if "end of print statement" in str(error.message) else ""
        raise InputError(f"{path}, line {error.lineno}: {error.message}{hint}") from None


def updated_catalogue(folder: Path, language: str) -> "Catalog":
    """That of a kind's folder, or of poda's own, with the translations that its file has."""
    from babel.messages.catalog import Catalog

    path, catalogue = folder / "locales" / f"{language}.po", Catalog(locale=language)
    earlier = parsed_catalogue(str(path), _text_of(path) if path.is_file() else "")
    for template in templates_in(folder):
        for context, message, comments in messages_of_file(template):
            known = earlier.get(message, context or None)
            is_same = known is not None and known.id == message
            flags = known.flags & {"fuzzy"} if known and is_same else ()
            string = known.string if known and is_same else None
            line = known.lineno if known else None
            catalogue.add(message, string, context=context or None, auto_comments=comments, flags=flags, lineno=line)
    return catalogue


def untranslated(catalogue: "Catalog") -> list[str]:
    return [str(each.id) for each in catalogue if each.id and (each.fuzzy or not all(forms_of(each.string or "")))]


def mistranslated(catalogue: "Catalog") -> Iterator[str]:
    for each in catalogue:
        if each.id and all(forms := forms_of(each.string or "")):
            is_word = bool(each.context) and "%(" not in str(each.id) and "{" in str(each.id)
            if each.context != STARTER and (found := fault(forms_of(each.id), forms, is_word)):
                yield f"line {each.lineno}: the translation of '{forms_of(each.id)[0]:.60}': {found}"


def catalogue_bytes(catalogue: "Catalog") -> bytes:
    """With no dates in its header, so that it changes only when its messages do."""
    from babel.messages.pofile import write_po

    write_po(buffer := io.BytesIO(), catalogue, width=0, omit_header=True)
    fields = (f"Language: {catalogue.locale_identifier}", "Content-Type: text/plain; charset=UTF-8")
    header = "".join(f'"{field}\\n"\n' for field in (*fields, f"Plural-Forms: {catalogue.plural_forms}"))
    return f'msgid ""\nmsgstr ""\n{header}\n'.encode() + buffer.getvalue().rstrip() + b"\n"
