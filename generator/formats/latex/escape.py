"""Any text as LaTeX that prints it."""

import re
import unicodedata
from functools import lru_cache

from pylatex.utils import escape_latex

from generator.figures.shapes import printable

# Pairs that the fonts would join into another character.
LIGATURE = re.compile(r"([<>,'`!?])(?=[<>,'`])")
LONGEST_WORD = 28
UNBREAKABLE = re.compile(f"([^ \xa0]{{{LONGEST_WORD},}})")


class _Replacements(dict[int, str]):
    def __missing__(self, code: int) -> str:
        replacement = str(escape_latex(printable(chr(code))))
        if code > 0xFF and unicodedata.name(chr(code), "").startswith("LATIN") and replacement == chr(code):
            replacement = f"\\Letter{{{code:04X}}}{{{replacement}}}"
        self[code] = replacement
        return replacement


# Brackets need no guard: no macro here takes an optional argument after text.
REPLACEMENTS = _Replacements({ord("["): "[", ord("]"): "]", ord("^"): r"\textasciicircum{}", ord("%"): r"\char37{}"})
REPLACEMENTS[ord("\n")] = "\\leavevmode\\newline%\n"  # it may open a paragraph


@lru_cache(maxsize=1 << 14)
def escaped(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    if len(text) > LONGEST_WORD and len(pieces := UNBREAKABLE.split(text)) > 1:
        return "".join(broken_anywhere(piece) if index % 2 else escaped(piece) for index, piece in enumerate(pieces))
    return LIGATURE.sub(r"\1\\kern0pt{}", text.translate(REPLACEMENTS)).replace("{-}{-}", r"{-}\kern0pt{-}")


def broken_anywhere(text: str) -> str:
    return "\\hskip0pt plus.2pt{}".join(map(escaped, text))
