"""All that an exam's mark rests on besides decisions. Kept beside its history, they tell later what has changed."""

import json
from collections.abc import Iterator
from typing import Any

from generator.files.wording import spoken
from generator.marking.marks import Marks
from generator.marking.rubric import written_items
from generator.marking.rulings import dealt_questions
from generator.model.exercise import Item

Terms = dict[str, Any]
"""Each key is a kind of term, a part and a name, with a tab between them."""


def terms_of(marks: Marks, code: str) -> Terms:
    student = marks.student(code)
    terms: Terms = {"student\t\t": " · ".join(filter(None, student[:3])) if student else ""}
    terms |= {f"scan\t\t{scan.key}": scan.reading.problem for scan in marks.scans_by_code.get(code, ())}
    for key, item in marks.exam.items(code).items():
        terms |= {f"{kind}\t{key}\t{name}": value for kind, name, value in _part_terms(item, marks)}
    return dict(json.loads(json.dumps(terms)))


def _part_terms(item: Item, marks: Marks) -> Iterator[tuple[str, str, object]]:
    yield "points", "", item.points
    yield (
        "split",
        "",
        [(round(each.points / (item.points or 1), 2), getattr(each, "penalty", 0)) for each in item.fields],
    )
    yield from (("key", field.name, field.written(field.expected)) for field in item.fields if field.is_closed)
    for name, dealt in dealt_questions(item).items():
        if dealt.question.void:
            yield "void", name, True
        if dealt.accepted:
            yield "accept", name, dealt.accepted
    for each in written_items(item).values():
        yield "criterion", spoken(each.text, marks.exam.composer.language), round(each.points, 3)
    if item.letter == "a" and item.problem.options.erratum:
        yield "erratum", "", spoken(item.problem.options.erratum, marks.exam.composer.language)


def changed_terms(before: Terms, after: Terms) -> list[tuple[str, str, str, Any, Any]]:
    """The kind, part and name of each, and its two values; None where it was not there."""
    changed = (name for name in before | after if before.get(name) != after.get(name))
    return [(*_split(name), before.get(name), after.get(name)) for name in changed]


def _split(term: str) -> tuple[str, str, str]:
    kind, part, name = term.split("\t", 2)
    return kind, part, name
