"""A page as it left the printer, to compare its scan with."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import numpy as np
import pypdfium2
from PIL import Image, ImageDraw

from generator.exam.record.layout import Spot
from generator.exam.record.page_codes import MARGIN, SIDE, PageCode, Point
from generator.files.pictures import PDFIUM
from generator.marking.scans.filters import Levels
from generator.marking.scans.locating import find_codes
from generator.marking.scans.page import SCALE
from generator.marking.scans.sources import BROKEN


def printed_page(pdf: Path, code: PageCode, size: Point) -> Levels | None:
    """None unless the file has this very page, as its own code shows: it may be of a later printing."""
    try:
        with PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
            if not 0 < code.page <= len(document):
                return None
            with closing(document[code.page - 1]) as page:
                if not np.allclose(page.get_size(), size, atol=1):
                    return None
                with closing(page.render(scale=SCALE, grayscale=True)) as bitmap:
                    picture = bitmap.to_pil().convert("L")
    except BROKEN:
        return None
    corner = round((2 * MARGIN + SIDE) * SCALE)
    if code not in find_codes(picture.crop((0, 0, corner, corner)), enough=1):
        return None
    (sheet := _blank(size)).paste(picture)
    return np.asarray(sheet)


def frames_alone(spots: Iterable[Spot], size: Point) -> Levels:
    """As much of the page as its layout tells."""
    draw = ImageDraw.Draw(sheet := _blank(size))
    for spot in spots:
        left, top, right, bottom = (round(side * SCALE) for side in spot.rect)
        draw.rectangle((left, top, right - 1, bottom - 1), outline=0)
    return np.asarray(sheet)


def _blank(size: Point) -> Image.Image:
    return Image.new("L", (round(size[0] * SCALE), round(size[1] * SCALE)), 255)
