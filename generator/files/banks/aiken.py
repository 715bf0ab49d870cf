"""Aiken: a question, options lettered «A.» or «A)», and a line «ANSWER: B»."""

import re
from collections.abc import Iterator

from generator.files.banks.entry import Entry, markdown_of

ANSWER = re.compile(r"(?im)^[ \t]*(?:ANSWER|RESPUESTA)[ \t]*:[ \t]*([A-Z])\b.*$")
OPTION = re.compile(r"\s*([A-Za-z])[.)]\s+(.*)")


def read_aiken(text: str) -> Iterator[Entry]:
    lines: list[tuple[int, str]] = []
    for number, line in enumerate(text.splitlines(), 1):
        if answer := ANSWER.match(line):
            yield _entry(lines or [(number, "")], answer[1].upper())
            lines = []
        elif line.strip():
            lines.append((number, line.strip()))
    if lines:
        yield Entry(f"line {lines[0][0]}", unprintable="it lacks its line ANSWER:")


def _entry(lines: list[tuple[int, str]], answer: str) -> Entry:
    """A line that is not the next option goes on with what came before it."""
    place, texts = f"line {lines[0][0]}", [lines[0][1]]
    for _, line in lines[1:]:
        letter = option[1].upper() if (option := OPTION.match(line)) else ""
        if option and letter == chr(ord("A") + len(texts) - 1):
            texts.append(option[2])
        elif letter and len(texts) > 1:
            return Entry(place, unprintable="its options' letters are out of order, or a line ANSWER: is missing")
        else:
            texts[-1] += f" {line}"
    question, *options = (markdown_of(each, "plain") for each in texts)
    return Entry(place, question, [(each, chr(ord("A") + n) == answer) for n, each in enumerate(options)])
