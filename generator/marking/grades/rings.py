"""The frames that a returned exam has around its boxes and cells."""

from collections.abc import Collection, Iterator
from typing import Literal

from generator.exam.record.layout import Layout, PrintedField
from generator.marking.answers import Answer
from generator.marking.papers import Paper
from generator.marking.places import bounds
from generator.model.boxes import TickBox, cell_lines
from generator.model.cells import text_of
from generator.model.fields import Branches, NodeValues

Ring = Literal["right", "wrong", "missing", "follows"]
GAP = 1.6
# Each differs in grey too.
STYLES: dict[Ring, str] = {
    "right": "0 .55 .2 RG 1.3 w",
    "wrong": ".85 0 0 RG 2.4 w",
    "missing": "0 .35 .85 RG 1.3 w [2.2 1.6] 0 d",
    "follows": ".9 .5 0 RG 2 w 1 J [0 3.2] 0 d",
}


def drawn_rings(paper: Paper, layout: Layout, page: int) -> str:
    """In PDF operators."""
    drawn = []
    for spots, ring in rings(paper, layout):
        if rects := [layout.spots[each].rect for each in spots if layout.spots[each].page == page]:
            left, top, right, bottom = bounds(rects)
            sides = left - GAP, layout.size[1] - bottom - GAP, right - left + 2 * GAP, bottom - top + 2 * GAP
            drawn.append(f"q {STYLES[ring]} {' '.join(f'{side:.1f}' for side in sides)} re S Q")
    return " ".join(drawn)


def rings(paper: Paper, layout: Layout) -> Iterator[tuple[list[str], Ring]]:
    """Each goes round a box or a line's cells, by id. A person may have corrected the answers since the scan."""
    for part in paper.parts.values():
        for answer in part.answers:
            printed = layout.fields.get(f"{part.item.label}.{answer.field.name}")
            if printed and answer.ticks is not None:
                yield from _of_boxes(answer, answer.ticks, printed)
                yield from _of_lines(answer, answer.ticks, printed)


def _due(answer: Answer) -> frozenset[TickBox]:
    """What its points were counted against."""
    return answer.as_ticked(answer.due if answer.follows else answer.field.expected)


def _of_boxes(answer: Answer, ticks: Collection[TickBox], printed: PrintedField) -> Iterator[tuple[list[str], Ring]]:
    field = answer.field
    if isinstance(field, Branches) and not answer.no_answer:
        ticks = [box for box in ticks if box.value not in answer.response - field.topmost(answer.response)]
    keyed, due = (ticks, ticks) if answer.is_as_keyed else (answer.as_ticked(field.expected), _due(answer))
    for name, box in printed.boxes.items():
        if box in ticks:
            yield [name], "wrong" if box not in due else "right" if box in keyed else "follows"
        elif box in due:
            yield [name], "missing"


def _of_lines(answer: Answer, ticks: Collection[TickBox], printed: PrintedField) -> Iterator[tuple[list[str], Ring]]:
    for line, cells in printed.lines.items():
        text = text_of(answer.field, line, ticks)
        due = text if answer.is_as_keyed else text_of(answer.field, line, _due(answer))
        if _is_unscored(answer, line) or not (text or due):
            continue
        if text != due and not answer.passes_for(line, answer.due if answer.follows else answer.field.expected):
            yield cells, "wrong" if text or answer.is_unspelt else "missing"
        else:
            yield cells, "right" if answer.is_as_keyed or answer.passes_for(line, answer.field.expected) else "follows"


def _is_unscored(answer: Answer, line: str) -> bool:
    """A node that the search never reaches."""
    field = answer.field
    if not isinstance(field, NodeValues):
        return False
    return (answer.due if answer.follows else field.expected)[cell_lines(field).index(line)] is None
