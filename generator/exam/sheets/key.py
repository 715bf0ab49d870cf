"""The marker's key, as a booklet and as a spreadsheet."""

import csv
import re
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from generator.exam.record.variants import Variant
from generator.exam.spec.exam_file import Heading
from generator.files.values import printed
from generator.formats.latex.document import ENTRIES, latex
from generator.model.exercise import Exercise
from generator.model.problem import Problem
from generator.model.work import MINUTES, MINUTES_TO_COPY
from generator.text.composer import Composer
from generator.text.tags import plain_text

# Excel would run the first as a formula, and drop digits from the second.
NEEDS_QUOTE = re.compile(r"[=+\-@\t\r]|(0\d+|\d{12,}|\d+[eE]\d+)$")
Measures = dict[tuple[int, str], int]


class KeyEntry(NamedTuple):
    latex: str
    cells: dict[str, str]
    measures: Measures


class Spread(NamedTuple):
    number: int
    measure: str
    counts: list[tuple[int, int]]
    median: float
    problem: Problem[Any, Any]


def key_entry(composer: Composer, variant: Variant, exercises: list[Exercise], is_full: bool = False) -> KeyEntry:
    words, student = composer.words, variant.student
    cells = {words["code"]: variant.code}
    if student:
        cells |= {words[field]: getattr(student, field) for field in ("name", "id", "email", "group")}
    measures = {(e.number, name): value for e in exercises for name, value in e.problem.measures().items()}
    for exercise in exercises:
        with composer.speaking():
            own = {name: value for (number, name), value in measures.items() if number == exercise.number}
            cells |= _cells(composer, exercise, own)
    text = latex(composer.call("sheets/key", "entry", variant.code, student, exercises))
    return KeyEntry(
        text + (latex(composer.call("sheets/key", "pictures", exercises)) if is_full else ""), cells, measures
    )


def _cells(composer: Composer, exercise: Exercise, measures: dict[str, int]) -> dict[str, str]:
    words, number = composer.words, exercise.number
    *rows, names = (
        [plain_text(cell) for cell in row] for row in composer.call("sheets/key", "cells", exercise, measures).root
    )
    cells, mistakes = {}, []
    for item, (name, answers, slips) in zip(exercise.items, rows, strict=True):
        letter = item.letter if len(exercise.items) > 1 else ""
        column = words["part_column"].format(number=number, letter=letter, name=name, points=printed(item.points))
        cells[column] = answers.removesuffix(".")
        mistakes += [f"{letter}) {slips}" if letter else slips] if slips else []
    extras = dict(zip(names, map(str, measures.values()), strict=True)) | {words["mistakes"]: " | ".join(mistakes)}
    return cells | {words["exercise_column"].format(number=number, name=name): text for name, text in extras.items()}


def key_latex(composer: Composer, heading: Heading, entries: list[KeyEntry], exercises: list[Exercise]) -> str:
    """`exercises` are any one variant's."""
    spreads = []
    for number, measure in entries[0].measures:
        values = [entry.measures[number, measure] for entry in entries]
        spreads.append(
            Spread(number, measure, sorted(Counter(values).items()), median(values), exercises[number - 1].problem)
        )
    cover = latex(composer.call("sheets/key", "cover", heading, len(entries), spreads))
    time = latex(composer.call("sheets/key", "time", exercises, MINUTES | {"copies": MINUTES_TO_COPY}))
    time += latex(composer.call("sheets/key", "following", exercises))
    has_errata = any(each.problem.options.erratum for each in exercises)
    errata = latex(composer.call("sheets/key", "errata", exercises)) if has_errata else ""
    return cover.replace(f"\n{ENTRIES}\n", "".join(["\n", time, errata, *(entry.latex for entry in entries)]))


def write_csv(path: Path, entries: list[KeyEntry]) -> None:
    """Semicolons and a byte-order mark are what a Spanish Excel expects."""
    columns = list(dict.fromkeys(column for entry in entries for column, text in entry.cells.items() if text))
    columns = [column for column in max((entry.cells for entry in entries), key=len) if column in columns]
    rows = [columns, *([entry.cells.get(column, "") for column in columns] for entry in entries)]
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        quoted = ([f"'{cell}" if NEEDS_QUOTE.match(cell) else cell for cell in row] for row in rows)
        csv.writer(file, delimiter=";").writerows(quoted)
