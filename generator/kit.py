"""All that a kind in another package needs from poda. docs/new-kind.md describes these names."""

from collections.abc import Sequence
from typing import Any, TypeVar

from generator.errors import InputError, suggestion
from generator.figures import shapes as _shapes
from generator.figures.shapes import Box, Figure, Line, Shape, Text, Words, disc
from generator.files.values import printed
from generator.model.abilities import Customisable, Sampled
from generator.model.fields import Choice, Number, NumberRow, Open, Quotient, Steps, Subset, with_mistakes, yes_or_no
from generator.model.instance import Instance
from generator.model.options import Choices, Options, Presets
from generator.model.part import Part
from generator.model.problem import Problem
from generator.model.prompt import Prompt, singled_out
from generator.model.stream import Stream
from generator.model.work import Work

__all__ = [
    "Box", "Choice", "Choices", "Customisable", "Figure", "InputError", "Instance", "Line", "Number", "NumberRow",
    "Open", "Options", "Part", "Presets", "Problem", "Prompt", "Quotient", "Sampled", "Shape", "Steps", "Stream",
    "Subset", "Text", "Words", "Work", "disc", "drawn", "framed", "printed", "singled_out",
    "with_mistakes", "yes_or_no",
]  # fmt: skip

Kind = TypeVar("Kind", bound=Problem[Any, Any])


def framed(shapes: Sequence[Shape], margin: float = 2) -> Figure:
    """A figure just large enough for the shapes."""
    for each in (each for each in shapes if isinstance(each, Text)):
        if not isinstance(each.text, str):
            raise TypeError(f"a Text takes a str, and was given {each.text!r:.40}; write a number as kit.printed(x)")
        if each.style not in _shapes.FONTS:
            raise ValueError(f"a Text has the style '{each.style}'; {suggestion(each.style, _shapes.FONTS)}")
    return _shapes.framed(shapes, margin)


def drawn(kind: type[Kind], seed: object = 0, **options: object) -> Kind:
    """One problem of that kind, for its own tests."""
    settings = kind.options_model.model_validate({"kind": kind.__name__, **options}).of_kind(kind)
    return kind(settings, kind.draw(settings, Stream(seed)))
