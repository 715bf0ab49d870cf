"""What the reader left to a person: doubtful boxes, and pages set aside."""

from generator.marking.ledger import Decided
from generator.marking.marks import Marks
from generator.marking.page.forms import FormData, RefusedError
from generator.marking.pile import page_subject
from generator.marking.spots import SeenSpot


def _boxes(marks: Marks, form: FormData) -> list[SeenSpot]:
    """In a marker's folder, those of their own parts."""
    parts = marks.paper(form.one_of("owner", marks.exam.variants)).parts.values()
    return [box for part in parts for field in part.scanned.values() for box in field.boxes()]


def settle_box(marks: Marks, form: FormData) -> Decided:
    boxes = {each.subject.name: each for each in _boxes(marks, form) if each.doubts or each.settled is not None}
    return [(boxes[form.one_of("settled", boxes)].subject, bool(form.text("on")))]


def settle_filled(marks: Marks, form: FormData) -> Decided:
    """For a student who filled boxes in to mark them."""
    return [(each.subject, True) for each in _boxes(marks, form) if "filled" in each.doubts and each.settled is None]


def _owner(marks: Marks, form: FormData) -> str:
    """A name means the copy that its bearer sat, and never one that another sat in their stead."""
    named = form.matches("who", only_sitters=True)
    if not named and form.matches("who"):
        raise RefusedError("borrowed", form.text("who"))
    if len({*map(marks.student, named)}) == 1:
        named = list(filter(marks.roll.has_paper, named)) or named
    if len(named) != 1:
        raise RefusedError("who", form.text("who"), len(named))
    return named[0]


def place_page(marks: Marks, form: FormData) -> Decided:
    aside = {str(each.scan.id): each.scan for each in marks.pile.aside}
    subject = page_subject(scan := aside[form.one_of("scan", aside)])
    match form.one_of("fate", ("give", "discard", "prefer", "undo")):
        case "give":
            return [(subject, {"code": _owner(marks, form)})]
        case "discard":
            return [(subject, {"discard": True})]
        case "prefer" if not scan.reading.problem:
            copies = (
                each.scan for each in marks.pile.aside if each.scan.reading[:4] == scan.reading[:4] and not each.owner
            )
            rivals = [*marks.pile.rivals(scan), *(each for each in copies if each != scan)]
            return [(subject, None), *((page_subject(each), {"discard": True}) for each in rivals)]
    return [(subject, None)]


ACTIONS = (settle_box, settle_filled, place_page)
