"""What the store holds. docs/store.md describes each table."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple
from uuid import uuid4

Kind = Literal[
    "page", "box", "answer", "mark", "comment", "absent", "student",
    "rubric", "share", "weight", "question", "erratum", "task",
]  # fmt: skip
Problem = Literal[
    "", "blank", "broken", "dithered", "no_codes", "few_codes", "two_pages", "other_exam", "no_layout", "no_boxes",
]  # fmt: skip
Doubt = Literal[
    "faint", "stroke", "dense", "filled", "hidden", "unsure", "spoilt",
    "cancelled", "untidy", "near", "unchecked",
]  # fmt: skip
"""Of a box or a cell. Only a cell is `unsure` of its character, or `spoilt` by a correction."""
IF_COSTLY = frozenset({"cancelled", "untidy", "near", "unchecked"})
"""What a person need see only in an answer that loses points: a box that is cancelled, a cross that is not clean,
other ink near a box or cell, and surroundings that could not be compared with the printed page."""
State = Literal["marked", "unfinished", "absent", "unseen"]


def new_id() -> str:
    return uuid4().hex[-16:]


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


class Subject(NamedTuple):
    """What a decision is about."""

    kind: Kind
    code: str = ""
    part: str = ""
    name: str = ""


class Entry(NamedTuple):
    """One decision. It replaces those on its subject that its author had `seen`; a value of None takes them back.

    The entries of one `act` were made together.
    """

    id: str
    act: str
    time: str
    author: str
    subject: Subject
    value: Any
    seen: Sequence[str] = ()

    @property
    def codes(self) -> set[str]:
        """The exams that it names."""
        named = self.value.get("code", "") if self.value and self.subject.kind in ("page", "student") else ""
        return {self.subject.code, named} - {""}


class Reading(NamedTuple):
    """What one picture shows. With a `problem`, `code` and `page` are at most a hint.

    `written` has the character in each cell that is not empty, or "?". `writing` has the top and bottom, in points, of
    each band of the page with handwriting outside its boxes and cells. A reader that looked only inside the
    boxes left it None, and what that one settled stays settled.
    """

    problem: Problem = ""
    code: str = ""
    printing: str = ""
    page: int = 0
    marked: Sequence[str] = ()
    doubtful: Sequence[tuple[str, Doubt]] = ()
    written: Mapping[str, str] = {}
    writing: Sequence[tuple[float, float]] | None = None


class Scan(NamedTuple):
    """Page `number`, from 1, of a file whose checksum is `source`. `id` holds in one store, and `key` in any."""

    id: int
    source: str
    number: int
    file: str
    reading: Reading
    time: str = ""
    author: str = ""

    @property
    def key(self) -> str:
        return f"{self.source[:12]}-{self.number}"


class Standing(NamedTuple):
    """Where one exam stands. Only a marked or unfinished one has a total."""

    state: State = "unseen"
    total: float | None = None


class Event(NamedTuple):
    """A line of one exam's history."""

    act: str
    time: str
    author: str
    code: str
    what: str
    before: Standing
    after: Standing

    @property
    def moves_a_grade(self) -> bool:
        """Whether it changed a grade, or an absence, that was already settled."""
        return self.before.state in ("marked", "absent") and self.before != self.after
