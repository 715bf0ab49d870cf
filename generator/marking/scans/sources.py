"""Files from copiers and phones, as grey pictures of pages."""

import io
import math
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import filterfalse, islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

import pypdfium2
from PIL import Image, ImageOps, ImageStat
from pypdfium2 import raw

from generator import limits
from generator.errors import InputError
from generator.files.checksums import checksum
from generator.files.pictures import PDFIUM
from generator.files.text import visible
from generator.marking.scans.gathering import TAKEN, Given

FORMATS = ["JPEG", "PNG", "TIFF", "WEBP"]
# Its wheels are under the GPL, so it is installed only by those who ask for it.
with suppress(ImportError):
    from pillow_heif import register_heif_opener

    register_heif_opener()
    FORMATS.append("HEIF")
# A4 at 200 dpi. Larger pictures are reduced by whole factors, to no less than this.
LONG_SIDE = 2340
BROKEN = (OSError, ValueError, EOFError, SyntaxError, TypeError, RuntimeError, MemoryError)


class Source(NamedTuple):
    path: Path
    name: str
    checksum: str
    pages: int


def open_source(given: Given) -> Source:
    """Refuses a file without decoding any of its pages."""
    if given.problem:
        raise InputError(given.problem)
    try:
        if given.path.stat().st_size > limits.SCAN_BYTES:
            raise InputError(f"it is larger than the limit of {limits.SCAN_BYTES // 10**9} GB; split it")
        pages = _pdf_pages(given.path) if _is_pdf(given.path) else _picture_pages(given.path)
        if not 0 < pages <= limits.SCAN_PAGES:
            raise InputError(f"it has {pages:,} pages, and the limit is 1 to {limits.SCAN_PAGES:,}")
        return Source(given.path, visible(given.name), checksum(given.path), pages)
    except BROKEN as error:
        raise InputError(_cause(given.name, error)) from None


def _cause(name: str, error: Exception) -> str:
    if isinstance(error, FileNotFoundError | PermissionError):
        return f"cannot be read ({error.strerror}); check the path"
    if isinstance(error, pypdfium2.PdfiumError) and ("password" in str(error) or "security" in str(error)):
        return "it is encrypted; scan it again without a password, or save a copy without one"
    if name.lower().endswith((".heic", ".heif")) and "HEIF" not in FORMATS:
        return f'to read HEIC photos, run "{sys.executable}" -m pip install pillow-heif; or export them as JPEG'
    return f"it is broken, or not a {TAKEN}; scan or copy it again"


def _is_pdf(path: Path) -> bool:
    """Text may come before its header. Binary data may not: that is an archive, which starts with one of its PDFs."""
    with path.open("rb") as file:
        before, header, _ = file.read(1024).partition(b"%PDF-")
    return bool(header) and b"\0" not in before


def _pdf_pages(path: Path) -> int:
    with PDFIUM, closing(pypdfium2.PdfDocument(path)) as document:
        if len(document):
            _check_pictures(document[0])
        return len(document)


def _check_pictures(page: pypdfium2.PdfPage) -> None:
    for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
        _check_size(*picture.get_px_size())


def _picture_pages(path: Path) -> int:
    with path.open("rb") as file, _opened(file) as picture:
        _check_size(*picture.size)
        # A phone's JPEG may hold further pictures, such as a depth map, which are no pages.
        return 1 if picture.format == "MPO" else int(getattr(picture, "n_frames", 1))


