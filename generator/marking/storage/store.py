"""The tables of correccion.sqlite: scanned pages, every decision ever made, and each exam's history."""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from generator.errors import InputError
from generator.exam.record.layout import Layouts, StoredLayout
from generator.marking.storage.database import Database
from generator.marking.storage.rows import Entry, Event, Reading, Scan, Standing, Subject, new_id

STORE = "correccion.sqlite"
FORMAT = 2
SCHEMA = f"""
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT, crc);
CREATE TABLE layouts (code TEXT, printing TEXT, layout BLOB, PRIMARY KEY (code, printing));
CREATE TABLE pages (
    key TEXT PRIMARY KEY, id INTEGER UNIQUE, source TEXT, number INTEGER, file TEXT, time TEXT, author TEXT,
    problem TEXT, code TEXT, printing TEXT, page INTEGER, marked TEXT, doubtful TEXT, written TEXT, writing TEXT, crc);
CREATE TABLE pictures (page INTEGER UNIQUE, jpeg BLOB, crc);
CREATE TABLE comparisons (one TEXT, other TEXT, adds_ink INTEGER, crc, PRIMARY KEY (one, other));
CREATE TABLE log (
    id TEXT UNIQUE, act TEXT, time TEXT, author TEXT, kind TEXT, code TEXT, part TEXT, name TEXT,
    value TEXT, seen TEXT, crc);
CREATE TABLE history (
    act TEXT, time TEXT, author TEXT, code TEXT, what TEXT,
    state_before TEXT, total_before, state_after TEXT, total_after, crc);
CREATE INDEX history_by_code ON history (code);
CREATE TABLE terms (code TEXT PRIMARY KEY, terms TEXT, crc);
PRAGMA user_version = {FORMAT};
"""


