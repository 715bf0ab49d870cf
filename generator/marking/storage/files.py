"""The store among the files of an exam's folder: whether it is there as it should be, and copies of it."""

from contextlib import suppress
from pathlib import Path

from generator.errors import InputError, log, plural
from generator.files.staging import staged
from generator.marking.storage.format1 import FirstStore
from generator.marking.storage.store import STORE, Store

# It outlives a store that is lost, and holds how many decisions there were when grades were last written.
WITNESS = ".correccion"
RETURNED = "devolver"


def opened(path: Path) -> Store:
    """A store that exists and is whole, of either format."""
    store = Store(path.parent, path.name)
    if not (version := store.version()):
        raise store.damaged("it is empty")
    store.check()
    return FirstStore(path.parent, path.name) if version == 1 else store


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
    return traces + [f"{RETURNED}/"] * any((folder / RETURNED).glob("*.pdf"))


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
    if not (folder / WITNESS).exists():
        witness(folder, 0)


def witness(folder: Path, decisions: int) -> None:
    (folder / WITNESS).write_text(f"{decisions}\n", encoding="utf-8")


def warn_if_older(folder: Path, decisions: int) -> None:
    with suppress(OSError, ValueError):
        if (lost := int((folder / WITNESS).read_text(encoding="utf-8")) - decisions) > 0:
            log.warning(
                f"{folder / STORE} has {plural(lost, 'decision')} fewer than when grades were last written, "
                "so it is an older copy; if you have the newer one, 'poda merge' takes it in"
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
    if isinstance(store, FirstStore):
        return (scanned | store.decided_codes()) - {""}
    entries = store.entries()
    shared = (each.value["codes"] for each in entries if each.subject.kind == "task" and each.value)
    return scanned.union(*(each.codes for each in entries), *shared)
