"""A trace as a sequence of questions, for the practice page."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.figures.shapes import Figure

Reply = int | tuple[float, ...]
"""The index of an option, or the numbers typed in the fields."""


class Prompt(NamedTuple):
    """`macro` in the kind's drill template words it, with `subject` as arguments, and lists its fields and options.

    `traps` names the usual mistake behind some wrong answers. `focus` is the key of the node in question.
    `picture` is the tree as it stands before the answer.
    """

    macro: str
    subject: Sequence[object]
    answer: Reply
    traps: Mapping[Reply, str]
    focus: str
    picture: Figure
