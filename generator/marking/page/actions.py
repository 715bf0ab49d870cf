"""What each control of the marking page decides."""

import secrets
from collections.abc import Callable

from generator.exam.roster import LONGEST_CELL, Student
from generator.marking.marks import Marks, Weight
from generator.marking.page.documents import screen_boxes
from generator.marking.page.forms import SLACK, Form, RefusedError
from generator.marking.rubric import Level, level_subject, levels, own_items
from generator.marking.store import Subject
from generator.model.boxes import WRONG, ticks_for

Decided = list[tuple[Subject, object]]
LONGEST_ITEM = 300


def _level(marks: Marks, form: Form) -> Level:
    item = form.part.item
    rubric = levels(item, marks.exam.mistakes(item), marks.decisions)
    offered = {f"{each.field.name} {each.name}": each for each in rubric}
    return offered[form.one_of("level", offered)]


def _own_item(marks: Marks, form: Form) -> str:
    return form.one_of("item", [each.id for each in own_items(form.part.item, marks.decisions)])


def give_level(marks: Marks, form: Form) -> Decided:
    level = _level(marks, form)
    return [(Subject("level", form.code, form.part.key, level.field.name), level.name)]


def price_level(marks: Marks, form: Form) -> Decided:
    level = _level(marks, form)
    return [(level_subject(form.part.key, level.field.name, level.name), form.share("points", level.field.points))]


def give_item(marks: Marks, form: Form) -> Decided:
    return [(Subject("item", form.code, form.part.key, _own_item(marks, form)), bool(form.text("on")) or None)]


def _item(form: Form) -> dict[str, object]:
    if not (text := " ".join(form.text("text", LONGEST_ITEM).split())):
        raise RefusedError("no_text")
    return {"text": text, "share": form.share("points", form.part.item.points, is_signed=True) or 0}


def add_item(marks: Marks, form: Form) -> Decided:
    """The exam on screen gets it."""
    name, part = secrets.token_hex(4), form.part.key
    return [(Subject("rubric", "", part, name), _item(form)), (Subject("item", form.code, part, name), True)]


def edit_item(marks: Marks, form: Form) -> Decided:
    return [(Subject("rubric", "", form.part.key, _own_item(marks, form)), _item(form))]


def remove_item(marks: Marks, form: Form) -> Decided:
    name = _own_item(marks, form)
    if any(name == each.id for part in marks.marks_of(form.part.key) for each in part.own_items):
        raise RefusedError("in_use")
    return [(Subject("rubric", "", form.part.key, name), None)]


def enter_answer(marks: Marks, form: Form) -> Decided:
    fields = {each.field.name: each for each in screen_boxes(marks, form.part)}
    boxed = fields[form.one_of("field", fields)]
    ticks = [box.key for box in boxed.boxes if box.key in form.all("tick")]
    return [(Subject("answer", form.code, form.part.key, boxed.field.name), ticks)]


def judge_answers(marks: Marks, form: Form) -> Decided:
    """One field or, with none named, all of them."""
    verdict, decided = form.one_of("verdict", ("right", "wrong", "as_read")), Decided()
    for field in (each.field for each in form.part.answers if form.text("field") in ("", each.field.name)):
        ticks = ticks_for(field, field.expected) if verdict == "right" else WRONG
        value = None if verdict == "as_read" else sorted(box.key for box in ticks)
        decided.append((Subject("answer", form.code, form.part.key, field.name), value))
    return decided


def comment(marks: Marks, form: Form) -> Decided:
    return [(Subject("comment", form.code, form.part.key), form.text("text") or None)]


def override(marks: Marks, form: Form) -> Decided:
    return [(Subject("override", form.code, form.part.key), form.share("points", form.part.item.points))]


def clear(marks: Marks, form: Form) -> Decided:
    """The comment and the entered answers stay."""
    given = (
        Subject(kind, form.code, form.part.key, name)
        for kind in ("level", "item", "override")
        for name in marks.decisions.by_name(kind, form.code, form.part.key)
    )
    return [(subject, None) for subject in given]


