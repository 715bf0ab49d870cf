"""The one way to an exam's marks. Whatever changes a total passes through here, and enters that exam's history.

A decision is stored with its history, in one transaction. A change from outside, such as a scan or a corrected key,
is found by comparing the marks with where each history ends, and is entered before anyone can see those marks.
"""

import json
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from generator.errors import InputError
from generator.exam.record.exam_json import NAME
from generator.marking.history import wording
from generator.marking.history.terms import Terms, terms_of
from generator.marking.marks import Marks
from generator.marking.recorded import RecordedExam
from generator.marking.storage.files import begin, lost, marked_codes, witness
from generator.marking.storage.rows import Entry, Event, Standing, Subject, new_id, now
from generator.marking.storage.store import Store
from generator.running.workers import Progress, silent

NOBODY = "poda"
"""The author of a change that was made behind poda's back, or by a new release."""
Decided = Sequence[tuple[Subject, object]]


class Ledger:
    """`events` are those that it has entered. It is not for two threads at once."""

    def __init__(self, folder: Path, store: Store | None = None, progress: Progress = silent) -> None:
        self.folder, self.store, self._progress = folder, store or Store(folder), progress
        self.events: list[Event] = []
        self._record_version = self._stat()
        self.exam = RecordedExam(folder, self.store)
        self._marks: Marks | None = None
        self._revision: str | None = None
        self._standings: dict[str, Standing] = {}
        self._terms: dict[str, Terms] = {}
        self._unchecked = True

    def marks(self, author: str = NOBODY, time: str = "") -> Marks:
        """As they are now. `author` is who changed the exam's record, if that is known."""
        if self._marks is None or self._is_stale():
            self._marks = self._load()
        if self._unexplained(self._marks):
            with self._writing(author, time):
                pass
        return self._marks

    def decide(self, author: str, choose: Callable[[Marks], Decided]) -> str:
        """Store what `choose` makes of the marks as they are, all or none. Returns the id of that act."""
        self.marks()
        with self._writing() as marks:
            act, time, heads = new_id(), now(), marks.decisions.heads
            chosen = {subject: json.loads(json.dumps(value)) for subject, value in choose(marks)}
            entries = [
                Entry(new_id(), act, time, author, subject, value, [each.id for each in heads(subject)])
                for subject, value in chosen.items()
                if value != marks.decisions.of(subject) or subject in marks.decisions.disputed
            ]
            self._enter(marks, entries, act, time)
        return act

    def take(self, entries: Sequence[Entry], note: Callable[[Marks, Entry], str] | None = None) -> int:
        """Add those of another store's entries that are new here, act by act, and return how many.

        With a `note` on how each came, they enter the history now; without one, at the time they were made.
        """
        self.marks()
        with self._writing() as marks:
            known, arrival, time = {each.id for each in marks.decisions.entries}, new_id(), now()
            new = [each for each in entries if each.id not in known]
            for act in list(marks.decisions.acts(new)):
                how = (time, note(marks, act[-1])) if note else (act[-1].time, "")
                self._enter(marks, act, arrival, *how)
        return len(new)

    def begin(self) -> None:
        begin(self.store, self.exam.mark)

    @contextmanager
    def _writing(self, author: str = NOBODY, time: str = "") -> Iterator[Marks]:
        """If it fails, the store is as it was, and what is held in memory is read again."""
        self.begin()
        entered = len(self.events)
        try:
            with self.store.transaction(is_writing=True):
                if self._marks is None or self._is_stale():
                    self._marks = self._load()
                self._explain(self._marks, author, time or now())
                yield self._marks
                self._revision = self.store.revision()
        except BaseException:
            self._marks = None
            del self.events[entered:]
            raise
        if not self.exam.scope:
            witness(self.store.path.parent, "saved", self._marks.decisions.entries)

    def _stat(self) -> object:
        path = self.folder / NAME
        return (path.stat().st_mtime_ns, path.stat().st_size) if path.is_file() else None

    def _is_stale(self) -> bool:
        return self.store.revision() != self._revision or self._stat() not in (self._record_version, None)

    def _load(self) -> Marks:
        self._marks = None
        if self._revision and not self.store.path.exists():
            raise lost(self.folder)
        if (version := self._stat()) not in (self._record_version, None):
            self.exam, self._record_version = RecordedExam(self.folder, self.store), version
        with self.store.transaction():
            self.exam.check_store()
            self._refuse_strangers(marked_codes(self.store))
            scans, entries = self.store.scans(), self.store.entries()
            self._standings = {event.code: event.after for event in self.store.history()}
            self._revision, self._terms = self.store.revision(), self.store.terms()
        self._unchecked = True
        return Marks(self.exam, scans, entries)

    def _refuse_strangers(self, codes: set[str]) -> None:
        """A marker's folder may name exams that are someone else's to mark."""
        if not self.exam.scope and (strangers := sorted(codes - self.exam.variants.keys())):
            remedy = (
                f"put back the {NAME} that they were printed from; earlier ones are in {self.folder / 'anteriores'}"
            )
            raise InputError(f"{self.store.path} has marks of variants that {NAME} lacks ({strangers[0]}); {remedy}")

    def _unexplained(self, marks: Marks) -> dict[str, Terms]:
        """The exams whose history does not end where they stand, each with its terms now."""
        if not self._unchecked:
            return {}
        known, found = {*self._standings, *marks.present, *marks.scans_by_code}, {}
        for done, code in enumerate((each for each in self.exam.variants if each in known), 1):
            if (terms := terms_of(marks, code)) != self._terms.get(code) or marks.standing(code) != self._standing(
                code
            ):
                found[code] = terms
            self._progress("Solving", done, len(known))
        self._progress = silent
        self._unchecked = bool(found)
        return found

    def _explain(self, marks: Marks, author: str, time: str) -> None:
        act, events = new_id(), []
        for code, terms in self._unexplained(marks).items():
            before = self._terms.get(code, {})
            scans, what = (
                wording.new_scans(marks, code, before, terms),
                wording.told_of_changes(marks, code, before, terms),
            )
            who = (scans[-1].author if scans else "") or author
            events.append(Event(act, time, who, code, what, self._standing(code), marks.standing(code)))
        self._record(marks, events)
        self._unchecked = False

    def _enter(self, marks: Marks, entries: Sequence[Entry], act: str, time: str, note: str = "") -> None:
        if not entries:
            return
        named = _named(marks, entries)
        self.store.add_entries(entries)
        changed, events = marks.add(entries), []
        for code in changed:
            before, after = self._standing(code), marks.standing(code)
            if code in named or before != after:
                what = f"{wording.told_of_act(marks, entries, code)} {note}".strip()
                events.append(Event(act, time, entries[-1].author, code, what, before, after))
        self._record(marks, events)

    def _standing(self, code: str) -> Standing:
        return self._standings.get(code, Standing())

    def _record(self, marks: Marks, events: Sequence[Event]) -> None:
        """An exam's terms are kept up with its history, also where a decision renames whom it belongs to."""
        if not events:
            return
        terms = {event.code: terms_of(marks, event.code) for event in events}
        self.store.add_events(events)
        self.store.keep_terms({code: each for code, each in terms.items() if each != self._terms.get(code)})
        self._standings |= {event.code: event.after for event in events}
        self._terms |= terms
        self.events += events


def _named(marks: Marks, entries: Sequence[Entry]) -> Collection[str]:
    """The exams that an act is about, whether or not it changes their totals."""
    earlier = (head for each in entries for head in marks.decisions.heads(each.subject))
    pages = {each.subject.name for each in entries if each.subject.kind == "page"}
    printed = {scan.reading.code for scan in marks.scans if scan.key in pages} if pages else set()
    return printed.union(*(each.codes for each in (*entries, *earlier)))
