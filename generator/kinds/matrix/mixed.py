"""Every extreme Nash equilibrium of a game in normal form, degenerate or not, by vertex enumeration."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, product
from operator import mul
from typing import NamedTuple

from generator.kinds.shared.normal_form.game import PLAYERS, NormalForm

Mix = tuple[Fraction, ...]


class Equilibrium(NamedTuple):
    """By player: the probability of each strategy in play, and what each of those earns against the other's mix."""

    mixes: tuple[Mix, ...]
    earnings: tuple[Mix, ...]

    @property
    def payoffs(self) -> list[Fraction]:
        return [max(each) for each in self.earnings]

    @property
    def is_pure(self) -> bool:
        return all(1 in mix for mix in self.mixes)


def equilibria(game: NormalForm) -> list[Equilibrium]:
    """Any other is a blend of some of these that share a player's mix."""
    rows, columns = (dict(_vertices(game, player)) for player in PLAYERS)
    pairs = (Equilibrium((x, y), (columns[y], rows[x])) for x, y in product(rows, columns))
    return sorted((each for each in pairs if all(map(_uses_only_best, each.mixes, each.earnings))), reverse=True)


def has_continuum(found: Sequence[Equilibrium]) -> bool:
    return any(len({each.mixes[player] for each in found}) < len(found) for player in PLAYERS)


def _uses_only_best(mix: Mix, earnings: Mix) -> bool:
    return all(not share or earned == max(earnings) for share, earned in zip(mix, earnings, strict=True))


def _vertices(game: NormalForm, player: int) -> Iterator[tuple[Mix, Mix]]:
    """The mixes at which as many conditions hold as the player has strategies, with what the other's then earn.

    A condition is that a strategy is unused, or that one of the other's is a best response, worth the last unknown.
    """
    size, replies = len(game.kept[player]), [game.earnings(1 - player, each) for each in game.kept[1 - player]]
    equations: list[list[Fraction | int]] = [[*(int(n == each) for n in range(size)), 0, 0] for each in range(size)]
    equations += ([*reply, -1, 0] for reply in replies)
    for conditions in combinations(equations, size):
        if solution := _solved([*conditions, [*[1] * size, 0, 1]]):
            *mix, worth = solution
            earnings = tuple(sum(map(mul, reply, mix), Fraction()) for reply in replies)
            if min(mix) >= 0 and max(earnings) == worth:
                yield tuple(mix), earnings


def _solved(equations: Sequence[Sequence[Fraction | int]]) -> list[Fraction] | None:
    """Each ends with its right-hand side. None unless they have one solution."""
    from sympy import QQ
    from sympy.polys.matrices import DomainMatrix

    rows = [[QQ(each.numerator, each.denominator) for each in row] for row in equations]
    reduced, pivots = DomainMatrix(rows, (len(rows), len(rows) + 1), QQ).rref()
    if pivots != tuple(range(len(rows))):
        return None
    return [Fraction(int(row[-1].numerator), int(row[-1].denominator)) for row in reduced.to_list()]
