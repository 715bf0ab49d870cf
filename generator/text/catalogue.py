"""An instructor's catalogue, `locales/CODE.po`: one file for the messages of every folder, in one language."""

import gettext
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import jinja2

from generator.compat.templates.old_catalogue import is_old_context
from generator.errors import InputError, log, plural, suggestion
from generator.files.built_in import TEMPLATES
from generator.files.wording import SPANISH
from generator.text.extraction import STARTER, WORDS, Message, messages_in
from generator.text.folders import folder_of, within
from generator.text.sources import CATALOGUE, OwnTemplates, Sources, built_in, built_in_names, guest_names
from generator.text.translations import fault
from generator.text.translator import (
    ONLY,
    Key,
    Messages,
    forms_of,
    full_context,
    parsed_catalogue,
    read_messages,
    shipped_messages,
)

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

NO_PROSE = re.compile(
    r"\{%-?\s*trans\b.*?endtrans\s*-?%\}|\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|<(tex|style|script)\b.*?</\1>|&#?\w+;",
    re.DOTALL,
)


def catalogue_name(language: str) -> str:
    return f"locales/{language}.po"


def languages(custom: OwnTemplates) -> list[str]:
    shipped = {path.stem for path in (TEMPLATES / "locales").glob("*.po")}
    added = {found[1] for name, _ in custom if (found := CATALOGUE.fullmatch(name))}
    return [SPANISH, *sorted((shipped | added) - {SPANISH})]


def custom_messages(language: str, sources: Sources) -> Messages:
    """The instructor's, once checked."""
    if language not in (known := languages(tuple(sources.custom.items()))):
        raise InputError(f"language: there is no catalogue for '{language}'; {suggestion(language, known)}")
    carried = {
        (full_context(folder_of(name) if name.endswith(WORDS) else ONLY + name, context), singular): forms
        for (name, context, singular), forms in sources.carried.get(language, {}).items()
    }
    if (name := catalogue_name(language)) not in sources.custom:
        return Messages(carried)
    _check(place := f"--templates: {name}", sources.custom[name], language)
    written = read_messages(place, sources.custom[name])
    forms = {key: each for key, each in written.forms.items() if not is_old_context(key[0])}
    kept = {key: each for key, each in carried.items() if _in_whole_folder(key) not in forms}
    return Messages(kept | forms, written.plural)


def _split(context: str) -> tuple[str, str]:
    """Its folder, and the context that the template gives."""
    place, _, rest = context.partition(":")
    if place.startswith(ONLY):
        return folder_of(place.removeprefix(ONLY)), rest
    return (place, rest) if folder_of(f"{place}/") == place or place == "kinds" else ("", context)


def _in_whole_folder(key: Key) -> Key:
    return full_context(*_split(key[0])), key[1]


def _shipped(key: Key, language: str) -> Sequence[str] | None:
    folder, context = _split(key[0])
    return shipped_messages(folder, language).forms.get((context, key[1]))


def _check(place: str, text: str, language: str) -> None:
    catalogue = parsed_catalogue(place, text)
    for entry in catalogue:
        message, forms, context = forms_of(entry.id), forms_of(entry.string or ""), entry.context or ""
        if not entry.id or entry.fuzzy or not any(forms) or is_old_context(context) or context == STARTER:
            continue
        if list(forms) == list(_shipped((context, message[0]), language) or ()):
            continue
        folder, key = _split(context)
        is_word = bool(key) and f"\n{key} = " in f"\n{built_in(within(folder, WORDS))}"
        found = fault(message, forms, is_word) if all(forms) else f"fill in all its {len(forms)} plural forms"
        if found:
            raise InputError(f"{place}, line {entry.lineno}, the translation of '{message[0]:.60}': {found}")


def warn_of_custom_spanish(language: str, sources: Sources, messages: Messages, spanish: Messages) -> None:
    """Of the instructor's own wording, which readers of that language will not get in it."""
    if language == SPANISH or not sources.is_customised:
        return
    remedy = f"'poda catalogue {language} FOLDER' lists them for translation"
    added = Counter(
        name
        for name, message in _custom_messages(sources)
        if not _shipped(key := _key(name, message), language)
        if not {key, (full_context(ONLY + name, message.context), key[1])} & messages.forms.keys()
    )
    for name, count in added.items():
        log.warning(f"{name}: {plural(count, 'sentence')} of yours will stay in Spanish; {remedy}")
    for name, text in sources.custom.items():
        if name.endswith((".xml", ".html")) and (runs := _unmarked(text) - _unmarked(built_in(name) or "")):
            advice = "put each between {% trans %} and {% endtrans %}"
            log.warning(f"{name}: {plural(len(runs), 'sentence')} of yours will stay in Spanish; {advice}")
    translated = {_in_whole_folder(key) for key, forms in messages.forms.items() if forms != _shipped(key, language)}
    if reworded := {_in_whole_folder(key) for key in spanish.forms if _shipped(key, language)} - translated:
        log.warning(
            f"{plural(len(reworded), 'message')} that you reworded in Spanish will not change in '{language}'; {remedy}"
        )


