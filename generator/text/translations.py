"""Whether a translation can stand in for its message: the words are the translator's, and the rest is the same."""

import re

from generator.text.messages import PLACEHOLDER

STATEMENT = re.compile(r"(?:if|elif|else|for|end)\d*")
TAG = re.compile(r"<[^<>]*>")
FORMAT = re.compile(r"%[sd]")


def fault(message: str, translation: str) -> str | None:
    """What the translator must change, if anything."""
    return _placeholder_fault(message, translation) or _markup_fault(message, translation)


def _placeholders(text: str) -> list[tuple[str, int]]:
    """Each with its number of words."""
    return [(name, words.count("|")) for name, words in PLACEHOLDER.findall(text)]


def _statements(text: str) -> list[str]:
    return [f"{{{name}}}" for name, _ in _placeholders(text) if STATEMENT.fullmatch(name)]


def _placeholder_fault(message: str, translation: str) -> str | None:
    wanted, given = dict(_placeholders(message)), _placeholders(translation)
    for name, words in given:
        if name not in wanted:
            return f"the original has no {{{name}}}"
        if words != wanted[name]:
            return f"write {{{name}}} as {{{name}{'|…' * wanted[name]}}}"
    if missing := [name for name in wanted if name not in dict(given)]:
        return f"it lacks {{{missing[0]}}}"
    if _statements(message) != _statements(translation):
        return f"keep {' '.join(_statements(message))} in that order"
    if FORMAT.findall(message) != FORMAT.findall(translation):
        return f"it must have {' and then '.join(FORMAT.findall(message)) or 'no %s or %d'}, as the original does"
    return None


def _markup_fault(message: str, translation: str) -> str | None:
    wanted, given = TAG.findall(message), TAG.findall(translation)
    if odd := [tag for tag in (*given, *wanted) if (tag in wanted) != (tag in given)]:
        return f"it lacks {odd[0]}" if odd[0] in wanted else f"the original has no {odd[0]}"
    if _unpaired(message) != _unpaired(translation):
        return "close each tag that it opens"
    original, rest = (TAG.sub("", PLACEHOLDER.sub(r"\2", text)) for text in (message, translation))
    if stray := [sign for sign in '{}<"' if sign in rest and sign not in original]:
        return "write “ ” or « » for quotation marks" if stray[0] == '"' else f"it has a stray {stray[0]}"
    return None


def _unpaired(text: str) -> list[str]:
    """A message may close a tag that an earlier one opened, or leave one for a later one to close."""
    names: list[str] = []
    for name in re.findall(r"<(/?\w+)[^<>]*(?<!/)>", text):
        names = names[:-1] if names and name == f"/{names[-1]}" else [*names, name]
    return names
