"""Sheets that are not a class's exam: a practice booklet, and one solved problem."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from generator.errors import log, plural
from generator.exam.spec.exam_file import Heading
from generator.formats.latex.document import latex, shell
from generator.formats.publish import publish
from generator.model.abilities import Customisable
from generator.model.exercise import numbered
from generator.model.options import Options
from generator.model.problem import Problem
from generator.model.stream import Stream
from generator.running.workers import Progress
from generator.text.composer import Composer, Document

REDRAWS = 5


def fresh_problems(
    settings: Sequence[Options], count: int, seed: str, progress: Progress, taken: Collection[tuple[str, str]] = ()
) -> list[Problem[Any, Any]]:
    """The settings take turns. A problem is repeated only if its kind seems to have no other left.

    One that is `taken`, by its kind and identity, is never given.
    """
    problems: list[Problem[Any, Any]] = []
    drawn: Counter[str] = Counter()
    for options in islice(cycle(settings), count):
        kind, name = options.kind_class, f"{options.kind} {options.difficulty}"
        stream = Stream(seed, "practice", name, drawn[name])
        draws = (kind.draw(options, stream) for _ in range(REDRAWS * (4 if taken else 1)))
        instance = None
        for instance in (each for each in draws if (options.kind, each.identity) not in taken):
            if instance not in (problem.instance for problem in problems):
                break
        problems += [kind(options, instance)] if instance else []
        drawn[name] += 1
        progress("Solving", drawn.total(), count)
    if missing := count - len(problems):
        log.warning(
            f"{plural(missing, 'problem')} left out, because the exam has dealt nearly all there are of the kind"
        )
    return problems


def write_practice(
    problems: list[Problem[Any, Any]], seed: str, out: Path, composer: Composer, progress: Progress
) -> Path:
    document = composer.render("sheets/practice", exercises=numbered(problems), seed=seed)
    return _publish({"practica": document}, out, composer, progress)[0]


def write_solved(problem: Problem[Any, Any], out: Path, composer: Composer, progress: Progress) -> list[Path]:
    if isinstance(problem, Customisable):
        problem.check_printable()
    heading = Heading(title=composer.words["single_title"])
    context = {"heading": heading, "code": "", "student": None, "exercises": numbered([problem])}
    sheets = {"enunciado": "sheets/question", "solucion": "sheets/solution"}
    return _publish(
        {name: composer.render(sheet, **context) for name, sheet in sheets.items()}, out, composer, progress
    )


def _publish(documents: dict[str, Document], out: Path, composer: Composer, progress: Progress) -> list[Path]:
    around = shell(composer)
    return publish({name: latex(document).join(around) for name, document in documents.items()}, out, progress)
