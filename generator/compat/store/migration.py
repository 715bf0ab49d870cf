"""From a store of format 1 to today's."""

import shutil
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import Any, cast

from generator.compat.store.format1 import AUTHOR, Change, Format1Store, as_written
from generator.errors import log
from generator.exam.roster.students import Student
from generator.files.staging import ARCHIVE, staged
from generator.files.text import visible
from generator.marking.judgements import Basis, Judgement
from generator.marking.ledger import Ledger
from generator.marking.marks import Marks
from generator.marking.recorded import RecordedExam
from generator.marking.roll import picked
from generator.marking.rubric import WRITTEN, stored_item, written_items
from generator.marking.storage.files import WITNESS, opened
from generator.marking.storage.rows import Entry, Kind, Scan, Subject
from generator.marking.storage.store import STORE, Store
from generator.marking.storage.transfer import copy_scans
from generator.model.boxes import TickBox

JUDGING = ("level", "item", "override")


def migrate(folder: Path) -> None:
    """The new store is built aside, and the old one is kept. Its changes become each exam's history."""
    with staged(folder, "store") as stage:
        if not isinstance(old := as_written(opened(folder / STORE)), Format1Store):
            return
        ledger = Ledger(folder, new := Store(stage.files))
        new.create(ledger.exam.mark)
        copy_scans(old, new, old.scans())
        entries = entries_of(old, folder)
        ledger.marks(AUTHOR, entries[0].time if entries else "")
        ledger.take(entries)
        names = (folder / ARCHIVE / f"correccion-1{f'-{n}' if n > 1 else ''}.sqlite" for n in count(1))
        (kept := next(path for path in names if not path.exists())).parent.mkdir(exist_ok=True)
        shutil.copy2(old.path, kept)
        stage.commit_file(STORE)
        stage.commit_file(WITNESS)
    log.info(f"{folder / STORE} is now in format 2, which poda 1.1 cannot open; the earlier file is kept as {kept}")


class _AsReadInFormat1(RecordedExam):
    """Release 1.1 showed the first scan of a page of questions, whatever a later one had."""

    def adds_ink(self, one: Scan, other: Scan) -> bool:
        return False


def entries_of(old: Format1Store, folder: Path) -> list[Entry]:
    """Format 1 did not note what a marker had seen, so each is taken to have seen what it showed in the end."""
    exam, changes = _AsReadInFormat1(folder, old), old.changes()
    scans = old.scans()
    pages = _Converter(Marks(exam, scans, []), changes).entries([each for each in changes if each.kind == "page"])
    return list(_Converter(Marks(exam, scans, pages), changes).entries(changes))


class _Converter:
    def __init__(self, marks: Marks, changes: Sequence[Change]) -> None:
        self._marks, self._keys = marks, {str(scan.id): scan.key for scan in marks.scans}
        self._judgements: dict[Subject, Judgement] = defaultdict(Judgement)
        self._ids: dict[str, list[str]] = defaultdict(list)
        for change in changes:
            self._ids[change.code].append(change.entry_id)

    def entries(self, changes: Sequence[Change]) -> Iterator[Entry]:
        latest: dict[Subject, list[str]] = {}
        for change in changes:
            subject, value = self._judged(change) if change.kind in JUDGING else self._other(change)
            yield Entry(change.entry_id, change.entry_id, change.time, AUTHOR, subject, value, latest.get(subject, []))
            latest[subject] = [change.entry_id]

    def _judged(self, change: Change) -> tuple[Subject, Any]:
        """Its levels, items and mark by hand were a subject each, and are now one."""
        _, _, kind, code, part, name, value = change
        given = self._judgements[subject := Subject("mark", code, part)]
        if kind == "level":
            levels = {**given.levels, name: value}
            given = given._replace(levels={field: each for field, each in levels.items() if each})
        elif kind == "item":
            given = given._replace(items=[each for each in given.items if each != name] + ([name] if value else []))
        else:
            given = given._replace(override=value)
        self._judgements[subject], mark = given, self._marks.paper(code).parts.get(part)
        return subject, given.stored(mark.basis if mark else Basis() if part else self._marks.basis_of_total(code))

    def _other(self, change: Change) -> tuple[Subject, Any]:
        _, _, kind, code, part, name, value = change
        subject = Subject(cast(Kind, kind), code, part, self._keys.get(name, name) if kind == "page" else name)
        return subject, None if value is None else self._value(subject, value)

    def _value(self, subject: Subject, value: Any) -> Any:
        match subject.kind:
            case "answer":
                return self._answer(subject, value)
            case "rubric" if subject.name.startswith(WRITTEN):
                return self._criterion(subject, value)
            case "rubric":
                return value | {"text": visible(value["text"])}
            case "comment":
                return visible(value)
            case "student":
                return self._student(Student(**value | {key: visible(value[key]) for key in ("name", "id", "email")}))
            case "absent":
                scans = (scan.key for scan in self._marks.scans_by_code.get(subject.code, ()))
                seen = {*scans, *self._marks.pile.evidence(subject.code), *self._ids[subject.code]}
                return {"is_absent": True, "basis": sorted(seen)}
        return value

    def _answer(self, subject: Subject, ticks: list[str]) -> Any:
        mark = self._marks.paper(subject.code).parts.get(subject.part)
        for answer in (*mark.answers, *mark.voided) if mark else ():
            if mark and answer.field.name == subject.name:
                return answer.entered(map(TickBox.of, ticks), mark.scanned.get(subject.name))
        return {"ticks": ticks, "basis": {"key": "", "scans": []}}

    def _criterion(self, subject: Subject, value: Any) -> Any:
        """An edit to a criterion that the exam file no longer has counted for nothing."""
        items = (self._marks.exam.items(code).get(subject.part) for code in self._marks.exam.variants)
        item = next((each for each in items if each and subject.name in written_items(each)), None)
        return item and stored_item(item, subject.name, visible(value["text"]), value["share"])

    def _student(self, student: Student) -> Any:
        listed = (code for code, each in self._marks.exam.variants.items() if each.student == student)
        return picked(code, student) if (code := next(listed, "")) else student._asdict()
