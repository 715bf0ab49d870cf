"""What a person gave one student's part, and what they had before them when they did."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.files.data import Json
from generator.files.wording import Wording


class Basis(NamedTuple):
    """The keys of the scans that could be seen, the right answers, and the exam file's criteria by id.

    Whoever marked `on_paper` has seen every printed page.
    """

    scans: Sequence[str] = ()
    on_paper: bool = False
    key: str = ""
    criteria: Mapping[str, Wording] = {}


class Judgement(NamedTuple):
    """A level for each open field, the rubric's items by id, and a share of the points that replaces them all."""

    levels: Mapping[str, str] = {}
    items: Sequence[str] = ()
    override: float | None = None
    basis: Basis = Basis()

    @classmethod
    def of(cls, stored: Json | None) -> "Judgement":
        return cls(**stored)._replace(basis=Basis(**stored["basis"])) if stored else cls()

    @property
    def is_empty(self) -> bool:
        return not self.levels and not self.items and self.override is None

    def stored(self, basis: Basis) -> Json | None:
        given = {"levels": dict(self.levels), "items": sorted(self.items), "override": self.override}
        return None if self.is_empty else given | {"basis": basis._asdict()}
