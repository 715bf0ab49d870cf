"""All that the templates of the kind `matrix` read.

Player 1 picks a row and player 2 a column. Strategies and cells are given by name. Unless a record says otherwise, the
numbers of a zero-sum game are those of its table: what player 1 wins.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from generator.figures.shapes import Figure, Words

ByStrategy = Sequence[tuple[str, Fraction]]


@dataclass(frozen=True)
class MatrixView:
    """The statement, with the unmarked table."""

    is_zero_sum: bool
    table: Callable[[], Figure]
    is_two_by_two: Callable[[], bool]
    """Once the dominated strategies are gone, and with one mixed equilibrium."""


@dataclass(frozen=True)
class Witness:
    """When the rival plays `against`, a strategy pays `own`, which is no worse than what `other` pays, `theirs`."""

    other: str
    against: str
    own: Fraction
    theirs: Fraction


@dataclass(frozen=True)
class Defence:
    """Why no other strategy of the player dominates this one. `witnesses` is None if one does."""

    player: int
    strategy: str
    witnesses: Sequence[Witness] | None


@dataclass(frozen=True)
class Elimination:
    """For `player`, `by` dominates `strategy`. Each of `pairs` has a payoff of the first, and one of the second.

    `relation`, > or <, holds between the two.
    """

    player: int
    strategy: str
    by: str
    pairs: Sequence[tuple[Fraction, Fraction]]
    relation: str


@dataclass(frozen=True)
class DominanceView:
    """`rows` and `columns` are what the `eliminations` leave."""

    is_zero_sum: bool
    eliminations: Sequence[Elimination]
    rows: Sequence[str]
    columns: Sequence[str]
    table: Callable[[], Figure]


@dataclass(frozen=True)
class Security:
    """`level` is the best of the `worst_cases` for `player`."""

    player: int
    worst_cases: ByStrategy
    level: Fraction


@dataclass(frozen=True)
class SecurityView:
    """`players` has player 1 and player 2. Only a zero-sum game shows its `saddles`."""

    is_zero_sum: bool
    players: Sequence[Security]
    saddles: Sequence[str]


@dataclass(frozen=True)
class NashView:
    """`table` marks the best responses and the pure `equilibria`."""

    is_zero_sum: bool
    equilibria: Sequence[str]
    table: Callable[[], Figure]


@dataclass(frozen=True)
class Response:
    """If `rival` plays `against`, `player` prefers `best`. `earnings` are what that player gets, in any game."""

    player: int
    rival: int
    against: str
    earnings: ByStrategy
    best: str


@dataclass(frozen=True)
class ParetoView:
    """`improvements` pairs some of the `optimal` cells with the other cells that each improves on."""

    optimal: Sequence[str]
    improvements: Sequence[tuple[str, Sequence[str]]]
    table: Callable[[], Figure]


@dataclass(frozen=True)
class Mix:
    """The probability of each strategy that `player` has left, what each earns that player, and the best of those."""

    player: int
    shares: ByStrategy
    earnings: ByStrategy
    payoff: Fraction


@dataclass(frozen=True)
class Indifference:
    """If `player` picks `strategy` with probability `variable` = `share`, both `replies` of `rival` give `payoff`.

    `sides` has the payoffs of each reply: against `strategy`, and against the player's other one.
    """

    player: int
    strategy: str
    variable: str
    share: Fraction
    rival: int
    replies: Sequence[str]
    sides: Sequence[Sequence[Fraction]]
    payoff: Fraction


@dataclass(frozen=True)
class MixedView:
    """Each of the `equilibria` has the mixes of player 1 and player 2. `is_reduced` says that dominance came first.

    If the game comes down to two by two, `indifferences` has the equations of p and q; otherwise it is empty.
    """

    is_zero_sum: bool
    is_reduced: bool
    equilibria: Sequence[Sequence[Mix]]
    indifferences: Sequence[Indifference]
    plots: Callable[[Words], list[Figure]]
