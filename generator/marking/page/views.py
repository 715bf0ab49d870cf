"""What each view of the marking page shows. Its template has the same name."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import Any, NamedTuple, TypeVar

from generator.marking.marks import Marks, PartMark, Weight
from generator.marking.page import crops
from generator.marking.page.documents import screen_boxes
from generator.marking.page.forms import Form
from generator.marking.page.history import history
from generator.marking.pile import DoubtfulBox
from generator.marking.rubric import levels, own_items
from generator.model.exercise import Item

RUBRIC_KEYS = "123456789qwertyuiop"
Shown = dict[str, object]
T = TypeVar("T")


class Elsewhere(NamedTuple):
    view: str
    place: dict[str, Any]


class PartProgress(NamedTuple):
    key: str
    item: Item
    weight: Weight
    done: int
    students: int
    mean: float | None


def _doubts(marks: Marks) -> list[DoubtfulBox]:
    return [box for code in sorted(marks.present) for box in marks.pile.doubtful(code)]


def _from(items: Sequence[T], start: int) -> list[T]:
    """All of them, going round."""
    return [*items[start:], *items[:start]]


def _is_left(marks: Marks, part: PartMark) -> bool:
    return part.is_pending and marks.paper(part.code).override is None


def _progress(marks: Marks, key: str) -> PartProgress:
    parts = marks.marks_of(key)
    points = [part.points for part in parts if not part.is_pending]
    done, mean = sum(not _is_left(marks, part) for part in parts), fmean(points) if points else None
    return PartProgress(key, marks.parts[key], Weight.of(key, marks.decisions), done, len(parts), mean)


def overview(marks: Marks, form: Form) -> Shown:
    parts = [_progress(marks, key) for key in marks.parts]
    return {
        "parts": parts,
        "first_left": next((each for each in parts if each.done < each.students), None),
        "doubts": sum(box.is_marked is None for box in _doubts(marks)),
        "aside": sum(each.needs_person for each in marks.pile.aside),
        "troubled": [paper for paper in marks.papers if paper.troubles],
        "blank": [paper for paper in marks.papers if paper.is_blank],
        "missing": {code: pages for code in marks.present if (pages := marks.pile.missing(code))},
        "share": marks.decisions.mistake_share(),
    }


def doubts(marks: Marks, form: Form) -> Shown:
    """The box asked for or else the first one left, which is how settling one brings the next."""
    boxes = _doubts(marks)
    left = [number for number, box in enumerate(boxes) if box.is_marked is None]
    asked = form.number("n", 0, len(boxes))
    number = int(asked) if asked is not None else left[0] if left else len(boxes)
    shown: Shown = {"number": number, "count": len(boxes), "left": len(left), "box": None}
    if number == len(boxes):
        return shown
    box = boxes[number]
    filled = sum(boxes[each].doubt == "filled" and boxes[each].subject.code == box.subject.code for each in left)
    return shown | {"box": box, "crops": crops.in_doubt(marks.pile, box), "filled": filled}


def aside(marks: Marks, form: Form) -> Shown:
    pages = [(each, [] if each.scan.reading.problem else marks.pile.rivals(each.scan)) for each in marks.pile.aside]
    return {
        "left": [pair for pair in pages if pair[0].needs_person],
        "others": [pair for pair in pages if not pair[0].needs_person],
    }


def _next_left(marks: Marks, mark: PartMark) -> Elsewhere:
    """With paper in hand, the rest of that exam comes first; with scans, the rest of the class."""
    if mark.code not in marks.pile.pages:
        own = list(marks.paper(mark.code).parts.values())
        others: Iterator[PartMark] = iter(_from(own, own.index(mark))[1:])
        end = Elsewhere("student", {"code": mark.code})
    else:
        keys = _from(list(marks.parts), list(marks.parts).index(mark.key))
        alike = sorted(marks.marks_of(mark.key), key=lambda each: each.code <= mark.code)
        others = (each for key in keys for each in (alike if key == mark.key else marks.marks_of(key)))
        end = Elsewhere("overview", {})
    found = next((each for each in others if each is not mark and _is_left(marks, each)), None)
    return Elsewhere("part", {"part": found.key, "code": found.code}) if found else end


def _neighbours(keys: Sequence[str], key: str) -> tuple[str | None, str | None]:
    padded = [None, *keys, None]
    return padded[padded.index(key) - 1], padded[padded.index(key) + 1]


def part(marks: Marks, form: Form) -> Shown | Elsewhere:
    if not form.text("code"):
        alike = sorted(marks.marks_of(form.one_of("part", marks.parts)), key=lambda each: not _is_left(marks, each))
        return Elsewhere("part", {"part": alike[0].key, "code": alike[0].code}) if alike else Elsewhere("overview", {})
    mark, pile = form.part, marks.pile
    item, alike = mark.item, marks.marks_of(mark.key)
    codes = sorted({mark.code, *(each.code for each in alike)})
    return {
        "mark": mark,
        "paper": marks.paper(mark.code),
        "position": codes.index(mark.code) + 1,
        "students": len(codes),
        "done": sum(not _is_left(marks, each) for each in alike),
        "across": _neighbours(codes, mark.code),
        "along": _neighbours(list(marks.paper(mark.code).parts), mark.key),
        "next_left": _next_left(marks, mark),
        "working": crops.working(pile, mark.code, item),
        "ticked": crops.ticked(pile, mark.code, item),
        "pages": crops.whole_pages(pile, mark.code),
        "extras": pile.extras_of(mark.code),
        "answers": list(zip(mark.answers, screen_boxes(marks, mark), strict=True)),
        "doubt": next((n for n, box in enumerate(_doubts(marks)) if _holds_up(box, mark)), None),
        "levels": levels(item, marks.exam.mistakes(item), marks.decisions),
        "own_items": own_items(item, marks.decisions),
        "uses": Counter(own.id for each in alike for own in each.own_items),
        "keys": RUBRIC_KEYS,
    }


def _holds_up(box: DoubtfulBox, mark: PartMark) -> bool:
    return box.is_marked is None and box.subject.code == mark.code and box.box.id.startswith(f"{mark.item.label}.")


def student(marks: Marks, form: Form) -> Shown:
    paper, roster = marks.paper(form.code), [each for each in marks.exam.variants.values() if each.student]
    return {
        "paper": paper,
        "printed_for": marks.exam.variants[form.code].student,
        "roster": roster,
        "is_absent": marks.is_absent(form.code),
        "is_known": form.code in marks.present,
        "pages": [crop._replace(hidden=()) for crop in crops.whole_pages(marks.pile, form.code)],
        "extras": marks.pile.extras_of(form.code),
        "missing": marks.pile.missing(form.code),
        "history": history(marks, paper),
    }


def search(marks: Marks, form: Form) -> Shown | Elsewhere:
    codes = form.matches("q")
    return Elsewhere("student", {"code": codes[0]}) if len(codes) == 1 else {"typed": form.text("q"), "codes": codes}


VIEWS: dict[str, Callable[[Marks, Form], Shown | Elsewhere]] = {
    view.__name__: view for view in (overview, doubts, aside, part, student, search)
}
