"""A game in normal form as the student solves it: remove, answer best, and mix."""

from collections.abc import Iterator

from generator.kinds.matrix import solver
from generator.kinds.matrix.parts import elimination, indifferences, mixes
from generator.kinds.matrix.results import SolvedGame
from generator.kinds.matrix.views import Defence, Response, Witness
from generator.kinds.shared.normal_form.game import PLAYERS, Cell, NormalForm, best_responses, cell_of
from generator.model.prompt import Prompt, Reply, singled_out


def matrix_prompts(solved: SolvedGame) -> Iterator[Prompt]:
    yield from _removals(solved)
    yield from _responses(solved)
    picture = solved.table(len(solved.removals), [best_responses(solved.core, player) for player in PLAYERS])
    for player, equation in enumerate(indifferences(solved)):
        right, swapped = (equation.share,), solved.swapped_shares[player]
        mistaken = [("complement", (1 - equation.share,)), ("own_payoffs", (swapped,))]
        yield Prompt("mix", (equation,), right, singled_out(right, mistaken), "", picture)
    mixed = mixes(solved, solved.mixed[0]) if solved.is_two_by_two else None
    yield Prompt("end", (solved.game.cell_names(solved.pure), mixed), (), {}, "", picture)


def _removals(solved: SolvedGame) -> Iterator[Prompt]:
    for done, removal in enumerate([*solved.removals, None]):
        game = removal.game if removal else solved.core
        options = [(player, each) for player in PLAYERS for each in game.kept[player]]
        right = options.index((removal.player, removal.strategy)) if removal else len(options)
        misread = next(solver.dominated(solved.misread(game)), None)
        mistaken = [(solved.misreading, options.index((misread.player, misread.strategy)))] if misread else []
        if removal and removal[1:3] not in (each[1:3] for each in solver.dominated(solved.game)):
            mistaken.append(("one_round", len(options)))
        defences = [_defence(solved, game, *each) for each in options]
        subject = game.kept_names(0), game.kept_names(1), removal and elimination(solved, removal), defences
        yield Prompt("remove", subject, right, singled_out(right, mistaken), "", solved.table(done))


def _defence(solved: SolvedGame, game: NormalForm, player: int, strategy: int) -> Defence:
    """Against each other strategy of its player, the first case in which it does no worse."""
    names, against, witnesses = game.names[player], game.kept_names(1 - player), []
    for other in (each for each in game.kept[player] if each != strategy):
        pairs = zip(against, game.earnings(player, strategy), game.earnings(player, other), strict=True)
        if not (found := next(((case, own, its) for case, own, its in pairs if own >= its), None)):
            return Defence(player + 1, names[strategy], None)
        witnesses.append(Witness(names[other], found[0], *(solved.as_shown(player, each) for each in found[1:])))
    return Defence(player + 1, names[strategy], witnesses)


def _responses(solved: SolvedGame) -> Iterator[Prompt]:
    """Only those that are the one best, so that a question has one answer."""
    core = solved.core
    marked: list[set[Cell]] = [set(), set()]
    for player in (player for player in PLAYERS if len(core.kept[player]) > 1):
        best, misread = best_responses(core, player), best_responses(solved.misread(core), player)
        for other in core.kept[1 - player]:
            cells = [cell_of(player, each, other) for each in core.kept[player]]
            if len(right := [place for place, cell in enumerate(cells) if cell in best]) == 1:
                wrong: list[tuple[str, Reply]] = [
                    (solved.misreading, place) for place, cell in enumerate(cells) if cell in misread
                ]
                subject, traps = (_response(core, player, cells[right[0]]),), singled_out(right[0], wrong, len(cells))
                picture = solved.table(len(solved.removals), marked)
                yield Prompt("respond", subject, right[0], traps, "", picture, is_routine=True)
            marked[player] |= best.intersection(cells)


def _response(game: NormalForm, player: int, best: Cell) -> Response:
    rival, names = 1 - player, game.names[player]
    earnings = [(names[each], game.at(cell_of(player, each, best[rival]))[player]) for each in game.kept[player]]
    return Response(player + 1, rival + 1, game.names[rival][best[rival]], earnings, names[best[player]])
