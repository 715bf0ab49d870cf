"""Doubtful boxes, and pages set aside."""

from generator.marking.marks import Marks
from generator.marking.page import crops
from generator.marking.page.forms import FormData
from generator.marking.page.views.shown import Shown
from generator.marking.pile import Aside, DoubtfulBox
from generator.marking.storage.rows import Scan


def doubtful_boxes(marks: Marks) -> list[DoubtfulBox]:
    """In a marker's folder, those of their own parts."""
    boxes = [(code, box) for code in sorted(marks.present) for box in marks.pile.doubtful(code)]
    if not marks.exam.is_by_parts:
        return [box for _, box in boxes]
    labels = {item.label for item in marks.parts.values()}
    return [box for _, box in boxes if box.box.id.partition(".")[0] in labels]


def doubts(marks: Marks, form: FormData) -> Shown:
    """The box asked for or else the first one left, which is how settling one brings the next."""
    boxes = doubtful_boxes(marks)
    left = [number for number, box in enumerate(boxes) if box.is_marked is None]
    asked = form.number("n", 0, len(boxes))
    number = int(asked) if asked is not None else left[0] if left else len(boxes)
    shown: Shown = {"number": number, "count": len(boxes), "left": len(left), "box": None}
    if number == len(boxes):
        return shown
    box = boxes[number]
    filled = sum(boxes[each].doubt == "filled" and boxes[each].subject.code == box.subject.code for each in left)
    return shown | {"box": box, "crops": crops.in_doubt(marks.pile, box), "filled": filled}


def _with_rivals(marks: Marks, page: Aside) -> tuple[Aside, list[Scan]]:
    return page, [] if page.scan.reading.problem else marks.pile.rivals(page.scan)


def aside(marks: Marks, form: FormData) -> Shown:
    """All of them, or one exam's."""
    code = form.code if form.text("code") else ""
    pages = [_with_rivals(marks, each) for each in (marks.pile.aside_of(code) if code else marks.pile.aside)]
    return {
        "code": code,
        "left": [pair for pair in pages if pair[0].needs_person],
        "others": [pair for pair in pages if not pair[0].needs_person],
    }


VIEWS = (doubts, aside)