def _unmarked(text: str) -> set[str]:
    runs = re.split(r"<(?!/?(?:b|i|sup)>)[^<>]*>", NO_PROSE.sub(" ", text))
    return {" ".join(run.split()) for run in runs if re.search(r"(?<![</\w])[^\W\d]{3}", run)}


def _key(name: str, message: Message) -> Key:
    return full_context(folder_of(name), message.context), message.forms[0]


def _messages_of(name: str, text: str) -> list[Message]:
    try:
        return list(messages_in(name, text))
    except jinja2.TemplateSyntaxError as error:
        raise InputError(f"--templates: {name}, line {error.lineno}: {error.message}") from None


def _custom_messages(sources: Sources) -> Iterator[tuple[str, Message]]:
    """Those that an instructor's files bring, with the name of each file."""
    for name, text in sources.custom.items():
        known = {_key(name, each) for each in messages_in(name, built_in(name) or "")}
        yield from ((name, each) for each in _messages_of(name, text) if _key(name, each) not in known)


def every_message(sources: Sources) -> Iterator[tuple[str, Message]]:
    for name in (*built_in_names(), *guest_names()):
        yield from ((name, message) for message in messages_in(name, built_in(name) or ""))
    yield from _custom_messages(sources)


def whole_catalogue(language: str, sources: Sources, earlier_text: str) -> "Catalog":
    """Today's messages. What the earlier file has of others, or has yet to confirm, is kept."""
    from babel.messages.catalog import Catalog

    earlier, custom = parsed_catalogue(catalogue_name(language), earlier_text), custom_messages(language, sources).forms
    catalogue = Catalog(locale=language)
    if "Plural-Forms:" in earlier_text:
        catalogue.mime_headers = [("Plural-Forms", earlier.plural_forms)]
    elif _has_one_plural(catalogue):
        catalogue.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n != 1);")]
    spanish = {_in_whole_folder(key): forms for key, forms in custom_messages(SPANISH, sources).forms.items()}
    written: dict[Key, Sequence[str]] = {}
    for name, message in every_message(sources):
        key = _key(name, message)
        only = full_context(ONLY + name, message.context), key[1]
        is_written = earlier.get(only[1], only[0]) is not None
        is_carried = language != SPANISH and not is_written
        forms = (
            (custom.get(key) if language != SPANISH or earlier.get(key[1], key[0] or None) else None)
            or (custom.get(only) if is_carried else None)
            or _shipped(key, language)
            or ()
        )
        is_reworded = language != SPANISH and key in spanish
        comments = [*message.comments, *([f"Your Spanish: {spanish[key][0]}"] if is_reworded else [])]
        is_stale = is_reworded and bool(forms) and forms == _shipped(key, language)
        if key not in written:
            written[key] = forms
            _add(catalogue, key[0], message, forms, comments, is_stale)
        catalogue.add(message.id, context=key[0] or None, locations=[(name, 0)])
        if custom.get(only, written[key]) != written[key] and (is_carried or is_written):
            _add(catalogue, only[0], message, custom[only], comments, is_doubtful=False)
    _keep_earlier(catalogue, earlier, {each.line for each in sources.losses if each.file == catalogue_name(language)})
    return catalogue


def _has_one_plural(catalogue: "Catalog") -> bool:
    """Catalan and others have a third form for millions, which no exam needs."""
    form = gettext.c2py(catalogue.plural_expr)
    return all((form(number) == form(2)) == (number != 1) for number in range(1000))


def _add(
    catalogue: "Catalog", context: str, message: Message, forms: Sequence[str], comments: list[str], is_doubtful: bool
) -> None:
    padded = (*forms, *[forms[-1] if forms else ""] * catalogue.num_plurals)
    string = padded[0] if isinstance(message.id, str) else padded[: catalogue.num_plurals]
    flags = ["fuzzy"] if is_doubtful else []
    catalogue.add(message.id, string, flags=flags, auto_comments=comments, context=context or None)


def _keep_earlier(catalogue: "Catalog", earlier: "Catalog", lost_lines: set[int]) -> None:
    """Doubts and comments stay with their messages, and translations that no message uses go to the end."""
    for entry in (each for each in (*earlier, *earlier.obsolete.values()) if each.id):
        is_translated = any(forms_of(entry.string or ""))
        if today := catalogue.get(entry.id, entry.context):
            today.user_comments = entry.user_comments
            if is_translated and (entry.fuzzy or not any(forms_of(today.string or ""))) and today.id == entry.id:
                today.string, today.flags = entry.string, today.flags | {"fuzzy"}
        elif is_translated and (not is_old_context(entry.context or "") or entry.fuzzy or entry.lineno in lost_lines):
            catalogue.obsolete[str(entry.id), entry.context or ""] = entry
