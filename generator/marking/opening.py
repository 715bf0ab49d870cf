"""Opening an exam's folder, for any command that reads or changes its marks."""

import getpass
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from generator.compat.store.format1 import Format1Store
from generator.compat.store.migration import migrate
from generator.errors import InputError, log, plural
from generator.files.text import tidy
from generator.marking.history.moves import report
from generator.marking.ledger import NOBODY, Ledger
from generator.marking.marks import Marks
from generator.marking.recorded import RecordedExam, record_path
from generator.marking.storage.files import forgotten, marked_codes, older_copy
from generator.marking.storage.store import Store
from generator.marking.team.merging import store_of, unmerged_copies
from generator.running.workers import Progress, silent

LONGEST_NAME = 60


def open_ledger(folder: Path, author: str = NOBODY, progress: Progress = silent) -> Ledger:
    """It says what has changed since poda last looked; `author` is who changed it, if that is known."""
    record_path(folder)
    if isinstance(store_of(folder), Format1Store):
        migrate(folder)
    marks = (ledger := Ledger(folder, progress=progress)).marks(author)
    report(marks, ledger.events)
    ledger.events.clear()
    if forgotten(folder, marks.decisions.entries):
        log.warning(older_copy(folder))
    return ledger


def warn_of_copies(ledger: Ledger) -> None:
    for path in unmerged_copies(ledger.marks()):
        remedy = f'poda merge "{ledger.folder}" "{path}"'
        log.warning(f"{path.name} has work that {ledger.store.path.name} lacks; to take it in, run: {remedy}")


def checked_name(name: str, option: str) -> str:
    if not 0 < len(text := tidy(name)) <= LONGEST_NAME:
        raise InputError(f"{option}: give a name of 1 to {LONGEST_NAME} characters")
    return text


def author_at(store: Store, name: str | None) -> str:
    """The name given; or else the marker whose folder this is, or the computer's user."""
    if name is not None:
        return checked_name(name, "--as")
    if scope := store.note("scope"):
        return str(scope["who"])
    with suppress(KeyError, OSError):
        return tidy(getpass.getuser())
    return NOBODY


def refuse_markers_folder(store: Store, command: str) -> None:
    if scope := store.note("scope"):
        RecordedExam(store.path.parent, store).check_store()
        remedy = f"use 'poda merge' to take its work back, and run 'poda {command}' on the exam's own folder"
        raise InputError(f"{store.path.parent} was written by 'poda share' for {scope['who']}; {remedy}")


@contextmanager
def changing_the_exam(folder: Path, name: str | None) -> Iterator[set[str]]:
    """Gives the codes that must stay. Whatever the change does to their totals is then said, and enters the history."""
    refuse_markers_folder(store := store_of(folder), "exam")
    author = author_at(store, name)
    if marked := marked_codes(store):
        with suppress(InputError):  # the run may be what mends the record
            open_ledger(folder)
    yield marked
    if marked:
        _warn_of_keys_without_boxes(open_ledger(folder, author).marks())


def _warn_of_keys_without_boxes(marks: Marks) -> None:
    parts = [part for paper in marks.papers for part in paper.parts.values()]
    beyond = Counter(part.item.shown_label for part in parts if any(each.reopened == "boxes" for each in part.answers))
    for label, count in beyond.items():
        remedy = f"judge it yourself in {plural(count, 'exam')} with 'poda mark', or give the part to everyone"
        log.warning(f"the printed boxes cannot express the right answer to {label}; {remedy}")
