"""What `scan`, `grades` and `history` print with --json."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from generator.marking.history.wording import local_time
from generator.marking.marks import Marks
from generator.marking.papers import rounded
from generator.marking.pile import Aside, Reason
from generator.marking.storage.rows import Event, State

REASONS: dict[Reason, str] = {
    "blank": "it is blank",
    "broken": "its picture is broken or too large; scan it again",
    "dithered": "its paper came out dotted, as in a copier's photo mode; scan it again in grey or colour",
    "no_codes": "no page code can be read; if it is an extra sheet, give it to its student with 'poda mark'",
    "few_codes": "it is page {page} of {code}, but too few of its corners can be read; scan it again",
    "two_pages": "it shows the codes of more than one page, not side by side; scan them one by one",
    "other_exam": "it is from another exam (variant {code})",
    "no_layout": "it is page {page} of {code}, from a printing that layout.json lacks; copy the one made with it",
    "no_boxes": "it is page {page} of {code}, but its boxes are hidden, bent or too blurred; scan it again",
    "doubled": "it is doubled: page {page} of {code} was already read",
    "differs": "it is doubled, and differs from the page {page} of {code} already read; choose one with 'poda mark'",
    "discarded": "it is page {page} of {code}, and was discarded with 'poda mark'",
}


class SheetJson(TypedDict):
    pages: list[int]
    missing: list[int]
    marked: list[str]
    written: dict[str, str]
    doubtful: list[str]


class UnreadJson(TypedDict):
    file: str
    page: int | None
    reason: str


class StudentJson(TypedDict):
    total: float | None
    pending: int
    exercises: dict[str, float]
    state: State | Literal["unused"]


class EventJson(TypedDict):
    when: str
    who: str
    code: str
    what: str
    before: float | None
    after: float | None
    state: State


def sheets_json(marks: Marks) -> dict[str, SheetJson]:
    pile = marks.pile

    def sheet(code: str) -> SheetJson:
        spots = pile.seen_spots(code)
        looks = (look for part in marks.paper(code).parts.values() for each in part.looks.values() for look in each)
        return {
            "pages": sorted(pile.pages[code]),
            "missing": pile.missing(code),
            "marked": [spot.printed.id for spot in spots if spot.value is True],
            "written": {spot.printed.id: str(spot.value) for spot in spots if spot.is_cell and spot.value},
            "doubtful": [spot.printed.id for look in looks for spot in look.spots],
        }

    return {code: sheet(code) for code in marks.exam.variants if code in pile.pages}


def unread_json(aside: Sequence[Aside], refusals: Sequence[tuple[str, str]]) -> list[UnreadJson]:
    """A page that a person or a rescan has dealt with is left out; a file that could not be opened has no page."""
    pages = (each for each in aside if not each.owner and not each.is_discarded and each.reason != "rescanned")
    return [
        *(
            UnreadJson(file=scan.file, page=scan.number, reason=REASONS[reason].format(**scan.reading._asdict()))
            for scan, reason, _, _ in pages
        ),
        *(UnreadJson(file=file, page=None, reason=reason) for file, reason in refusals),
    ]


def students_json(marks: Marks) -> dict[str, StudentJson]:
    """A copy is unused if it is a spare that nobody sat, or its student sat another."""
    listed = {seat.code for seat in marks.roll.seats}

    def student(code: str) -> StudentJson:
        if not marks.roll.has_paper(code):
            disputes = sum(code in each.codes for each in marks.disagreements)
            state = marks.standing(code).state if code in listed else "unused"
            return {"total": None, "pending": disputes, "exercises": {}, "state": state}
        paper = marks.paper(code)
        exercises = {name: round(points, 4) for name, points in paper.exercises.items()}
        return {
            "total": rounded(paper.total),
            "pending": paper.pending,
            "exercises": exercises,
            "state": paper.standing.state,
        }

    return {code: student(code) for code in marks.exam.variants}


def event_json(event: Event) -> EventJson:
    when = local_time(event.time).isoformat(timespec="seconds")
    totals = event.before.total, event.after.total
    return EventJson(
        when=when,
        who=event.author,
        code=event.code,
        what=event.what,
        before=totals[0],
        after=totals[1],
        state=event.after.state,
    )
