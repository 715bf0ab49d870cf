"""Whether a translation can stand in for its message: the words are the translator's, and the rest is the same."""

import re
from collections.abc import Sequence

PLACEHOLDER = re.compile(r"%%|%\(\w+\)\w|\{\w+\}")
TAG = re.compile(r"<(/?)(\w+)[^<>]*?(/?)>")
ENTITY = re.compile(r"&(?:lt|gt|amp|quot|apos|#\d+|#x[0-9a-fA-F]+);")
INLINE_TAGS = {"b", "i", "sup", "sub", "code", "br"}
ESCAPES = {"%": "%%", "<": "&lt;", "&": "&amp;", '"': "“ ” or « »"}


def fault(message: Sequence[str], forms: Sequence[str], is_word: bool = False) -> str | None:
    """What the translator must change, if anything. A word, of a words.toml, is plain text."""
    original = " ".join(message)
    wanted, given = (_placeholders(text) for text in (original, " ".join(forms)))
    if extra := [each for each in given if each not in wanted]:
        return f"the original has no {extra[0]}"
    if missing := [each for each in wanted if each not in given]:
        return f"it lacks {missing[0]}"
    if is_word:
        return "it has a stray { or }" if re.search("[{}]", PLACEHOLDER.sub("", "".join(forms))) else None
    return next(filter(None, (_tag_fault(original, form) or _sign_fault(original, form) for form in forms)), None)


def _placeholders(text: str) -> list[str]:
    return [each for each in PLACEHOLDER.findall(text) if each != "%%"]


def _tag_fault(original: str, form: str) -> str | None:
    allowed, opened = INLINE_TAGS | {name for _, name, _ in TAG.findall(original)}, list[str]()
    for closes, name, is_empty in TAG.findall(form):
        if name not in allowed:
            return f"a message cannot hold <{name}>"
        if closes and opened[-1:] != [name]:
            return f"it closes <{name}>, which is not open there"
        if not is_empty:
            opened = opened[:-1] if closes else [*opened, name]
    return f"it does not close <{opened[-1]}>" if opened else None


def _sign_fault(original: str, form: str) -> str | None:
    """A message may stand in an attribute, which a straight quotation mark would end."""
    before, rest = (ENTITY.sub("", TAG.sub("", PLACEHOLDER.sub("", text))) for text in (original, form))
    stray = [sign for sign in ESCAPES if sign in rest and (sign == "%" or sign not in before)]
    return f"it has a stray {stray[0]}; write {ESCAPES[stray[0]]}" if stray else None
