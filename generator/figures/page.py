"""The page that figures and tables are laid out for."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, NamedTuple

from generator.figures.shapes import PAGE_HEIGHT, PAGE_WIDTH

Paper = Literal["a4", "letter"]
PAPER_SIZES = {"a4": (595.276, 841.89), "letter": (612.0, 792.0)}
# It takes the smallest type, 7.2 pt, and exponents of 7 pt past 11 pt.
MAGNIFICATION = 1.6
LARGE_WIDTH = 330
LARGE_HEIGHT = 400
PHONE_WIDTH = 250


class Page(NamedTuple):
    """Large print is a smaller page, magnified to fill the same paper. One to be scanned leaves its corners free."""

    paper: Paper = "a4"
    is_large: bool = False
    is_scanned: bool = False
    widest: float = PAGE_WIDTH
    is_screen: bool = False

    @property
    def width(self) -> float:
        return LARGE_WIDTH if self.is_large else self.widest

    @property
    def compact_width(self) -> float:
        """For a figure that may as well be narrow, which a phone then shows large enough."""
        return PHONE_WIDTH if self.is_screen else self.width

    @property
    def height(self) -> float:
        """Of the tallest figure."""
        return LARGE_HEIGHT if self.is_large else PAGE_HEIGHT


ORDINARY, SCREEN = Page(), Page(is_screen=True)
_page = ContextVar("page", default=ORDINARY)


def current_page() -> Page:
    return _page.get()


@contextmanager
def on_page(page: Page) -> Iterator[None]:
    """It holds for this thread alone."""
    token = _page.set(page)
    try:
        yield
    finally:
        _page.reset(token)
