"""How large a part's answer is for a whole class, so that its room and blanks reveal nothing of any one variant."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field

from generator import limits
from generator.files.data import Strict
from generator.model import fields
from generator.model.part import Part
from generator.model.work import Work

WORD = 5
Count = Annotated[int, Field(ge=0, le=limits.SEARCHED_NODES * 100)]


class Size(Strict):
    """`lengths` has how long each list of the answer is."""

    work: dict[Annotated[str, Field(pattern=f"^({'|'.join(Work._fields)})$")], Count]
    lengths: dict[str, Count]


Sizes = dict[str, Size]
"""By part."""


def sizes_of(variants: Sequence[Sequence[Part]]) -> Sizes:
    """The most that each part takes among these variants of one exercise."""
    return {parts[0].slot or parts[0].name: _largest(parts) for parts in zip(*variants, strict=True)}


def _largest(parts: Sequence[Part]) -> Size:
    work = {unit: max(getattr(part.work, unit) for part in parts) for unit in Work._fields}
    lengths: dict[str, int] = {}
    for each in (each for part in parts for each in part.fields if each.is_list):
        lengths[each.name] = max(lengths.get(each.name, 0), _length(each))
    return Size.model_validate({"work": {unit: count for unit, count in work.items() if count}, "lengths": lengths})


def _length(field: fields.Field[Any]) -> int:
    """In characters, as a student writes it: states by their names, and the rest in short words."""
    if getattr(field, "vocabulary", "") == "state":
        return sum(len(state) + (4 if "," in state else 1) for state in field.expected)
    return WORD * sum(len(str(each).split()) for each in field.expected)
