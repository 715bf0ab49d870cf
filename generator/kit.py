"""All that a kind in another package needs from poda. docs/new-kind.md describes these names."""

from typing import Any, TypeVar

from generator.errors import InputError
from generator.figures.shapes import Box, Figure, Line, Shape, Text, Words, disc, framed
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
    "Subset", "Text", "Words", "Work", "disc", "drawn", "framed", "singled_out", "with_mistakes", "yes_or_no",
]  # fmt: skip

Kind = TypeVar("Kind", bound=Problem[Any, Any])


def drawn(kind: type[Kind], seed: object = 0, **options: object) -> Kind:
    """One problem of that kind, for its own tests."""
    settings = kind.options_model.model_validate({"kind": kind.__name__, **options}).of_kind(kind)
    return kind(settings, kind.draw(settings, Stream(seed)))
