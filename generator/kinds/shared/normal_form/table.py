"""A game's normal form, with what a solution marks on it."""

from collections.abc import Collection, Iterator, Sequence

from generator.figures.nodes import STRIKE, badge
from generator.figures.shapes import Box, Figure, Line, Shape, Text, framed, text_from, text_width
from generator.files.values import printed
from generator.kinds.shared.normal_form.game import PLAYERS, Cell, NormalForm

ROW = 17


def payoff_table(
    game: NormalForm,
    is_zero_sum: bool = False,
    removed: Sequence[tuple[int, int]] = (),
    underlined: Sequence[Collection[Cell]] = ((), ()),
    shaded: Collection[Cell] = (),
) -> Figure:
    """`removed` has the player and the strategy of each row or column to strike out, in order.

    `underlined` has the cells of each player's best responses; in a zero-sum game, the second's are overlined.
    """
    shown = PLAYERS[:1] if is_zero_sum else PLAYERS
    slot = max(text_width(printed(game.at(cell)[n]), "value") for cell in game.cells for n in shown) + 5
    width = round(max(len(shown) * slot + 14, 30, *(text_width(name, "value") + 6 for name in game.names[1])))
    shapes: list[Shape] = [Text("value", c * width, -ROW + 2, name) for c, name in enumerate(game.names[1])]
    for r, name in enumerate(game.names[0]):
        shapes.append(text_from("value", -width / 2 - 5 - text_width(name, "value"), r * ROW, name))
    for cell in game.cells:
        x, y = cell[1] * width, cell[0] * ROW
        shapes.append(Box("evaluated" if cell in shaded else "cell", x, y, width, ROW))
        halves = [text_width(printed(payoff), "value") / 2 for payoff in game.at(cell)]
        places, halves = ([x, x], halves[:1] * 2) if is_zero_sum else ([x - 2.5 - halves[0], x + 3 + halves[1]], halves)
        for player in shown:
            is_best = any(cell in underlined[each] for each in (PLAYERS if is_zero_sum else [player]))
            shapes.append(Text("value" if is_best else "name", places[player], y, printed(game.at(cell)[player])))
        signs = ((places[0] - halves[0] - 1.8, "("), (x - 1.2, ","), (places[1] + halves[1] + 1.8, ")"))
        shapes += (Text("name", across, y, sign) for across, sign in signs if not is_zero_sum)
        if any(cell[player] == strategy for player, strategy in removed):
            shapes.append(Line("strike", x - width / 2 + 2, y - STRIKE, x + width / 2 - 2, y - STRIKE))
        for player in (player for player in PLAYERS if cell in underlined[player]):
            height = y + (-5.5 if player and is_zero_sum else 5.5)
            reach = halves[player] + 0.5
            shapes.append(Line("chosen", places[player] - reach, height, places[player] + reach, height))
    return framed([*shapes, *_numbered(game, removed, width)])


def _numbered(game: NormalForm, removed: Sequence[tuple[int, int]], width: float) -> Iterator[Shape]:
    right, bottom = (len(game.names[1]) - 0.5) * width, (len(game.names[0]) - 0.5) * ROW
    for number, (player, strategy) in enumerate(removed, 1):
        yield from badge(strategy * width, bottom + 8, number) if player else badge(right + 8, strategy * ROW, number)
