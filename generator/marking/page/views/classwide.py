"""The class as a whole: what is left, what markers disagree on, what has moved, and rulings after the exam."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from statistics import fmean
from typing import NamedTuple

from generator.files.wording import Wording
from generator.kinds.choice.question import Question
from generator.marking.disagreements import Disagreement
from generator.marking.history.moves import net
from generator.marking.history.wording import local_time, told
from generator.marking.marks import Marks
from generator.marking.page import crops, readings, working
from generator.marking.page.forms import FormData
from generator.marking.page.views.parts import is_left
from generator.marking.page.views.people import Line
from generator.marking.page.views.shown import Shown
from generator.marking.parts import PartMark
from generator.marking.rulings import Weight, bank_of, dealt_questions, errata, question_subject
from generator.marking.storage.files import forgotten
from generator.marking.storage.rows import Entry
from generator.marking.team.merging import unmerged_copies
from generator.marking.team.tasks import tasks
from generator.model.exercise import Item

MOST_LINES = 500


class PartProgress(NamedTuple):
    key: str
    item: Item
    weight: Weight
    done: int
    students: int
    mean: float | None
    reopened: int
    in_gallery: int


def _progress(marks: Marks, key: str) -> PartProgress:
    parts = marks.marks_of(key)
    points, left = [part.points for part in parts if not part.is_pending], [p for p in parts if is_left(marks, p)]
    reopened = sum(bool(part.reopened) or any(each.reopened for each in part.answers) for part in left)
    about = key, marks.parts[key], Weight.of(key, marks.decisions)
    mean, in_gallery = fmean(points) if points else None, sum(working.can_be_shown(marks, part) for part in left)
    return PartProgress(*about, len(parts) - len(left), len(parts), mean, reopened, in_gallery)


def overview(marks: Marks, form: FormData) -> Shown:
    parts = [_progress(marks, key) for key in marks.parts]
    first_left = next((each for each in parts if each.done + each.in_gallery < each.students), None)
    aside, copies = sum(each.needs_person for each in marks.pile.aside), unmerged_copies(marks)
    doubts = len(readings.left_to_see(marks))
    # Whoever marks by parts is not told who is on the list, so that is not theirs to settle.
    unseen = [] if marks.exam.is_by_parts else marks.roll.unseen
    is_older = bool(forgotten(marks.exam.folder, marks.decisions.entries))
    is_open = (
        is_older
        or doubts
        or aside
        or copies
        or unseen
        or marks.disagreements
        or len(marks.finished) < len(marks.papers)
    )
    return {
        "parts": parts,
        "first_left": first_left,
        "first_gallery": next((each for each in parts if each.in_gallery), None),
        "doubts": doubts,
        "aside": aside,
        "copies": copies,
        "is_older": is_older,
        "unseen": unseen,
        "is_done": bool(marks.papers or marks.roll.absent) and not is_open,
        "troubled": [paper for paper in marks.papers if paper.troubles],
        "blank": [paper for paper in marks.papers if paper.is_blank and not marks.exam.is_by_parts],
        "missing": {code: pages for code in marks.present if (pages := marks.pile.missing(code))},
        "rescans": sum(not each.owner and not each.scan.reading.problem for each in marks.pile.aside),
        "share": marks.decisions.mistake_share(),
        "tasks": tasks(marks),
    }


class Side(NamedTuple):
    """One of the opinions in a disagreement. `points` are what the part would get by it."""

    authors: list[str]
    time: datetime
    lines: list[str]
    points: float | None


class Dispute(NamedTuple):
    id: str
    codes: list[str]
    mark: PartMark | None
    crops: list[crops.Crop]
    sides: list[Side]


def _side(marks: Marks, entries: Sequence[Entry], mark: PartMark | None) -> Side:
    authors, time = sorted({each.author for each in entries}), local_time(max(each.time for each in entries))
    points = marks.supposing(entries, mark).points if mark else None
    return Side(authors, time, list(dict.fromkeys(told(marks, each, entries) for each in entries)), points)


def _dispute(marks: Marks, disagreement: Disagreement) -> Dispute:
    kind, code, part, name = disagreement.subject
    parts = marks.paper(code).parts if code else {}
    mark = parts.get(part)
    shown = [*crops.working(marks.pile, code, mark.item), *crops.ticked(marks.pile, code, mark.item)] if mark else []
    if kind == "box":
        spots = [each for each in marks.pile.seen_spots(code) if each.subject in disagreement.heads]
        shown = [crops.around(marks.pile, spots, crops.AROUND_LINE)] if spots else []
        shown += crops.of_field(marks.pile, code, name.split()[1].rpartition(".")[0])
    codes = sorted(disagreement.codes & marks.exam.variants.keys())
    return Dispute(disagreement.id, codes, mark, shown, [_side(marks, each, mark) for each in disagreement.sides])


def disagreements(marks: Marks, form: FormData) -> Shown:
    """One at a time, so that settling one brings the next: the first, or the first of one exam."""
    found = marks.disagreements
    own = [number for number, each in enumerate(found) if form.text("code") in each.codes]
    number = min(int(form.number("n", 0, 10**6) or min(own, default=0)), max(0, len(found) - 1))
    return {"number": number, "count": len(found), "dispute": _dispute(marks, found[number]) if found else None}


def changes(marks: Marks, form: FormData) -> Shown:
    """What one act moved; or else every change to a grade that was already settled, latest first."""
    history, act = marks.exam.store.history(), form.text("of")
    events = net(each for each in history if each.act == act) if act else [e for e in history[::-1] if e.moves_a_grade]
    return {"lines": list(map(Line.of, events[:MOST_LINES])), "count": len(events), "is_one_act": bool(act)}


class BankQuestion(NamedTuple):
    """`ticks` counts, by place, the students who chose each option.

    The exam file has `accepted` some options, and `ruled` is what the page has said of it.
    """

    place: int
    question: Question
    students: int
    ticks: Counter[int]
    accepted: list[int]
    ruled: dict[str, object]


class RuledPart(NamedTuple):
    key: str
    item: Item
    errata: tuple[Wording, str] | None
    questions: list[BankQuestion]


def _questions(marks: Marks, key: str) -> Iterator[BankQuestion]:
    """Those that someone was dealt."""
    students, ticks = Counter[int](), dict[int, Counter[int]]()
    for code in marks.exam.variants if bank_of(marks.parts[key]) else ():
        questions, mark = dealt_questions(marks.exam.items(code)[key]), marks.paper(code).parts[key]
        for answer in (*mark.answers, *mark.voided):
            dealt, chosen = questions[answer.field.name], {box.value for box in answer.ticks or ()}
            students[dealt.place] += marks.roll.has_paper(code)
            places = (place for letter, place in zip(dealt.letters, dealt.order, strict=True) if letter in chosen)
            ticks.setdefault(dealt.place, Counter()).update(places if marks.roll.has_paper(code) else ())
    for place in sorted(ticks):
        ruled = marks.decisions.of(question_subject(key, place)) or {"void": False, "accept": []}
        question = bank_of(marks.parts[key])[place]
        yield BankQuestion(place, question, students[place], ticks[place], question.accepted, ruled)


def corrections(marks: Marks, form: FormData) -> Shown:
    firsts = {item.number: key for key, item in reversed(marks.parts.items())}
    return {
        "parts": [
            RuledPart(
                key,
                item,
                errata(item, marks.decisions) if firsts[item.number] == key else None,
                list(_questions(marks, key)),
            )
            for key, item in marks.parts.items()
        ]
    }


VIEWS = (overview, disagreements, changes, corrections)
