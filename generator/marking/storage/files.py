"""The store among the files of an exam's folder: whether it is there as it should be, and copies of it."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from generator.errors import InputError
from generator.files.staging import staged
from generator.marking.storage.rows import Entry
from generator.marking.storage.store import STORE, Store

# It outlives a store that is lost, and names its latest decisions.
WITNESS = ".correccion"
RETURNED = "devolver"


def opened(path: Path) -> Store:
    """A store that exists and is whole."""
    store = Store(path.parent, path.name)
    if not store.version():
        raise store.damaged("it is empty")
    store.check()
    return store


def store_in(folder: Path) -> Store:
    """A folder where marking has begun never passes for one where it has not."""
    path = folder / STORE
    if path.exists() and path.stat().st_size:
        return opened(path)
    if _traces(folder):
        raise lost(folder)
    return Store(folder)


def _traces(folder: Path) -> list[str]:
    traces = [name for name in (STORE, WITNESS) if (folder / name).exists()]
    return [*traces, f"{RETURNED}/"] if any((folder / RETURNED).glob("*.pdf")) else traces


def lost(folder: Path) -> InputError:
    path, copies = folder / STORE, "".join(f", such as {each.name}" for each in copies_in(folder)[:1])
    return InputError(
        f"{path} is {'empty' if path.exists() else 'missing'}, and it held this exam's scans and marks; "
        f"restore it from a copy{copies}. To mark again from nothing, move {' and '.join(_traces(folder))} away"
    )


def begin(store: Store, exam: str) -> None:
    """It appears whole or not at all."""
    folder = store.path.parent
    if not store.path.exists():
        with staged(folder, "store") as stage:
            if not store.path.exists():
                Store(stage.files).create(exam)
                stage.commit_file(STORE)
    (folder / WITNESS).touch()


def _witnessed(folder: Path) -> dict[str, str]:
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads((folder / WITNESS).read_bytes()))
    return {}


def forgotten(folder: Path, entries: Iterable[Entry]) -> set[str]:
    """Which it lacks of two decisions: the last `saved` here, and the last `graded` from."""
    known = {each.id for each in entries}
    return {moment for moment, entry in _witnessed(folder).items() if entry not in known}


def witness(folder: Path, moment: Literal["saved", "graded"], entries: Sequence[Entry]) -> None:
    """A loss stays noted until it is made good."""
    if entries and not forgotten(folder, entries):
        with suppress(OSError):  # the decision itself is safe
            (folder / WITNESS).write_text(json.dumps(_witnessed(folder) | {moment: entries[-1].id}), encoding="utf-8")


def older_copy(folder: Path) -> str:
    return (
        f"{folder / STORE} lacks decisions that were saved here, so an older copy has replaced it; "
        f"give the newer one to 'poda merge'. If that is lost, delete {folder / WITNESS} to go on from this one"
    )


def copies_in(folder: Path) -> list[Path]:
    """Such as «correccion (conflicted copy).sqlite», which a synced folder leaves when two computers write."""
    return sorted(
        path
        for path in folder.glob(f"*{Path(STORE).stem}*.sqlite*")
        if path.name != STORE and not path.name.startswith(".") and not path.name.endswith("-journal")
    )


def marked_codes(store: Store) -> set[str]:
    """The variants that it has scans or decisions of, or that a marker has been given."""
    scanned = {each.reading.code for each in store.scans() if not each.reading.problem}
    return scanned | store.decided_codes()
