"""The pages that a picture shows: nearly always one, but it may be a negative, or have two side by side."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image, ImageOps

from generator.exam.record.page_codes import PageCode
from generator.marking.scans.locating import ENOUGH, Corners, find_codes
from generator.marking.scans.quality import is_blank, is_dark


class View(NamedTuple):
    """A picture, and the pages whose codes are in it, from the one with most corners."""

    picture: Image.Image
    is_blank: bool
    found: list[tuple[PageCode, Corners]]

    @property
    def whole_pages(self) -> int:
        return sum(len(corners) >= ENOUGH for _, corners in self.found)

    def spans(self) -> list[tuple[float, float]]:
        """Where the codes of each page start and end, along the picture's longer side. In the order found."""
        axis = self.picture.height > self.picture.width
        places = ([point[axis] for points in corners.values() for point in points] for _, corners in self.found)
        return [(min(each), max(each)) for each in places]


def view_of(picture: Image.Image) -> View:
    view = _view(picture)
    if not view.found and is_dark(picture) and (positive := _view(ImageOps.invert(picture))).found:
        return positive
    return view


def _view(picture: Image.Image) -> View:
    if is_blank(picture):
        return View(picture, True, [])
    return View(picture, False, sorted(find_codes(picture).items(), key=lambda pair: -len(pair[1])))


def halves_of(view: View, sharper: Callable[[], Image.Image | None]) -> list[View]:
    """None, unless one is a whole page: cutting a single page leaves only two of its corners in each."""
    if (cut := _cut(view)) is None or (picture := sharper()) is None or min(picture.size) < 2:
        return []
    (width, height), at = picture.size, round(cut * max(picture.size))
    sides = [(0, 0, at, height), (at, 0, width, height)]
    if height > width:
        sides = [(0, 0, width, at), (0, at, width, height)]
    halves = [view_of(picture.crop(each)) for each in sides]
    return halves if any(each.whole_pages for each in halves) else []


def _cut(view: View) -> float | None:
    """As a share of the longer side. None if one page lies over another."""
    if view.whole_pages < 2:
        return 0.5
    (_, end), (start, _), *others = sorted(view.spans())
    return (end + start) / 2 / max(view.picture.size) if end < start and not others else None


def leaves_a_half_free(view: View) -> bool:
    """Whether there is room beside its page for another, such as an extra sheet."""
    middle = max(view.picture.size) / 2
    return any(end < middle or start > middle for start, end in view.spans()[:1])
