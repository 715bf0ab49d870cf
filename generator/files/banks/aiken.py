"""Aiken: a question, options lettered «A.» or «A)», and a line «ANSWER: B»."""

import re
from collections.abc import Iterator

from generator.files.banks.entry import Entry, check_count
from generator.files.banks.markup import markdown_of

ANSWER = re.compile(r"(?im)^[^\S\n]*(?:ANSWER|RESPUESTA)(?: CORRECTA)?[^\S\n]*:(.*)$")
LETTERS = re.compile(r"(?i)([A-Z](?:[.)]?(?:\s*[,;]\s*|\s+(?:y|and|e|i)\s+|\s+)[A-Z])*)[.)]?|([A-Z])[.)]\s.*")
OPTION = re.compile(r"([A-Za-z])(?:\)|\.-|\.(?![a-zA-Z]\.))\s*(.*)")
NUMBER = re.compile(r"^\d{1,4}(?:\)|\.-?)\s+")
Lines = list[tuple[int, str]]


def read_aiken(text: str) -> Iterator[Entry]:
    check_count(len(ANSWER.findall(text)))
    lines: Lines = []
    is_after_blank = False
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if answer := ANSWER.match(line):
            yield _entry(lines or [(number, "")], answer[1].strip())
            lines = []
        elif line:
            # A question is one paragraph, so a title or an unfinished question before it is no part of it.
            if lines and is_after_blank and not OPTION.match(line):
                yield _unfinished(lines)
                lines = []
            lines.append((number, line))
        is_after_blank = not line
    if lines:
        yield _unfinished(lines)


def _unfinished(lines: Lines) -> Entry:
    return Entry(
        f"line {lines[0][0]}", unprintable=f"'{lines[0][1]:.40}' is not followed by options and a line ANSWER:"
    )


def _entry(lines: Lines, answer: str) -> Entry:
    place = f"line {lines[0][0]}"
    try:
        question, *options = (markdown_of(each, "plain") for each in _texts(lines))
        right = _right(answer, len(options))
    except ValueError as error:
        return Entry(place, unprintable=str(error))
    listed = [(each, 100 * (number in right)) for number, each in enumerate(options)]
    return Entry(place, question, listed, is_multiple=len(right) > 1)


def _texts(lines: Lines) -> list[str]:
    """The question, without its number, and its options. A line that is no option goes on with the one before."""
    texts = [[NUMBER.sub("", lines[0][1])]]
    for _, line in lines[1:]:
        letter = option[1].upper() if (option := OPTION.match(line)) else ""
        if option and letter == chr(ord("A") + len(texts) - 1):
            texts.append([option[2]])
        elif letter and len(texts) > 1:
            raise ValueError("its options' letters are out of order, or a line ANSWER: is missing")
        else:
            texts[-1].append(line)
    return list(map(" ".join, texts))


def _right(answer: str, options: int) -> set[int]:
    found = LETTERS.fullmatch(answer)
    listed = found[1] or found[2] if found else ""
    if re.search(r"(?i)^\w[.)]? [EI] \w[.)]?$", listed) and (listed.isupper() or listed.islower()):
        raise ValueError(
            f"in its answer, '{answer:.40}', the middle letter may mean «and»; separate letters with commas"
        )
    letters = re.findall(r"\b[A-Za-z]\b", re.sub(r"(?<=[A-Z.)])\s+[ei]\s+(?=[A-Z])|\s+[yY]\s+", " ", listed))
    if not (right := {ord(each.upper()) - ord("A") for each in letters}) or max(right) >= options:
        raise ValueError(f"its answer, '{answer:.40}', is not the letter of one of its {options} options")
    return right
