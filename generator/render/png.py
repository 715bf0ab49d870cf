"""The pages of a PDF as pictures."""

import io
from pathlib import Path

import pypdfium2

PIXELS_PER_POINT = 2.25
COLOURS = 96


def pngs(pdf: Path) -> list[bytes]:
    pictures = []
    for page in pypdfium2.PdfDocument(pdf.read_bytes()):
        page.render(scale=PIXELS_PER_POINT).to_pil().quantize(COLOURS).save(buffer := io.BytesIO(), "PNG")
        pictures.append(buffer.getvalue())
    return pictures
