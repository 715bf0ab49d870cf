"""The pages of a PDF as pictures."""

import io
import struct
import zlib
from collections.abc import Sequence
from contextlib import closing
from itertools import starmap
from pathlib import Path

import deflate
import pypdfium2
from PIL import Image

from generator.files.pictures import PDFIUM

# What figures are drawn in, with a tone between each ink and the paper for the edges of letters.
INKS = [
    *((grey,) * 3 for grey in (255, 244, 201, 140, 70, 0)),
    (0, 79, 143),
    (128, 167, 199),
    (173, 28, 28),
    (214, 142, 142),
]
PHOTO_COLOURS = 96
WITH_PALETTE = 3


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
            pictures.append(_packed(few))
    return pictures


def _packed(image: Image.Image) -> bytes:
    """Pillow filters each row against its neighbours, which makes a drawing in a few inks a quarter larger."""

    def chunk(name: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    pixels, width = image.tobytes(), image.width
    rows = b"".join(b"\0" + pixels[start : start + width] for start in range(0, len(pixels), width))
    chunks = {
        b"IHDR": struct.pack(">II5B", *image.size, 8, WITH_PALETTE, 0, 0, 0),
        b"PLTE": bytes((image.getpalette() or [])[: 3 * (max(pixels) + 1)]),
        b"IDAT": bytes(deflate.zlib_compress(rows, 12)),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(starmap(chunk, chunks.items()))


def png(pdf: Path, dots_per_inch: int) -> bytes:
    """Of its first page, in full colour."""
    with (
        PDFIUM,
        closing(pypdfium2.PdfDocument(pdf.read_bytes())) as document,
        closing(document[0].render(scale=dots_per_inch / 72)) as bitmap,
    ):
        bitmap.to_pil().save(buffer := io.BytesIO(), "PNG", dpi=(dots_per_inch,) * 2)
    return buffer.getvalue()
