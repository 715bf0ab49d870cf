"""A question in a Markdown file."""

import re
import textwrap
from pathlib import Path
from urllib.parse import quote

from generator import limits
from generator.errors import InputError
from generator.files.markdown import code_lines, with_names_closed, with_plain_spaces
from generator.files.text import read_text, visible

ANSWER = r"soluci[oó]n(?:es)?|solutions?|respuestas? modelo|model answers?"
BARE = re.compile(rf"(?i)[\s#*_]*(?:{ANSWER})[\s#*_:.]*|\s*#[\s#*_]*(?:respuestas?|answers?)\W*")
OPENING = re.compile(rf"(?i)\s*(?:#[\s#*_]*(?:{ANSWER})\b|[*_]*(?:{ANSWER})[*_]*:|\*\*(?:{ANSWER})\.?\*\*)")
IMAGE = re.compile(r"!\[[^\[\]]*\]\(<?(?!<|/|\w+:)")
UNPRINTED = re.compile(r"(?s)\A---\n\w+:.*?\n---(?=\n)|<!--(?:(?!<!--).)*?-->")


def halves_of(folder: Path, name: str) -> tuple[str, str]:
    """Its statement, and its model answer: what follows a heading «Solución». Both keep the file's line numbers."""
    beside = "".join(f"{quote(each)}/" for each in Path(name).parent.parts)
    text = IMAGE.sub(lambda opening: opening[0] + beside, with_names_closed(_text(folder, name)))
    lines, code = text.split("\n"), code_lines(text)
    for number, line in enumerate(lines):
        if number not in code and (BARE.fullmatch(line) or OPENING.match(line)):
            start = number + bool(BARE.fullmatch(line))
            return _dedented(lines[:number]), "\n" * start + _dedented(lines[start:])
    return text, ""


def _dedented(lines: list[str]) -> str:
    """As the record will have it when it is read again. An underlined heading leaves its line behind."""
    return textwrap.dedent(re.sub(r"\A=+(?=\n)", "", "\n".join(lines)))


def _text(folder: Path, name: str) -> str:
    """Without front matter and comments, which an editor's preview hides too."""
    try:
        text = with_plain_spaces(visible(read_text(folder / name)))
    except InputError as error:
        raise error.at("file") from None
    if len(text) > limits.TEXT_LENGTH:
        raise InputError(f"file: {name} is past the limit of {limits.TEXT_LENGTH:,} characters")
    return textwrap.dedent(UNPRINTED.sub(lambda found: "\n" * found[0].count("\n"), text))
