"""An SQLite file, with transactions that nest and rows that show whether they are whole."""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from generator.errors import InputError, PodaError

SECONDS_TO_WAIT = 30
# What a sector of zeros leads to, if SQLite itself does not notice it.
DAMAGE = (sqlite3.DatabaseError, zlib.error, json.JSONDecodeError, UnicodeDecodeError)

_open: ContextVar[tuple[tuple[Path, sqlite3.Connection], ...]] = ContextVar("open", default=())


class Database:
    """Each transaction opens the file anew, so threads and processes can share one."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @contextmanager
    def transaction(self, is_writing: bool = False) -> Iterator[sqlite3.Connection]:
        """All or nothing. One begun inside another is part of it."""
        if outer := dict(_open.get()).get(self.path):
            yield outer
            return
        try:
            with closing(self._connect()) as connection:
                connection.execute("BEGIN IMMEDIATE" if is_writing else "BEGIN")
                token = _open.set((*_open.get(), (self.path, connection)))
                try:
                    yield connection
                finally:
                    _open.reset(token)
                connection.execute("COMMIT")
        except DAMAGE as error:
            raise self._explained(error) from None

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.path, timeout=SECONDS_TO_WAIT, isolation_level=None)

    def _explained(self, error: Exception) -> PodaError:
        causes = ("BUSY", "LOCKED", "FULL", "IOERR", "READONLY", "CANTOPEN", "PERM")
        if any(cause in getattr(error, "sqlite_errorname", "") for cause in causes):
            return PodaError(f"{self.path}: {error}; what was saved before is untouched")
        return self.damaged(str(error))

    def damaged(self, cause: str) -> InputError:
        return InputError(f"{self.path} is damaged ({cause:.80}); restore it from a copy")

    def version(self) -> int:
        """Of its format; 0 if it is empty."""
        with self.transaction() as connection:
            return int(connection.execute("PRAGMA user_version").fetchone()[0])

    def check(self) -> None:
        with self.transaction() as connection:
            if (found := connection.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
                raise self.damaged(found.splitlines()[-1])

    def select(self, query: str, *values: object) -> list[Any]:
        with self.transaction() as connection:
            return connection.execute(query, values).fetchall()

    def rows(self, table: str, where: str = "1", *values: object) -> list[Any]:
        """Those that `insert` wrote, in that order, each after its row id."""
        rows = self.select(f"SELECT rowid, * FROM {table} WHERE {where} ORDER BY rowid", *values)
        if any(row[-1] != _checksum(row[1:-1]) for row in rows):
            raise self.damaged(f"a row of '{table}' is not as it was written")
        return [row[:-1] for row in rows]

    def insert(self, table: str, rows: Iterable[Sequence[object]]) -> None:
        """Each with a checksum in its last column. A row replaces any that has its key."""
        with self.transaction(is_writing=True) as connection:
            for row in rows:
                query = f"INSERT OR REPLACE INTO {table} VALUES ({'?, ' * len(row)}?)"
                connection.execute(query, (*row, _checksum(row)))


def _checksum(row: Sequence[object]) -> int:
    checksum = 0
    for cell in row:
        checksum = zlib.crc32(cell if isinstance(cell, bytes) else f"{cell}\n".encode(), checksum)
    return checksum
