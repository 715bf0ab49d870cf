"""Other stores of the same exam, and whether they hold work that its own lacks."""

from functools import lru_cache
from pathlib import Path

from generator.errors import PodaError
from generator.marking.marks import Marks
from generator.marking.storage.files import copies_in, opened
from generator.marking.storage.format1 import FirstStore
from generator.marking.storage.store import Store


def contents(store: Store) -> set[str]:
    """The ids of its entries and the keys of its scans."""
    ids = (
        [each.entry_id for each in store.changes()]
        if isinstance(store, FirstStore)
        else [e.id for e in store.entries()]
    )
    return {*ids, *(scan.key for scan in store.scans())}


def held(marks: Marks) -> set[str]:
    return {*(entry.id for entry in marks.decisions.entries), *(scan.key for scan in marks.scans)}


def unmerged_copies(marks: Marks) -> list[Path]:
    """Among those that lie beside the store. One that cannot be read may hold anything."""
    found = ((path, _contents_of(path, path.stat().st_mtime_ns)) for path in copies_in(marks.exam.folder))
    return [path for path, each in found if each is None or not each <= held(marks)]


@lru_cache(maxsize=16)
def _contents_of(path: Path, version: int) -> set[str] | None:
    try:
        return contents(opened(path))
    except PodaError:
        return None
