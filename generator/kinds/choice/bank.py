"""A bank's questions, as poda prints them."""

import re
from pathlib import Path

from generator import limits
from generator.errors import InputError, log
from generator.files.banks.aiken import ANSWER, read_aiken
from generator.files.banks.entry import Entry, Numerical
from generator.files.banks.gift import read_gift
from generator.files.banks.languages import wording_of
from generator.files.banks.moodle_xml import read_moodle_xml
from generator.files.data import Json, validated
from generator.files.formulas import safe_tex
from generator.files.fractions import nearest_json
from generator.files.markdown import formulas_in, images_in
from generator.files.pictures import Picture, picture_of
from generator.files.text import read_text, visible
from generator.files.wording import every_text
from generator.kinds.choice.question import Question
from generator.model.tolerances import is_short


def read_bank(path: Path) -> tuple[list[Question], dict[str, Picture]]:
    """With the pictures that they hold. One that cannot be printed is named and skipped."""
    text = _text_of(path)
    is_aiken = ANSWER.search(text) and not re.search(r"(?m)^[ \t]*(::|\}[ \t]*$)|\{\s*([=~]|(T|F|TRUE|FALSE)\}$)", text)
    reader = read_moodle_xml if re.match(r"\s*<(\?xml|!|quiz)", text) else read_aiken if is_aiken else read_gift
    try:
        entries = list(reader(text))
    except InputError as error:
        raise error.at(f"file: {path}") from None
    questions, pictures = dict[object, Question](), dict[str, Picture]()
    for entry in entries:
        try:
            question = _question(entry, pictures)
            if (first := questions.setdefault(_identity(entry), question)) is not question:
                raise ValueError(f"it repeats the question at {first.source}")
        except (InputError, ValueError) as error:
            log.warning(f"{path}, {entry.place}: skipped: {error}")
            continue
        if any(each.share >= 100 and not each.tolerance and not is_short(each.value) for each in entry.numbers):
            log.warning(
                f"{path}, {entry.place}: it has no tolerance, so only {question.answer} to the last digit is right"
            )
        if sum(each.share > 0 for each in entry.numbers) > 1:
            log.warning(f"{path}, {entry.place}: its answers with partial credit count as wrong on paper")
        if not entry.is_multiple and sum(share > 0 for _, share in entry.options) > 1:
            log.warning(f"{path}, {entry.place}: its options with partial credit count as wrong on paper")
    return list(questions.values()), pictures


def _identity(entry: Entry) -> object:
    return entry.text, frozenset(text for text, _ in entry.options)


def _text_of(path: Path) -> str:
    try:
        return visible(read_text(path, limits.BANK_BYTES))
    except InputError as error:
        raise error.at("file") from None


def _question(entry: Entry, pictures: dict[str, Picture]) -> Question:
    if entry.unprintable:
        raise ValueError(entry.unprintable)
    question = validated(
        Question, _asked(entry) | {"category": entry.category, "shuffle": entry.shuffle, "source": entry.place}
    )
    own = {}
    for text in (text for wording in question.texts() for text in every_text(wording)):
        for formula in formulas_in(text):
            try:
                safe_tex(formula.source)
            except ValueError as error:
                raise ValueError(f"the formula {formula.source:.60}: {error}") from None
        for name in images_in(text):
            if name not in entry.files:
                raise ValueError(f"its picture '{name:.60}' is not inside the bank")
            own[name] = pictures.get(name) or picture_of(entry.files[name], "its picture")
    pictures |= own
    return question


def _asked(entry: Entry) -> Json:
    told = {"text": wording_of(entry.text), "solution": wording_of(entry.feedback)}
    if entry.truth is not None:
        return told | {"answer": entry.truth}
    if entry.numbers:
        return told | _numerical([each for each in entry.numbers if each.share >= 100])
    shares = sorted((share for _, share in entry.options if share > 0), reverse=True)
    if not shares:
        raise ValueError("none of its options is right")
    if not entry.is_multiple and sum(shares[1:]) >= shares[0] - 0.01:
        raise ValueError("it takes one answer, and several are right; in GIFT, an = within a text is written \\=")
    options = [(wording_of(text), share) for text, share in entry.options]
    right = [text for text, share in options if share > 0 and (entry.is_multiple or share == shares[0])]
    return told | {"options": [text for text, _ in options], "answer": right if entry.is_multiple else right[0]}


def _numerical(right: list[Numerical]) -> Json:
    """Several right answers are one if the widest holds the others."""
    if not right:
        raise ValueError("none of its answers earns all the points")
    widest = max(right, key=lambda each: each.tolerance)
    if any(abs(each.value - widest.value) + each.tolerance > widest.tolerance for each in right):
        raise ValueError("it has several right numbers, and poda takes one, with its tolerance")
    return {"answer": nearest_json(widest.value), "tolerance": nearest_json(widest.tolerance) or None}
