"""A problem's steps as Beamer frames, each with its figure as large as its text allows."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from generator.errors import InputError
from generator.figures import slide
from generator.figures.page import Page, on_page
from generator.figures.shapes import Box, Figure, Group, extent, text_width
from generator.figures.tables import column_of
from generator.files.staging import staged_file
from generator.formats.latex.portable import portable, tikz_picture
from generator.lecture.figure import cropped, statement_figures, typeset
from generator.lecture.telling import SMALLER, Told, title_of, told_steps
from generator.model.problem import Problem
from generator.text.composer import Composer
from generator.text.tags import Writer, plain_text

# The type of templates/latex/slides.tex. It is measured as the tables' 9 pt, with room for ragged line ends.
LINE, BETWEEN, WIDENING = 12, 2, 10 / 9 * 1.04
RAGGED = 22
MARK = "% Written by poda slides. Delete this line if you edit the file, and poda will not overwrite it."


class Scene(NamedTuple):
    """Steps that share a figure, which has one size and one place in them all."""

    steps: Sequence[Told]
    scale: float
    is_beside: bool


class _SlideWriter(Writer):
    output = "latex"

    def escaped(self, text: str) -> str:
        """A narrow column must be able to break an equation."""
        return portable(text.replace("\xa0=\xa0", " =\xa0"))

    def __init__(self) -> None:
        patterns = {"b": "\\textbf{%s}", "sub": "\\textsubscript{%s}", "sup": "\\textsuperscript{%s}", "p": "%s "}
        super().__init__({tag: lambda each: patterns[each.tag] % self.content(each) for tag in patterns})
        self.computed = {**self.computed, "figure": lambda _: "", "math": self.content}


def slides_source(composer: Composer, problem: Problem[Any, Any]) -> str:
    with on_page(Page(widest=slide.WIDTH)), composer.speaking():
        if not (steps := list(told_steps(composer, problem))):
            raise InputError("this problem has no steps to show; 'poda solve' writes its worked solution")
        scenes = [_scene(_aligned(list(alike))) for _, alike in groupby(steps, lambda each: _anchor(each.picture))]
        title = title_of(composer, problem)
    if (scale := min(each.scale for each in scenes)) < slide.LEAST_SCALE:
        share = f"{max(0, scale) / slide.LEAST_SCALE:.0%} of the size that can be read from the back of a room"
        raise InputError(f"on a slide, its labels would be {share}; {SMALLER}, or draw it with 'poda figure --solved'")
    frames = [*_openings(statement_figures(composer, problem)), *(f for each in scenes for f in _frames(each))]
    opening = f"\\title{{{portable(title)}}}\n\\begin{{document}}\n"
    return "\n".join([MARK, composer.source("latex/slides.tex"), opening, *frames, "\\end{document}\n"])


def _anchor(figure: Figure) -> object:
    """What stays the same in a figure's steps: a tree's size, or else its first frame."""
    if any(group.key for group in figure.groups) or len(figure.groups) > 1:
        return round(figure.width), round(figure.height)
    return next((each[1:] for each in figure.groups[0].shapes if isinstance(each, Box)), None)


def _aligned(steps: Sequence[Told]) -> list[Told]:
    """A drawing's own frame follows its labels as they change, so all get the one that holds them all."""
    figures = [each.picture for each in steps]
    if len(figures[0].groups) == 1:
        figures = [each._replace(groups=[Group(0, 0, each.groups[0].shapes)]) for each in figures]
    box = extent(shape for each in figures for shape in each.shapes()).grown(1)
    moved = ([group._replace(x=group.x - box.left, y=group.y - box.top) for group in each.groups] for each in figures)
    return [step._replace(picture=Figure(box.width, box.height, each)) for step, each in zip(steps, moved, strict=True)]


def _scene(steps: Sequence[Told]) -> Scene:
    width, height, _ = steps[0].picture
    below, beside = (max(_height(each.lines, room) for each in steps) for room in (slide.WIDTH, slide.COLUMN))
    scales = slide.scale_above(width, height, below), slide.scale_beside(width, height) * (beside <= slide.HEIGHT)
    return Scene(steps, max(scales), scales[1] > scales[0])


def _height(lines: Sequence[Element], room: float) -> float:
    widths = (text_width(plain_text(each), "table") * WIDENING for each in lines)
    return sum(math.ceil(each / (room - RAGGED)) * LINE + BETWEEN for each in widths)


def _openings(figures: Sequence[Figure]) -> Iterator[str]:
    """The statement's figures, together if they fit. One whose labels are too small still shows the problem's shape."""

    def scale(figure: Figure) -> float:
        return slide.scale_above(figure.width, figure.height, 2 * LINE)

    is_whole = figures and scale(column_of(figures)) >= slide.LEAST_SCALE
    pieces = map(cropped, [column_of(figures)] if is_whole else figures)
    for picture in [_shown(each, scale(each)) for each in pieces] or [""]:
        yield f"\\begin{{frame}}\n\\Opening{{{picture}}}\n\\end{{frame}}\n"


def _frames(scene: Scene) -> Iterator[str]:
    for lines, figure in scene.steps:
        text = "\n\n".join(map(_SlideWriter().content, lines))
        macro = "Beside" if scene.is_beside else "Below"
        yield f"\\begin{{frame}}\n\\{macro}{{{text}}}{{{_shown(figure, scene.scale)}}}\n\\end{{frame}}\n"


def _shown(figure: Figure, scale: float) -> str:
    return f"\\Shown{{{scale:.3f}}}{{%\n{tikz_picture(figure, 'lmss')}}}"


def write_slides(composer: Composer, problem: Problem[Any, Any], out: Path) -> list[Path]:
    """The PDF, and its source beside it."""
    if out.suffix.lower() != ".pdf":
        raise InputError(f"--out: {out} must end in .pdf; the source is written beside it")
    tex = out.with_suffix(".tex")
    if tex.exists() and not (tex.is_file() and tex.read_bytes().startswith(MARK.encode())):
        raise InputError(f"--out: the source would replace {tex}, which poda did not write; give another name")
    source = slides_source(composer, problem)
    with staged_file(out, ".pdf") as stage:
        typeset(stage, source).replace(stage.path(out.name))
        stage.write(tex.name, source)
        stage.commit_file(tex.name)
        stage.commit_file(out.name)
    return [out, tex]