class Store(Database):
    """Until `create` is called and the file exists, it reads as empty."""

    def __init__(self, folder: Path, name: str = STORE) -> None:
        super().__init__(folder / name)

    def _connect(self) -> sqlite3.Connection:
        if self.path.exists():
            return super()._connect()
        (empty := sqlite3.connect(":memory:", isolation_level=None)).executescript(f"{SCHEMA} PRAGMA query_only = 1")
        return empty

    def create(self, exam: str) -> None:
        """`exam` tells its stores from any other's."""
        self.path.touch(exist_ok=False)
        with self.transaction(is_writing=True) as connection:
            for statement in SCHEMA.split(";"):
                connection.execute(statement)
            self.keep_note("exam", exam)

    def version(self) -> int:
        if (version := super().version()) > FORMAT:
            raise InputError(f"{self.path} was written by a newer poda; upgrade it")
        return version

    def note(self, name: str) -> Any:
        return next((json.loads(value) for *_, value in self.rows("notes", "name = ?", name)), None)

    def keep_note(self, name: str, value: object) -> None:
        self.insert("notes", [(name, json.dumps(value))])

    def revision(self) -> str | None:
        """It changes whenever the scans, the decisions or the history do."""
        revision: str | None = self.note("revision")
        return revision

    def _revised(self) -> None:
        self.keep_note("revision", new_id())

    def keep_layouts(self, layouts: Layouts) -> None:
        """Marks then no longer depend on layout.json."""
        with self.transaction(is_writing=True) as store:
            known = self.printings()
            new = (
                (code, each) for code, stored in layouts.items() for each in stored if (code, each.mark) not in known
            )
            rows = ((code, each.mark, zlib.compress(each.text.encode(), 1)) for code, each in new if each.layout())
            store.executemany("INSERT INTO layouts VALUES (?, ?, ?)", rows)

    def printings(self) -> set[tuple[str, str]]:
        """The code and printing of each layout."""
        return set(self.select("SELECT code, printing FROM layouts"))

    def layout(self, code: str, printing: str) -> StoredLayout | None:
        with self.transaction():
            rows = self.select("SELECT layout FROM layouts WHERE code = ? AND printing = ?", code, printing)
            return StoredLayout(printing, zlib.decompress(rows[0][0]).decode()) if rows else None

    def add_scans(self, scans: Iterable[tuple[Scan, bytes]]) -> None:
        """With their pictures. One that is read again keeps its id."""
        with self.transaction(is_writing=True):
            for scan, jpeg in scans:
                known = self.select("SELECT id FROM pages WHERE key = ?", scan.key)
                [[number]] = known or self.select("SELECT coalesce(max(id), 0) + 1 FROM pages")
                about = (scan.source, scan.number, scan.file, scan.time, scan.author)
                self.insert(
                    "pages", [(scan.key, number, *about, *scan.reading[:4], *map(json.dumps, scan.reading[4:]))]
                )
                self.insert("pictures", [(number, jpeg)])
            self._revised()

    def scans(self) -> list[Scan]:
        """In the order that they were read, wherever that was."""
        scans = (
            Scan._make([*row[2:6], Reading._make([*row[8:12], *map(json.loads, row[12:])]), *row[6:8]])
            for row in self.rows("pages")
        )
        return sorted(scans, key=lambda scan: (scan.time, scan.number, scan.source))

    def picture(self, scan: int) -> bytes:
        return next((jpeg for *_, jpeg in self.rows("pictures", "page = ?", scan)), b"")

    def has_picture(self, scan: int) -> bool:
        return bool(self.select("SELECT 1 FROM pictures WHERE page = ? AND length(jpeg)", scan))

    def comparisons(self) -> dict[tuple[str, str], bool]:
        """By two scans' keys, whether the first has writing that the second lacks."""
        return {(one, other): bool(adds) for _, one, other, adds in self.rows("comparisons")}

    def keep_comparisons(self, found: Mapping[tuple[str, str], bool]) -> None:
        self.insert("comparisons", ((*pair, int(adds)) for pair, adds in found.items()))

    def entries(self) -> list[Entry]:
        """In the order that they reached this store."""
        return [Entry._make([*row[1:5], Subject(*row[5:9]), *map(json.loads, row[9:])]) for row in self.rows("log")]

    def entry_ids(self) -> set[str]:
        return {each.id for each in self.entries()}

    def decided_codes(self) -> set[str]:
        """The variants that it has decisions of, or that a marker has been given."""
        entries = self.entries()
        shared = (each.value["codes"] for each in entries if each.subject.kind == "task" and each.value)
        return set[str]().union(*(each.codes for each in entries), *shared)

    def add_entries(self, entries: Sequence[Entry]) -> None:
        """Only the ledger calls this, since it writes the history that must go with them."""
        rows = (
            (*each[:4], *each.subject, json.dumps(each.value, allow_nan=False), json.dumps(each.seen))
            for each in entries
        )
        with self.transaction(is_writing=True):
            self.insert("log", rows)
            self._revised()

    def forget(self, entries: Sequence[Entry], scans: Sequence[Scan]) -> None:
        """For what a marker's folder is no longer meant to hold. The exam's own store forgets nothing."""
        with self.transaction(is_writing=True) as store:
            store.execute("PRAGMA secure_delete = 1")
            store.executemany("DELETE FROM log WHERE id = ?", ((each.id,) for each in entries))
            for table in ("history", "terms") if entries else ():
                store.execute(f"DELETE FROM {table}")
            for scan in scans:
                store.execute("DELETE FROM pages WHERE id = ?", (scan.id,))
                store.execute("DELETE FROM pictures WHERE page = ?", (scan.id,))
            self._revised()

    def history(self, code: str | None = None) -> list[Event]:
        """Oldest first."""
        rows = self.rows("history") if code is None else self.rows("history", "code = ?", code)
        return [Event._make([*row[1:6], Standing(*row[6:8]), Standing(*row[8:])]) for row in rows]

    def add_events(self, events: Iterable[Event]) -> None:
        with self.transaction(is_writing=True):
            self.insert("history", ((*each[:5], *each.before, *each.after) for each in events))
            self._revised()

    def terms(self) -> dict[str, Any]:
        return {code: json.loads(terms) for _, code, terms in self.rows("terms")}

    def keep_terms(self, terms: Mapping[str, object]) -> None:
        self.insert("terms", ((code, json.dumps(each)) for code, each in terms.items()))
