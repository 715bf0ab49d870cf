"""An instructor's copy of an old template: what they reworded in it, and what else they changed."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from difflib import SequenceMatcher
from functools import cached_property
from itertools import count

from generator.compat.templates import guesser
from generator.compat.templates.fragments import Rewording
from generator.compat.templates.layout import CODE, Edit, edits_between
from generator.compat.templates.merging import closest, tokens
from generator.compat.templates.old_catalogue import has_same_code
from generator.compat.templates.releases import BODY, released, sections

# Where messages were also added or removed, one that is less like the original than this is a new message.
LIKENESS = 0.5


class Section:
    """A macro, or a template's body, beside the `base` that it was copied from."""

    def __init__(self, template: str, name: str, base: str, edited: str) -> None:
        self.template, self.name, self.base, self.edited = template, name, base, edited

    @cached_property
    def rewordings(self) -> dict[int, Rewording]:
        """By their place among the edited text's messages. Those left as they were are here too."""
        old, new = guesser.messages(self.base), guesser.messages(self.edited)
        old_strings, new_strings = _strings_in_code(self.base), _strings_in_code(self.edited)
        return {
            place: Rewording(self.template, old[origin], new[place], old[origin])
            for origin, place in _paired(old, new)
            if old[origin] == new[place] or (origin in old_strings) == (place in new_strings)
            if has_same_code(old[origin], new[place]) and _values(old[origin]) <= _values(new[place])
        }

    @cached_property
    def plain_base(self) -> str:
        """Spelt as `edits` counts its tokens."""
        return guesser.translated(self.base, str)

    def edits(self, without: Collection[int]) -> list[Edit]:
        """All but the rewordings at those places."""
        places = count()

        def restored(message: str) -> str:
            return self.rewordings[place].old if (place := next(places)) in without else message

        return edits_between(self.plain_base, guesser.translated(self.edited, restored))


def _strings_in_code(source: str) -> set[int]:
    """The places of the messages that are arguments or the like, and no running text."""
    places = count()
    numbered = guesser.translated(source, lambda _: f"@{next(places)}@")
    return {int(place) for code in re.findall(CODE, numbered, re.DOTALL) for place in re.findall(r"@(\d+)@", code)}


def _values(message: str) -> Counter[str]:
    """An edit that puts words in place of even one of them may be false of other instances."""
    return Counter(name for name, _ in guesser.PLACEHOLDER.findall(message))


def _paired(old: list[str], new: list[str]) -> Iterator[tuple[int, int]]:
    for _, start, end, low, high in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if end - start == high - low:
            yield from zip(range(start, end), range(low, high), strict=True)
            continue
        for origin in range(start, end):
            likeness = {at: SequenceMatcher(None, old[origin], new[at], False).ratio() for at in range(low, high)}
            if likeness and likeness[place := max(likeness, key=likeness.__getitem__)] > LIKENESS:
                yield origin, place
                low = place + 1


class OldTemplate:
    """A macro that the copy lacks is as release 1.1 had it."""

    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text
        self._versions, given = [sections(version) for version in released()[name]], sections(text)
        self._release = closest(text, released()[name])
        self.has_macros = any(len(version) > 1 for version in self._versions)
        self.added = {key: each for key, each in given.items() if not self._bases(key)}
        if self.has_macros and not re.sub(r"(?s)\{%.*?%\}|\s", "", given[BODY]):
            known = {each for version in self._versions for each in _statements(version[BODY])}
            self.opening = "".join(each for each in _statements(given.pop(BODY)) if each not in known)
        else:
            self.opening = ""
        self.sections = [
            Section(name, key, closest(each, bases), each) for key, each in given.items() if (bases := self._bases(key))
        ]
        self.sections += [Section(name, key, each, each) for key, each in self._versions[0].items() if key not in given]

    def _bases(self, key: str) -> list[str]:
        return [version[key] for version in self._versions if key in version]

    def line_of(self, section: Section | None, removed: str, added: str) -> int:
        """That of the edited line which is likeliest to hold this change."""
        old, new = ([" ".join(line.split()) for line in text.splitlines()] for text in (self._release, self.text))
        found = re.search(rf"(?s)macro\s+{section.name}\b.*?endmacro", self.text) if section and section.name else None
        first, last = (self.text.count("\n", 0, at) for at in (found.span() if found else (0, len(self.text))))
        return changed_line(old, new, f"{removed} {added}", range(first, last + 1))


def changed_line(old: list[str], new: list[str], change: str, within: range) -> int:
    """Counted from 1."""
    sought, scores = set(tokens(change)), {within.start: -1}
    for kind, start, end, low, high in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if kind != "equal":
            before = set(tokens(" ".join(old[start:end])))
            for at in (at for at in range(low, max(high, low + 1)) if at in within):
                here = set(tokens(" ".join(new[at : at + 1])))
                scores[at] = len(sought & (before | here)) + 2 * len(sought & (here - before))
    return max(scores, key=scores.__getitem__) + 1


def _statements(text: str) -> list[str]:
    return [" ".join(each.split()) for each in re.findall(r"(?s)\{%.*?%\}", text)]
