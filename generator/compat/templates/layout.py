"""Carrying edits to tags and code from an old template to today's, whose messages are marked."""

import re
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from typing import NamedTuple

import jinja2
from jinja2.filters import FILTERS
from jinja2.tests import TESTS

from generator.compat.templates.guesser import BLOCK_TAG, has_prose
from generator.compat.templates.merging import place_today
from generator.compat.templates.releases import released

CODE = r"\{\{.*?\}\}|\{%.*?%\}"
TOKEN = re.compile(rf"{CODE}|</?\w+>?|&#?\w+;|\w+|\S", re.DOTALL)
TODAYS_TOKEN = re.compile(
    r"\{#.*?#\}"
    r"|\{%-?\s*trans\b.*?%\}(?P<block>.*?)(?:\{%-?\s*pluralize.*?)?\{%-?\s*endtrans\s*-?%\}"
    r'|\{\{-?\s*(?:_\(|pgettext\("[^"]*",\s*)"(?P<label>[^"]*)"(?:,[^{}]*?)?\)\s*-?\}\}'
    rf"|(?P<plain>{TOKEN.pattern})",
    re.DOTALL,
)
STRING = re.compile(r'"[^"]*"|\'[^\']*\'')
DEFINED = re.compile(r"\b(?:set|for|as|macro)\s+([\w, ]+?(?:\([^)]*\))?)\s*(?:=|\bin\b|-?%\})|(\w+)=(?!=)")
LANGUAGE = {"if", "elif", "else", "endif", "for", "endfor", "in", "is", "not", "and", "or", "set", "endset", "include"}
LANGUAGE |= {"import", "from", "as", "macro", "endmacro", "true", "false", "none", "range", "num", *FILTERS, *TESTS}
# What these hold is as it was in the earlier releases.
STABLE = {"heading", "student", "loop"}


class Edit(NamedTuple):
    """The tokens from `start` to `end` of the original, which are `removed`, gave way to `added`."""

    start: int
    end: int
    removed: list[str]
    added: str


class _Token(NamedTuple):
    """All those of one message have the span of the whole message."""

    text: str
    span: tuple[int, int]


def edits_between(base: str, edited: str) -> list[Edit]:
    old, new = TOKEN.findall(base), list(TOKEN.finditer(edited))
    ends, starts = [0, *(each.end() for each in new)], [*(each.start() for each in new), len(edited)]
    before, after = list(map(_exact, old)), [_exact(each[0]) for each in new]
    edits, changes = [], SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    for (change, start, end, low, high), following in zip(changes, [*changes[1:], None], strict=False):
        if change != "equal":
            room = following[2] - following[1] - 1 if following and change != "replace" else 0
            by = _slide(*((after[low:], high - low) if change == "insert" else (before[start:], end - start)), room)
            edits.append(
                Edit(start + by, end + by, old[start + by : end + by], edited[ends[low + by] : starts[high + by]])
            )
    return edits


def _slide(tokens: list[str], size: int, room: int) -> int:
    """An added paragraph may seem to begin at the full stop before it. This far on, it begins at a tag."""
    for by in range(room + 1):
        if tokens[by].startswith("<"):
            return by
        if tokens[by : by + 1] != tokens[by + size : by + size + 1]:
            break
    return 0


def with_edits(base: str, edits: list[Edit], current: str) -> str | None:
    """`current` with all the edits to `base`; None if one has no place there, or would cut a message."""
    tokens = list(_tokens_of(current))
    old, today = [_shape(each) for each in TOKEN.findall(base)], [_shape(each.text) for each in tokens]
    kept, free = SequenceMatcher(None, old, today, autojunk=False).get_matching_blocks(), len(today)
    for edit in reversed(edits):
        first = place_today(old, edit.start, edit.end, today, kept)
        if first is None or (last := first + len(edit.removed)) > free or not _fits(edit, tokens, first, last):
            return None
        start = tokens[first - 1].span[1] if first else 0
        end = tokens[last].span[0] if last < len(tokens) else len(current)
        current, free = current[:start] + _marked(edit.added, current[:start]) + current[end:], first
    try:
        jinja2.Environment(extensions=["jinja2.ext.i18n"]).parse(current)
    except jinja2.TemplateSyntaxError:
        return None
    return current


