"""Marking one student's part, and the rubric that it is marked by."""

from generator.marking.answers import Answer
from generator.marking.judgements import Judgement
from generator.marking.ledger import Decided
from generator.marking.marks import Marks
from generator.marking.page.editors import LONGEST_LINE, answer_editor
from generator.marking.page.forms import FormData, RefusedError
from generator.marking.rubric import Level, custom_items, level_subject, levels, stored_item
from generator.marking.storage.rows import Subject, new_id
from generator.model.boxes import WRONG, ticks_for
from generator.model.cells import ticks_written

LONGEST_ITEM = 300


def _judged(form: FormData, judgement: Judgement) -> Decided:
    return [(form.part.subject, form.part.stored(judgement))]


def _level(marks: Marks, form: FormData) -> Level:
    item = form.part.item
    rubric = levels(item, marks.exam.mistakes(item), marks.decisions)
    offered = {f"{each.field.name} {each.name}": each for each in rubric}
    return offered[form.one_of("level", offered)]


def _custom_item(marks: Marks, form: FormData) -> str:
    return form.one_of("item", [each.id for each in custom_items(form.part.item, marks.decisions)])


def give_level(marks: Marks, form: FormData) -> Decided:
    level, given = _level(marks, form), form.part.judgement
    return _judged(form, given._replace(levels={**given.levels, level.field.name: level.name}))


def price_level(marks: Marks, form: FormData) -> Decided:
    level = _level(marks, form)
    return [(level_subject(form.part.key, level.field.name, level.name), form.share("points", level.field.points))]


def _with_item(form: FormData, name: str, is_on: bool) -> Decided:
    given = form.part.judgement
    return _judged(
        form, given._replace(items=[each for each in given.items if each != name] + ([name] if is_on else []))
    )


def give_item(marks: Marks, form: FormData) -> Decided:
    return _with_item(form, _custom_item(marks, form), bool(form.text("on")))


def _item(form: FormData, name: str) -> tuple[Subject, object]:
    if not (text := " ".join(form.text("text", LONGEST_ITEM).split())):
        raise RefusedError("no_text")
    share = form.share("points", form.part.item.points, is_signed=True) or 0
    return Subject("rubric", "", form.part.key, name), stored_item(form.part.item, name, text, share)


def add_item(marks: Marks, form: FormData) -> Decided:
    """The exam on screen gets it."""
    name = new_id()
    return [_item(form, name), *_with_item(form, name, True)]


def edit_item(marks: Marks, form: FormData) -> Decided:
    return [_item(form, _custom_item(marks, form))]


def remove_item(marks: Marks, form: FormData) -> Decided:
    name = _custom_item(marks, form)
    if any(name == each.id for part in marks.marks_of(form.part.key) for each in part.custom_items):
        raise RefusedError("in_use")
    return [(Subject("rubric", "", form.part.key, name), None)]


def _answer_subject(form: FormData, answer: Answer) -> Subject:
    return Subject("answer", form.code, form.part.key, answer.field.name)


def enter_answer(marks: Marks, form: FormData) -> Decided:
    part = form.part
    answers = {each.field.name: each for each in part.answers}
    answer = answers[name := form.one_of("field", answers)]
    boxed = answer_editor(part, answer).boxed
    ticks = [box for box in boxed.boxes if box.key in form.all("tick")]
    for line in boxed.cells:
        ticks += ticks_written(answer.field, line, form.text(f"line-{line}", LONGEST_LINE))
    return [(_answer_subject(form, answer), answer.entered(ticks, part.scanned.get(name)))]


def judge_answers(marks: Marks, form: FormData) -> Decided:
    """One field or, with none named, all of them."""
    verdict, decided = form.one_of("verdict", ("right", "wrong", "blank", "as_read")), []
    for answer in (each for each in form.part.answers if form.text("field") in ("", each.field.name)):
        ticks = {"right": ticks_for(answer.field, answer.field.expected), "wrong": WRONG}.get(verdict, frozenset())
        value = None if verdict == "as_read" else answer.entered(ticks, form.part.scanned.get(answer.field.name))
        decided.append((_answer_subject(form, answer), value))
    return decided


def comment(marks: Marks, form: FormData) -> Decided:
    return [(Subject("comment", form.code, form.part.key), form.text("text") or None)]


def override(marks: Marks, form: FormData) -> Decided:
    return _judged(form, form.part.judgement._replace(override=form.share("points", form.part.item.points)))


def clear(marks: Marks, form: FormData) -> Decided:
    """The comment and the entered answers stay."""
    return _judged(form, Judgement()) if marks.decisions.of(form.part.subject) else []


def confirm(marks: Marks, form: FormData) -> Decided:
    """A person has looked at a reopened part, and leaves its mark as it is."""
    return _judged(form, form.part.judgement) if form.part.reopened else []


ACTIONS = (
    *(give_level, price_level, give_item, add_item, edit_item, remove_item),
    *(enter_answer, judge_answers, comment, override, clear, confirm),
)
