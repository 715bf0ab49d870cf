"""An exam as a whole: whose it is, whether they came, and its total."""

from generator.exam.roster.students import LONGEST_CELL, Student
from generator.marking.judgements import Judgement
from generator.marking.ledger import Decided
from generator.marking.marks import Marks
from generator.marking.page.forms import ConflictError, FormData, RefusedError
from generator.marking.roll import picked
from generator.marking.storage.rows import Subject


def _total(marks: Marks, code: str, share: float | None) -> tuple[Subject, object]:
    return Subject("mark", code), Judgement(override=share).stored(marks.basis_of_total(code))


def override_total(marks: Marks, form: FormData) -> Decided:
    return [_total(marks, form.code, form.share("points", marks.exam.points))]


def confirm_total(marks: Marks, form: FormData) -> Decided:
    return [_total(marks, form.code, marks.paper(form.code).override)]


def confirm_pages(marks: Marks, form: FormData) -> Decided:
    """A person has looked at the pages that came late, and leaves as they are the marks that those reopened."""
    paper = marks.paper(form.code)
    parts = [(each.subject, each.stored(each.judgement)) for each in paper.parts.values() if each.reopened == ["pages"]]
    return [
        *parts,
        *[_total(marks, form.code, paper.override)]
        * ("late_sheet" in paper.troubles and "new_key" not in paper.troubles),
    ]


def set_absent(marks: Marks, form: FormData) -> Decided:
    if form.text("evidence") not in ("", marks.roll.evidence_mark(form.code)):
        raise ConflictError
    return [(Subject("absent", form.code), marks.roll.absence(form.code) if form.text("on") else None)]


def set_all_absent(marks: Marks, form: FormData) -> Decided:
    """Those on screen who are still unseen."""
    codes = [seat.code for seat in marks.roll.unseen if seat.code in form.text("codes", 50_000).split()]
    return [(Subject("absent", code), marks.roll.absence(code)) for code in codes]


def pick_student(marks: Marks, form: FormData) -> Decided:
    """By the code of the copy that was printed for them; with none, the copy is again whose it was printed for."""
    variants, who = marks.exam.variants, form.text("who")
    student = variants[form.one_of("who", variants)].student if who else None
    return [(Subject("student", form.code), student and picked(who, student))]


def name_student(marks: Marks, form: FormData) -> Decided:
    """What the form leaves out stays, if it only corrects a name that was typed here."""
    stored = marks.decisions.of(Subject("student", form.code)) or {}
    earlier = {} if "code" in stored else stored
    typed = {
        each: " ".join(form.text(each, LONGEST_CELL).split()) for each in ("name", "id", "email") if form.all(each)
    }
    if not typed.get("name"):
        raise RefusedError("no_name")
    return [(Subject("student", form.code), Student(**earlier | typed)._asdict())]


ACTIONS = (override_total, confirm_total, confirm_pages, set_absent, set_all_absent, pick_student, name_student)
