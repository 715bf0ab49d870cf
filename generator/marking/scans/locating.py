"""Finding a page's codes in a picture, and from them where each point of the page lies."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import zxingcpp
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from generator.exam.record.page_codes import MM, PageCode, Point, outline, parse_code

Array = NDArray[np.float64]
Corners = dict[int, list[Point]]
"""The outline of each code that was found, in pixels, by its corner of the page."""
ONLY_QR = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
ENOUGH = 3
# A flat scan fits an affine map this closely, and that map is the steadier one far from the codes.
FLAT = 0.3 * MM
WORST_FIT = 2 * MM


def find_codes(picture: Image.Image, enough: int = ENOUGH) -> dict[PageCode, Corners]:
    """There is more than one entry if other pages show in the picture."""
    found: dict[PageCode, Corners] = defaultdict(dict)
    for attempt, scale, binarizer in _attempts(picture):
        symbols = zxingcpp.read_barcodes(attempt, ONLY_QR, try_rotate=False, try_invert=False, binarizer=binarizer)
        for symbol in symbols:
            if parsed := parse_code(symbol.text):
                at = symbol.position
                points = (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
                found[parsed[0]].setdefault(parsed[1], [(point.x / scale, point.y / scale) for point in points])
        if any(len(corners) >= enough for corners in found.values()):
            break
    return found


def _attempts(picture: Image.Image) -> Iterator[tuple[Image.Image, float, zxingcpp.Binarizer]]:
    """The plain picture nearly always does; the rest are for blur, speckle, and a toner that is running out."""
    local, whole = zxingcpp.Binarizer.LocalAverage, zxingcpp.Binarizer.GlobalHistogram
    yield picture, 1, local
    yield picture.filter(ImageFilter.BoxBlur(1)), 1, local
    yield picture, 1, whole
    larger = picture.resize((picture.width * 3 // 2, picture.height * 3 // 2), Image.Resampling.BICUBIC)
    yield larger.filter(ImageFilter.UnsharpMask(3, 120, 0)), 1.5, local


def page_map(corners: Corners, size: Point) -> Array | None:
    """The matrix from points of the page to pixels, or None if these codes cannot be of one sheet of paper."""
    on_page = np.array([point for corner in corners for point in outline(corner, size)])
    seen = np.array([point for points in corners.values() for point in points])
    pixels_per_point = np.linalg.norm(seen.std(axis=0)) / np.linalg.norm(on_page.std(axis=0))
    for is_affine, tolerance in ((True, FLAT), (False, WORST_FIT))[: 1 + (len(corners) >= ENOUGH)]:
        matrix = fitted(on_page, seen, is_affine)
        if np.sqrt(((mapped(matrix, on_page) - seen) ** 2).sum(axis=1).mean()) <= tolerance * pixels_per_point:
            return matrix
    return None


def fitted(sources: Array, targets: Array, is_affine: bool = False) -> Array:
    """The homography that takes the first points nearest to the second, by least squares."""
    (x, y), (u, v) = sources.T, targets.T
    one, zero = np.ones_like(x), np.zeros_like(x)
    rows = np.vstack(
        [
            np.column_stack([x, y, one, zero, zero, zero, -u * x, -u * y]),
            np.column_stack([zero, zero, zero, x, y, one, -v * x, -v * y]),
        ]
    )[:, : 6 if is_affine else 8]
    terms = np.linalg.lstsq(rows, np.concatenate([u, v]), rcond=None)[0]
    return np.concatenate([terms, np.zeros(8 - len(terms)), [1]]).reshape(3, 3)


def mapped(matrix: Array, points: Array) -> Array:
    moved = np.column_stack([points, np.ones(len(points))]) @ matrix.T
    result: Array = moved[:, :2] / moved[:, 2:]
    return result


def straightened(picture: Image.Image, matrix: Array, size: Point, scale: float) -> Image.Image:
    """The page alone, upright, at `scale` pixels to the point."""
    picture, matrix = shrunk(picture, matrix, scale)
    return warped(
        picture, matrix @ np.diag([1 / scale, 1 / scale, 1]), (round(size[0] * scale), round(size[1] * scale))
    )


def shrunk(picture: Image.Image, matrix: Array, scale: float) -> tuple[Image.Image, Array]:
    """With its matrix, so that sampling it at `scale` pixels to the point skips none of its own."""
    if (factor := int(np.sqrt(abs(np.linalg.det(matrix[:2, :2]))) / scale + 0.1)) < 2:
        return picture, matrix
    return picture.reduce(factor), np.diag([1 / factor, 1 / factor, 1]) @ matrix


def warped(picture: Image.Image, matrix: Array, size: tuple[int, int], around: int = 255) -> Image.Image:
    """`matrix` takes each pixel of the result to its place in the picture."""
    is_affine = not matrix[2, :2].any()
    method = Image.Transform.AFFINE if is_affine else Image.Transform.PERSPECTIVE
    terms = tuple(matrix.flatten()[: 6 if is_affine else 8])
    return picture.transform(size, method, terms, Image.Resampling.BILINEAR, fillcolor=around)
