"""What people have decided so far. It depends on which entries there are, and not on the order they came in."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from generator.marking.storage.rows import Entry, Kind, Subject

MISTAKE_SHARE = 0.5


def verdict(entry: Entry) -> object:
    """Its value without the `basis`, which only says what its author had before them."""
    value = entry.value
    return {key: each for key, each in value.items() if key != "basis"} if isinstance(value, dict) else value


class Decisions:
    """A subject's heads are the entries that no other has replaced. If they differ, it is `disputed`."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.entries: list[Entry] = []
        self.disputed: set[Subject] = set()
        self._replaced: set[str] = set()
        self._heads: dict[tuple[Kind, str, str], dict[str, list[Entry]]] = defaultdict(dict)
        self._first: dict[Subject, str] = {}
        self._marks: dict[str, set[Subject]] = defaultdict(set)
        for entry in entries:
            self.add(entry)

    @property
    def last(self) -> int:
        """How far a reader of these has seen."""
        return len(self.entries)

    def add(self, entry: Entry) -> None:
        subject = entry.subject
        self.entries.append(entry)
        self._replaced.update(entry.seen)
        self._first[subject] = min(entry.time, self._first.get(subject, entry.time))
        heads = [each for each in (*self.heads(subject), entry) if each.id not in self._replaced]
        self._heads[subject[:3]][subject.name] = sorted(heads, key=lambda each: (each.time, each.id))
        self.disputed.discard(subject)
        if any(verdict(each) != verdict(heads[0]) for each in heads):
            self.disputed.add(subject)
        if subject.kind in ("box", "answer", "mark", "comment"):
            self._marks[subject.code].add(subject)

    def acts(self, arriving: Sequence[Entry]) -> Iterator[list[Entry]]:
        """Another store's new entries, by act.

        Those on a subject that was also decided here wait for the last of them, since only it can disagree.
        """
        replaced = {name for each in arriving for name in each.seen}
        last = {each.subject: each for each in arriving}
        rivalled = {subject for subject in last if any(head.id not in replaced for head in self.heads(subject))}
        waiting: dict[Subject, list[Entry]] = defaultdict(list)
        for _, entries in groupby(arriving, lambda each: each.act):
            act = []
            for entry in entries:
                waiting[entry.subject].append(entry)
                if entry.subject not in rivalled or entry is last[entry.subject]:
                    act += waiting.pop(entry.subject)
            if act:
                yield act

    def heads(self, subject: Subject) -> list[Entry]:
        """Oldest first."""
        return self._heads.get(subject[:3], {}).get(subject.name, [])

    def first(self, subject: Subject) -> str:
        """When it was first decided on."""
        return self._first[subject]

    def of(self, subject: Subject) -> Any:
        """In a dispute, the latest stands in until a person settles it."""
        return heads[-1].value if (heads := self.heads(subject)) else None

    def by_name(self, kind: Kind, code: str = "", part: str = "") -> dict[str, Any]:
        """Oldest first."""
        latest = (heads[-1] for heads in self._heads.get((kind, code, part), {}).values() if heads)
        held = sorted((each for each in latest if each.value is not None), key=lambda each: (each.time, each.id))
        return {each.subject.name: each.value for each in held}

    def marks_on(self, code: str) -> list[Entry]:
        """What stands of all that people have given this exam."""
        heads = (entry for subject in self._marks.get(code, ()) for entry in self.heads(subject))
        return [entry for entry in heads if entry.value is not None]

    def mistake_share(self, part: str = "", mistake: str = "") -> float:
        given = (self.of(Subject("share", "", part, mistake)), self.of(Subject("share")), MISTAKE_SHARE)
        return float(next(share for share in given if share is not None))
