"""Many things to a screen: what the reader left to a person, and the working of one part."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from markupsafe import Markup

from generator.marking.marks import Marks
from generator.marking.page import crops, readings, working
from generator.marking.page.forms import FormData
from generator.marking.page.packing import (
    COLUMN,
    GAP,
    NARROW_SOLUTION,
    NARROW_WORK,
    SMALL_COLUMN,
    Size,
    grouped,
    room_in,
    screenful,
    text_height,
)
from generator.marking.page.solutions import Solution, model_answer
from generator.marking.page.views.shown import Elsewhere, Shown
from generator.marking.parts import PartMark
from generator.marking.rulings import errata

MOST_READINGS, MOST_STUDENTS = 120, 15
CONTROLS = 30


def doubts(marks: Marks, form: FormData) -> Shown | Elsewhere:
    """The first ones left, which is how confirming a screen brings the next; or, from `n` on, those settled."""
    room, start = room_in(form.text("window")), form.number("n", 0, 10**6)
    tiles = readings.left_to_see(marks, {*form.all("later")}) if start is None else readings.settled(marks)
    shown = screenful(tiles[int(start or 0) :], room, MOST_READINGS)
    if not shown and (form.done or start):
        return Elsewhere("overview", {"done": form.done})
    fields = {f"{each.part.code}~{each.name}" for tile in tiles for each in (tile, *tile.with_it)}
    return {
        "groups": grouped(shown, room),
        "count": len(tiles),
        "start": None if start is None else int(start),
        "shown": len(shown),
        "later": [each for each in dict.fromkeys(form.all("later")) if "~".join(each.split("~")[:2]) in fields],
    }


class WorkTile(NamedTuple):
    """`levels` has, by the name of each field that is judged, those that it may be given.

    One that `is_wide` has the solution beside the working, and not under it.
    """

    id: str
    group: working.Group
    mark: PartMark
    crops: list[crops.Crop]
    solution: Markup
    levels: dict[str, list[str]]
    size: Size
    is_wide: bool


class Way(NamedTuple):
    """The widths of a tile's working and of its solution."""

    work: int
    solution: int
    is_wide: bool = False


STACKED, SMALL, WIDE = Way(COLUMN, COLUMN), Way(SMALL_COLUMN, SMALL_COLUMN), Way(NARROW_WORK, NARROW_SOLUTION, True)


def _question(marks: Marks, mark: PartMark) -> str:
    return marks.exam.composer_of(mark.code).text("marking/wording", "question", mark.item)


def _work_tiles(
    marks: Marks, left: Sequence[tuple[working.Group, PartMark]], question: str, is_shared: bool, way: Way
) -> Iterator[WorkTile]:
    for group, mark in left:
        shown = working.room_crops(marks.pile, mark, question)
        work_width, width, is_wide = way
        solution = Solution() if is_shared else model_answer(marks.exam.composer, mark.item, width)
        levels = {field.name: working.offered_levels(mark, field) for field in mark.judged}
        controls = CONTROLS * (len(levels) if group.mistake or len(levels) > 2 or way == SMALL else 1)
        heights = crops.height(shown, work_width), solution.height
        size = (
            Size(work_width + width + 2, controls + max(heights)) if is_wide else Size(width, controls + sum(heights))
        )
        yield WorkTile(working.tile_id(mark), group, mark, shown, solution.html, levels, size, is_wide)


def gallery(marks: Marks, form: FormData) -> Shown | Elsewhere:
    """Its question and its solution stand once at the top, if they are the same for all who may be on screen."""
    key, room = form.one_of("part", marks.parts), room_in(form.text("window"))
    if not (left := working.in_gallery(marks, key)):
        other = next((each for each in marks.parts if working.in_gallery(marks, each)), None)
        return Elsewhere("gallery" if other else "overview", {"part": other, "done": form.done})
    first = [mark for _, mark in left[:MOST_STUDENTS]]
    question = _question(marks, first[0])
    question *= all(_question(marks, each) == question for each in first)
    solutions = (model_answer(marks.exam.composer, each.item, room.width, is_full=True) for each in first)
    shared = next(solutions)
    is_shared = len(first) > 1 and all(each == shared for each in solutions)
    notes = errata(first[0].item, marks.decisions)
    above = text_height(len(question), room.width) + shared.height * is_shared + CONTROLS * any(notes) + GAP
    room = Size(room.width, room.height - above)
    right = list(takewhile(lambda each: each[0].kind == "right", left))
    options = [(left, STACKED), *[(left, WIDE)] * (not is_shared), (right, SMALL)]
    ways = (_work_tiles(marks, some[:MOST_STUDENTS], question, is_shared, way) for some, way in options)
    shown = max((screenful(tiles, room, MOST_STUDENTS) for tiles in ways), key=len)
    return {
        "key": key,
        "item": first[0].item,
        "groups": grouped(shown, room),
        "count": len(left),
        "has_question": bool(question),
        "solution": shared.html if is_shared else "",
        "errata": notes,
    }


def last_screen(marks: Marks, form: FormData) -> Elsewhere | None:
    """Where the last screen that was confirmed comes back, if it is undone."""
    entry = next((each for each in reversed(marks.decisions.entries) if each.act in form.done[-1:]), None)
    if entry is None or entry.subject.part:
        return entry and Elsewhere("gallery", {"part": entry.subject.part})
    return Elsewhere("doubts", {"n": 0} if form.all("n") else {})


VIEWS = (doubts, gallery)
