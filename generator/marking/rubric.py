"""What a person can give in a part: a level for each open field, and the instructor's own items."""

import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.files.wording import Wording
from generator.marking.decisions import Decisions
from generator.marking.recorded import part_key
from generator.marking.store import Subject
from generator.model.exercise import Item
from generator.model.fields import WORKING, Field
from generator.model.own_parts import OwnQuestion

LEVELS = {"full": 1.0, "half": 0.5, "none": 0.0}
WRITTEN = "written-"


class Level(NamedTuple):
    """`name` is one of LEVELS or, for working that follows from a usual mistake, that mistake's."""

    field: Field[Any]
    name: str
    share: float

    @property
    def is_mistake(self) -> bool:
        return self.name not in LEVELS

    @property
    def points(self) -> float:
        return self.share * self.field.points


class OwnItem(NamedTuple):
    """It adds to the mark, or takes from it."""

    id: str
    text: Wording
    points: float

    @property
    def is_written(self) -> bool:
        """Whether it comes from the exam file."""
        return self.id.startswith(WRITTEN)


def level_subject(part: str, field: str, name: str) -> Subject:
    """A mistake has one share, for closed answers and working alike."""
    return Subject("share", "", part, f"{field} {name}" if name in LEVELS else name)


def level(item: Item, field: Field[Any], name: str, decisions: Decisions) -> Level:
    if name not in LEVELS:
        return Level(field, name, decisions.mistake_share(part_key(item), name))
    share = decisions.of(level_subject(part_key(item), field.name, name))
    return Level(field, name, LEVELS[name] if share is None else share)


def judged_fields(item: Item) -> list[Field[Any]]:
    """The working comes first."""
    fields = (field for field in item.fields if not field.is_closed and field.points)
    return sorted(fields, key=lambda field: field.name != WORKING)


def levels(item: Item, mistakes: Sequence[str], decisions: Decisions) -> list[Level]:
    return [
        level(item, field, name, decisions)
        for field in judged_fields(item)
        for name in (*LEVELS, *(mistakes if field.name == WORKING else ()))
    ]


def own_items(item: Item, decisions: Decisions) -> list[OwnItem]:
    """They are stored as shares of the part, so they follow it if its points are corrected."""
    stored = decisions.by_name("rubric", part=part_key(item))
    added = {name: OwnItem(name, each["text"], each["share"] * item.points) for name, each in stored.items()}
    written = written_items(item)
    return [each for each in (written | added).values() if each.id in written or not each.is_written]


def written_items(item: Item) -> dict[str, OwnItem]:
    """The rubric that the exam file gives a part. Each version has its own."""
    if not isinstance(item.subject, OwnQuestion):
        return {}
    criteria = item.subject.criteria(item.working.points if item.working else 0)
    names = (f"{WRITTEN}{zlib.crc32(repr(text).encode()):x}" for text, _ in criteria)
    return {name: OwnItem(name, *each) for name, each in zip(names, criteria, strict=True)}
