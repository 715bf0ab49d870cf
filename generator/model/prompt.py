"""A trace as a sequence of questions, for the practice page."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from generator.figures.shapes import Figure

Reply = int | tuple[float, ...]
"""The index of an option, or the numbers typed in the fields."""
SLIP = ""
"""In place of a mistake's name: some other way to a wrong reply, such as miscounting."""


class Prompt(NamedTuple):
    """`macro` in the kind's drill template words it, with `subject` as arguments, and lists its fields and options.

    `traps` names the usual mistake behind some wrong answers. `focus` is the key of the node in question, and `picks`
    those of the nodes that the options stand for. `picture` is the tree as it stands before the answer. The quick mode
    leaves out what `is_routine`.
    """

    macro: str
    subject: Sequence[object]
    answer: Reply
    traps: Mapping[Reply, str]
    focus: str
    picture: Figure
    picks: Sequence[str] = ()
    is_routine: bool = False


def singled_out(answer: Reply, mistaken: Iterable[tuple[str, Reply]], options: int = 0) -> dict[Reply, str]:
    """The wrong replies to which one usual mistake leads, and nothing else. Two `options` single out none."""
    pairs = dict.fromkeys(mistaken if options != 2 else ())
    counts = Counter(reply for _, reply in pairs)
    return {reply: name for name, reply in pairs if name != SLIP and reply != answer and counts[reply] == 1}
