"""Any text as LaTeX that prints it."""

import re
import unicodedata
from functools import lru_cache

from pylatex.utils import escape_latex

from generator.figures.shapes import printable

# Pairs that the fonts would join into another character.
LIGATURE = re.compile(r"([<>,'`!?])(?=[<>,'`])")
LONGEST_WORD = 28
UNBREAKABLE = re.compile(f"[^ \xa0]{{{LONGEST_WORD},}}")


class _Replacements(dict[int, str]):
    def __missing__(self, code: int) -> str:
        replacement = str(escape_latex(printable(chr(code))))
        if code > 0xFF and unicodedata.name(chr(code), "").startswith("LATIN") and replacement == chr(code):
            replacement = f"\\Letter{{{code:04X}}}{{{replacement}}}"
        self[code] = replacement
        return replacement


# Brackets need no guard: no macro here takes an optional argument after text.
REPLACEMENTS = _Replacements({ord("["): "[", ord("]"): "]", ord("^"): r"\textasciicircum{}", ord("%"): r"\char37{}"})


@lru_cache(maxsize=1 << 14)
def escaped(text: str) -> str:
    if len(text) > LONGEST_WORD and (word := UNBREAKABLE.search(text)):
        return escaped(text[: word.start()]) + broken_anywhere(word[0]) + escaped(text[word.end() :])
    return LIGATURE.sub(r"\1\\kern0pt{}", text.translate(REPLACEMENTS)).replace("{-}{-}", r"{-}\kern0pt{-}")


def broken_anywhere(text: str) -> str:
    return "\\hskip0pt plus.2pt{}".join(map(escaped, text))
