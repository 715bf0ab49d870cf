"""What is wrong with an instructor's own text, found before any sheet is typeset."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from generator.errors import log
from generator.figures.shapes import printable
from generator.files.formulas import safe_tex
from generator.files.markdown import JOINER, Formula, formulas_in, images_in
from generator.files.wording import Wording, every_text
from generator.text.custom_text import first_bad_formula

MOST_REPORTED = 5


def text_problems(texts: Iterable[tuple[int, str, Wording]], path: Path) -> list[tuple[int, str]]:
    """Each with the number of its exercise. Characters that the fonts lack only earn a warning."""
    problems, safe = list[tuple[int, str]](), list[tuple[int, str, Formula]]()
    for number, place, text in ((*each[:2], text) for each in texts for text in every_text(each[2])):
        prose = text.replace(JOINER, "").replace("\t", " ")
        if not number and any(images_in(text)):
            problems.append((number, f"{place}: they cannot hold a figure; put it in an exercise"))
        for formula in formulas_in(text):
            prose = prose.replace(formula.source, "")
            try:
                safe_tex(formula.source)
                safe.append((number, place, formula))
            except ValueError as error:
                problems.append((number, _reported(place, formula, str(error))))
        for character in sorted(each for each in {*prose} if printable(each) != each):
            where = f"{path} (exercise {number}): {place}"
            log.warning(f"{where}: the fonts lack {character}; it prints as '{printable(character)}'")
    while safe and len(problems) < MOST_REPORTED and shutil.which("pdflatex"):
        if not (bad := first_bad_formula([formula.source for _, _, formula in safe])):
            break
        (number, place, formula), safe = safe[bad[0]], safe[bad[0] + 1 :]
        problems.append((number, _reported(place, formula, f"it cannot be set ({bad[1].rstrip('.')})")))
    return problems


def _reported(place: str, formula: Formula, cause: str) -> str:
    return f"{place}: in line {formula.line} of its text, the formula ${formula.source:.60}$: {cause}"
