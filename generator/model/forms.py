"""What the parts that are answered on a figure share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from generator.figures.shapes import Figure, Spots
from generator.model.answer_sheet import BoxedField, beside
from generator.model.boxes import TickBox
from generator.model.fields import Field, Subset
from generator.model.part import Part


@dataclass(frozen=True)
class FormView:
    """`plain` is the view of the same part when it is not answered on a figure.

    `figures` takes their words, and the fields whose cells and boxes go on them.
    """

    plain: object
    figures: Callable[..., list[Figure]]


def on_figure(part: Part, figures: Callable[..., list[Figure]], fields: Sequence[Field[Any]], *placed: str) -> Part:
    """Worded by `parts/NAME_form.xml`."""
    view = FormView(part.subject, figures)
    return replace(part, template=f"{part.template}_form", subject=view, fields=fields, place="form", placed=placed)


def never_empty(field: Field[Any]) -> Subset:
    """Without the box for "none"."""
    return replace(cast(Subset, field), may_be_empty=False)


def fits_paper(field: Field[Any]) -> bool:
    return beside(field.name, field).fits_paper


def box_of(field: BoxedField, option: str) -> int:
    return field.numbers[TickBox("", "option", option)]


def box_at(field: BoxedField | None, option: str, x: float, y: float) -> list[Spots]:
    """The box of that option, centred there. A field that earns no points has none."""
    return [Spots("box", x, y, box_of(field, option))] if field else []
