"""Reading a catalogue of release 1.1, in which a message's context is the template that it stood in."""

import io
import re
from typing import NamedTuple

from generator.compat.templates.guesser import PLACEHOLDER

OLD_CONTEXT = r"[^ :]+\.(xml|html)|words\.toml"
STATEMENT = re.compile(r"\{(if|elif|else|for|end)\d*(?:\|[^{}]*)?\}")
FORMAT = re.compile(r"%[sd]")


class Entry(NamedTuple):
    text: str
    line: int


def is_old_context(context: str) -> bool:
    return bool(re.fullmatch(OLD_CONTEXT, context))


def old_entries(text: str) -> dict[tuple[str, str], Entry]:
    """Those that are translated and not doubtful, by template and message. The file must be valid."""
    from babel.messages.pofile import read_po

    return {
        (each.context or "", each.id): Entry(each.string, each.lineno or 1)
        for each in read_po(io.StringIO(text))
        if isinstance(each.id, str) and isinstance(each.string, str) and each.id and each.string and not each.fuzzy
        if is_old_context(each.context or "")
    }


def has_same_code(message: str, other: str) -> bool:
    """Whether only their words differ."""

    def code(text: str) -> object:
        placeholders = {(name, words.count("|")) for name, words in PLACEHOLDER.findall(text)}
        return placeholders, STATEMENT.findall(text), FORMAT.findall(text)

    return code(message) == code(other)
