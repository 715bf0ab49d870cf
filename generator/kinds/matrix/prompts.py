"""A game in normal form as the student solves it: remove, answer best, and mix."""

from collections.abc import Iterator

from generator.figures.payoff_table import payoff_table
from generator.games.matrix import PLAYERS, Cell, best_responses, cell_of
from generator.kinds.matrix.results import SolvedGame
from generator.model.prompt import Prompt, Reply, singled_out


def matrix_prompts(x: SolvedGame) -> Iterator[Prompt]:
    yield from _removals(x)
    yield from _responses(x)
    picture = payoff_table(x.game, x.is_zero_sum, x.removals, [best_responses(x.core, player) for player in PLAYERS])
    for player, share in enumerate(x.shares if x.is_two_by_two else ()):
        traps = singled_out(right := (float(share),), [("own_payoffs", (float(x.own_shares[player]),))])
        yield Prompt("mix", (player,), right, traps, "", picture)
    yield Prompt("end", (), (), {}, "", picture)


def _removals(x: SolvedGame) -> Iterator[Prompt]:
    for done, removal in enumerate([*x.removals, None]):
        game = removal.game if removal else x.core
        options = [(player, each) for player in PLAYERS for each in game.kept[player]]
        right = options.index((removal.player, removal.strategy)) if removal else len(options)
        picture = payoff_table(x.game, x.is_zero_sum, x.removals[:done])
        yield Prompt("remove", (options, removal), right, {}, "", picture)


def _responses(x: SolvedGame) -> Iterator[Prompt]:
    """Only those that are the one best, so that a question has one answer."""
    marked: list[set[Cell]] = [set(), set()]
    for player in (player for player in PLAYERS if len(x.core.kept[player]) > 1):
        best, misread = best_responses(x.core, player), best_responses(x.misread(x.core), player)
        for other in x.core.kept[1 - player]:
            cells = [cell_of(player, own, other) for own in x.core.kept[player]]
            if len(right := [place for place, cell in enumerate(cells) if cell in best]) == 1:
                wrong: list[tuple[str, Reply]] = [(x.misreading, n) for n, cell in enumerate(cells) if cell in misread]
                picture = payoff_table(x.game, x.is_zero_sum, x.removals, marked)
                subject, traps = (player, other, cells, cells[right[0]]), singled_out(right[0], wrong, len(cells))
                yield Prompt("respond", subject, right[0], traps, "", picture, is_routine=True)
            marked[player] |= best.intersection(cells)
