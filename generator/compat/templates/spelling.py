"""Today's message in an instructor's words: spelt with fragments of old messages, whose rewordings are joined alike."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import count
from typing import NamedTuple

from generator.compat.templates.fragments import (
    Change,
    Fragment,
    Rewording,
    Slot,
    fragments_of,
    parsed,
    plural_of,
    squeezed,
    with_named_formats,
)
from generator.compat.templates.guesser import has_prose
from generator.compat.templates.old_catalogue import FORMAT

VALUE = re.compile(r"%\(\w+\)s|\{\w+\}")
TOKEN = re.compile(rf"((?:\s|&#160;)*)({VALUE.pattern}|%%|</?\w+/?>|&\w+;|\w+|\S)")
HOLE = "\0"
# Old templates kept the ending of a plural verb in a variable of that name.
ENDING = "n"
# The cheapest spelling wins. A fragment costs least right after its old neighbour, and most from another template.
NEIGHBOUR, AT_HOME, FOREIGN, SIGN, INLINED, UNKNOWN = 6, 10, 25, 3, 8, 100
# More short fragments than this from other templates would be a translation word by word.
MOST_FOREIGN = 3
KEY_LENGTH, DEEPEST, NEAR = 4, 2, 3


class Spelt(NamedTuple):
    """Some of a message, reworded."""

    cost: float = 0
    text: str = ""
    fragments: tuple[Fragment, ...] = ()
    changes: frozenset[Change] = frozenset()

    def then(self, other: "Spelt", gap: str = "") -> "Spelt":
        return Spelt(
            self.cost + other.cost,
            self.text + gap + other.text,
            self.fragments + other.fragments,
            self.changes | other.changes,
        )


class _Filling(NamedTuple):
    """What stands in a slot: a value, one of its words, or both for a number and its noun."""

    value: Spelt = Spelt()
    word: int | None = None
    is_plural: bool | None = None
    gap: str = ""
    formatted: tuple[str, ...] = ()


class Speller:
    """Edits may leave new text as it is. A translation must account for every word."""

    def __init__(self, rewordings: Iterable[Rewording], is_translation: bool) -> None:
        self.is_translation, orders = is_translation, count()
        self._by_key: dict[str, list[Fragment]] = defaultdict(list)
        self.changes: dict[Change, frozenset[Change]] = defaultdict(frozenset)
        for fragment in (each for rewording in rewordings for each in fragments_of(rewording, orders)):
            if fragment.anchor or any(isinstance(each, Slot) and each.words for each in fragment.pattern):
                self._by_key[fragment.anchor[:KEY_LENGTH]].append(fragment)
                self.changes[fragment.template, fragment.old.strip(), fragment.new.strip()] |= fragment.changes
        self.endings = [each for each in self._by_key[ENDING] if each.old == ENDING]

    def reworded(self, message: str, origins: Collection[str]) -> Spelt | None:
        """None if it cannot be spelt. `origins` are the old templates in which its text is likeliest to be."""
        search = _Search(self, message, origins)
        found = self._candidates(search.letters)
        if not self.is_translation and not any(each.is_custom and each.length for each in found):
            return Spelt(text=message)
        at_home = [each for each in found if each.template in origins]
        foreign = (each for each in found if each.template not in origins and each.length)
        anywhere = [*at_home, *{(each.old, each.new): each for each in foreign}.values()]
        spelt = search.cheapest(at_home) or search.cheapest(anywhere)
        if not spelt or sum(each not in at_home and each.is_short for each in spelt.fragments) > MOST_FOREIGN:
            telling = [each for each in anywhere if not each.is_short]
            spelt = None if self.is_translation else search.cheapest(telling, allows_new_words=True)
        if not spelt:
            return None
        text = _tidied(spelt.text, message)
        return spelt._replace(text=text) if set(VALUE.findall(text)) == set(VALUE.findall(message)) else None

    def _candidates(self, letters: str) -> list[Fragment]:
        keys = {letters[at : at + size] for at in range(len(letters)) for size in range(KEY_LENGTH + 1)}
        found = (each for key in keys for each in self._by_key.get(key, ()))
        return sorted((each for each in found if _may_be_in(each, letters)), key=lambda each: each.order)


def _may_be_in(fragment: Fragment, letters: str) -> bool:
    if not fragment.anchor:
        words = (squeezed(word) for slot in fragment.pattern if isinstance(slot, Slot) for word in slot.words)
        return any(word and word in letters for word in words)
    return fragment.anchor in letters and all(each in letters for each in fragment.pattern if isinstance(each, str))


def _tidied(text: str, message: str) -> str:
    """In gettext's syntax, and with the message's own spaces at its ends."""
    text = re.sub(r" +(?=[,.;)](?!\w))|(?<=\() +| +(?=\xa0)|(?<=\xa0) +", "", re.sub(" +", " ", text)).strip(" ")
    text = re.sub(r"%%|%(?!\(\w+\)s)", "%%", text)
    text = re.sub(r"<(?!/?\w+[^<>]*>)", "&lt;", re.sub(r"&(?!#?\w+;)", "&amp;", text)).replace("\xa0", "&#160;")
    return message.replace(message.strip(" "), text, 1)


class _Search:
    """Positions are in `letters`: the message without spaces, and with HOLE for each value."""

    def __init__(self, speller: Speller, message: str, origins: Collection[str]) -> None:
        self._speller, self._origins, self.letters = speller, origins, ""
        self._tokens: dict[int, tuple[str, str, int]] = {}
        for gap, token in TOKEN.findall(message):
            start = len(self.letters)
            self.letters += HOLE if VALUE.fullmatch(token) else squeezed(token.replace("%%", "%"))
            self._tokens[start] = gap.replace("&#160;", "\xa0"), token, len(self.letters)
        self._candidates: list[Fragment] = []
        self._found: dict[tuple[int, int], list[tuple[int, Spelt]]] = {}

    def cheapest(self, candidates: list[Fragment], allows_new_words: bool = False) -> Spelt | None:
        self._candidates, self._found = candidates, {}
        best = {0: Spelt()}
        for start, (gap, token, after) in self._tokens.items():
            if start not in best:
                continue
            is_word = has_prose(VALUE.sub("", token))
            as_it_is = after, Spelt(UNKNOWN if is_word else SIGN, token)
            steps = [] if is_word and not allows_new_words else [as_it_is]
            for end, step in (*steps, *self._following(best[start], start)):
                spelt = best[start].then(step, gap)
                if end not in best or spelt.cost < best[end].cost:
                    best[end] = spelt
        return best.get(len(self.letters))

    def _following(self, before: Spelt, start: int) -> Iterator[tuple[int, Spelt]]:
        for end, step in self._fragments_at(start, 0):
            fragment = step.fragments[-1]
            if before.fragments and 0 < fragment.order - before.fragments[-1].order <= NEAR:
                distance = fragment.order - before.fragments[-1].order
                price = (NEIGHBOUR if fragment.length else SIGN - 1) + distance / 10
                yield end, step._replace(cost=step.cost - self._price(fragment) + price - bool(fragment.changes) / 2)
            elif fragment.length or (fragment.changes and fragment.template in self._origins and not start):
                yield end, step

    def _price(self, fragment: Fragment) -> float:
        """Between equals the instructor's wins, but an edit does not spread to another template."""
        if fragment.template in self._origins:
            return AT_HOME - fragment.is_custom / 2
        return FOREIGN + fragment.is_custom * (-0.5 if self._speller.is_translation else 0.5)

    def _fragments_at(self, start: int, depth: int) -> list[tuple[int, Spelt]]:
        if (start, depth) not in self._found:
            self._found[start, depth] = [
                (end, spelt)
                for fragment in self._candidates
                if (fragment.length or not depth) and self._may_start(fragment, start)
                for end, fillings in self._matches(fragment.pattern, start, depth)
                if end > start and (end in self._tokens or end == len(self.letters))
                if (spelt := self._filled(fragment, fillings))
            ]
        return self._found[start, depth]

    def _may_start(self, fragment: Fragment, at: int) -> bool:
        if isinstance(first := fragment.pattern[0], str):
            return self.letters.startswith(first, at)
        return self.letters.find(fragment.anchor, at) >= 0

    def _matches(self, pattern: list[str | Slot], at: int, depth: int) -> list[tuple[int, list[_Filling]]]:
        states: dict[int, list[_Filling]] = {at: []}
        for piece in pattern:
            if isinstance(piece, str):
                states = {at + len(piece): done for at, done in states.items() if self.letters.startswith(piece, at)}
            else:
                options = [
                    (end, [*done, filling])
                    for at, done in states.items()
                    for end, filling in self._fillings(piece, at, depth)
                ]
                options.sort(key=lambda option: sum(each.value.cost for each in option[1]))
                states = dict(reversed(options))
            if not states:
                break
        return list(states.items())

    def _fillings(self, slot: Slot, at: int, depth: int) -> Iterator[tuple[int, _Filling]]:
        yield from self._chosen(slot, at)
        if not any(slot.words) or all(slot.words):
            yield at, _Filling(Spelt(SIGN if slot.words and not slot.is_count else FOREIGN))
        if at not in self._tokens:
            return
        gap, token, end = self._tokens[at]
        if VALUE.fullmatch(token) or token == "…" or (token.isalnum() and not has_prose(token)):
            value = Spelt(0 if VALUE.fullmatch(token) else SIGN, token)
            yield end, _Filling(value._replace(cost=value.cost + bool(slot.words)), gap=gap)
            if slot.is_count:
                yield from self._counted(slot, value, end)
        if depth < DEEPEST and not slot.words:
            # Today's message may have in full what a macro used to write.
            for end, inner in self._fragments_at(at, depth + 1):
                if has_prose(VALUE.sub("", inner.text)):
                    yield end, _Filling(inner._replace(cost=inner.cost + INLINED))

    def _chosen(self, slot: Slot, at: int) -> Iterator[tuple[int, _Filling]]:
        for index, word in enumerate(slot.words):
            if self.letters.startswith(letters := FORMAT.sub(HOLE, squeezed(word)), at):
                values = tuple(self._tokens[at + place][1] for place, each in enumerate(letters) if each == HOLE)
                yield at + len(letters), _Filling(Spelt(FOREIGN if slot.is_count else 0), index, formatted=values)
        if slot.name == ENDING and self.letters.startswith(ENDING, at):
            endings = (each for each in self._speller.endings if each.template in self._origins)
            yield (
                at + 1,
                _Filling(next((Spelt(0, each.new, changes=each.changes) for each in endings), Spelt(0, ENDING))),
            )

    def _counted(self, slot: Slot, number: Spelt, at: int) -> Iterator[tuple[int, _Filling]]:
        for is_plural, noun in ((False, squeezed(slot.words[0])), (True, squeezed(plural_of(slot.words)))):
            if self.letters.startswith(noun, at):
                yield at + len(noun), _Filling(number, 0, is_plural)

    def _filled(self, fragment: Fragment, fillings: list[_Filling]) -> Spelt | None:
        slots = [each for each in fragment.pattern if isinstance(each, Slot)]
        by_name = defaultdict(list)
        for slot, filling in zip(slots, fillings, strict=True):
            by_name[slot.name].append((slot, filling))
        spelt = Spelt(self._price(fragment) + sum(each.value.cost for each in fillings), changes=fragment.changes)
        for piece in parsed(_spaced_as_new(fragment)):
            if isinstance(piece, str):
                spelt = spelt.then(Spelt(text=piece))
            elif waiting := by_name.get(piece.name):
                slot, filling = waiting.pop(0) if waiting[1:] else waiting[0]
                spelt = spelt.then(self._written(fragment, slot, piece, filling)._replace(cost=0))
            else:
                return None
        return spelt._replace(fragments=(*spelt.fragments, fragment))

    def _written(self, fragment: Fragment, old: Slot, new: Slot, filling: _Filling) -> Spelt:
        if filling.word is None:
            # Old code may have written the space before its value.
            had_space = re.search(rf"(^|\s)\{{{old.name}\b", fragment.old)
            return filling.value if had_space else Spelt().then(filling.value, filling.gap)
        word = new.words[filling.word]
        if filling.is_plural is not None:
            word = "\xa0" + (plural_of(new.words) if filling.is_plural else word.partition("/")[0])
        choice = (with_named_formats(slot.words[filling.word]).strip() for slot in (old, new))
        changes = self._speller.changes.get((fragment.template, next(choice), next(choice)), frozenset())
        values = iter(filling.formatted)
        word = FORMAT.sub(lambda found: next(values, found[0]), word)
        return filling.value.then(Spelt(text=word, changes=changes if fragment.is_custom else frozenset()))


def _spaced_as_new(fragment: Fragment) -> str:
    """The message supplies the spaces at its ends, but for those that only the rewording has."""
    text = fragment.new.lstrip() if fragment.old[:1].isspace() else fragment.new
    return text.rstrip() if fragment.old[-1:].isspace() else text
