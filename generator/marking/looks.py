"""What a person must see of a scanned answer, since the reader may only agree.

Alone it settles a right answer, a clean cross with no other ink, and a field with no ink in or near it.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from generator.marking.answers import Answer
from generator.marking.spots import ScannedField, SeenSpot
from generator.marking.storage.rows import IF_COSTLY, Doubt
from generator.model.boxes import UNREADABLE_STEP, NoAnswer
from generator.model.fields import NodeValues, Steps, Subset

Why = Doubt | Literal["wrong", "contradicts", "elsewhere"]
"""Besides the reader's doubts: a character that is not the right one, marks that say no one thing, and an answer
left blank by someone who wrote elsewhere."""


class Look(NamedTuple):
    """A box, a cell, one `line` of cells or a whole field. It is over once a person has settled all its `spots`."""

    at: Literal["box", "cell", "line", "field"]
    why: Why
    spots: Sequence[SeenSpot]
    line: str = ""


def looks_at(answer: Answer, scanned: ScannedField, is_on_figure: bool, wrote_elsewhere: bool) -> list[Look]:
    """On a figure, notes near the nodes are usual, so they matter only where an answer is wrong or missing."""
    if answer.is_entered or answer.ruling.is_void:
        return []
    if whole := _whole_field(answer, scanned, is_on_figure, wrote_elsewhere):
        return [whole]
    lines = (look for line in scanned.printed.lines for look in _line(answer, scanned, line))
    return [*_boxes(answer, scanned), *lines]


def _open(spots: Iterable[SeenSpot]) -> list[SeenSpot]:
    return [spot for spot in spots if spot.settled is None]


def _first_doubt(spots: Iterable[SeenSpot], wanted: Sequence[Doubt]) -> Doubt | None:
    found = {doubt for spot in _open(spots) for doubt in spot.doubts}
    return next((doubt for doubt in wanted if doubt in found), None)


def _whole_field(answer: Answer, scanned: ScannedField, is_on_figure: bool, wrote_elsewhere: bool) -> Look | None:
    spots = list(scanned.notable.values())
    telling = _open(spot for spot in spots if spot.value or spot.doubts)
    if answer.is_as_keyed or any(page.reading.writing is None for page in scanned.pages):
        return None
    is_lacking = answer.response is NoAnswer.BLANK or (is_on_figure and _omits(answer))
    if is_lacking and wrote_elsewhere and _open(spots) == spots and not _first_doubt(spots, ["unchecked"]):
        return Look("field", "elsewhere", telling or spots[:1])
    if doubt := _first_doubt(spots, ["unchecked"] if is_on_figure else ["spoilt", "near", "unchecked"]):
        return Look("field", doubt, telling)
    is_sure = not any({*spot.doubts} - IF_COSTLY for spot in telling)
    return Look("field", "contradicts", telling) if telling and is_sure and _contradicts(answer) else None


def _omits(answer: Answer) -> bool:
    """A node or a branch that is left bare may have been answered in another way, such as with a slash."""
    if answer.is_right or not isinstance(answer.field, NodeValues | Subset):
        return False
    given, due = answer.ticks or frozenset(), answer.as_ticked(answer.due if answer.follows else answer.field.expected)
    return bool(
        due - given if answer.field.type == "subset" else {box.line for box in due} - {box.line for box in given}
    )


def _contradicts(answer: Answer) -> bool:
    """Two crosses where one is asked for may be a correction, and a step left out may be a shifted row."""
    response = answer.response
    if isinstance(response, NoAnswer):
        return response is NoAnswer.INVALID
    if isinstance(answer.field, Steps):
        return UNREADABLE_STEP in response
    if answer.field.type in ("row", "numbers"):
        return sum(cell is not None for cell in response) < len({box.line for box in answer.ticks or ()})
    return False


def _boxes(answer: Answer, scanned: ScannedField) -> Iterator[Look]:
    right = answer.as_ticked(answer.field.expected)
    for spot in _open(scanned.boxes()):
        is_wrong = not answer.is_as_keyed and spot.value != (scanned.printed.boxes[spot.printed.id] in right)
        if doubts := [doubt for doubt in spot.doubts if is_wrong or doubt not in IF_COSTLY]:
            yield Look("box", min(doubts, key=IF_COSTLY.__contains__), [spot])


def _line(answer: Answer, scanned: ScannedField, line: str) -> Iterator[Look]:
    cells, field = scanned.cells(line), answer.field
    is_wrong = not answer.is_as_keyed and not answer.passes_for(line, field.expected)
    if doubt := _first_doubt(cells, ["spoilt", "hidden", "near"] if is_wrong else ["spoilt", "hidden"]):
        yield Look("line", doubt, _open(cells), line)
        return
    for cell in _open(cells):
        if doubts := [doubt for doubt in cell.doubts if doubt not in IF_COSTLY]:
            yield Look("cell", doubts[0], [cell], line)
        elif is_wrong and cell.value:
            yield Look("cell", "wrong", [cell], line)
