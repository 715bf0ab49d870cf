"""The SQLite file in an exam's folder: scanned pages, and every decision that a person has ever made."""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal, NamedTuple

from generator.errors import InputError, PodaError
from generator.exam.layout import Layouts, StoredLayout

STORE = "correccion.sqlite"
FORMAT = 1
SCHEMA = f"""
CREATE TABLE IF NOT EXISTS layouts (code TEXT, printing TEXT, layout BLOB NOT NULL, PRIMARY KEY (code, printing));
CREATE TABLE IF NOT EXISTS pages (
    id INTEGER PRIMARY KEY, source TEXT NOT NULL, number INTEGER NOT NULL, file TEXT NOT NULL, problem TEXT NOT NULL,
    code TEXT NOT NULL, printing TEXT NOT NULL, page INTEGER NOT NULL, marked TEXT NOT NULL, doubtful TEXT NOT NULL,
    UNIQUE (source, number));
CREATE TABLE IF NOT EXISTS pictures (page INTEGER PRIMARY KEY REFERENCES pages, jpeg BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS changes (
    id INTEGER PRIMARY KEY, time TEXT NOT NULL,
    kind TEXT NOT NULL, code TEXT NOT NULL, part TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS changes_by_subject ON changes (code, part);
PRAGMA user_version = {FORMAT};
"""

Kind = Literal[
    "page", "box", "answer", "level", "item", "comment", "override", "absent", "student", "rubric", "share", "weight"
]
Problem = Literal["", "blank", "broken", "no_codes", "few_codes", "two_pages", "other_exam", "no_layout", "no_boxes"]
Doubt = Literal["faint", "stroke", "dense", "filled", "hidden"]


class Subject(NamedTuple):
    """What a decision is about. docs/marking.md says what each kind holds."""

    kind: Kind
    code: str = ""
    part: str = ""
    name: str = ""


class Change(NamedTuple):
    """A value of None takes the decision back."""

    id: int
    time: str
    subject: Subject
    value: Any


class Reading(NamedTuple):
    """What one picture shows. With a `problem`, `code` and `page` are at most a hint."""

    problem: Problem = ""
    code: str = ""
    printing: str = ""
    page: int = 0
    marked: Sequence[str] = ()
    doubtful: Sequence[tuple[str, Doubt]] = ()


class Scan(NamedTuple):
    """Page `number`, from 1, of a file whose checksum is `source`."""

    id: int
    source: str
    number: int
    file: str
    reading: Reading


class ConflictError(PodaError):
    """Someone else decided on the same thing first."""


class Store:
    """Each call opens the file anew, so threads and processes can share one."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / STORE

    @contextmanager
    def _open(self, is_writing: bool = False) -> Iterator[sqlite3.Connection]:
        """One transaction. Reading a folder that has no store yet leaves it without one."""
        try:
            target = self.path if is_writing or self.path.exists() else ":memory:"
            with closing(sqlite3.connect(target, timeout=10, isolation_level=None)) as connection:
                self._prepare(connection)
                connection.execute("BEGIN IMMEDIATE" if is_writing else "BEGIN")
                yield connection
                connection.execute("COMMIT")
        except sqlite3.OperationalError as error:
            raise PodaError(f"{self.path}: {error}; what was saved before is untouched") from None
        except sqlite3.DatabaseError as error:
            raise InputError(f"{self.path} is damaged ({error}); restore it from a copy") from None

    def _prepare(self, connection: sqlite3.Connection) -> None:
        [version] = connection.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise InputError(f"{self.path} was written by a newer poda; upgrade it")
        if not version:
            connection.executescript(f"BEGIN IMMEDIATE; {SCHEMA} COMMIT;")

    def keep_layouts(self, layouts: Layouts) -> None:
        """Marks then no longer depend on layout.json."""
        with self._open(is_writing=True) as store:
            known = set(store.execute("SELECT code, printing FROM layouts"))
            new = (
                (code, each) for code, stored in layouts.items() for each in stored if (code, each.mark) not in known
            )
            rows = ((code, each.mark, zlib.compress(each.text.encode(), 1)) for code, each in new if each.layout())
            store.executemany("INSERT INTO layouts VALUES (?, ?, ?)", rows)

    def has_layouts(self) -> bool:
        with self._open() as store:
            return bool(store.execute("SELECT 1 FROM layouts").fetchone())

    def layout(self, code: str, printing: str) -> StoredLayout | None:
        with self._open() as store:
            row = store.execute(
                "SELECT layout FROM layouts WHERE code = ? AND printing = ?", (code, printing)
            ).fetchone()
        return StoredLayout(printing, zlib.decompress(row[0]).decode()) if row else None

    def add_scans(self, scans: Iterable[tuple[Scan, bytes]]) -> None:
        """With their pictures. One that is read again keeps its id."""
        with self._open(is_writing=True) as store:
            for (_, source, number, file, reading), jpeg in scans:
                old = store.execute("SELECT id FROM pages WHERE source = ? AND number = ?", (source, number)).fetchone()
                row = (old and old[0], source, number, file, *reading[:4], *map(json.dumps, reading[4:]))
                page = store.execute(
                    "INSERT OR REPLACE INTO pages VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row
                ).lastrowid
                store.execute("INSERT OR REPLACE INTO pictures VALUES (?, ?)", (page, jpeg))

    def scans(self) -> list[Scan]:
        with self._open() as store:
            rows = store.execute("SELECT * FROM pages ORDER BY id").fetchall()
        return [Scan._make([*row[:4], Reading._make([*row[4:8], *map(json.loads, row[8:])])]) for row in rows]

    def picture(self, scan: int) -> bytes:
        with self._open() as store:
            row = store.execute("SELECT jpeg FROM pictures WHERE page = ?", (scan,)).fetchone()
        return row[0] if row else b""

    def changes(self) -> list[Change]:
        with self._open() as store:
            rows = store.execute("SELECT * FROM changes ORDER BY id").fetchall()
        return [Change(row[0], row[1], Subject(*row[2:6]), json.loads(row[6])) for row in rows]

    def decide(self, decisions: Sequence[tuple[Subject, object]], seen: int | None = None) -> None:
        """All or none. `seen` is the last change that the person was shown; a later one on the same part stops them."""
        now = datetime.now(UTC).isoformat(timespec="seconds")
        with self._open(is_writing=True) as store:
            if seen is not None and any(_has_changed(store, subject, seen) for subject, _ in decisions):
                raise ConflictError
            rows = ((now, *subject, json.dumps(value, allow_nan=False)) for subject, value in decisions)
            store.executemany("INSERT INTO changes VALUES (NULL, ?, ?, ?, ?, ?, ?)", rows)

    def marked_codes(self) -> set[str]:
        changes, scanned = self.changes(), {each.reading.code for each in self.scans() if not each.reading.problem}
        owners = {each.value.get("code", "") for each in changes if each.subject.kind == "page" and each.value}
        return ({each.subject.code for each in changes} | owners | scanned) - {""}


def _has_changed(store: sqlite3.Connection, subject: Subject, seen: int) -> bool:
    """All the decisions on one student's part make one mark; any other stands alone."""
    query = "SELECT kind, name FROM changes WHERE code = ? AND part = ? AND id > ?"
    later = store.execute(query, (subject.code, subject.part, seen)).fetchall()
    return bool(later) if subject.code and subject.part else (subject.kind, subject.name) in later
