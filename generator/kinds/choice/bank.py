"""A bank's questions, as poda prints them."""

import re
from pathlib import Path

from generator import limits
from generator.errors import InputError, log
from generator.files.banks.aiken import ANSWER, read_aiken
from generator.files.banks.entry import Entry
from generator.files.banks.gift import read_gift
from generator.files.banks.moodle_xml import read_moodle_xml
from generator.files.data import Json, validated
from generator.files.formulas import safe_tex
from generator.files.markdown import formulas_in, images_in
from generator.files.pictures import Picture, picture_of
from generator.files.text import read_text, visible
from generator.kinds.choice.question import Question


def read_bank(path: Path) -> tuple[list[Question], dict[str, Picture]]:
    """With the pictures that they hold. One that cannot be printed is named and skipped."""
    text = visible(read_text(path, limits.BANK_BYTES))
    is_aiken = ANSWER.search(text) and not re.search(r"(?m)^\s*(::|\}\s*$)|\{\s*[=~]", text)
    reader = read_moodle_xml if re.match(r"\s*<(\?xml|!|quiz)", text) else read_aiken if is_aiken else read_gift
    try:
        entries = list(reader(text))
    except InputError as error:
        raise error.at(f"file: {path}") from None
    if len(entries) > limits.BANK_QUESTIONS:
        raise InputError(f"file: {path} is past the limit of {limits.BANK_QUESTIONS:,} questions; export one category")
    questions, pictures = [], dict[str, Picture]()
    for entry in entries:
        try:
            questions.append(_question(entry, pictures))
        except (InputError, ValueError) as error:
            log.warning(f"{path}, {entry.place}: skipped: {error}")
    return questions, pictures


def _question(entry: Entry, pictures: dict[str, Picture]) -> Question:
    if entry.unprintable:
        raise ValueError(entry.unprintable)
    question = validated(
        Question, _asked(entry) | {"category": entry.category, "shuffle": entry.shuffle, "source": entry.place}
    )
    own = {}
    for text in (entry.text, entry.feedback, *(text for text, _ in entry.options)):
        for formula in formulas_in(text):
            safe_tex(formula.source)
        for name in images_in(text):
            if name not in entry.files:
                raise ValueError(f"its picture '{name:.60}' is not inside the bank")
            own[name] = picture_of(entry.files[name], "its picture")
    pictures |= own
    return question


def _asked(entry: Entry) -> Json:
    told = {"text": entry.text, "solution": entry.feedback}
    if entry.truth is not None:
        return told | {"answer": entry.truth}
    right = [text for text, share in entry.options if share > 0]
    if not entry.is_multiple and len(right) != 1:
        raise ValueError("it takes one answer, and " + ("several earn points" if right else "none is right"))
    return told | {"options": [text for text, _ in entry.options], "answer": right if entry.is_multiple else right[0]}
