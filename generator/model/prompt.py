"""A trace as a sequence of questions, for the practice page."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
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


def singled_out(answer: Reply, mistaken: Iterable[tuple[str, Reply]]) -> dict[Reply, str]:
    """The wrong replies to which one usual mistake leads, and no other."""
    pairs = dict.fromkeys(mistaken)
    counts = Counter(reply for _, reply in pairs)
    return {reply: name for name, reply in pairs if reply != answer and counts[reply] == 1}
