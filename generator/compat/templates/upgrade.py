"""An instructor's files in today's form. Wording becomes entries of a catalogue, and the rest edits to templates."""

import json
import re
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import jinja2

from generator.compat.templates import guesser
from generator.compat.templates.fragments import Change, Rewording, changes_in
from generator.compat.templates.layout import Edit, fixes_a_value, reads_only_what_exists, with_edits
from generator.compat.templates.merging import carried, closest, redefinitions, tokens
from generator.compat.templates.old_catalogue import Entry, has_same_code, old_entries
from generator.compat.templates.old_template import OldTemplate, Section, changed_line
from generator.compat.templates.releases import BODY, COMMENT, MARKED, is_worded, origins, released, sections
from generator.compat.templates.spelling import Speller
from generator.files.wording import SPANISH

WORDS = "words.toml"
CATALOGUE = re.compile(r"locales/([a-z]{2,3})\.po")
# A file that shares less than this with every old version was written from scratch.
KINSHIP = 0.5


class Today(NamedTuple):
    """`messages` gives the context and forms of each message in a file. `fits` says whether others can replace them."""

    files: Mapping[str, str]
    messages: Callable[[str, str], Iterable[tuple[str, Sequence[str]]]]
    fits: Callable[[Sequence[str], Sequence[str], bool], bool]


class Loss(NamedTuple):
    """An edit or a translation that has no place today."""

    file: str
    line: int
    text: str


Entries = dict[tuple[str, str, str], Sequence[str]]
"""A message's forms, by today's template, its context and its singular."""


@dataclass
class Upgraded:
    files: dict[str, str] = field(default_factory=dict)
    catalogues: dict[str, Entries] = field(default_factory=dict)
    losses: list[Loss] = field(default_factory=list)


def upgraded(files: Mapping[str, str], today: Today) -> Upgraded:
    """Files that are already in today's form pass unchanged."""
    return _Upgrade(files, today).result


def is_released(name: str, text: str) -> bool:
    """Whether it is an old file that nobody edited."""
    return any(text.split() == version.split() for version in released().get(name, ()))


def _is_old(name: str, text: str, current: str | None, has_old_company: bool) -> bool:
    if name not in released() or CATALOGUE.fullmatch(name):
        return False
    if current is None:
        return True
    if name == WORDS:
        moved = {key for each in released()[name] for key in tomllib.loads(each)} - tomllib.loads(current).keys()
        return bool(moved & tomllib.loads(text).keys())
    versions = [current, *released()[name]]
    if not is_worded(name):
        return closest(text, versions) != current
    if MARKED.search(text):
        return False
    given = sections(text)
    versions = ["".join(part for key, part in sections(each).items() if key in given) for each in versions]
    base = closest("".join(given.values()), versions)
    shared = set(tokens(base)) & set(tokens(text))
    return base != versions[0] and (has_old_company or len(shared) > KINSHIP * len(set(tokens(base))))


@cache
def _released_rewordings(name: str) -> list[Rewording]:
    return [Rewording(name, each, each, each) for each in guesser.messages(released()[name][0])]


