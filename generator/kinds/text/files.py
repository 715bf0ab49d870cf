"""A question in a Markdown file."""

import re
import textwrap
from pathlib import Path
from urllib.parse import quote

from generator import limits
from generator.errors import InputError
from generator.files.markdown import with_names_closed, with_plain_spaces
from generator.files.text import read_text, visible
from generator.kinds.text.model_answer import parted

IMAGE = re.compile(r"!\[[^\[\]]*\]\(<?(?!<|/|\w+:)")
UNPRINTED = re.compile(
    r"(?s)\A---\n\w+:.*?\n---(?=\n)|<!--(?:(?!<!--).)*?-->|(?m:^\[(?://|comment)\]: (?:#|<>) [^\n]*)"
)


def halves_of(folder: Path, name: str) -> tuple[str, str]:
    """Its statement and its model answer."""
    beside = "".join(f"{quote(each)}/" for each in Path(name).parent.parts)
    text = IMAGE.sub(lambda opening: opening[0] + beside, with_names_closed(_text(folder, name)))
    return parted(text, str(folder / name))


def _text(folder: Path, name: str) -> str:
    """Without front matter and comments, which an editor's preview hides too."""
    try:
        text = with_plain_spaces(visible(read_text(folder / name)))
    except InputError as error:
        raise error.at("file") from None
    if len(text) > limits.TEXT_LENGTH:
        raise InputError(f"file: {name} is past the limit of {limits.TEXT_LENGTH:,} characters")
    return textwrap.dedent(UNPRINTED.sub(lambda found: "\n" * found[0].count("\n"), text))
