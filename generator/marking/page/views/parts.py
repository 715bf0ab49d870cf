"""One student's part, beside its solution and its rubric."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeVar

from generator.marking.marks import Marks
from generator.marking.page import crops
from generator.marking.page.editors import answer_editor
from generator.marking.page.forms import FormData
from generator.marking.page.views.shown import Elsewhere, Shown
from generator.marking.parts import PartMark
from generator.marking.rubric import custom_items, levels
from generator.marking.rulings import errata

RUBRIC_KEYS = "123456789qwertyuiop"
T = TypeVar("T")


def is_left(marks: Marks, mark: PartMark) -> bool:
    return marks.paper(mark.code).is_left(mark)


def _from(items: Sequence[T], start: int) -> list[T]:
    """All of them, going round."""
    return [*items[start:], *items[:start]]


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
    found = next((each for each in others if each is not mark and is_left(marks, each)), None)
    return Elsewhere("part", {"part": found.key, "code": found.code}) if found else end


def _way_back(form: FormData, mark: PartMark) -> Elsewhere | None:
    """To the screen of tiles that it was opened from."""
    return {"gallery": Elsewhere("gallery", {"part": mark.key}), "doubts": Elsewhere("doubts", {})}.get(
        form.text("back")
    )


def _neighbours(keys: Sequence[str], key: str) -> tuple[str | None, str | None]:
    padded = [None, *keys, None]
    return padded[padded.index(key) - 1], padded[padded.index(key) + 1]


def part(marks: Marks, form: FormData) -> Shown | Elsewhere:
    if not form.text("code"):
        alike = sorted(marks.marks_of(form.one_of("part", marks.parts)), key=lambda each: not is_left(marks, each))
        return Elsewhere("part", {"part": alike[0].key, "code": alike[0].code}) if alike else Elsewhere("overview", {})
    mark = form.part
    item, alike = mark.item, marks.marks_of(mark.key)
    codes = sorted({mark.code, *(each.code for each in alike)})
    return _scanned(marks, mark) | {
        "mark": mark,
        "paper": marks.paper(mark.code),
        "position": codes.index(mark.code) + 1,
        "students": len(codes),
        "done": sum(not is_left(marks, each) for each in alike),
        "across": _neighbours(codes, mark.code),
        "along": _neighbours(list(marks.paper(mark.code).parts), mark.key),
        "next_left": _way_back(form, mark) or _next_left(marks, mark),
        "editors": [answer_editor(mark, each) for each in mark.answers],
        "errata": errata(item, marks.decisions),
        "levels": levels(item, marks.exam.mistakes(item), marks.decisions),
        "custom_items": custom_items(item, marks.decisions),
        "uses": Counter(custom.id for each in alike for custom in each.custom_items),
        "keys": RUBRIC_KEYS,
    }


def _scanned(marks: Marks, mark: PartMark) -> Shown:
    pile, code = marks.pile, mark.code
    working = crops.working(pile, code, mark.item)
    spots = (
        box for each in marks.paper(code).parts.values() for field in each.scanned.values() for box in field.boxes()
    )
    return {
        "working": working,
        "printed": [crop for crop in crops.statement(pile, code, mark.item) if crop not in working],
        "ticked": crops.ticked(pile, code, mark.item),
        "pages": crops.whole_pages(pile, code),
        "extras": pile.extras_of(code),
        "needs_extras": "pages" in mark.reopened or len(mark.scanned) < len(mark.answers) or not working,
        "rescans": sum(each.needs_person for each in pile.aside_of(code)),
        "filled": sum("filled" in spot.doubts and spot.settled is None for spot in spots),
    }


VIEWS = (part,)
