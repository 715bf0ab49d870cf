"""All that a kind in another package needs from poda. docs/new-kind.md describes these names."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from generator.errors import InputError, log, refuse, suggestion
from generator.figures import shapes as _shapes
from generator.figures.layout import Branch, Card, TreeLayout, card
from generator.figures.networks import arrow, between, crossings, in_layers, labelled, node, node_frame, on_a_ring
from generator.figures.page import current_page
from generator.figures.shapes import Box, Figure, Line, Shape, Text, Words, disc, moved, text_from, text_width
from generator.figures.split import paged
from generator.figures.tables import column_of, in_rows, small_table
from generator.files.data import Json, read_model, validated
from generator.files.fractions import Exact, parse_fraction
from generator.files.grid import read_table
from generator.files.values import ShortName, printed
from generator.model.abilities import Customisable, InPlace, Sampled
from generator.model.answer_sheet import BoxedField
from generator.model.fields import (
    Choice,
    Field,
    Number,
    NumberRow,
    Open,
    Quotient,
    Steps,
    Subset,
    with_mistakes,
    yes_or_no,
)
from generator.model.forms import box_at, box_of
from generator.model.instance import Instance
from generator.model.options import Choices, Options, Presets
from generator.model.part import Part, Responses
from generator.model.problem import Problem
from generator.model.prompt import SLIP, Prompt, singled_out
from generator.model.rounding import Rounding, as_exact, as_given, readable
from generator.model.stream import Stream
from generator.model.work import Work

__all__ = [
    "SLIP", "Box", "BoxedField", "Branch", "Card", "Choice", "Choices", "Customisable", "Exact", "Field", "Figure",
    "InPlace", "InputError", "Instance", "Json", "Line", "Number", "NumberRow", "Open", "Options", "Part", "Presets",
    "Problem", "Prompt", "Quotient", "Responses", "Rounding", "Sampled", "Shape", "ShortName", "Steps", "Stream",
    "Subset", "Text", "Words", "Work", "arrow", "as_exact", "as_given", "between", "box_at", "box_of", "card",
    "column_of", "crossings", "current_page", "disc", "drawn", "framed", "in_layers", "in_rows", "labelled", "log",
    "moved", "node", "node_frame", "on_a_ring", "paged", "parse_fraction", "printed", "read_model", "read_table",
    "readable", "refuse_past_paper", "singled_out", "small_table", "suggestion", "text_from", "text_width", "validated",
    "whole_tree", "with_mistakes", "yes_or_no",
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


def whole_tree(root: Branch, last: Branch | None = None) -> Figure:
    """As wide as it needs, for a screen; on paper, `paged` splits a tree. Its nodes stand as in the `last` tree."""
    return TreeLayout(last).figure(0, root) if last else TreeLayout(root).figure(0)


def refuse_past_paper(sizes: Iterable[tuple[str, int, int]]) -> None:
    """For `check_printable`. Each is what is counted, how many there are, and how many a sheet can take."""
    remedy = "make the problem smaller, or use 'poda solve --json'"
    refuse(
        f"{count:,} {what} are past the limit of {most} on paper; {remedy}"
        for what, count, most in sizes
        if count > most
    )


def drawn(kind: type[Kind], seed: object = 0, **options: object) -> Kind:
    """One problem of that kind, for its own tests."""
    settings = kind.options_model.model_validate({"kind": kind.__name__, **options}).of_kind(kind)
    return kind(settings, kind.draw(settings, Stream(seed)))
