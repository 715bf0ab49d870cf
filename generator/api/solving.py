"""What `solve`, `slides` and `figure` do, for programs and notebooks. docs/api.md describes it."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.api.exams import OUTPUT, File, own_templates, slug
from generator.files.data import Json
from generator.files.wording import SPANISH
from generator.lecture.figure import check_suffix, figure_of, write_figure
from generator.lecture.notebook import solution_html
from generator.lecture.slides import write_slides
from generator.model.problem import Problem
from generator.practice.booklet import write_solved
from generator.practice.given import as_file
from generator.practice.solving import custom_problem
from generator.running.workers import Progress, silent
from generator.text.composer import Composer, composer_for


@dataclass(frozen=True)
class Solution:
    """`answer` is what `poda solve --json` prints. In a notebook, it shows its figures and its steps."""

    answer: Json
    _problem: Problem[Any, Any] = field(repr=False)
    _name: str = field(repr=False)
    _language: str = field(default=SPANISH, repr=False)

    def write(
        self,
        out: File | None = None,
        *,
        templates: File | None = None,
        language: str | None = None,
        progress: Progress = silent,
    ) -> list[Path]:
        """Typeset the question and the worked solution; returns the two PDFs."""
        composer = self._composer(templates, language)
        return write_solved(self._problem, Path(out or OUTPUT / self._name), composer, progress)

    def slides(
        self, out: File | None = None, *, templates: File | None = None, language: str | None = None
    ) -> list[Path]:
        """Typeset a frame for each step; returns the PDF and its source."""
        path = Path(out or OUTPUT / f"{self._name}-diapositivas.pdf")
        return write_slides(self._composer(templates, language), self._problem, path)

    def figure(
        self,
        out: File | None = None,
        *,
        solved: bool = False,
        templates: File | None = None,
        language: str | None = None,
    ) -> Path:
        """Write the statement's figure, or the solved one, in the format that `out` ends in."""
        check_suffix(path := Path(out or OUTPUT / f"{self._name}-{'solucion' if solved else 'figura'}.pdf"))
        write_figure(figure_of(self._composer(templates, language), self._problem, solved), path)
        return path

    def _repr_html_(self) -> str:
        return solution_html(self._composer(), self._problem, self.answer)

    def _composer(self, templates: File | None = None, language: str | None = None) -> Composer:
        return composer_for(own_templates(templates), language or self._language)


def solve(source: object, *, language: str = SPANISH, **options: object) -> Solution:
    """Solve a file, a `game:position`, lists, a dict or a networkx graph. `options` are those of an exam's exercise."""
    if isinstance(source, str | os.PathLike):
        path = Path(source)
        problem = custom_problem(str(source), options)
        name = path.stem if path.suffix[1:].isalpha() and ":" not in str(source)[2:] else str(source)
    else:
        with as_file(source, options) as (file, others):
            problem, name = custom_problem(file, others), ""
    return Solution(dict(problem.answer()), problem, slug(name), language)
