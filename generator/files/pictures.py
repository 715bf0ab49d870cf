"""An instructor's figure, saved anew so that the record holds it and TeX reads nothing else."""

import base64
import hashlib
import io
import threading
from contextlib import closing
from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, PositiveFloat

from generator.errors import InputError
from generator.files.data import Strict

LONGEST_SIDE, LARGEST_PNG = 1600, 400_000
SCREEN_DPI, PDF_DPI = 96, 200
PDFIUM = threading.Lock()  # it must not run in two threads at once


def decodable(text: str) -> str:
    base64.b64decode(text, validate=True)
    return text


class Picture(Strict):
    """Its size is in points."""

    format: Literal["png", "jpeg"]
    width: PositiveFloat
    height: PositiveFloat
    base64: Annotated[str, AfterValidator(decodable)]

    @cached_property
    def name(self) -> str:
        return f"figura-{hashlib.sha256(self.base64.encode()).hexdigest()[:12]}.{self.format}"

    @property
    def data(self) -> bytes:
        return base64.b64decode(self.base64)


def picture_of(data: bytes, name: str) -> Picture:
    """From a PNG, JPEG or GIF, or from the first page of a PDF."""
    import pypdfium2
    from PIL import Image, ImageOps

    try:
        if data.startswith(b"%PDF"):
            with PDFIUM, closing(pypdfium2.PdfDocument(data)) as document:
                dpi = min(PDF_DPI, 72 * LONGEST_SIDE / max((page := document[0]).get_size()))
                with closing(page.render(scale=dpi / 72)) as bitmap:
                    image = bitmap.to_pil().convert("RGBA")
        else:
            opened = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP", "BMP"))
            dpi = max(float(opened.info.get("dpi", [0])[0]), SCREEN_DPI)
            image = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError, pypdfium2.PdfiumError):
        raise InputError(f"{name} is not a picture that can be read; use PNG, JPEG or PDF") from None
    width, height = (round(72 * side / dpi, 2) for side in image.size)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    flat.save(buffer := io.BytesIO(), "PNG")
    if is_photo := buffer.tell() > LARGEST_PNG:
        flat.save(buffer := io.BytesIO(), "JPEG", quality=88)
    text = base64.b64encode(buffer.getvalue()).decode()
    return Picture(format="jpeg" if is_photo else "png", width=width, height=height, base64=text)
