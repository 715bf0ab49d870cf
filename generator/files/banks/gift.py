"""GIFT, as Moodle documents and exports it."""

import re
from collections.abc import Iterator
from fractions import Fraction

from generator.errors import InputError
from generator.files.banks.entry import Entry, Numerical, bank_number, category_of, check_count, other_type
from generator.files.banks.markup import FORMULA, markdown_of
from generator.files.formulas import COMMANDS

SPECIAL = "\\~=#{}:"
# While a question is taken apart, each escaped character is a private one.
HIDDEN = {each: chr(0xF000 + ord(each)) for each in SPECIAL}
SHOWN = str.maketrans({hidden: each for each, hidden in HIDDEN.items()})
IN_FORMULAS = str.maketrans({each: HIDDEN[each] for each in "={}"})
FORM = re.compile(r"(?s)\s*(?:\[(html|moodle|plain|markdown)\])?(.*)")
TITLE = re.compile(r"(?s)\s*(?:::(.*?)::)?(.*)")
QUESTION = re.compile(r"([^{}]*)(?:\{([^{}]*)\}([^{}]*))?")
OPTION = re.compile(r"(?s)([=~]?)\s*(?:%(-?\d+(?:[.,]\d*)?)%)?([^#]*)#?(.*)")
TRUTH = re.compile(r"(?is)(T|TRUE|F|FALSE|V|VERDADERO|FALSO)\s*(#.*)?")
GAP = "_____"
Block = tuple[int, str]


def read_gift(text: str) -> Iterator[Entry]:
    blocks: list[Block] = []
    questions, category = 0, ""
    for block in (each for paragraph in _paragraphs(text) for each in _questions(paragraph)):
        blocks.append(block)
        check_count(questions := questions + (not block[1].startswith("$CATEGORY:")))
    for number, text in blocks:
        if text.startswith("$CATEGORY:"):
            category = category_of(text.removeprefix("$CATEGORY:").translate(SHOWN))
        else:
            yield _titled(f"line {number}", text)._replace(category=category)


def _hidden(line: str) -> str:
    """People leave the braces and equals signs of a formula unescaped."""
    line = re.sub(r"\\([\\~=#{}:])", lambda escaped: HIDDEN[escaped[1]], line)
    line = FORMULA.sub(lambda found: found[0] if "~" in found[0] else found[0].translate(IN_FORMULAS), line)
    return re.sub(r"\}\s+//.*", "}", line).rstrip()


def _paragraphs(text: str) -> Iterator[list[Block]]:
    """Their lines, without comments. Outside braces, a blank line ends one, and so do a title and a category."""
    lines: list[Block] = []
    depth = 0
    for number, line in enumerate([*text.splitlines(), "::"], 1):
        start = line.strip()
        is_heading = start.startswith(("::", "$CATEGORY:"))
        if depth and is_heading:
            raise InputError(f"line {lines[0][0]}: a {{ is never closed; in a question's text, write it as \\{{")
        if lines and not depth and (not start or is_heading or lines[0][1].startswith("$CATEGORY:")):
            yield lines
            lines = []
        if start and not start.startswith("//"):
            lines.append((number, line := _hidden(line if lines else start)))
            depth = max(0, depth + line.count("{") - line.count("}"))


def _questions(lines: list[Block]) -> Iterator[Block]:
    """Where the blank line between two was left out, the first ends with the line that closes its answers."""
    last = max((place for place, (_, line) in enumerate(lines) if "{" in line), default=0)
    ends = [place + 1 for place, (_, line) in enumerate(lines[:last]) if line.rstrip(".").endswith("}")]
    for start, end in zip([0, *ends], [*ends, len(lines)], strict=True):
        yield lines[start][0], "\n".join(line for _, line in lines[start:end])


def _groups(pattern: re.Pattern[str], text: str) -> tuple[str, ...]:
    if not (found := pattern.fullmatch(text)):
        raise ValueError("it has more than one pair of braces; in its text, write them as \\{ and \\}")
    return found.groups("")


