"""Taking in the work of markers' folders, and of copies of the store. It is a union, so order does not matter."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path

from generator.compat.store.format1 import Format1Store, as_written
from generator.compat.store.migration import entries_of
from generator.errors import InputError, PodaError
from generator.marking.history.wording import local_time, said
from generator.marking.ledger import Ledger
from generator.marking.marks import Marks
from generator.marking.storage.files import copies_in, marked_codes, opened, store_in
from generator.marking.storage.rows import Entry, Scan
from generator.marking.storage.store import STORE, Store
from generator.marking.storage.transfer import copy_scans


def store_of(folder: Path) -> Store:
    """In whichever format it has, without upgrading it."""
    return as_written(store_in(folder))


def stores_in(path: Path) -> list[Store]:
    """A file, or a folder's store with the conflicted copies beside it."""
    if not path.exists():
        raise InputError(f"{path} does not exist; give a folder that 'poda share' wrote, or its {STORE}")
    if path.is_file():
        with path.open("rb") as file:
            if not file.read(16).startswith(b"SQLite"):
                raise InputError(f"{path} is not a {STORE}; give that file or its folder, unpacked if it came as a zip")
        return [as_written(opened(path))]
    if not (files := [each for each in (path / STORE, *copies_in(path)) if each.exists()]):
        raise InputError(f"{path} has no {STORE}; give a folder that 'poda share' wrote")
    return [as_written(opened(each)) for each in files]


def unmerged_work(marks: Marks, path: Path) -> set[str]:
    """The ids of the entries and the keys of the scans that only the stores at `path` have."""
    return set[str]().union(*map(_contents, stores_in(path))) - _held(marks)


def unmerged_copies(marks: Marks) -> list[Path]:
    """Among those that lie beside the store. One that cannot be read may hold anything."""
    found = ((path, _contents_of_copy(path, path.stat().st_mtime_ns)) for path in copies_in(marks.exam.folder))
    return [path for path, each in found if each is None or not each <= _held(marks)]


def _held(marks: Marks) -> set[str]:
    return {*(entry.id for entry in marks.decisions.entries), *(scan.key for scan in marks.scans)}


def _contents(store: Store) -> set[str]:
    return store.entry_ids() | {scan.key for scan in store.scans()}


@lru_cache(maxsize=16)
def _contents_of_copy(path: Path, modified: int) -> set[str] | None:
    try:
        return _contents(as_written(opened(path)))
    except PodaError:
        return None


def merge(ledger: Ledger, paths: Sequence[Path], author: str) -> int:
    """Returns how many decisions and scans were new. No source is changed, and one that is refused stops them all."""
    stores = [store for path in paths for store in stores_in(path)]
    for store in stores:
        _check_exam(ledger, store)
    own = ledger.store.path
    return sum(_take(ledger, store, author) for store in stores if not (own.exists() and store.path.samefile(own)))


def _check_exam(ledger: Ledger, store: Store) -> None:
    if ledger.exam.scope and not store.note("scope"):
        remedy = f'the exam\'s own folder goes first: poda merge "{store.path.parent}" "{ledger.folder}"'
        raise InputError(f"{ledger.folder} is a marker's folder; {remedy}")
    strangers = set() if ledger.exam.scope else marked_codes(store) - ledger.exam.variants.keys()
    if store.note("exam") not in (None, ledger.exam.mark) or strangers:
        which = f" (it has the variant {min(strangers)})" if strangers else ""
        raise InputError(f"{store.path} is from another exam than {ledger.folder}{which}; check both paths")


def _take(ledger: Ledger, store: Store, author: str) -> int:
    scope, scans = ledger.exam.scope, list(_new_scans(ledger.marks(), store))
    if scans:
        ledger.begin()
        copy_scans(store, ledger.store, scans)
    entries = entries_of(store, ledger.folder) if isinstance(store, Format1Store) else store.entries()
    wanted = [each for each in entries if not scope or scope.holds(each.subject)]
    return len(scans) + ledger.take(wanted, partial(_merged, author))


def _new_scans(marks: Marks, store: Store) -> Iterator[Scan]:
    """A marker's folder has only those that it was given."""
    known = {scan.key: scan.reading.problem for scan in marks.scans}
    for scan in [] if marks.exam.scope else store.scans():
        if scan.key not in known or (known[scan.key] and not scan.reading.problem):
            yield scan


def _merged(author: str, marks: Marks, entry: Entry) -> str:
    return said(marks, "merged", author, local_time(entry.time))
