"""Trees that are answered on: a comb under a node, and a box on a branch."""

from collections.abc import Callable, Iterable, Sequence

from generator.figures.layout import Branch, Card, card
from generator.figures.shapes import BOX, CELL, Bounds, Figure, Line, Shape, Spots, Words
from generator.figures.split import paged

# Clear paper around a comb or a box, so that the reader takes no print for ink.
CLEAR = 2.5
STEM = 3


def with_comb(own: Card, cells: range) -> Card:
    """Under the node, whose edges then leave from it."""
    middle = own.foot + CLEAR + CELL[1] / 2
    return _with(own, Spots("cells", 0, middle, cells.start, len(cells)), own.top, middle + CELL[1] / 2 + CLEAR)


def with_box_below(own: Card, number: int) -> Card:
    middle = own.foot + CLEAR + BOX[1] / 2
    return _with(own, Spots("box", 0, middle, number), own.top, middle + BOX[1] / 2 + CLEAR)


def with_box_above(own: Card, number: int) -> Card:
    """On the branch that leads to the node."""
    stem = Line("edge", 0, own.top, 0, own.top - STEM)
    box = Spots("box", 0, stem.to_y - CLEAR - BOX[1] / 2, number)
    return _with(own._replace(shapes=[*own.shapes, stem]), box, box.bounds.top - CLEAR, own.foot)


def _with(own: Card, spots: Spots, top: float, foot: float) -> Card:
    made = card([*own.shapes, spots], top, foot)
    room = spots.bounds.grown(CLEAR)
    left, right = min(made.bounds.left, room.left), max(made.bounds.right, room.right)
    return made._replace(bounds=Bounds(left, min(made.bounds.top, top), right, max(made.bounds.bottom, foot)))


def paged_form(words: Words, *versions: Callable[[], Branch], roomy: bool = False) -> list[Figure]:
    """A tree in pieces repeats some nodes, and only their first drawing is answered on.

    It has no shaded bands, which a black-and-white scan would turn into specks.
    """
    return _once(paged(words, *versions, roomy=roomy))


def _once(figures: Iterable[Figure]) -> list[Figure]:
    seen: set[int] = set()

    def fresh(shapes: Sequence[Shape]) -> list[Shape]:
        kept = [
            each for each in shapes if (each.first not in seen if isinstance(each, Spots) else each.style != "band")
        ]
        seen.update(each.first for each in kept if isinstance(each, Spots))
        return kept

    return [
        each._replace(groups=[group._replace(shapes=fresh(group.shapes)) for group in each.groups]) for each in figures
    ]
