"""Any text as LaTeX that prints it."""

import re
from functools import lru_cache

from pylatex.utils import escape_latex

from generator.figures.shapes import printable

# Pairs that the fonts would join into another character.
LIGATURE = re.compile(r"([<>,'`!?])(?=[<>,'`])")


class _Replacements(dict[int, str]):
    def __missing__(self, code: int) -> str:
        self[code] = replacement = str(escape_latex(printable(chr(code))))
        return replacement


# Brackets need no guard: no macro here takes an optional argument after text.
REPLACEMENTS = _Replacements({ord("["): "[", ord("]"): "]", ord("^"): r"\textasciicircum{}", ord("%"): r"\char37{}"})


@lru_cache(maxsize=1 << 14)
def escaped(text: str) -> str:
    return LIGATURE.sub(r"\1\\kern0pt{}", text.translate(REPLACEMENTS)).replace("{-}{-}", r"{-}\kern0pt{-}")
