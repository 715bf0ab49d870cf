"""What people have decided so far: the latest change on each subject."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from generator.marking.store import Change, Kind, Subject

MISTAKE_SHARE = 0.5


class Decisions:
    def __init__(self, changes: Sequence[Change]) -> None:
        self.changes, self.last = changes, changes[-1].id if changes else 0
        self._latest: dict[tuple[Kind, str, str], dict[str, Any]] = defaultdict(dict)
        for _, _, (kind, code, part, name), value in changes:
            self._latest[kind, code, part][name] = value

    def of(self, subject: Subject) -> Any:
        return self._latest.get(subject[:3], {}).get(subject.name)

    def by_name(self, kind: Kind, code: str = "", part: str = "") -> dict[str, Any]:
        return {name: value for name, value in self._latest.get((kind, code, part), {}).items() if value is not None}

    def marked_codes(self) -> set[str]:
        """Those with a mark that has not been taken back."""
        return {
            code
            for kind, code, part in self._latest
            if kind not in ("absent", "student") and self.by_name(kind, code, part)
        }

    def mistake_share(self, part: str = "", mistake: str = "") -> float:
        given = (self.of(Subject("share", "", part, mistake)), self.of(Subject("share")), MISTAKE_SHARE)
        return float(next(share for share in given if share is not None))
