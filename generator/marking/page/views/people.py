"""One student's whole exam, and finding it."""

from datetime import datetime
from typing import NamedTuple

from generator.marking.history.wording import local_time
from generator.marking.marks import Marks
from generator.marking.page import crops
from generator.marking.page.forms import FormData
from generator.marking.page.views.shown import Elsewhere, Shown
from generator.marking.storage.rows import Event, Standing, Subject


class Line(NamedTuple):
    """An event, with its time on this computer's clock."""

    time: datetime
    author: str
    code: str
    what: str
    before: Standing
    after: Standing

    @classmethod
    def of(cls, event: Event) -> "Line":
        return cls(local_time(event.time), *event[2:])


def student(marks: Marks, form: FormData) -> Shown:
    code, pile, roll = form.code, marks.pile, marks.roll
    paper, printed_for = marks.paper(code), marks.exam.variants[code].student
    named = marks.decisions.of(Subject("student", code))
    return {
        "paper": paper,
        "printed_for": printed_for,
        "typed": paper.student if named and "code" not in named else None,
        "roster": [each for each in marks.exam.variants.values() if each.student],
        "is_absent": marks.is_absent(code),
        "is_known": roll.has_paper(code),
        "is_borrowed": roll.is_borrowed(code),
        "elsewhere": [each for each in roll.copies_of(printed_for or paper.student) if each != code],
        "has_late_pages": "late_sheet" in paper.troubles
        or any(each.reopened == ["pages"] for each in paper.parts.values()),
        "pages": [crop._replace(hidden=()) for crop in crops.whole_pages(pile, code)],
        "extras": pile.extras_of(code),
        "rescans": [each for each in pile.aside_of(code) if not each.owner],
        "missing": pile.missing(code),
        "history": [Line.of(event) for event in reversed(marks.exam.store.history(code))],
    }


def search(marks: Marks, form: FormData) -> Shown | Elsewhere:
    codes = form.matches("q")
    return Elsewhere("student", {"code": codes[0]}) if len(codes) == 1 else {"typed": form.text("q"), "codes": codes}


VIEWS = (student, search)
