"""What simulated students answer: mostly right, sometimes by a usual mistake, sometimes at random or not at all."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from generator.exam.record.layout import Layout
from generator.model.answer_sheet import scored_fields
from generator.model.boxes import TickBox, ticks_for
from generator.model.exercise import Item
from generator.model.fields import Field

# Of the parts that a student does not get right.
BY_MISTAKE, LEFT_BLANK = 0.55, 0.12


def marked_boxes(item: Item, layout: Layout, skill: float, dice: Random) -> Iterator[str]:
    """Their ids. `skill` is the chance of getting a part right."""
    luck = max(0, (dice.random() - skill) / (1 - skill)) if skill < 1 else 0
    mistake = dice.choice(item.mistakes).name if item.mistakes and 0 < luck < BY_MISTAKE else ""
    for name, field in scored_fields(item.label, item.fields):
        if name in layout.fields and luck < 1 - LEFT_BLANK:
            printed = layout.fields[name].boxes
            ticks = ticks_for(field, dict(field.mistakes).get(mistake, field.expected))
            if luck and not mistake and dice.random() < 0.7:
                ticks = _slipped(field, ticks, list(printed.values()), dice)
            yield from (box for box, meaning in printed.items() if meaning in ticks)


def _slipped(
    field: Field[Any], ticks: frozenset[TickBox], offered: Sequence[TickBox], dice: Random
) -> frozenset[TickBox]:
    """With one tick moved to another box of its row."""
    moved = dice.choice(sorted(ticks))
    others = [box for box in offered if box not in ticks and (box[:2] == moved[:2] or field.type == "subset")]
    return ticks - {moved} | {dice.choice(others)} if others else ticks - {moved}
