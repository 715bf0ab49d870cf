"""What simulated students answer: mostly right, sometimes by a usual mistake, sometimes at random or not at all."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from generator.exam.record.layout import Layout, PrintedField
from generator.model.answer_sheet import scored_fields
from generator.model.boxes import TickBox, ticks_for
from generator.model.cells import text_of
from generator.model.exercise import Item
from generator.model.fields import Field

# Of the parts that a student does not get right.
BY_MISTAKE, LEFT_BLANK = 0.55, 0.12


class Answered(NamedTuple):
    """The ids of the boxes that are crossed, and the character in each cell that is used."""

    marked: set[str]
    written: dict[str, str]


def answered(item: Item, layout: Layout, skill: float, dice: Random) -> Answered:
    """`skill` is the chance of getting a part right."""
    luck = max(0, (dice.random() - skill) / (1 - skill)) if skill < 1 else 0
    mistake = dice.choice(item.mistakes).name if item.mistakes and 0 < luck < BY_MISTAKE else ""
    paper = Answered(set(), {})
    for name, field in scored_fields(item.label, item.fields):
        if name in layout.fields and luck < 1 - LEFT_BLANK:
            printed = layout.fields[name]
            ticks = ticks_for(field, dict(field.mistakes).get(mistake, field.expected))
            written = _in_cells(field, printed, ticks)
            if luck and not mistake and dice.random() < 0.7:
                if written:
                    written |= _miswritten(written, layout, dice)
                else:
                    ticks = _slipped(field, ticks, list(printed.boxes.values()), dice)
            paper.marked.update(box for box, meaning in printed.boxes.items() if meaning in ticks)
            paper.written.update(written)
    return paper


def marked_boxes(item: Item, layout: Layout, skill: float, dice: Random) -> Iterator[str]:
    return iter(sorted(answered(item, layout, skill, dice).marked))


def _in_cells(field: Field[Any], printed: PrintedField, ticks: frozenset[TickBox]) -> dict[str, str]:
    texts = ((cells, text_of(field, line, ticks)) for line, cells in printed.lines.items())
    return {cell: character for cells, text in texts for cell, character in zip(cells, text, strict=False)}


def _miswritten(written: dict[str, str], layout: Layout, dice: Random) -> dict[str, str]:
    """One character, changed to another letter or digit that its cell admits."""
    cells = (cell for cell in layout.cells if cell.id in written)
    changes = [(cell.id, each) for cell in cells for each in cell.admits if each.isalnum() and each != written[cell.id]]
    return dict([dice.choice(changes)] if changes else [])


def _slipped(
    field: Field[Any], ticks: frozenset[TickBox], offered: Sequence[TickBox], dice: Random
) -> frozenset[TickBox]:
    """With one tick moved to another box of its row."""
    moved = dice.choice(sorted(ticks))
    others = [box for box in offered if box not in ticks and (box[:2] == moved[:2] or field.type == "subset")]
    return ticks - {moved} | {dice.choice(others)} if others else ticks - {moved}
