"""A language is a gettext catalogue, `locales/CODE.po`. Each message's context is the template that it stands in."""

import io
import re
from collections import Counter
from collections.abc import Iterator

from generator.errors import InputError, log, plural, suggestion
from generator.files.wording import SPANISH
from generator.text import messages
from generator.text.sources import BUILT_IN, STARTER, OwnTemplates, Sources, built_in, built_in_names, released
from generator.text.translations import fault

COMMENT = re.compile(r"(?m)(?<=# )(.+)$")
MARKED = re.compile(r"\{%-?\s*trans\b|\b(_|n?p?gettext)\(")
Entries = dict[tuple[str, str], str]
"""By context and message."""


def catalogue_name(language: str) -> str:
    return f"locales/{language}.po"


def languages(own: OwnTemplates) -> list[str]:
    names = {*(path.stem for path in (BUILT_IN / "locales").glob("*.po"))}
    return [SPANISH, *sorted(names | {name[8:-3] for name, _ in own if name == catalogue_name(name[8:-3])})]


def read_entries(name: str, text: str) -> Entries:
    """Those that are translated, and not marked as doubtful."""
    from babel.messages.pofile import PoFileError, read_po

    try:
        catalogue = read_po(io.StringIO(text), abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise InputError(f"--templates: {name} is not a valid PO file: {error}") from None
    return {
        (each.context or "", str(each.id)): str(each.string)
        for each in catalogue
        if each.id and each.string and not each.fuzzy
    }


def checked(name: str, entries: Entries) -> Entries:
    for (context, message), translation in entries.items():
        if found := fault(message, translation):
            raise InputError(f"--templates: {name}, the translation of '{message:.60}' for {context}: {found}")
    return entries


class Catalogue:
    """What it lacks stays in Spanish."""

    def __init__(self, language: str, sources: Sources) -> None:
        self.entries: Entries = {}
        if language == SPANISH:
            return
        name, known = catalogue_name(language), languages(tuple(sources.own.items()))
        if language not in known:
            raise InputError(f"language: there is no catalogue for '{language}'; {suggestion(language, known)}")
        own = checked(name, read_entries(name, sources.own.get(name, "")))
        self.entries = read_entries(name, built_in(f"locales/unmarked/{language}.po") or "")
        self.entries |= own
        edited = (each for each in _own_messages(sources) if each not in self.entries)
        for template, count in Counter(template for template, _ in edited).items():
            remedy = f"'poda catalogue {language} FOLDER' lists them for translation"
            log.warning(f"{template}: {plural(count, 'sentence')} of yours will stay in Spanish; {remedy}")

    def text(self, context: str, message: str) -> str:
        return self.entries.get((context, message), message)

    def template(self, name: str, source: str) -> str:
        if not self.entries or not name.endswith((".xml", ".html")) or MARKED.search(source):
            return source
        return messages.translated(source, lambda message: self.text(name, message))

    def starter(self, source: str) -> str:
        return COMMENT.sub(lambda comment: self.text(STARTER, comment[0]), source)


def _own_messages(sources: Sources) -> Iterator[tuple[str, str]]:
    """Those that an instructor's edits bring."""
    for name in (name for name in sources.own if name.endswith((".xml", ".html"))):
        known = {each for text in (built_in(name), *released().get(name, ())) for each in messages.messages(text or "")}
        yield from ((name, each) for each in messages.messages(sources.text(name) or "") if each not in known)


def every_message(sources: Sources) -> Iterator[tuple[str, str]]:
    """With its context."""
    yield from ((STARTER, comment) for comment in COMMENT.findall(built_in(STARTER) or ""))
    for name in (name for name in built_in_names() if name.endswith((".xml", ".html"))):
        yield from ((name, message) for message in messages.messages(built_in(name) or ""))
    yield from _own_messages(sources)


def catalogue_text(language: str, sources: Sources, entries: Entries, earlier: str = "") -> bytes:
    """A PO file of today's messages. What the `earlier` one has of others, or has yet to confirm, is kept."""
    from babel.messages.catalog import Catalog
    from babel.messages.pofile import read_po, write_po

    catalogue, old = Catalog(), read_po(io.StringIO(earlier))
    for context, message in dict.fromkeys(every_message(sources)):
        if (known := old.get(message, context)) and known.string:
            catalogue[message] = known
        else:
            catalogue.add(message, entries.get((context, message), ""), context=context)
        catalogue.get(message, context).flags &= {"fuzzy"}  # type: ignore[union-attr]
    gone = (
        each
        for each in (*old, *old.obsolete.values())
        if each.id and each.string and not catalogue.get(each.id, each.context)
    )
    catalogue.obsolete = {(str(each.id), each.context or ""): each for each in gone}
    write_po(buffer := io.BytesIO(), catalogue, width=0, omit_header=True)
    header = f'msgid ""\nmsgstr ""\n"Language: {language}\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n\n'
    return header.encode() + buffer.getvalue()
