"""All that the templates of the kind `chance` read.

Of a node, they read `state`, `role` ("MAX", "MIN", "chance" or "leaf"), `value`, and the `values` and `probabilities`
of its successors. Figures are functions of the template's `words`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from generator.figures.shapes import Figure, Words
from generator.kinds.chance.solver import ChanceNode

Formula = Literal["affine", "square", "signed_square"]


@dataclass(frozen=True)
class ChanceView:
    """The statement: which players have nodes, whether it gives the rule for ties, and the unsolved tree."""

    has_max: bool
    has_min: bool
    explains_ties: bool
    tree: Callable[[Words], list[Figure]]
    legend: Callable[[Words], Figure]


@dataclass(frozen=True)
class Decision:
    """At the root, `player` moves to `move` and gets `value`. `move` is None if the root is a chance node."""

    player: str
    move: str | None
    value: Fraction


@dataclass(frozen=True)
class ExpectedView:
    """`moves` are the root's successors, and `nodes` every inner node, each after its successors."""

    algorithm: str
    decision: Decision
    moves: Sequence[ChanceNode]
    nodes: Sequence[ChanceNode]
    tree: Callable[[Words], list[Figure]]
    legend: Callable[[Words], Figure]


@dataclass(frozen=True)
class ThresholdView:
    """`move` leads to the node `first` with probability p, and otherwise to `second`.

    At p = `at` it ties with the node `rival`, the best other move. `player` chooses `below` or `above` on either side.
    """

    player: str
    move: str
    first: ChanceNode
    second: ChanceNode
    rival: ChanceNode
    at: Fraction
    below: str
    above: str
    plot: Callable[[Words], list[Figure]]


@dataclass(frozen=True)
class RescaleView:
    """`decision` and `nodes` are those after `formula` is applied to the leaves; `changes` says if the move does.

    With MIN in the place of chance, the decision is `minimax` before that and `rescaled_minimax` after.
    """

    formula: Formula
    decision: Decision
    changes: bool
    nodes: Sequence[ChanceNode]
    minimax: Decision
    rescaled_minimax: Decision


@dataclass(frozen=True)
class BoundRow:
    """After the leaf `last_seen`, if any, `move` is at best the node `best_case`. An earlier move gave `secured`."""

    move: str
    last_seen: str | None
    best_case: ChanceNode
    secured: Fraction
    is_abandoned: bool


@dataclass(frozen=True)
class BoundsView:
    """Leaves lie between `low` and `high`, of which `best` suits `player`. Those `skipped` are never examined."""

    player: str
    low: Fraction
    high: Fraction
    best: Fraction
    skipped: Sequence[str]
    rows: Sequence[BoundRow]
    tree: Callable[[Words], list[Figure]]
    legend: Callable[[Words], Figure]
