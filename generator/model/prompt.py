"""A trace as a sequence of questions, for the practice page and the slides."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from generator.figures.shapes import Figure

Reply = int | tuple[float | Fraction, ...]
"""The index of an option, or the numbers typed in the fields."""
SLIP = ""
"""In place of a mistake's name: some other way to a wrong reply, such as miscounting."""
MOST_DECIMALS = 9
"""All that boxes can say, since an instructor's own values may need many."""
FLOAT_NOISE = 1e-12


class Prompt(NamedTuple):
    """`macro` in the kind's drill template words it, with `subject` as arguments, and lists its fields and options.

    `traps` names the usual mistake behind some wrong answers. `focus` is the key of the node in question, and `picks`
    those of the nodes that the options stand for. `picture` is the tree as it stands before the answer. The quick mode
    leaves out what `is_routine`. Numbers within `tolerance` of the answer, or of a trap, count as it.
    """

    macro: str
    subject: Sequence[object]
    answer: Reply
    traps: Mapping[Reply, str]
    focus: str
    picture: Figure
    picks: Sequence[str] = ()
    is_routine: bool = False
    tolerance: float = 0


def once_answered(prompts: Iterable[Prompt]) -> Iterator[Prompt]:
    """Each with the picture of the next, which shows what it has changed."""
    listed = list(prompts)
    for prompt, following in zip(listed, [*listed[1:], *listed[-1:]], strict=True):
        yield prompt._replace(picture=following.picture)


def singled_out(
    answer: Reply, mistaken: Iterable[tuple[str, Reply]], options: int = 0, tolerance: float = 0
) -> dict[Reply, str]:
    """The wrong replies to which one usual mistake leads, and nothing else. Two `options` single out none."""
    pairs = dict.fromkeys(mistaken if options != 2 else ())
    replies = [answer, *(reply for _, reply in pairs)]
    alone = (pair for pair in pairs if sum(_is_near(pair[1], each, 2 * tolerance) for each in replies) == 1)
    return {reply: name for name, reply in alone if name != SLIP}


def _is_near(one: Reply, other: Reply, distance: float) -> bool:
    if not distance or isinstance(one, int) or isinstance(other, int):
        return one == other
    return all(abs(float(a) - float(b)) <= distance + FLOAT_NOISE for a, b in zip(one, other, strict=True))


def is_rounded(number: float) -> bool:
    """Whether a student can write it out. 0.1 + 0.2 counts as 0.3."""
    return math.isclose(number, round(number, MOST_DECIMALS), rel_tol=1e-15, abs_tol=FLOAT_NOISE)


def step_faults(prompt: Prompt, tags: Sequence[str], is_last: bool) -> Iterator[str]:
    """Why nobody could answer it. `tags` are those that its macro writes."""
    fields, options = tags.count("field"), tags.count("option")
    if "ask" not in tags:
        yield "it has no <ask>"
    if is_last:
        if fields or options:
            yield "the last step is never asked; after this one, yield a Prompt whose macro has only an <ask>"
    elif not fields and not options:
        yield "it needs <field>s or <option>s; only the last step has neither"
    else:
        for what, reply in (("its answer", prompt.answer), *(("a trap", each) for each in prompt.traps)):
            is_option = options and (not fields or isinstance(reply, int))
            if remedy := _option_remedy(reply, options) if is_option else _numbers_remedy(reply, fields):
                yield f"{what} is {reply!r:.60}; {remedy}"
                return


def _option_remedy(reply: object, options: int) -> str:
    is_valid = isinstance(reply, int) and 0 <= reply < options
    return "" if is_valid else f"give the index of an <option>, from 0 to {options - 1}, and not in a tuple"


def _numbers_remedy(reply: object, fields: int) -> str:
    if not isinstance(reply, tuple | list) or len(reply) != fields:
        return f"give a tuple with a number for each <field>, of which it has {fields}; a tuple of one is written (x,)"
    if not all(isinstance(each, int | float | Fraction) and not math.isnan(each) for each in reply):
        return "each number must be an int, a rounded float or a Fraction"
    if not all(is_rounded(each) for each in reply if isinstance(each, float)):
        return "round it, as in round(x, 2), and say so in the <ask>; or give a Fraction"
    return ""
