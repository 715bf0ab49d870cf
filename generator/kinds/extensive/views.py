"""All that the templates of the kind `extensive` read. Players count from 1, and `payoffs` is a text, as "(3, 1)"."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from generator.figures.shapes import Figure, Words


@dataclass(frozen=True)
class ExtensiveView:
    """The statement. `has_ties` says that some player's payoffs repeat, so that it needs a rule for indifference."""

    player_count: int
    has_ties: bool
    tree: Callable[[Words], list[Figure]]


@dataclass(frozen=True)
class Decision:
    """At `node`, `player` takes `chosen`, which leads to `payoffs`. `options` has what each successor pays them."""

    node: str
    player: int
    options: Sequence[tuple[str, Fraction]]
    chosen: str
    payoffs: str


@dataclass(frozen=True)
class InductionView:
    """Play follows the nodes of `line` and ends with `payoffs`. `decisions` go from the deepest node to the root."""

    line: Sequence[str]
    payoffs: str
    decisions: Sequence[Decision]
    tree: Callable[[Words], list[Figure]]


@dataclass(frozen=True)
class Strategies:
    """`player` chooses at `nodes`, and so has `count` strategies."""

    player: int
    nodes: Sequence[str]
    count: int


@dataclass(frozen=True)
class NormalView:
    """`equilibria` names the cells of `table` that are pure equilibria, and `perfect` the subgame-perfect one."""

    players: Sequence[Strategies]
    equilibria: Sequence[str]
    perfect: str
    table: Callable[[], Figure]


@dataclass(frozen=True)
class ThreatView:
    """In the cell `equilibrium`, play ends at the leaf `outcome`, with `payoffs`, because `threat` is believed."""

    equilibrium: str
    outcome: str
    payoffs: str
    threat: Decision
    tree: Callable[[Words], list[Figure]]
