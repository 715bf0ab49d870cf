"""Formulas that a TOML or JSON reader would garble: in double quotes, \\times is a tab and «imes»."""

import re
from collections.abc import Iterator

from generator.files.formulas import COMMANDS

COMMENT_OR_STRING = re.compile(
    r"#.*|'''[\s\S]*?'{3,5}|'[^'\n]*'" + r'|("""(?:\\[\s\S]|[^\\])*?"{3,5}|"(?:\\.|[^"\\\n])*")'
)
FORMULA = re.compile(r"\$\$[^$]+\$\$|(?<!\d)\$(?!\s)[^$]+(?<!\s)\$(?!\d)")
ESCAPE = re.compile(r"\\(?:([A-Za-z]+)|.)")


def garbled_commands(source: str) -> Iterator[tuple[int, str]]:
    """The first of each string, with its line."""
    for string in COMMENT_OR_STRING.finditer(source) if "$" in source else ():
        formulas = FORMULA.finditer(source, *string.span()) if string[1] else ()
        escapes = (each for formula in formulas for each in ESCAPE.finditer(source, *formula.span()))
        if found := next((each for each in escapes if each[1] and _is_command(each[1])), None):
            yield source.count("\n", 0, found.start()) + 1, found[0]


def _is_command(word: str) -> bool:
    return word in COMMANDS or word[0] not in "nuU"