class _Upgrade:
    def __init__(self, files: Mapping[str, str], today: Today) -> None:
        self._today = today
        files = {name: text for name, text in files.items() if not is_released(name, text)}
        has_old = any(name in released() and name not in today.files and is_worded(name) for name in files)
        old = {name: text for name, text in files.items() if _is_old(name, text, today.files.get(name), has_old)}
        self.result = Upgraded({name: text for name, text in files.items() if name not in old})
        self._added_files = {name: text for name, text in self.result.files.items() if name not in today.files}
        self._templates = list(self._readable({name: text for name, text in old.items() if is_worded(name)}))
        self._words = {key: str(word) for key, word in tomllib.loads(old.get(WORDS, "")).items()}
        self._carry_templates()
        self._carry_words(old.get(WORDS, ""))
        for name in (name for name in old if not is_worded(name) and name != WORDS):
            self._carry_design(name, old[name])
        for name, text in files.items():
            if (found := CATALOGUE.fullmatch(name)) and (entries := old_entries(text)):
                self._carry_catalogue(name, found[1], entries)
        self.result.losses = sorted(set(self.result.losses))

    def _readable(self, files: Mapping[str, str]) -> Iterator[OldTemplate]:
        for name, text in files.items():
            try:
                jinja2.Environment().parse(text)
                yield OldTemplate(name, text)
            except jinja2.TemplateSyntaxError as error:
                self.result.losses.append(Loss(name, error.lineno, f"the whole file, since {error.message}"))

    def _current(self, name: str) -> str:
        return self.result.files.get(name, self._today.files[name])

    def _rewordings(self) -> list[Rewording]:
        """Every old message, as the instructor left it."""
        edited = {each.name for each in self._templates}
        untouched = (name for name in released() if is_worded(name) and name not in edited)
        return [
            *(each for old in self._templates for section in old.sections for each in section.rewordings.values()),
            *(each for name in untouched for each in _released_rewordings(name)),
        ]

    def _spell(self, language: str, rewordings: Iterable[Rewording]) -> set[Change]:
        """Adds to that language's catalogue, and returns the changes that found a place."""
        speller, used = Speller(rewordings, is_translation=language != SPANISH), set[Change]()
        entries = self.result.catalogues.setdefault(language, {})
        for name in filter(is_worded, self._today.files):
            for context, forms in self._today.messages(name, self._current(name)):
                # The instructor translated their own Spanish, where they had changed it.
                spanish = self.result.catalogues.get(SPANISH, {}).get((name, context, forms[0]), forms)
                for source in dict.fromkeys([tuple(spanish), tuple(forms)]):
                    texts, changes = _reworded(speller, source, name)
                    if changes and self._today.fits(forms, texts, False):
                        entries[name, context, forms[0]] = texts
                        used |= changes
                        break
        return used

    def _carry_templates(self) -> None:
        if self._templates:
            used = self._spell(SPANISH, self._rewordings())
            for old in self._templates:
                for section in (each for each in old.sections if each.edited != each.base):
                    self._carry_section(old, section, used)

    def _carry_section(self, old: OldTemplate, section: Section, used: set[Change]) -> None:
        """Its rewordings that no message took may still be of text that today is no message."""
        changes = {place: found for place, each in section.rewordings.items() if (found := changes_in(each))}
        taken = {place for place, found in changes.items() if found & used}
        if taken == changes.keys() or not self._carry_layout(old, section, section.edits(taken), is_trial=True):
            taken = set(changes)
            self._carry_layout(old, section, section.edits(taken), is_trial=False)
        for _, before, after in (change for place in taken for change in changes[place] - used):
            differing = " ".join(set(tokens(before)) ^ set(tokens(after)))
            self.result.losses.append(Loss(old.name, old.line_of(section, differing, ""), after or before))

    def _carry_layout(self, old: OldTemplate, section: Section, edits: list[Edit], is_trial: bool) -> bool:
        """A section's edits may depend on each other, so each of today's templates takes all of them or none."""
        if not edits:
            return True
        heirs = [name for name in self._today.files if is_worded(name) and old.name in origins(name)]
        heirs = [name for name in heirs if section.name in sections(self._current(name))]
        merged = {name: self._with_layout(name, old, section, edits) for name in heirs}
        is_whole = bool(merged) and all(merged.values())
        if is_whole or not is_trial:
            self.result.files |= {name: text for name, text in merged.items() if text}
        if not is_whole and not is_trial:
            for edit in edits:
                removed = " ".join(edit.removed)
                line = old.line_of(section, removed, edit.added)
                self.result.losses.append(Loss(old.name, line, edit.added.strip() or removed))
        return is_whole

    def _with_layout(self, name: str, old: OldTemplate, section: Section, edits: list[Edit]) -> str | None:
        text = COMMENT.sub("", self._current(name))
        current = text if section.name == BODY else sections(text)[section.name]
        added = old.opening + "".join(edit.added for edit in edits)
        if name.startswith(("kinds/", "compat/")) and any(map(fixes_a_value, edits)):
            return None
        if not reads_only_what_exists(added, current, old.added | self._added_files):
            return None
        if (merged := with_edits(section.plain_base, edits, current)) is None:
            return None
        additions = "".join(each for each in (old.opening, *old.added.values()) if each not in text)
        return additions + text.replace(current, merged, 1)

    def _carry_design(self, name: str, text: str) -> None:
        """A style or a script."""
        base, current = closest(text, released()[name]), self._today.files.get(name)
        merged = current and carried(base, text, current)
        if current and not merged and name.endswith(".sty"):
            merged = current + redefinitions(base, text)
        if merged:
            self.result.files[name] = merged
            return
        old, new = base.splitlines(), text.splitlines()
        for number in {changed_line(old, new, line, range(len(new))) for line in set(old) ^ set(new)}:
            self.result.losses.append(Loss(name, number, "".join(new[number - 1 : number])))

    def _todays_words(self) -> Iterator[tuple[str, str, str, str]]:
        """The file, key and text of each, and the key that it had, which is the same unless that is gone."""
        words = [
            (name, key, forms[0])
            for name, text in self._today.files.items()
            if name.endswith(WORDS)
            for key, forms in self._today.messages(name, text)
        ]
        old, keys = tomllib.loads(released()[WORDS][0]), {key for _, key, _ in words}
        renamed = {word: key for key, word in old.items() if key not in keys}
        return ((name, key, word, key if key in old else renamed.get(word, key)) for name, key, word in words)

    def _carry_words(self, text: str) -> None:
        if not text:
            return
        versions = [tomllib.loads(each) for each in released()[WORDS]]
        edited = {key: word for key, word in self._words.items() if all(each.get(key) != word for each in versions)}
        placed = set()
        for name, key, word, old_key in self._todays_words():
            if old_key in edited and self._today.fits([word], [edited[old_key]], True):
                self.result.catalogues.setdefault(SPANISH, {})[name, key, word] = (edited[old_key],)
                placed.add(old_key)
        if added := [key for key in edited if all(key not in each for each in versions)]:
            self.result.files[WORDS] = "".join(f"{_quoted(key)} = {_quoted(edited[key])}\n" for key in added)
        for key in edited.keys() - placed - set(added):
            self.result.losses.append(Loss(WORDS, text.count("\n", 0, text.find(f"\n{key}") + 1) + 1, edited[key]))

    def _carry_catalogue(self, file: str, language: str, given: Mapping[tuple[str, str], Entry]) -> None:
        shipped = {key: each.text for key, each in old_entries(released().get(file, [""])[0]).items()}
        custom = {key: each for key, each in given.items() if each.text != shipped.get(key)}
        spanish = [(each.template, text) for each in self._rewordings() for text in (each.old, each.new)]
        rewordings = {}
        for key in dict.fromkeys([*spanish, *(key for key in custom if key[0] != WORDS)]):
            name, message = key
            if key in custom and has_same_code(message, custom[key].text):
                # With nothing shipped, a translation counts even where it repeats the Spanish.
                rewordings[key] = Rewording(name, message, custom[key].text, shipped.get(key, _blanked(message)))
            elif key in shipped or not shipped:
                rewordings[key] = Rewording(name, message, *[shipped.get(key, message)] * 2)
        used = self._spell(language, rewordings.values())
        placed = {key for key, each in rewordings.items() if each.new != each.known and changes_in(each) <= used}
        unplaced = custom.keys() - placed
        for name, context, word, old_key in self._todays_words():
            entry = custom.get(found := (WORDS, self._words.get(old_key, word)))
            if entry and self._today.fits([word], [entry.text], True):
                self.result.catalogues[language][name, context, word] = (entry.text,)
                unplaced.discard(found)
        self.result.losses += (Loss(file, custom[key].line, custom[key].text) for key in unplaced)


def _reworded(speller: Speller, forms: Sequence[str], template: str) -> tuple[tuple[str, ...], set[Change]]:
    if not (last := speller.reworded(forms[-1], origins(template))):
        return (), set()
    # Where the old text had no singular, its plural served for both.
    spelt = [*(speller.reworded(form, origins(template)) or last for form in forms[:-1]), last]
    # An empty translation would count as none.
    return tuple(each.text or " " for each in spelt), {change for each in spelt for change in each.changes}


def _blanked(message: str) -> str:
    """With its code, and none of its words."""
    code = re.findall(r"\{\w+(?:\|[^{}]*)?\}|%[sd]", message)
    return "\0".join(["", *(re.sub(r"\|[^|}]*", "|\0", each) for each in code), ""])


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
