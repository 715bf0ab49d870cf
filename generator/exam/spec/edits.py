"""What an instructor changed in a recorded exam, and the way to do it that suits."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from generator.exam.spec.exam_file import Exam
from generator.model.options import Options, without_corrections

MOST_NAMED = 3
LONGEST = 160
SENTENCE_END = re.compile(r"(?<=[.?!])\s+|\n\s*\n")
OWN_TEXT = ("extra", "versions", "questions")
PRINTED = {"statement", "text", "label", "options"}
KEY = {"answer", "formula", "tolerance", "solution", "rubric"}


class Edit(NamedTuple):
    """`keys` lead to it from the exercise's table."""

    keys: tuple[str, ...]
    old: object
    new: object


ONLY_THE_KEY = "only the key was corrected: --force does it, every code stays and the marks follow"


def advice(before: Exam, after: Exam) -> Iterator[str]:
    """The lines that follow a refusal to replace one with the other."""
    if lines := reworded(before, after):
        yield from lines
    elif _asked(before) == _asked(after):
        is_key = _all_but(before, KEY) == _all_but(after, KEY) and before.heading == after.heading
        if is_key and _all_but(before, set()) != _all_but(after, set()):
            yield ONLY_THE_KEY


def reworded(before: Exam, after: Exam) -> list[str]:
    """Each printed sentence that changed, and then the remedy."""
    recorded = {options.id: options for options in before.exercises}
    lines = [
        f"exercise '{options.id}': {_sentences(edit)}"
        for options in after.exercises
        if options.id in recorded
        for edit in _rewordings(recorded[options.id], options)
    ]
    remedy = (
        "a new text makes another exam, with new codes. If this one is on paper, put the text back and add "
        'erratum = "…" to the exercise: it goes in the solutions and the key, and needs no --force'
    )
    return lines and [
        *lines[:MOST_NAMED],
        *[f"…and {len(lines) - MOST_NAMED} more"] * (len(lines) > MOST_NAMED),
        remedy,
    ]


def _asked(exam: Exam) -> object:
    return [options.as_asked() for options in exam.exercises], exam.own, exam.logo


def _all_but(exam: Exam, keys: set[str]) -> object:
    def kept(value: object) -> object:
        if isinstance(value, dict):
            return {key: kept(each) for key, each in value.items() if key not in (*keys, "source", "pictures")}
        return list(map(kept, value)) if isinstance(value, list) else value

    return [kept(without_corrections(options.model_dump())) for options in exam.exercises]


def _rewordings(old: Options, new: Options) -> Iterator[Edit]:
    before, after = old.as_asked(), new.as_asked()
    for key in OWN_TEXT:
        yield from (each for each in _edits((), before.get(key), after.get(key)) if PRINTED & {*each.keys})


def _edits(keys: tuple[str, ...], old: object, new: object) -> Iterator[Edit]:
    """Of texts. Lists that gained or lost an entry cannot be compared in pairs."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in (key for key in old if key in new):
            yield from _edits((*keys, key), old[key], new[key])
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for before, after in zip(old, new, strict=True):
            yield from _edits(keys, before, after) if before not in new else ()
    elif isinstance(old, str) and isinstance(new, str) and old != new:
        yield Edit(keys, old, new)


def _sentences(edit: Edit) -> str:
    before, after = ([" ".join(each.split()) for each in SENTENCE_END.split(str(text))] for text in edit[1:])
    gone, come = [each for each in before if each not in after], [each for each in after if each not in before]
    if not gone and not come:
        return f"the spacing or order of the text that starts '{before[0]:.{LONGEST}}' has changed"
    if not gone or not come:
        return f"'{(gone or come)[0]:.{LONGEST}}' was {'removed' if gone else 'added'}"
    return "'{}' now reads '{}'".format(*_around_difference(gone[0], come[0]))


def _around_difference(old: str, new: str) -> Iterator[str]:
    first = next(place for place, (a, b) in enumerate(zip_longest(old, new)) if a != b)
    start = max(0, first - LONGEST // 2) if max(len(old), len(new)) > LONGEST else 0
    for text in (old, new):
        yield "…" * (start > 0) + text[start : start + LONGEST] + "…" * (len(text) > start + LONGEST)
