"""Cutting a run's PDF into sheets, and joining runs for the printer."""

import io
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from itertools import accumulate
from pathlib import Path

import pikepdf

from generator.running.tex import Typeset


def cut(run: Typeset, targets: Sequence[Path]) -> None:
    """Each file gets its own pages and nothing else of the run: no metadata and no other sheet's objects."""
    with pikepdf.open(run.pdf) as whole:
        for pages, target in zip(_sheets(whole, run), targets, strict=True):
            with pikepdf.new() as sheet:
                sheet.pages.extend(pages)
                save(sheet, target)


def join_for_duplex(runs: Sequence[Typeset], piles: Mapping[Path, Sequence[int]]) -> None:
    """Each pile has the sheets with those indices, counted through all the runs, each starting on an odd page."""
    with ExitStack() as stack:
        sheets = [pages for run in runs for pages in _sheets(stack.enter_context(pikepdf.open(run.pdf)), run)]
        for target, indices in piles.items():
            with pikepdf.new() as joined:
                for pages in (sheets[index] for index in indices):
                    joined.pages.extend(pages)
                    if len(pages) % 2:
                        width, height = (float(side) for side in pages[-1].mediabox.as_list()[2:])
                        joined.add_blank_page(page_size=(width, height))
                save(joined, target)


def overprint(path: Path, drawings: Iterable[str]) -> None:
    """Each page gets its drawing, in PDF operators, over what it has."""
    with pikepdf.open(io.BytesIO(path.read_bytes())) as pdf:
        for page, drawing in zip(pdf.pages, drawings, strict=True):
            draw_over(pdf, page, drawing)
        save(pdf, path)


def draw_over(pdf: pikepdf.Pdf, page: pikepdf.Page, drawing: str) -> None:
    page.contents_add(b"q\n", prepend=True)
    page.contents_add(pdf.make_stream(zlib.compress(f"\nQ\n{drawing}\n".encode()), Filter=pikepdf.Name.FlateDecode))


def _sheets(pdf: pikepdf.Pdf, run: Typeset) -> Iterator[list[pikepdf.Page]]:
    pages = list(pdf.pages)
    for end, length in zip(accumulate(run.pages), run.pages, strict=True):
        yield pages[end - length : end]


def save(pdf: pikepdf.Pdf, target: Path) -> None:
    # Through memory, so that a full disk is an ordinary OSError and not an abort inside qpdf.
    buffer = io.BytesIO()
    as_they_are = pikepdf.StreamDecodeLevel.none
    pdf.save(
        buffer,
        deterministic_id=True,
        fix_metadata_version=False,
        compress_streams=False,
        stream_decode_level=as_they_are,
    )
    target.write_bytes(buffer.getvalue())
