"""A store as poda 1.1 wrote it. It is only ever read."""

import hashlib
import json
from typing import Any, NamedTuple

from generator.marking.storage.rows import Reading, Scan
from generator.marking.storage.store import Store

AUTHOR = "poda 1.1"
"""That release did not ask who was marking."""


class Change(NamedTuple):
    """The last `value` for each `kind`, `code`, `part` and `name` held."""

    id: int
    time: str
    kind: str
    code: str
    part: str
    name: str
    value: Any

    @property
    def entry_id(self) -> str:
        """The same in every copy of its store."""
        return hashlib.sha256(json.dumps(self).encode()).hexdigest()[:16]


class Format1Store(Store):
    """Its layouts are kept as they are today."""

    def note(self, name: str) -> Any:
        return None

    def comparisons(self) -> dict[tuple[str, str], bool]:
        return {}

    def scans(self) -> list[Scan]:
        """They have no time, so each gets one that keeps their order and comes before any real one."""
        with self.transaction():
            return [
                Scan._make([*row[:4], Reading(*[*row[4:8], *map(json.loads, row[8:])]), f"0{row[0]:09}", AUTHOR])
                for row in self.select("SELECT * FROM pages ORDER BY id")
            ]

    def picture(self, scan: int) -> bytes:
        return next((jpeg for [jpeg] in self.select("SELECT jpeg FROM pictures WHERE page = ?", scan)), b"")

    def changes(self) -> list[Change]:
        with self.transaction():
            rows = self.select("SELECT * FROM changes ORDER BY id")
            return [Change._make([*row[:6], json.loads(row[6])]) for row in rows]

    def entry_ids(self) -> set[str]:
        return {each.entry_id for each in self.changes()}

    def decided_codes(self) -> set[str]:
        changes = self.changes()
        owners = {each.value.get("code", "") for each in changes if each.kind == "page" and each.value}
        return ({each.code for each in changes} | owners) - {""}


def as_written(store: Store) -> Store:
    """The same file, read by the format that it has."""
    return Format1Store(store.path.parent, store.path.name) if store.version() == 1 else store
