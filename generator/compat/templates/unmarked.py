"""English for the built-in templates that have no marks for gettext. It goes with templates/locales/unmarked."""

from functools import cache

from generator.compat.templates import guesser
from generator.compat.templates.old_catalogue import old_entries
from generator.compat.templates.releases import MARKED, is_worded
from generator.files.built_in import TEMPLATES


@cache
def unmarked_entries(language: str) -> dict[tuple[str, str], str]:
    path = TEMPLATES / "locales" / "unmarked" / f"{language}.po"
    entries = old_entries(path.read_text(encoding="utf-8"), ".*") if path.is_file() else {}
    return {key: entry.text for key, entry in entries.items()}


def translated_if_unmarked(name: str, source: str, language: str) -> str:
    if not is_worded(name) or MARKED.search(source) or not (entries := unmarked_entries(language)):
        return source
    return guesser.translated(source, lambda message: entries.get((name, message), message))