def override_total(marks: Marks, form: Form) -> Decided:
    return [(Subject("override", form.code), form.share("points", marks.exam.points))]


def set_absent(marks: Marks, form: Form) -> Decided:
    return [(Subject("absent", form.code), bool(form.text("on")) or None)]


def pick_student(marks: Marks, form: Form) -> Decided:
    """By the code of the copy that was printed for them; with none, the copy is again whose it was printed for."""
    variants = marks.exam.variants
    student = variants[form.one_of("who", variants)].student if form.text("who") else None
    return [(Subject("student", form.code), student and student._asdict())]


def name_student(marks: Marks, form: Form) -> Decided:
    name, number, email = (" ".join(form.text(each, LONGEST_CELL).split()) for each in ("name", "id", "email"))
    if not name:
        raise RefusedError("no_name")
    return [(Subject("student", form.code), Student(name, number, email)._asdict())]


def reweigh(marks: Marks, form: Form) -> Decided:
    key, state = form.one_of("part", marks.parts), form.one_of("state", ("counts", "void", "given"))
    printed = marks.parts[key].points
    points = form.number("points", 0, marks.exam.points)
    factor = 1 if points is None or not printed or abs(points - printed) < SLACK else points / printed
    weight = Weight(0) if state == "void" else Weight(factor, state == "given")
    if not any(weight.factor if each == key else Weight.of(each, marks.decisions).factor for each in marks.parts):
        raise RefusedError("all_void")
    return [(Subject("weight", part=key), None if weight == Weight() else weight._asdict())]


def share_mistakes(marks: Marks, form: Form) -> Decided:
    """For one of a part's mistakes or, with none named, for all those that have no share of their own."""
    subject = Subject("share")
    if form.text("mistake"):
        subject = Subject("share", "", form.part.key, form.one_of("mistake", marks.exam.mistakes(form.part.item)))
    return [(subject, form.share("percent", 100))]


def settle_box(marks: Marks, form: Form) -> Decided:
    boxes = {each.subject.name: each for each in marks.pile.doubtful(form.one_of("owner", marks.exam.variants))}
    return [(boxes[form.one_of("settled", boxes)].subject, bool(form.text("on")))]


def settle_filled(marks: Marks, form: Form) -> Decided:
    """For a student who filled boxes in to mark them."""
    boxes = marks.pile.doubtful(form.one_of("owner", marks.exam.variants))
    return [(each.subject, True) for each in boxes if each.doubt == "filled" and each.is_marked is None]


def place_page(marks: Marks, form: Form) -> Decided:
    aside = {str(each.scan.id): each for each in marks.pile.aside}
    subject = Subject("page", name=form.one_of("scan", aside))
    match form.one_of("fate", ("give", "discard", "prefer", "undo")):
        case "give":
            if len(codes := form.matches("who")) != 1:
                raise RefusedError("who", form.text("who"), len(codes))
            return [(subject, {"code": codes[0]})]
        case "discard":
            return [(subject, {"discard": True})]
        case "prefer" if not (scan := aside[subject.name].scan).reading.problem:
            copies = (each.scan for each in aside.values() if each.scan.reading[:4] == scan.reading[:4])
            rivals = [*marks.pile.rivals(scan), *(each for each in copies if each != scan)]
            return [(subject, None), *((Subject("page", name=str(each.id)), {"discard": True}) for each in rivals)]
    return [(subject, None)]


ACTIONS: dict[str, Callable[[Marks, Form], Decided]] = {
    action.__name__: action
    for action in (
        *(give_level, price_level, give_item, add_item, edit_item, remove_item),
        *(enter_answer, judge_answers, comment, override, clear),
        *(override_total, set_absent, pick_student, name_student),
        *(reweigh, share_mistakes, settle_box, settle_filled, place_page),
    )
}
