"""The pages of a PDF as pictures."""

import io
import threading
from contextlib import closing
from pathlib import Path

import pypdfium2

PIXELS_PER_POINT = 2.25
COLOURS = 96
PDFIUM = threading.Lock()  # it must not run in two threads at once


def pngs(pdf: Path) -> list[bytes]:
    pictures = []
    with PDFIUM, closing(pypdfium2.PdfDocument(pdf.read_bytes())) as document:
        for page in document:
            with closing(page.render(scale=PIXELS_PER_POINT)) as bitmap:
                bitmap.to_pil().quantize(COLOURS).save(buffer := io.BytesIO(), "PNG")
            pictures.append(buffer.getvalue())
    return pictures
