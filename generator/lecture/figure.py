"""A problem's figure on its own: the statement's, or the solved one."""

from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from generator.errors import InputError
from generator.figures.page import Page, on_page
from generator.figures.shapes import Figure, extent
from generator.figures.tables import column_of, small_table
from generator.files.staging import Stage, staged_file
from generator.formats.latex.portable import tikz_picture
from generator.formats.svg import standalone_svg
from generator.lecture.telling import check_drawable
from generator.model.problem import Problem
from generator.running.tex import Typesetter
from generator.text.composer import Composer, rendering
from generator.text.tags import plain_text

SUFFIXES = (".pdf", ".svg", ".png", ".tex")
# Pages to lay a statement out for. The last holds any tree in one piece.
WIDTHS = (240, 330, 420, 504, 640, 800, 1000, 1300, 1700, 2200, 3000, 4500, 7000, 12000)
DOTS_PER_INCH, MOST_PIXELS, MARGIN = 300, 8000, 2
CROPPED = r"""\documentclass{article}
\usepackage{lmodern,tikz}
\hoffset=-1in \voffset=-1in
\begin{document}
\setbox0\hbox{%%
%s}
\pdfpagewidth\wd0 \pdfpageheight\dimexpr\ht0+\dp0\relax
\shipout\box0
\end{document}
"""


def statement_figures(composer: Composer, problem: Problem[Any, Any]) -> list[Figure]:
    """With its tables, and for the narrowest page on which nothing has to be split or turned."""

    def laid_out(width: float) -> list[Figure]:
        with on_page(Page(widest=width)), rendering(), composer.speaking():
            document = composer.call_kind(problem, "kind", "statement", problem.view)
            found = (each for each in document.root.iter() if each.tag in ("figure", "table"))
            return [document.figures[each.attrib["n"]] if each.tag == "figure" else _table(each) for each in found]

    def height(figures: list[Figure]) -> float:
        return sum(each.height for each in figures)

    check_drawable(problem)
    usual, widest = laid_out(WIDTHS[3]), laid_out(WIDTHS[-1])
    if (len(usual) > len(widest) and height(usual) > 2 * height(widest)) or len(widest) == 1:
        usual = widest
    fitting = (each for each in map(laid_out, WIDTHS) if len(each) <= len(usual) and height(each) <= height(usual) + 1)
    return next(fitting, usual)


def _table(element: Element) -> Figure:
    rows = [[plain_text(cell) for cell in row] for row in element.findall("tr")]
    return small_table([[*row, *[""] * (max(map(len, rows)) - len(row))] for row in rows])


def solved_figure(composer: Composer, problem: Problem[Any, Any]) -> Figure:
    check_drawable(problem)
    with composer.speaking():
        if not (figure := problem.solved_figure(composer.wording(problem).words)):
            raise InputError("this problem has no solved figure; 'poda solve' writes its worked solution")
    return figure


def cropped(figure: Figure) -> Figure:
    box = extent(figure.shapes()).grown(MARGIN)
    groups = [each._replace(x=each.x - box.left, y=each.y - box.top) for each in figure.groups]
    return Figure(box.width, box.height, groups)


def figure_of(composer: Composer, problem: Problem[Any, Any], is_solved: bool) -> Figure:
    if is_solved:
        return cropped(solved_figure(composer, problem))
    if not (figures := statement_figures(composer, problem)):
        raise InputError("this problem's statement has no figure; --solved draws its solution")
    return cropped(column_of(figures))


def check_suffix(out: Path) -> None:
    if out.suffix.lower() not in SUFFIXES:
        raise InputError(f"--out: {out} must end in one of {', '.join(SUFFIXES)}")


def write_figure(figure: Figure, out: Path) -> None:
    suffix = out.suffix.lower()
    with staged_file(out, suffix) as stage:
        if suffix in (".svg", ".tex"):
            stage.write(out.name, standalone_svg(figure) if suffix == ".svg" else tikz_picture(figure))
        elif suffix == ".pdf":
            typeset(stage, CROPPED % tikz_picture(figure)).replace(stage.path(out.name))
        else:
            from generator.formats.png import png

            resolution = min(DOTS_PER_INCH, int(72 * MOST_PIXELS / max(figure.width, figure.height)))
            stage.path(out.name).write_bytes(png(typeset(stage, CROPPED % tikz_picture(figure)), resolution))
        stage.commit_file(out.name)


def typeset(stage: Stage, source: str) -> Path:
    (path := stage.scratch / "document.tex").write_text(source, encoding="utf-8")
    return Typesetter().run(path).pdf
