"""The pages of a PDF as pictures."""

import io
import threading
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import pypdfium2
from PIL import Image

# What figures are drawn in, with a tone between each ink and the paper for the edges of letters.
INKS = [
    *((grey,) * 3 for grey in (255, 244, 201, 140, 70, 0)),
    (0, 79, 143),
    (128, 167, 199),
    (173, 28, 28),
    (214, 142, 142),
]
PHOTO_COLOURS = 96
PDFIUM = threading.Lock()  # it must not run in two threads at once


def pngs(pdf: Path, wanted: Sequence[tuple[float, bool]]) -> list[bytes]:
    """`wanted` has each page's pixels per point, and whether it is a photograph."""
    palette, pictures = Image.new("P", (1, 1)), []
    palette.putpalette([channel for ink in INKS for channel in ink])
    with PDFIUM, closing(pypdfium2.PdfDocument(pdf.read_bytes())) as document:
        for page, (scale, is_photo) in zip(document, wanted, strict=True):
            with closing(page.render(scale=scale)) as bitmap:
                image = bitmap.to_pil().convert("RGB")
            few = (
                image.quantize(PHOTO_COLOURS) if is_photo else image.quantize(palette=palette, dither=Image.Dither.NONE)
            )
            few.save(buffer := io.BytesIO(), "PNG", optimize=True)
            pictures.append(buffer.getvalue())
    return pictures


def png(pdf: Path, dots_per_inch: int) -> bytes:
    """Of its first page, in full colour."""
    with (
        PDFIUM,
        closing(pypdfium2.PdfDocument(pdf.read_bytes())) as document,
        closing(document[0].render(scale=dots_per_inch / 72)) as bitmap,
    ):
        bitmap.to_pil().save(buffer := io.BytesIO(), "PNG", dpi=(dots_per_inch,) * 2)
    return buffer.getvalue()
