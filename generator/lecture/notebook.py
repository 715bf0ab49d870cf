"""A solved problem as HTML that needs no style sheet, no script and no TeX."""

import json
from contextlib import suppress
from html import escape
from typing import Any

from generator.errors import InputError
from generator.files.data import Json
from generator.formats.html import html
from generator.formats.svg import standalone_svg
from generator.lecture.figure import figure_of
from generator.lecture.telling import title_of, told_steps
from generator.model.problem import Problem
from generator.text.composer import Composer

LONGEST_ANSWER = 2000
FITTED = '<svg style="max-width: 100%; height: auto" '


def solution_html(composer: Composer, problem: Problem[Any, Any], answer: Json) -> str:
    """What is too large to show is left out, with the reason."""
    # Jupyter would take the text between two dollar signs for a formula.
    blocks = ['<div class="tex2jax_ignore mathjax_ignore">', f"<h4>{escape(title_of(composer, problem))}</h4>"]
    for is_solved in (False, True):
        with suppress(InputError):
            blocks.append(f"<p>{standalone_svg(figure_of(composer, problem, is_solved)).replace('<svg ', FITTED)}</p>")
    try:
        blocks += _steps(composer, problem)
    except InputError as error:
        text = json.dumps(answer, ensure_ascii=False)
        shown = text[:LONGEST_ANSWER] + "…" * (len(text) > LONGEST_ANSWER)
        blocks.append(f"<p><code>{escape(shown)}</code></p><p>The steps are not shown: {escape(str(error))}.</p>")
    return "\n".join([*blocks, "</div>"])


def _steps(composer: Composer, problem: Problem[Any, Any]) -> list[str]:
    with composer.speaking():
        steps = [each.lines for each in told_steps(composer, problem)]
    told = ["<br>".join(_inline(html(line, {"figure": lambda _: ""})) for line in lines) for lines in steps]
    return [*(f"<p>{each}</p>" for each in told[-1:]), "<ol>", *(f"<li>{each}</li>" for each in told[:-1]), "</ol>"]


def _inline(markup: str) -> str:
    return markup.replace("<p>", "").replace("</p>", " ")