def fixes_a_value(edit: Edit) -> bool:
    """Words in place of code may be true of some instances only."""
    return any(each.startswith(("{{", "{%")) for each in edit.removed) and bool(
        re.search(r"\w", re.sub(rf"(?s){CODE}|<[^<>]*>", "", edit.added))
    )


def reads_only_what_exists(added: str, current: str, additions: Mapping[str, str]) -> bool:
    """Whether its code asks only for what `current` does. `additions` are the instructor's macros and files."""
    waiting = dict(additions)
    while used := [name for name in waiting if re.search(rf"\b{re.escape(name.removesuffix('.xml'))}\b", added)]:
        added += "".join(waiting.pop(name) for name in used)
    code = " ".join(re.findall(CODE, added, re.DOTALL))
    paths = (each[1:-1].removesuffix(".xml") for each in STRING.findall(code))
    if any(f"{path}.xml" in released() and path not in current for path in paths):
        return False
    known = _names(" ".join(re.findall(CODE, current, re.DOTALL)))
    local = {name for found in DEFINED.findall(code) for name in re.findall(r"\w+", " ".join(found))}
    return all(
        name in known
        or name in LANGUAGE
        or name.rpartition(".")[2] in local
        or name.partition(".")[0] in STABLE & known
        for name in _names(code)
    )


def _names(code: str) -> set[str]:
    """With their attributes: `a.b` gives `a` and `a.b`."""
    chains = (each.split(".") for each in re.findall(r"\.?\b[A-Za-z_][\w.]*", STRING.sub("", code)))
    return {".".join(chain[:size]) for chain in chains for size in range(1, len(chain) + 1)} - {""}


def _tokens_of(current: str) -> Iterator[_Token]:
    for found in TODAYS_TOKEN.finditer(current):
        text = found["plain"] or found["block"] or re.sub(r"%\(\w+\)s", "{{}}", found["label"] or "")
        yield from (_Token(each, found.span()) for each in TOKEN.findall(text))


def _exact(token: str) -> str:
    return re.sub(r"(?<=^\{[{%])-|-(?=[%}]\}$)|\s", "", token)


def _shape(token: str) -> str:
    """Code reads other names today, so only its sort is compared."""
    if statement := re.match(r"\{%-?\s*(\w+)", token):
        return f"{{%{statement[1]}%}}"
    return "{{}}" if token.startswith("{{") else token


def _fits(edit: Edit, tokens: list[_Token], first: int, last: int) -> bool:
    if any(0 < at < len(tokens) and tokens[at - 1].span == tokens[at].span for at in (first, last)):
        return False
    is_same = list(map(_exact, edit.removed)) == [_exact(each.text) for each in tokens[first:last]]
    rewrites_code = re.search(CODE, edit.added, re.DOTALL) and re.search(CODE, "".join(edit.removed), re.DOTALL)
    return is_same or not rewrites_code


def _marked(added: str, before: str) -> str:
    """Each new run of plain text becomes a message, which a catalogue can translate."""
    done = ""
    for piece in re.split(rf"(?s)({BLOCK_TAG}|\{{%.*?%\}})", added):
        so_far = re.sub(rf"(?s){CODE}", "", before + done)
        is_raw = re.search(r"(?s)<[^>]*\Z|<(tex|style|script)\b(?!.*</\1>)", so_far)
        is_balanced = piece.count("<") == piece.count(">") == 2 * piece.count("</")
        if has_prose(piece) and is_balanced and not is_raw and not re.search(r'[{}"]', piece):
            piece = piece.replace(piece.strip(), f"{{% trans %}}{piece.strip()}{{% endtrans %}}")
        done += piece
    return done
