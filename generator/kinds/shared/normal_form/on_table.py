"""A question on the cells of a table of payoffs, answered with a cross in each."""

from collections.abc import Callable, Iterator
from functools import partial

from generator.figures.ruled import PADDING, Ruled
from generator.figures.shapes import BOX, Figure, Shape, Spots, Text, Words, text_width
from generator.files.values import printed
from generator.kinds.shared.normal_form.game import NormalForm, Payoff
from generator.model.answer_sheet import BoxedField
from generator.model.forms import box_of, on_figure
from generator.model.part import Part

ROW = 26
# For two payoffs written by hand.
BLANK_WIDTH = 46

Shown = Callable[[Payoff], str] | None
"""What a cell prints. With None, the student writes its payoffs."""


def first_payoff(payoff: Payoff) -> str:
    return printed(payoff[0])


def both_payoffs(payoff: Payoff) -> str:
    return f"({printed(payoff[0])},\xa0{printed(payoff[1])})"


def on_table(part: Part, game: NormalForm, field: str, shown: Shown) -> Part:
    """The part stays as it is if its table is too large for a page."""
    texts = [text_width(shown(game.at(cell)), "name") + 2 * PADDING for cell in game.cells] if shown else [BLANK_WIDTH]
    table = Ruled(game.names[0], game.names[1], max(texts) + BOX[0] + 2 * PADDING, ROW)
    if not table.fits_any_page:
        return part
    return on_figure(part, partial(_figures, table, game, shown), part.fields, field)


def _figures(table: Ruled, game: NormalForm, shown: Shown, words: Words, field: BoxedField | None) -> list[Figure]:
    def contents(row: int, column: int) -> Iterator[Shape]:
        if shown:
            yield Text("name", -BOX[0] / 2 - PADDING, 0, shown(game.at((row, column))))
        if field:
            yield Spots("box", (table.width - BOX[0]) / 2 - PADDING, 0, box_of(field, game.name((row, column))))

    return table.figures(contents)