@contextmanager
def _opened(file: BinaryIO) -> Iterator[Image.Image]:
    """Given a path instead, Pillow maps the file, and scrambles a TIFF that says it is turned."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=FORMATS) as picture:
            yield picture
    except Image.DecompressionBombError:
        raise _too_large() from None


def _check_size(width: int, height: int) -> None:
    if width * height > limits.SCAN_PIXELS:
        raise _too_large()
    if max(width, height) > limits.SCAN_SIDE:
        raise InputError(f"it has a picture past the limit of {limits.SCAN_SIDE:,} pixels a side; save each page apart")


def _too_large() -> InputError:
    remedy = "scan at 300 dpi, or export the photo at half its size"
    return InputError(f"it has a picture past the limit of {limits.SCAN_PIXELS // 10**6} megapixels; {remedy}")


def pictures(path: Path, numbers: Sequence[int], side: int = LONG_SIDE) -> list[Image.Image | None]:
    """Of these pages, counted from 1; None for one that cannot be decoded."""
    if _is_pdf(path):
        with PDFIUM, closing(pypdfium2.PdfDocument(path)) as document:
            return [_rendered(document, number, side) for number in numbers]
    with path.open("rb") as file, _opened(file) as picture:
        return [_frame(picture, number, side) for number in numbers]


def _rendered(document: pypdfium2.PdfDocument, number: int, side: int) -> Image.Image | None:
    try:
        with closing(document[number - 1]) as page:
            _check_pictures(page)
            if photograph := _sole_jpeg(page, side):
                return photograph
            with closing(page.render(scale=side / max(page.get_size()), grayscale=True)) as bitmap:
                picture: Image.Image = bitmap.to_pil().convert("L")
        return picture
    except (*BROKEN, InputError, ZeroDivisionError):
        return None


def _sole_jpeg(page: pypdfium2.PdfPage, side: int) -> Image.Image | None:
    """If that is all the page shows, as from most copiers. Decoding it takes a tenth of the time of drawing it."""
    shown = list(islice(filterfalse(_is_unseen_text, page.get_objects(max_depth=1)), 2))
    if len(shown) != 1 or not isinstance(image := shown[0], pypdfium2.PdfImage) or raw.FPDFPage_GetAnnotCount(page):
        return None
    (left, bottom, right, top), (across, down) = page.get_cropbox(), image.get_px_size()
    covers_page = math.dist(image.get_matrix().get(), (right - left, 0, 0, top - bottom, left, bottom)) < 2
    is_to_scale = math.isclose(across * (top - bottom), down * (right - left), rel_tol=0.01)
    if not covers_page or not is_to_scale or image.get_filters(skip_simple=True) != ["DCTDecode"]:
        return None
    with suppress(*BROKEN, InputError), _opened(io.BytesIO(image.get_data(decode_simple=True))) as jpeg:
        # The PDF may say that a dark one is a negative.
        if jpeg.mode != "CMYK" and (grey := _frame(jpeg, 1, side)) and ImageStat.Stat(grey.reduce(8)).median[0] > 127:
            return grey.rotate(-page.get_rotation(), expand=True)
    return None


def _is_unseen_text(each: pypdfium2.PdfObject) -> bool:
    """As a copier lays over the picture, to make it searchable."""
    return bool(
        each.type == raw.FPDF_PAGEOBJ_TEXT
        and raw.FPDFTextObj_GetTextRenderMode(each) == raw.FPDF_TEXTRENDERMODE_INVISIBLE
    )


def _frame(picture: Image.Image, number: int, side: int) -> Image.Image | None:
    try:
        picture.seek(number - 1)
        _check_size(*picture.size)
        factor = max(1, max(picture.size) // side)
        picture.draft("L", (max(1, picture.width // factor), max(1, picture.height // factor)))
        ImageOps.exif_transpose(picture, in_place=True)
        return _grey(picture).reduce(max(1, max(picture.size) // side))
    except (*BROKEN, InputError):
        return None


def _grey(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):  # 16 bits, which a plain conversion would clip to white
        return picture.convert("I").point(lambda level: level / 256).convert("L")
    if not picture.has_transparency_data:
        return picture.convert("L")
    opacity = (picture if picture.mode == "RGBA" else picture.convert("RGBA")).getchannel("A")
    return Image.composite(picture.convert("L"), Image.new("L", picture.size, "white"), opacity)
