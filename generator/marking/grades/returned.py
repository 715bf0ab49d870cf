"""Each student's corrected exam: marks and comments, their scanned pages, and their solution."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import pikepdf
from PIL import Image

from generator.exam.record.variants import file_name
from generator.exam.sheets.variant_sheets import page_for, solution_latex
from generator.figures.page import PAPER_SIZES, on_page
from generator.formats.latex.document import latex
from generator.formats.pdf import save
from generator.marking.grades.rings import drawn_rings
from generator.marking.marks import Marks
from generator.marking.papers import Paper
from generator.marking.rulings import errata
from generator.marking.storage.store import Store


class ScannedPage(NamedTuple):
    """`drawing` goes over it, in PDF operators."""

    scan: int
    size: tuple[float, float]
    drawing: str = ""


def returned_name(marks: Marks, paper: Paper) -> str:
    name = file_name(paper.student.name) if paper.student else f"{marks.exam.variants[paper.code].number:03}"
    suffix = f"-{marks.exam.file_words['provisional']}" if paper.pending else ""
    return f"devolver/{f'{name}-{paper.code}'.lstrip('-')}{suffix}.pdf"


def returned_latex(marks: Marks, paper: Paper) -> tuple[str, str]:
    """What goes before the scans, and after."""
    exam, composer = marks.exam.record.exam, marks.exam.composer_of(paper.code)
    variant = marks.exam.variants[paper.code]
    has_rings = any(map(marks.pile.spots, marks.pile.scans_of(paper.code)))
    about = {"heading": exam.heading, "paper": paper, "has_rings": has_rings}
    about["has_following"] = any(each.follows for part in paper.parts.values() for each in part.answers)
    about["errata"] = {
        key: errata(part.item, marks.decisions) for key, part in paper.parts.items() if part.item.letter == "a"
    }
    with on_page(page_for(exam, variant)):
        report = latex(composer.render("marking/returned", **about))
    return report, solution_latex(composer, exam, variant, marks.exam.exercises(paper.code))


def scanned_pages(marks: Marks, paper: Paper) -> list[ScannedPage]:
    pile, paper_size = marks.pile, PAPER_SIZES[marks.exam.record.exam.printing.paper]
    own = (
        ScannedPage(scan.id, pile.layout(scan).size, drawn_rings(paper, pile.layout(scan), scan.reading.page))
        for scan in pile.scans_of(paper.code)
    )
    return [*own, *(ScannedPage(scan.id, paper_size) for scan in pile.extras_of(paper.code))]


def bind(store: Store, report: Path, pages: Sequence[ScannedPage], solution: Path, target: Path) -> None:
    with pikepdf.open(report) as pdf, pikepdf.open(solution) as worked:
        for page in pages:
            if jpeg := store.picture(page.scan):
                _add_picture(pdf, jpeg, page)
        pdf.pages.extend(worked.pages)
        save(pdf, target)


def _add_picture(pdf: pikepdf.Pdf, jpeg: bytes, page: ScannedPage) -> None:
    """The JPEG goes in as it is, as large as fits."""
    names, (width, height) = pikepdf.Name, Image.open(io.BytesIO(jpeg)).size
    about = {"Type": names.XObject, "Subtype": names.Image, "ColorSpace": names.DeviceGray, "Filter": names.DCTDecode}
    picture = pdf.make_stream(jpeg, Width=width, Height=height, BitsPerComponent=8, **about)
    size = sorted(page.size, reverse=width > height)
    scale = min(size[0] / width, size[1] / height)
    added = pdf.add_blank_page(page_size=(size[0], size[1]))
    name = added.add_resource(picture, names.XObject, names.Scan)
    added.contents_add(f"q {width * scale:.2f} 0 0 {height * scale:.2f} 0 0 cm {name} Do Q {page.drawing}".encode())