def _titled(place: str, block: str) -> Entry:
    title, rest = _groups(TITLE, block)
    place += f" ({' '.join(title.translate(SHOWN).split()):.40})" if title else ""
    try:
        return _entry(place, *_groups(FORM, rest))
    except ValueError as error:
        return Entry(place, unprintable=str(error))


def _entry(place: str, form: str, body: str) -> Entry:
    before, inside, after = _groups(QUESTION, body)
    answers, _, feedback = (each.strip() for each in inside.partition("####"))
    truth = TRUTH.fullmatch(answers)
    if not truth and (name := _other_type(answers) if "{" in body else "description"):
        return other_type(place, name)
    text = f"{before}{'' if truth else GAP}{after}" if after.strip() else before
    entry = Entry(place, _worded(text, form), feedback=_worded(feedback, form))
    if answers.startswith("#"):
        return _with_numbers(entry, answers[1:], form)
    return entry._replace(truth=truth[1][0] in "TtVv") if truth else _with_options(entry, answers, form)


def _with_numbers(entry: Entry, answers: str, form: str) -> Entry:
    """Each is `value:tolerance` or `low..high`. What follows a «~» is only the feedback for any other number."""
    listed = [_groups(OPTION, each.strip()) for each in re.split(r"(?=[=~])", answers) if each.strip()]
    numbers, praise = [], []
    for _, share, text, feedback in (each for each in listed if each[0] != "~" and each[2].strip() != "*"):
        numbers.append(Numerical(*_with_tolerance(text.translate(SHOWN)), float(share.replace(",", ".") or 100)))
        praise += [_worded(feedback, form)] * (numbers[-1].share >= 100)
    if not numbers:
        raise ValueError("it has no number for an answer")
    return entry._replace(numbers=numbers, feedback=entry.feedback or " ".join(praise).strip())


def _with_tolerance(text: str) -> tuple[Fraction, Fraction]:
    if ".." in text:
        low, high = map(bank_number, text.split("..", 1))
        return (low + high) / 2, abs(high - low) / 2
    value, _, tolerance = text.partition(":")
    return bank_number(value), abs(bank_number(tolerance.strip() or "0"))


def _with_options(entry: Entry, answers: str, form: str) -> Entry:
    """Without an «=», Moodle lets the student choose several."""
    options = [_groups(OPTION, each.strip()) for each in _options(answers) if each.strip()]
    shares = [float(share.replace(",", ".")) if share else 100 * (sign == "=") for sign, share, _, _ in options]
    praise = " ".join(_worded(each[3], form) for each, share in zip(options, shares, strict=True) if share > 0)
    return entry._replace(
        options=[(_worded(each[2], form), share) for each, share in zip(options, shares, strict=True)],
        is_multiple=all(sign != "=" for sign, *_ in options),
        feedback=entry.feedback or praise.strip(),
    )


def _options(answers: str) -> list[str]:
    """Where each option starts a line, the right ones too, an «=» further on is text."""
    by_line = re.split(r"(?m)^[^\S\n]*(?=[=~])", answers)
    has_right = any(re.match(r"=|~\s*%(?!0+%)\d", each) for each in by_line)
    is_listed = has_right and not by_line[0].strip() and not any("~" in each[1:] for each in by_line)
    return by_line if is_listed else re.split(r"(?=[=~])", answers)


def _worded(text: str, usual_form: str) -> str:
    """«\\n» is a new line, unless it starts a command in a formula."""
    form, text = _groups(FORM, text)

    def kept(formula: re.Match[str]) -> str:
        return re.sub(
            r"\\(n[a-z]*)", lambda word: HIDDEN["\\"] + word[1] if word[1] in COMMANDS else word[0], formula[0]
        )

    return markdown_of(FORMULA.sub(kept, text).replace("\\n", "\n").translate(SHOWN), form or usual_form)


def _other_type(answers: str) -> str:
    if not answers or answers.startswith("#"):
        return "" if answers else "essay"
    return "" if "~" in answers else "matching" if "->" in answers else "short answer"
