"""Who is given what, and how much of it is left."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from generator.errors import InputError, suggestion
from generator.exam.roster.students import Student
from generator.files.text import folded, tidy
from generator.marking.history.wording import local_time
from generator.marking.marks import Marks
from generator.marking.scope import Scope
from generator.model.exercise import Item


class Task(NamedTuple):
    """`left` of its `parts` are still to mark, as far as has been merged. `latest` is that marker's last decision."""

    folder: str
    scope: Scope
    parts: int
    left: int
    latest: datetime | None


def scope_for(marks: Marks, who: str, parts: Sequence[str], groups: Sequence[str]) -> Scope:
    named = {key for text in parts for each in _listed(text) for key in _parts_named(marks, each)}
    chosen = list(dict.fromkeys(_group_named(marks, tidy(text)) for text in groups))
    codes = [code for code in marks.exam.variants if not chosen or _is_in(marks, code, chosen)]
    if named:  # without names, an absence or an unused copy could not be told from a paper
        codes = [code for code in codes if marks.standing(code).state != "absent"]
    if not codes:
        raise InputError("there is no exam to share: all those students are absent")
    return Scope(who, codes, [key for key in marks.parts if key in named], chosen)


def _listed(text: str) -> list[str]:
    return [each.strip() for each in text.split(",") if each.strip()] or [text]


def _names(key: str, item: Item) -> list[str]:
    return [item.label, f"{item.number}.{item.letter}", str(item.number), key, item.problem.options.id]


def _parts_named(marks: Marks, text: str) -> list[str]:
    """As printed, such as 1a, or 1 for all its parts; or by an exercise's id, with or without a part's name."""
    typed = text.casefold().removesuffix(")")
    found = [key for key, item in marks.parts.items() if typed in map(str.casefold, _names(key, item))]
    if found := found or [key for key, item in marks.parts.items() if typed == item.name]:
        return found
    known = ", ".join(f"{item.shown_label} ({key})" for key, item in marks.parts.items())
    raise InputError(f"--parts: the exam has no part '{text:.40}'; it has {known}")


def _group_named(marks: Marks, text: str) -> str:
    students = [each.student for each in marks.exam.variants.values() if each.student and each.student.group]
    if not students:
        raise InputError("--group: the class list has no groups; share by --parts")
    for names in (lambda s: [s.group], lambda s: [folded(s.group)], lambda s: [folded(s.group_number)]):
        found = {each.group for each in students if {text, folded(text)} & {*names(each)}}
        if len(found) == 1:
            return found.pop()
    groups = sorted({each.group for each in students})
    raise InputError(f"--group: '{text:.40}' is not one group of the class list; {suggestion(text, groups)}")


def _is_in(marks: Marks, code: str, groups: Sequence[str]) -> bool:
    """An unused spare copy goes to every group, since it may turn up in any pile of paper."""
    student: Student | None = marks.student(code)
    return student.group in groups if student else not marks.roll.has_paper(code)


def tasks(marks: Marks) -> list[Task]:
    latest = {entry.author: entry.time for entry in marks.decisions.entries if entry.subject.kind != "task"}
    found = []
    for folder, given in marks.decisions.by_name("task").items():
        scope, unseen = Scope(**given), {seat.code for seat in marks.roll.unseen if not marks.pile.pages}
        codes = [code for code in scope.codes if marks.roll.has_paper(code) or code in unseen]
        papers = map(marks.paper, codes)
        left = [paper.is_left(part) for paper in papers for key, part in paper.parts.items() if scope.has_part(key)]
        last = local_time(latest[scope.who]) if scope.who in latest else None
        found.append(Task(folder, scope, len(left), sum(left), last))
    return found
