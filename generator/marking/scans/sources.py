"""Files from copiers and phones, as grey pictures of pages."""

import io
import math
import warnings
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import filterfalse, islice
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageOps, ImageStat
from pypdfium2 import raw

from generator import limits
from generator.errors import InputError, log
from generator.files.checksums import checksum
from generator.files.pictures import PDFIUM

FORMATS = ("JPEG", "PNG", "TIFF")
SUFFIXES = {".pdf", ".jpg", ".jpeg", ".png", ".tif", ".tiff", ".heic", ".heif"}
# A4 at 200 dpi. Larger pictures are reduced by whole factors, to no less than this.
LONG_SIDE = 2340
BROKEN = (OSError, ValueError, EOFError, SyntaxError, TypeError, pypdfium2.PdfiumError)


class Source(NamedTuple):
    path: Path
    checksum: str
    pages: int


def files_in(paths: Sequence[Path]) -> list[Path]:
    files = []
    for path in paths:
        if not path.is_dir():
            files.append(path)
            continue
        visible = (each for each in path.rglob("*") if not any(n.startswith(".") for n in each.relative_to(path).parts))
        for each in sorted(filter(Path.is_file, visible)):
            if each.suffix.lower() in SUFFIXES:
                files.append(each)
            else:
                log.info(f"{each} is not a PDF, TIFF, JPEG or PNG, so it is left out")
    return files


def open_source(path: Path) -> Source:
    """Refuses a file without decoding any of its pages."""
    try:
        if path.stat().st_size > limits.SCAN_BYTES:
            raise InputError(f"it is larger than the limit of {limits.SCAN_BYTES // 10**9} GB; split it")
        pages = _pdf_pages(path) if _is_pdf(path) else _picture_pages(path)
        if not 0 < pages <= limits.SCAN_PAGES:
            raise InputError(f"it has {pages:,} pages, and the limit is 1 to {limits.SCAN_PAGES:,}")
        return Source(path, checksum(path), pages)
    except InputError as error:
        raise error.at(path) from None
    except BROKEN as error:
        raise InputError(f"{path}: {_cause(path, error)}") from None


def _cause(path: Path, error: Exception) -> str:
    if isinstance(error, FileNotFoundError | PermissionError):
        return f"cannot be read ({error.strerror}); check the path"
    if isinstance(error, pypdfium2.PdfiumError) and ("password" in str(error) or "security" in str(error)):
        return "it is encrypted; scan it again without a password, or save a copy without one"
    if path.suffix.lower() in (".heic", ".heif"):
        return "HEIC photos cannot be read; export them as JPEG"
    return "it is broken, or not a PDF, TIFF, JPEG or PNG; scan or copy it again"


def _is_pdf(path: Path) -> bool:
    with path.open("rb") as file:
        return b"%PDF-" in file.read(1024)


def _pdf_pages(path: Path) -> int:
    with PDFIUM, closing(pypdfium2.PdfDocument(path)) as document:
        if len(document):
            _check_pictures(document[0])
        return len(document)


def _check_pictures(page: pypdfium2.PdfPage) -> None:
    for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
        _check_size(*picture.get_px_size())


def _picture_pages(path: Path) -> int:
    with _opened(path) as picture:
        _check_size(*picture.size)
        # A phone's JPEG may hold further pictures, such as a depth map, which are no pages.
        return int(getattr(picture, "n_frames", 1)) if picture.format == "TIFF" else 1


@contextmanager
def _opened(path: Path | io.BytesIO) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as picture:
            yield picture
    except Image.DecompressionBombError:
        raise _too_large() from None


def _check_size(width: int, height: int) -> None:
    if width * height > limits.SCAN_PIXELS:
        raise _too_large()


def _too_large() -> InputError:
    return InputError(f"it has a picture past the limit of {limits.SCAN_PIXELS // 10**6} megapixels; scan at 300 dpi")


def pictures(path: Path, numbers: Sequence[int]) -> list[Image.Image | None]:
    """Of these pages, counted from 1; None for one that cannot be decoded."""
    if _is_pdf(path):
        with PDFIUM, closing(pypdfium2.PdfDocument(path)) as document:
            return [_rendered(document, number) for number in numbers]
    with _opened(path) as picture:
        return [_frame(picture, number) for number in numbers]


def _rendered(document: pypdfium2.PdfDocument, number: int) -> Image.Image | None:
    try:
        with closing(document[number - 1]) as page:
            _check_pictures(page)
            if photograph := _sole_jpeg(page):
                return photograph
            with closing(page.render(scale=LONG_SIDE / max(page.get_size()), grayscale=True)) as bitmap:
                picture: Image.Image = bitmap.to_pil().convert("L")
        return picture
    except (*BROKEN, InputError, ZeroDivisionError):
        return None


def _sole_jpeg(page: pypdfium2.PdfPage) -> Image.Image | None:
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
        if jpeg.mode != "CMYK" and (grey := _frame(jpeg, 1)) and ImageStat.Stat(grey.reduce(8)).median[0] > 127:
            return grey.rotate(-page.get_rotation(), expand=True)
    return None


def _is_unseen_text(each: pypdfium2.PdfObject) -> bool:
    """As a copier lays over the picture, to make it searchable."""
    return bool(
        each.type == raw.FPDF_PAGEOBJ_TEXT
        and raw.FPDFTextObj_GetTextRenderMode(each) == raw.FPDF_TEXTRENDERMODE_INVISIBLE
    )


def _frame(picture: Image.Image, number: int) -> Image.Image | None:
    try:
        picture.seek(number - 1)
        _check_size(*picture.size)
        factor = max(1, max(picture.size) // LONG_SIDE)
        picture.draft("L", (picture.width // factor, picture.height // factor))
        grey = _grey(ImageOps.exif_transpose(picture))
        return grey.reduce(max(1, max(grey.size) // LONG_SIDE))
    except (*BROKEN, InputError):
        return None


def _grey(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):  # 16 bits, which a plain conversion would clip to white
        return picture.convert("I").point(lambda level: level / 256).convert("L")
    if picture.has_transparency_data:
        return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA")).convert("L")
    return picture.convert("L")
