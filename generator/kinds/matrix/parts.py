"""Each part of the kind `matrix`: its view, its fields and the work that it takes."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial, reduce
from typing import Any

from generator.kinds.matrix import views
from generator.kinds.matrix.mixed import Equilibrium
from generator.kinds.matrix.results import SolvedGame
from generator.kinds.matrix.solver import Removal, dominated, iterated_removal
from generator.kinds.shared.normal_form.game import PLAYERS, NormalForm, pure_equilibria
from generator.kinds.shared.normal_form.problem import cells_field
from generator.model.fields import Field, Number, Open, Quotient, Subset, with_mistakes
from generator.model.work import Work

SIDES = ("rows", "columns")
Contents = tuple[object, Sequence[Field[Any]], Work]


def _dominance(solved: SolvedGame) -> Contents:
    def fields(game: NormalForm) -> list[Field[Any]]:
        return [Subset(side, frozenset(game.kept_names(n)), game.names[n]) for n, side in enumerate(SIDES)]

    game, core, count = solved.game, solved.core, len(solved.removals)
    view = views.DominanceView(
        is_zero_sum=solved.is_zero_sum,
        eliminations=[elimination(solved, each) for each in solved.removals],
        rows=core.kept_names(0),
        columns=core.kept_names(1),
        table=partial(solved.table, removed=count, shaded=core.cells),
    )
    once = reduce(lambda left, each: left.without(each.player, each.strategy), dominated(game), game)
    slips = [("one_round", fields(once)), (solved.misreading, fields(iterated_removal(solved.misread(game))[1]))]
    return view, with_mistakes(fields(core), slips), Work(checks=2 * len(game.cells), lines=1 + count)


def elimination(solved: SolvedGame, removal: Removal) -> views.Elimination:
    game, player, worse, better = removal
    pairs = zip(*(solved.shown_earnings(game, player, each) for each in (better, worse)), strict=True)
    relation = "<" if player and solved.is_zero_sum else ">"
    return views.Elimination(player + 1, game.names[player][worse], game.names[player][better], list(pairs), relation)


def _security(solved: SolvedGame) -> Contents:
    def fields(levels: Sequence[Fraction]) -> list[Field[Any]]:
        if solved.is_zero_sum:
            return [*map(_number, ("maximin", "minimax"), levels), cells_field("saddles", game, solved.pure)]
        return list(map(_number, ("first", "second"), levels))

    game, players = solved.game, [_player_security(solved, player) for player in PLAYERS]
    bests = [[max(game.earnings(player, each)) for each in game.kept[player]] for player in PLAYERS]
    inverted = [solved.as_shown(player, min(bests[player])) for player in PLAYERS]
    asked = with_mistakes(fields([each.level for each in players]), [("inverted", fields(inverted))])
    view = views.SecurityView(solved.is_zero_sum, players, game.cell_names(solved.pure))
    return view, asked, Work(checks=len(game.cells), lines=3)


def _player_security(solved: SolvedGame, player: int) -> views.Security:
    worst = [solved.as_shown(player, each) for each in solved.worst_cases[player]]
    return views.Security(player + 1, list(zip(solved.game.names[player], worst, strict=True)), solved.security(player))


def _number(name: str, value: Fraction) -> Field[Any]:
    return Number(name, int(value)) if value.denominator == 1 else Quotient(name, value, True)


def _nash(solved: SolvedGame) -> Contents:
    game, table = solved.game, partial(solved.table, underlined=solved.responses, shaded=solved.pure)
    misread = cells_field("equilibria", game, pure_equilibria(solved.misread(game)))
    fields = with_mistakes([cells_field("equilibria", game, solved.pure)], [(solved.misreading, [misread])])
    view = views.NashView(solved.is_zero_sum, game.cell_names(solved.pure), table)
    return view, fields, Work(checks=len(game.cells), lines=1)


def _pareto(solved: SolvedGame) -> Contents:
    game, optimal = solved.game, solved.pareto
    most = max(sum(game.at(cell)) for cell in game.cells)
    richest = cells_field("optimal", game, (cell for cell in game.cells if sum(game.at(cell)) == most))
    fields = with_mistakes([cells_field("optimal", game, optimal)], [("largest_sum", [richest])])
    improvements = [(game.name(best), game.cell_names(worse)) for best, worse in solved.improved.items()]
    view = views.ParetoView(game.cell_names(optimal), improvements, partial(solved.table, shaded=optimal))
    return view, fields, Work(checks=len(game.cells), lines=3)


def _mixed(solved: SolvedGame) -> Contents:
    view = views.MixedView(
        is_zero_sum=solved.is_zero_sum,
        is_reduced=bool(solved.removals),
        equilibria=[mixes(solved, each) for each in solved.mixed],
        indifferences=indifferences(solved),
        plots=solved.plots,
    )
    return view, _mixed_fields(solved), Work(checks=12, lines=11)


def _mixed_fields(solved: SolvedGame) -> list[Field[Any]]:
    names = ("value",) if solved.is_zero_sum else ("first", "second")
    payoffs = zip(names, solved.mixed[0].payoffs, strict=False)
    worth = [Quotient(name, each, solved.is_zero_sum or each < 0) for name, each in payoffs]
    if not solved.is_two_by_two:
        return [Open("equilibria"), *worth] if len(solved.mixed) == 1 else [Open("equilibria")]

    def fields(shares: Sequence[Fraction]) -> list[Field[Any]]:
        return [*(Quotient(name, share, weight=2) for name, share in zip("pq", shares, strict=True)), *worth]

    return with_mistakes(fields(solved.shares), [("own_payoffs", fields(solved.swapped_shares))])


def mixes(solved: SolvedGame, equilibrium: Equilibrium) -> list[views.Mix]:
    def named(player: int, numbers: Sequence[Fraction]) -> views.ByStrategy:
        return list(zip(solved.core.kept_names(player), numbers, strict=True))

    shares, earnings = equilibrium
    return [views.Mix(n + 1, named(n, shares[n]), named(n, earnings[n]), equilibrium.payoffs[n]) for n in PLAYERS]


def indifferences(solved: SolvedGame) -> list[views.Indifference]:
    """One for each player's mix, if the game is two by two."""
    if not solved.is_two_by_two:
        return []
    core = solved.core
    return [
        views.Indifference(
            player=player + 1,
            strategy=core.kept_names(player)[0],
            variable="pq"[player],
            share=solved.shares[player],
            rival=rival + 1,
            replies=core.kept_names(rival),
            sides=[solved.shown_earnings(core, rival, each) for each in core.kept[rival]],
            payoff=solved.as_shown(rival, solved.mixed[0].payoffs[rival]),
        )
        for player, rival in ((0, 1), (1, 0))
    ]


PARTS: dict[str, Callable[[SolvedGame], Contents]] = {
    "dominance": _dominance,
    "security": _security,
    "nash": _nash,
    "pareto": _pareto,
    "mixed": _mixed,
}
