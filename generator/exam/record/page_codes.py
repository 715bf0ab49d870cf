"""The four QR codes on every side of a sheet that will be scanned. Printed paper fixes all of this for good."""

import base64
import hashlib
import re
from collections.abc import Iterator
from typing import NamedTuple

MM = 72 / 25.4
SIDE, MARGIN = 12 * MM, 10 * MM
CORNERS = range(4)  # clockwise from the top left
# At most 20 of these characters make the smallest QR code, of 21 modules, with medium error correction.
TEXT = re.compile(r"P([A-Z2-7]{4})([A-Z2-7]{5})([0-3])(\d{3})([A-Z0-9]{1,12})")
Point = tuple[float, float]


class PageCode(NamedTuple):
    exam: str
    printing: str
    variant: str
    page: int

    def text(self, corner: int) -> str:
        return f"P{self.exam}{self.printing}{corner}{self.page:03}{self.variant}"


def parse_code(text: str) -> tuple[PageCode, int] | None:
    """With its corner."""
    match = TEXT.fullmatch(text)
    return (PageCode(match[1], match[2], match[5], int(match[4])), int(match[3])) if match else None


def exam_mark(seed: str) -> str:
    return _digest("exam", seed)[:4]


def printing_mark(seed: str, layout: str) -> str:
    """Keyed by the seed, so that it tells a student nothing."""
    return _digest("printing", seed, layout)[:5]


def _digest(*texts: str) -> str:
    return base64.b32encode(hashlib.sha256("\0".join(texts).encode()).digest()).decode()


def outline(corner: int, size: Point) -> list[Point]:
    """A code's own corners, clockwise from its top left, in points from the top left of a page of this size."""
    left = MARGIN if corner in (0, 3) else size[0] - MARGIN - SIDE
    top = MARGIN if corner in (0, 1) else size[1] - MARGIN - SIDE
    return [(left, top), (left + SIDE, top), (left + SIDE, top + SIDE), (left, top + SIDE)]


def drawing(code: PageCode, size: Point) -> str:
    """As PDF operators: one filled path for each code, so that no seam shows between its modules."""
    return "\n".join(_square(code.text(corner), outline(corner, size)[0], size[1]) for corner in CORNERS)


def _square(text: str, origin: Point, page_height: float) -> str:
    import zxingcpp

    symbol = zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode, ec_level="M")
    pixels = memoryview(symbol.to_image(scale=1, add_quiet_zones=False))  # type: ignore[arg-type]
    modules = round(pixels.nbytes**0.5)
    unit, runs = SIDE / modules, " ".join(_runs(pixels.tobytes(), modules))
    return f"q 0 g {unit:.4f} 0 0 {-unit:.4f} {origin[0]:.2f} {page_height - origin[1]:.2f} cm {runs} f Q"


def _runs(pixels: bytes, modules: int) -> Iterator[str]:
    for row in range(modules):
        for run in re.finditer(b"\0+", pixels[row * modules : (row + 1) * modules]):
            yield f"{run.start()} {row} {len(run[0])} 1 re"
