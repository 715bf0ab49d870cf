"""A pile of exams and a list to sign for each group or room."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from generator.errors import InputError, log
from generator.exam.record.exam_json import By
from generator.exam.record.naming import surname_first, surnames
from generator.exam.record.variants import Variant, file_name
from generator.exam.roster.students import LABELLED
from generator.exam.spec.exam_file import Heading
from generator.figures.shapes import Words
from generator.files.sorting import alphabetical
from generator.files.text import folded
from generator.formats.latex.document import latex
from generator.text.composer import Composer

PILE = re.compile(r"(tex/)?(imprimir|firmas)-.*|nuevos\.pdf")
# What fits a page of US Letter under the heading, even if some names take two lines.
ROWS_PER_PAGE = 21


class Pile(NamedTuple):
    """`stem` ends the names of its files."""

    name: str
    stem: str
    variants: list[Variant]


def piles_of(variants: Sequence[Variant], by: By, words: Words, file_words: Words) -> list[Pile]:
    """Each in order of surname. Spare copies make one of their own. Files are named alike in every language."""
    if by == "none":
        return []
    students = [(variant.student, variant) for variant in variants if variant.student]
    if not any(getattr(student, by) for student, _ in students):
        column = {"group": "Grupo", "room": "Aula"}[by]
        raise InputError(f"--by {by}: no student has a {by}; give --roster a list with a column called {column}")
    if not all(student.surnames for student, _ in students):
        log.info("the list does not say which names are surnames, so the last two are taken for them")
    members: dict[str, list[Variant]] = defaultdict(list)
    names: dict[str, str] = {}
    for student, variant in sorted(
        students, key=lambda pair: (alphabetical(surnames(pair[0])), alphabetical(pair[0].name))
    ):
        name = getattr(student, by)
        members[names.setdefault(folded(name), name)].append(variant)
    piles: list[Pile] = []
    for name in sorted(members, key=alphabetical):
        shown = f"{words[by]} {LABELLED.sub('', name)}" if name else words[f"no_{by}"]
        piles.append(Pile(shown, _free_stem(name or file_words[f"no_{by}"].lower(), piles), members[name]))
    if spares := [variant for variant in variants if not variant.student]:
        piles.append(Pile(words["spare"], _free_stem(file_words["spare"].lower(), piles), spares))
    return piles


def _free_stem(name: str, piles: list[Pile]) -> str:
    """Two names may make the same file name, also on a disk that ignores case."""
    stem, taken = file_name(name) or "1", {pile.stem.lower() for pile in piles}
    return next(each for each in (stem if n == 1 else f"{stem}-{n}" for n in count(1)) if each.lower() not in taken)


def signatures_latex(composer: Composer, heading: Heading, pile: Pile) -> str:
    rows = [
        (number, each, surname_first(each.student) if each.student else "")
        for number, each in enumerate(pile.variants, 1)
    ]
    pages = [rows[start : start + ROWS_PER_PAGE] for start in range(0, len(rows), ROWS_PER_PAGE)]
    return latex(
        composer.render("sheets/signatures", heading=heading, pile=pile.name, variants=pile.variants, pages=pages)
    )
