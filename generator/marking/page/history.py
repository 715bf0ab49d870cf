"""The changes that bear on one student's mark, for an appeal."""

from datetime import datetime
from typing import Any, NamedTuple

from generator.files.wording import Wording
from generator.marking.answers import Answer
from generator.marking.marks import Marks, Paper
from generator.marking.rubric import written_items
from generator.marking.store import Change, Subject
from generator.model.exercise import Item


class Event(NamedTuple):
    """`meaning` is a rubric item's text at that time, or an entered Answer."""

    time: datetime
    subject: Subject
    value: Any
    item: Item | None
    meaning: Wording | Answer | None


def history(marks: Marks, paper: Paper) -> list[Event]:
    """Latest first."""
    events = []
    texts = {name: each.text for part in paper.parts.values() for name, each in written_items(part.item).items()}
    held = {each.subject.name for each in marks.decisions.changes if _hands_over(each, paper.code)}
    for _, time, subject, value in marks.decisions.changes:
        if subject.kind == "rubric" and value:
            texts[subject.name] = value["text"]
        if _bears_on(subject, paper, held):
            part, local = paper.parts.get(subject.part), datetime.fromisoformat(time).astimezone()
            fields = {field.name: field for field in part.item.fields} if part and subject.kind == "answer" else {}
            field = fields.get(subject.name)
            meaning = Answer.of(field, value, None) if field else texts.get(subject.name)
            events.append(Event(local, subject, value, part.item if part else None, meaning))
    return events[::-1]


def _hands_over(change: Change, code: str) -> bool:
    """Whether it gives this exam a rubric item or an extra sheet."""
    kind, owner = change.subject[:2]
    return owner == code if kind == "item" else kind == "page" and change.value == {"code": code}


def _bears_on(subject: Subject, paper: Paper, held: set[str]) -> bool:
    if subject.kind in ("rubric", "page"):
        return subject.name in held
    return subject.code in ("", paper.code) and subject.part in ("", *paper.parts)
