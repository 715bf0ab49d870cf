"""What a person can give in a part: a level for each open field, and the instructor's own items."""

import zlib
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from generator.files.data import Json
from generator.files.text import folded
from generator.files.wording import Wording, every_text
from generator.marking.decisions import Decisions
from generator.marking.recorded import part_key
from generator.marking.storage.rows import Subject
from generator.model.custom_parts import CustomQuestion
from generator.model.exercise import Item
from generator.model.fields import WORKING, Field

LEVELS = {"full": 1.0, "half": 0.5, "none": 0.0}
WRITTEN = "written-"
# How alike two texts must be, from 0 to 1, for one to be the other reworded.
LIKE = 0.7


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


class CustomItem(NamedTuple):
    """An instructor's item of the rubric, which adds to the mark or takes from it."""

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


def custom_items(item: Item, decisions: Decisions) -> list[CustomItem]:
    """They are stored as shares of the part, so they follow it if its points are corrected."""
    written, added = written_items(item), {}
    for name, stored in decisions.by_name("rubric", part=part_key(item)).items():
        if not name.startswith(WRITTEN):
            added[name] = CustomItem(name, stored["text"], stored["share"] * item.points)
        elif edited := _edited_criterion(item, name, stored):
            written[edited.id] = edited
    first_seen = sorted(
        added.values(), key=lambda each: decisions.first(Subject("rubric", "", part_key(item), each.id))
    )
    return [*written.values(), *first_seen]


def written_items(item: Item) -> dict[str, CustomItem]:
    """The rubric that the exam file gives a part. Each version has its own."""
    if not isinstance(item.subject, CustomQuestion):
        return {}
    criteria = item.subject.criteria(item.working.points if item.working else 0)
    names = (f"{WRITTEN}{zlib.crc32(repr(text).encode()):x}" for text, _ in criteria)
    return {name: CustomItem(name, *each) for name, each in zip(names, criteria, strict=True)}


def criteria(item: Item) -> dict[str, Wording]:
    """The text of each criterion in the exam file, by id."""
    return {name: each.text for name, each in written_items(item).items()}


def stand_ins(then: Mapping[str, Wording], now: Mapping[str, Wording]) -> dict[str, str]:
    """For an earlier criterion with no successor, a new one in its place. Only a person can say that it is the same."""
    known, places = successors(then, now), zip(then, now, strict=False) if len(then) == len(now) else ()
    return {old: name for old, name in places if old not in known and name not in known.values()}


def successors(then: Mapping[str, Wording], now: Mapping[str, Wording]) -> dict[str, str]:
    """What each of some earlier criteria is called now. A reworded one is known by its likeness."""
    gone, new = [name for name in then if name not in now], [name for name in now if name not in then]
    likeness = {(old, name): _likeness(then[old], now[name]) for old in gone for name in new}

    def is_clear(old: str, name: str) -> bool:
        rivals = (each for pair, each in likeness.items() if (pair[0] == old) != (pair[1] == name))
        return likeness[old, name] >= LIKE and all(each < likeness[old, name] for each in rivals)

    return {name: name for name in then if name in now} | dict(pair for pair in likeness if is_clear(*pair))


def _likeness(one: Wording, other: Wording) -> float:
    return SequenceMatcher(None, folded(" ".join(every_text(one))), folded(" ".join(every_text(other)))).ratio()


def stored_item(item: Item, name: str, text: str, share: float) -> Json:
    """An edit to one of the exam file's criteria notes how the file had it."""
    if not (written := written_items(item).get(name)):
        return {"text": text, "share": share}
    is_reworded = text not in (" ".join(each.split()) for each in every_text(written.text))
    basis = {"criteria": criteria(item), "version": _version(item), "share": _share(written, item)}
    return {"text": text if is_reworded else "", "share": share, "basis": basis}


def _edited_criterion(item: Item, name: str, stored: Json) -> CustomItem | None:
    """The later word holds: points changed in the exam file take back those set on the page."""
    basis, written = stored["basis"], written_items(item)
    if basis["version"] == _version(item):
        name = successors(basis["criteria"], criteria(item)).get(name, name)
    if name not in written or (basis["version"] == _version(item) and _share(written[name], item) != basis["share"]):
        return None
    return CustomItem(name, stored["text"] or written[name].text, stored["share"] * item.points)


def _version(item: Item) -> int:
    return item.problem.measures().get("version", 0)


def _share(criterion: CustomItem, item: Item) -> float:
    return round(criterion.points / item.points, 6) if item.points else 0
