"""The mark of one student's part, worked out from their scans and the decisions."""

import zlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from generator.files.data import Json
from generator.marking.answers import Answer, followed, matching_mistakes
from generator.marking.judgements import Basis, Judgement
from generator.marking.looks import Look, looks_at
from generator.marking.pile import ScannedPile
from generator.marking.recorded import part_key
from generator.marking.rubric import (
    WRITTEN,
    CustomItem,
    Level,
    criteria,
    custom_items,
    judged_fields,
    level,
    stand_ins,
    successors,
)
from generator.marking.rulings import Ruling, Weight, rulings
from generator.marking.spots import ScannedField
from generator.marking.storage.rows import Subject
from generator.model.answer_sheet import scored_fields
from generator.model.exercise import Item


class PartMark:
    """Points are on the scale printed on the exam. Of those `asked`, `answers` count and the `voided` do not.

    `looks` has, by field, what a person has yet to see of the scans.
    """

    def __init__(self, code: str, item: Item, scanned: Mapping[str, ScannedField], pile: ScannedPile) -> None:
        self.code, self.item, self.key = code, item, part_key(item)
        self.subject, decisions = Subject("mark", code, self.key), pile.decisions
        self._pile, self._decisions = pile, decisions
        self.scanned = {
            field.name: scanned[name] for name, field in scored_fields(item.label, item.fields) if name in scanned
        }
        read = followed(list(self._answers()), item.follow)
        self.looks = {each.field.name: self._looks(each) for each in read}
        self.asked = every = [each._replace(doubts=len(self.looks[each.field.name])) for each in read]
        self.answers = [each for each in every if not each.ruling.is_void]
        self.voided = [each for each in every if each.ruling.is_void]
        self.judged, self.weight = judged_fields(item), Weight.of(self.key, decisions)
        self._given = Judgement.of(decisions.of(self.subject))
        self._renamed = successors(self._given.basis.criteria, criteria(item))
        self.override, chosen = self._given.override, self._given.levels
        self.levels: list[Level] = [
            level(item, field, chosen[field.name], decisions) for field in self.judged if field.name in chosen
        ]
        heirs = stand_ins(self._given.basis.criteria, criteria(item)) | self._renamed
        ticked = {heirs.get(name, name) for name in self._given.items}
        self.custom_items: list[CustomItem] = [each for each in custom_items(item, decisions) if each.id in ticked]
        self.comment: str = decisions.of(Subject("comment", code, self.key)) or ""
        self.is_disputed = any(subject[1:3] == (code, self.key) for subject in decisions.disputed)

    def _answers(self) -> Iterator[Answer]:
        """The points of a void question go to the others."""
        entered, ruled = self._decisions.by_name("answer", self.code, self.key), rulings(self.item, self._decisions)
        fields = [field for _, field in scored_fields(self.item.label, self.item.fields)]
        counted = sum(not ruled.get(field.name, Ruling()).is_void for field in fields)
        for field in fields:
            ruling = ruled.get(field.name, Ruling())
            if counted < len(fields):
                field = replace(field, points=0 if ruling.is_void else self.item.points / counted)
            yield Answer.of(field, ruling, entered.get(field.name), self.scanned.get(field.name))

    def _looks(self, answer: Answer) -> list[Look]:
        if not (scanned := self.scanned.get(answer.field.name)):
            return []
        is_on_figure = self.item.place == "form" and answer.field.name in self.item.placed
        return looks_at(answer, scanned, is_on_figure, not answer.is_as_keyed and self._wrote_elsewhere)

    @cached_property
    def _wrote_elsewhere(self) -> bool:
        return self._pile.may_have_written(self.code, self.item)

    @property
    def judgement(self) -> Judgement:
        """As it stands, in terms of today's rubric."""
        return self._given._replace(items=[each.id for each in self.custom_items])

    def stored(self, judgement: Judgement) -> Json | None:
        """What is stored when a person who sees this part as it is now gives that."""
        return judgement.stored(self.basis)

    @cached_property
    def basis(self) -> Basis:
        scans = [*self._working_scans, *self._answer_scans, *self._extra_scans]
        key = " ".join(each.key for each in self.answers)
        on_paper = not self._pile.is_on_screen(self.code)
        return Basis(sorted({*scans}), on_paper, f"{zlib.crc32(key.encode()):x}", criteria(self.item))

    @property
    def _working_scans(self) -> list[str]:
        return [scan.key for scan in self._pile.working_pages(self.code, self.item)]

    @property
    def _answer_scans(self) -> list[str]:
        return [key for field in self.scanned.values() for key in field.scans]

    @property
    def _extra_scans(self) -> list[str]:
        return [scan.key for scan in self._pile.extras_of(self.code)]

    @cached_property
    def reopened(self) -> list[str]:
        """What has changed since a person judged it. Their judgement counts meanwhile, but is not final."""
        if self._given.is_empty:
            return []
        then, is_by_hand = self._given.basis, self.override is not None
        printed = [] if then.on_paper else [*self._working_scans, *self._answer_scans * is_by_hand]
        has_new_criteria = any(name.startswith(WRITTEN) for name in self._given.items) and (
            self.basis.criteria.keys() - self._renamed.values()
        )
        found = {
            "pages": not {*printed, *self._extra_scans} <= {*then.scans},
            "key": is_by_hand and then.key != self.basis.key,
            "rubric": not is_by_hand and (len(self.custom_items) < len(self._given.items) or has_new_criteria),
        }
        return [name for name, holds in found.items() if holds]

    @cached_property
    def matching(self) -> list[str]:
        return matching_mistakes(self.answers)

    @property
    def mistakes(self) -> list[str]:
        """The one that the answers single out, and the one that a person saw in the working."""
        seen = [each.name for each in self.levels if each.is_mistake]
        return list(dict.fromkeys(self.matching * (len(self.matching) == 1) + seen))

    @cached_property
    def by_field(self) -> float:
        return sum(answer.points for answer in self.answers)

    @cached_property
    def closed(self) -> float:
        """Answers that follow from one slip earn at least its share; if several slips give them, the least."""
        share = min((self._decisions.mistake_share(self.key, name) for name in self.matching), default=0)
        return max(self.by_field, share * self.closed_worth)

    @property
    def closed_worth(self) -> float:
        return sum(answer.field.points for answer in self.answers)

    @property
    def by_rubric(self) -> float:
        """The exam file's criteria share the working's points, so they never make up for a wrong closed answer."""
        levels = sum(each.points for each in self.levels)
        written = sum(each.points for each in self.custom_items if each.is_written and each.points > 0)
        excess = min(written, max(0, levels + written - sum(field.points for field in self.judged)))
        points = self.closed + levels + sum(each.points for each in self.custom_items) - excess
        return min(max(points, 0), self.item.points)

    @property
    def is_given(self) -> bool:
        """A student whose test questions are all void had no way to earn its points, and gets them."""
        return self.weight.is_given or (bool(self.voided) and not self.answers)

    @cached_property
    def points(self) -> float:
        if self.is_given:
            return self.item.points
        return self.by_rubric if self.override is None else self.override * self.item.points

    @cached_property
    def is_pending(self) -> bool:
        if self.is_disputed:
            return True
        if self.is_given or not self.weight.factor:
            return False
        if self.reopened or self.override is not None:
            return bool(self.reopened)
        is_judged = len(self.levels) == len(self.judged) or any(
            each.is_written and each.points > 0 for each in self.custom_items
        )
        return not is_judged or not all(answer.is_settled for answer in self.answers)
