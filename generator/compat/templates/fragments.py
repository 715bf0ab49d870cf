"""An old message and what an instructor made of it, cut alike into the pieces that today's messages are spelt with."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache, cached_property
from html import unescape
from itertools import count
from typing import NamedTuple

from generator.compat.templates.guesser import PLACEHOLDER, has_prose
from generator.compat.templates.old_catalogue import FORMAT, STATEMENT

SENTENCE_END = re.compile(r"(?:(?<=[.?!])|(?<=[.?]</b>))(?= (?![^{}]*\}))")
CLAUSE_END = re.compile(r"(?:(?<=[:;])|(?<=:</b>))(?= (?![^{}]*\}))")
EDGE = re.compile(r"\{\w+\}|</?\w+>|&\w+;|\{[^{}]*\}|\w+|\S|\s+")
# So many words, spaces and signs on each side of an edit show where it goes.
CONTEXT = 6


class Rewording(NamedTuple):
    """`new` is an edit or a translation of `old`, with the same code. `known` is what poda itself made of `old`."""

    template: str
    old: str
    new: str
    known: str


Change = tuple[str, str, str]
"""A template, a piece of its text, and what the instructor has in its place."""


class Slot(NamedTuple):
    """A placeholder, and the words that its code chose among."""

    name: str
    words: list[str]

    @property
    def is_count(self) -> bool:
        """Whether it wrote a number and its noun."""
        return self.name.startswith("count") and bool(self.words)


@dataclass(eq=False)
class Fragment:
    """`order` is its place among all. `is_custom` says whether the instructor changed the message that it is from."""

    template: str
    old: str
    new: str
    order: int
    is_custom: bool
    changes: frozenset[Change]

    @cached_property
    def pattern(self) -> list[str | Slot]:
        """Its old text, with no spaces."""
        pieces = (squeezed(each) if isinstance(each, str) else each for each in parsed(self.old))
        return [each for each in pieces if each]

    @cached_property
    def anchor(self) -> str:
        return max((each for each in self.pattern if isinstance(each, str)), key=len, default="")

    @cached_property
    def length(self) -> int:
        """In words."""
        return sum(map(has_prose, re.sub(r"\{\w+", " ", self.old).split()))

    @property
    def is_short(self) -> bool:
        """Too short to be recognised within text that is new."""
        return self.length < 3


@cache
def squeezed(text: str) -> str:
    return "".join(unescape(text).split())


@cache
def parsed(text: str) -> list[str | Slot]:
    pieces = PLACEHOLDER.split(text)
    slots = [Slot(name, words.split("|")[1:]) for name, words in zip(pieces[1::3], pieces[2::3], strict=True)]
    found: list[str | Slot] = [pieces[0]]
    for slot, following in zip(slots, pieces[3::3], strict=True):
        found += slot, following
    return found


def plural_of(words: list[str]) -> str:
    """As the macro `count` made it."""
    return words[1] if words[1:] else words[0].partition("/")[2] or f"{words[0]}s"


def changes_in(rewording: Rewording) -> set[Change]:
    return {change for each in fragments_of(rewording, count()) for change in each.changes}


def fragments_of(rewording: Rewording, orders: Iterator[int]) -> Iterator[Fragment]:
    template, old, new, known = rewording
    is_custom = new != known
    known_pieces = {(_bare(before), _bare(after)) for before, after in _pieces(old, known)} if is_custom else set()
    for before, after in _pieces(old, new):
        change, order = (_bare(before), _bare(after)), next(orders)
        changes = frozenset([(template, *change)] if is_custom and change not in known_pieces else [])
        is_edit = changes and known == old
        for form in dict.fromkeys([*_forms(before, after), *([_core(before, after)] if is_edit else [])]):
            yield Fragment(template, *form, order, is_custom, changes)


def _bare(text: str) -> str:
    return " ".join(PLACEHOLDER.sub(r"{\1}", text).split(" ")).strip()


def _pieces(old: str, new: str) -> Iterator[tuple[str, str]]:
    """The sentences between its statements, and then the words that its code chose among."""
    old, new = with_named_formats(old), with_named_formats(new)
    for before, after in zip(STATEMENT.split(old)[::2], STATEMENT.split(new)[::2], strict=True):
        yield from _sentences(before, after)
    given = {each.name: each.words for each in parsed(new) if isinstance(each, Slot)}
    for slot in (each for each in parsed(old) if isinstance(each, Slot)):
        for before, after in zip(slot.words, given[slot.name], strict=True):
            yield from _sentences(with_named_formats(before), with_named_formats(after))


def with_named_formats(text: str) -> str:
    numbers = count()
    return re.sub(rf"\{{[^{{}}]*\}}|({FORMAT.pattern})", lambda m: f"{{format{next(numbers)}}}" if m[1] else m[0], text)


def _sentences(old: str, new: str) -> Iterator[tuple[str, str]]:
    return (clause for sentence in _cut(old, new, SENTENCE_END) for clause in _cut(*sentence, CLAUSE_END))


def _cut(old: str, new: str, ending: re.Pattern[str]) -> Iterator[tuple[str, str]]:
    """Only where both can be cut alike."""
    before, after = ending.split(old), ending.split(new)
    pairs: list[tuple[str, str]] = []
    for _, start, end, low, high in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        olds, news = before[start:end], after[low:high]
        is_parallel = list(map(_names, olds)) == list(map(_names, news))
        pairs += zip(olds, news, strict=True) if is_parallel else [("".join(olds), "".join(news))]
    # An added sentence goes with the one before it, or else with the next.
    while len(pairs) > 1 and (added := [place for place, pair in enumerate(pairs) if not pair[0].strip()]):
        first = max(0, added[0] - 1)
        (a, b), (c, d) = pairs[first : first + 2]
        pairs[first : first + 2] = [(a + c, b + d)]
    return (pair for pair in pairs if "".join(pair).strip())


def _names(text: str) -> set[str]:
    return {name for name, _ in PLACEHOLDER.findall(text)}


def _forms(old: str, new: str) -> Iterator[tuple[str, str]]:
    """As it is; without the signs and values at its ends, which today may stand outside; and a noun in the plural."""
    is_noun = re.fullmatch(r"[a-záéíóúñ]{3,}", old)
    yield old, new.partition("/")[0] if is_noun else new
    if is_noun:
        yield f"{old}s", plural_of([new])
    before, after = EDGE.findall(old.strip()), EDGE.findall(new.strip())
    for end in (0, -1):
        while before and after and before[end] == after[end] and not has_prose(before[end]) and "|" not in before[end]:
            del before[end], after[end]
    if before:
        yield "".join(before), "".join(after)


def _core(old: str, new: str) -> tuple[str, str]:
    """Just the edit and its surroundings, for a sentence that has since changed elsewhere."""
    before, after = EDGE.findall(old), EDGE.findall(new)
    for end, inner in ((0, slice(CONTEXT + 1)), (-1, slice(-CONTEXT - 1, None))):
        while len(before) > 2 * CONTEXT and before[inner] == after[inner]:
            del before[end], after[end]
    return "".join(before), "".join(after)
