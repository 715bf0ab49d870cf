"""Pages set aside."""

from generator.marking.marks import Marks
from generator.marking.page.forms import FormData
from generator.marking.page.views.shown import Shown
from generator.marking.pile import Aside
from generator.marking.storage.rows import Scan


def _with_rivals(marks: Marks, page: Aside) -> tuple[Aside, list[Scan]]:
    return page, [] if page.scan.reading.problem else marks.pile.rivals(page.scan)


def aside(marks: Marks, form: FormData) -> Shown:
    """All of them, or one exam's."""
    code = form.code if form.text("code") else ""
    pages = [_with_rivals(marks, each) for each in (marks.pile.aside_of(code) if code else marks.pile.aside)]
    return {
        "code": code,
        "left": [pair for pair in pages if pair[0].needs_person],
        "others": [pair for pair in pages if not pair[0].needs_person],
    }


VIEWS = (aside,)
