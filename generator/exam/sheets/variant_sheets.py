"""One variant's question sheet, solution and entry in the key, as LaTeX."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.errors import log
from generator.exam.record.naming import named_variants, nobody
from generator.exam.record.variants import Variant
from generator.exam.sheets.key import KeyEntry, key_entry
from generator.exam.sheets.scannable import (
    SheetContents,
    append_to_sheet,
    box_the_options,
    form_of,
    number_areas,
    with_boxes,
)
from generator.exam.spec.exam_file import Exam
from generator.figures.page import Page, on_page
from generator.formats.latex.document import latex, shell
from generator.model.answer_sheet import Extents
from generator.model.exercise import Exercise, share_rules
from generator.text.composer import Composer, Document, composer_for, rendering
from generator.text.sources import OwnTemplates


class Sheets(NamedTuple):
    question: str
    solution: str
    key: KeyEntry
    form: SheetContents | None


def sheets_of(
    templates: OwnTemplates,
    exam: Exam,
    variant: Variant,
    exercises: list[Exercise],
    is_full_key: bool,
    extents: Extents,
    has_solution: bool = True,
) -> Sheets:
    """`extents` are the class's, if the exam has boxes or cells. The key is in the exam's language."""
    composer, markers = (composer_for(templates, each) for each in (variant.language(exam), exam.printing.language))
    with rendering():
        solution = solution_latex(composer, exam, variant, exercises) if has_solution else ""
        question, form = _question(composer, exam, variant, exercises, extents)
        return Sheets(question, solution, key_entry(markers, variant, exercises, is_full_key), form)


def solution_latex(composer: Composer, exam: Exam, variant: Variant, exercises: list[Exercise]) -> str:
    with on_page(page_for(exam, variant)):
        return latex(_sheet(composer, "solution", exam, variant, exercises))


def _question(
    composer: Composer, exam: Exam, variant: Variant, exercises: list[Exercise], extents: Extents
) -> tuple[str, SheetContents | None]:
    page = page_for(exam, variant)._replace(is_scanned=exam.printing.scan)
    with on_page(page):
        if exam.printing.answers_in == "blanks":
            return latex(_sheet(composer, "question", exam, variant, exercises)), None
        exercises = with_boxes(exercises, extents)
        items = [item for exercise in exercises for item in exercise.items]
        question = _sheet(composer, "question", exam, variant, exercises)
        if exam.printing.is_beside:
            box_the_options(question, exercises)
        if not page.is_scanned:
            return latex(question), None
        boxed = [item for item in items if item.boxed and item.answers == "sheet"]
        append_to_sheet(
            question, composer.call("sheets/answers", "sheet", exam.heading, variant.code, variant.student, boxed)
        )
        number_areas(question, len(items))
        return latex(question), form_of(variant.code, exam.heading.model_dump_json(), page, exercises)


def _sheet(composer: Composer, name: str, exam: Exam, variant: Variant, exercises: list[Exercise]) -> Document:
    share_rules(exercises)
    about = {"heading": exam.heading, "code": variant.code, "student": variant.student}
    return composer.render(f"sheets/{name}", **about, exercises=exercises)


def page_for(exam: Exam, variant: Variant) -> Page:
    wanted = exam.printing.large_print
    return Page(
        exam.printing.paper,
        wanted if isinstance(wanted, bool) else any(named_variants([variant], each) for each in wanted),
    )


def check_large_print(exam: Exam, variants: Sequence[Variant]) -> None:
    wanted = exam.printing.large_print
    for text in (text for text in (() if isinstance(wanted, bool) else wanted) if not named_variants(variants, text)):
        log.warning(f"large_print: {nobody(text, (each.student for each in variants))}")


def shell_for(composer: Composer, exam: Exam) -> tuple[str, str]:
    logo = exam.logo.name if exam.logo else None
    return shell(composer, logo, exam.printing.paper, exam.printing.answers_in != "blanks", exam.has_formulas)
