"""One variant's question sheet, solution and entry in the key, as LaTeX."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.errors import log
from generator.exam.key import KeyEntry, key_entry
from generator.exam.naming import named_variants, nobody
from generator.exam.spec import Exam
from generator.exam.variants import Variant
from generator.figures.page import Page, on_page
from generator.model.exercise import Exercise, share_rules
from generator.render.composer import Composer, rendering
from generator.render.latex import latex, shell


class Sheets(NamedTuple):
    question: str
    solution: str
    key: KeyEntry


def sheets_of(composer: Composer, exam: Exam, variant: Variant, exercises: list[Exercise], is_full_key: bool) -> Sheets:
    share_rules(exercises)
    context = {"heading": exam.heading, "code": variant.code, "student": variant.student, "exercises": exercises}
    with rendering():
        with on_page(page_for(exam, variant)):
            question, solution = (
                latex(composer.render(f"sheets/{name}", **context)) for name in ("question", "solution")
            )
        return Sheets(question, solution, key_entry(composer, variant, exercises, is_full_key))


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
    return shell(composer, exam.logo.name if exam.logo else None, exam.printing.paper)
