"""What the templates of the parts that only `tree` and `table` have may read.

In all of them, `depth` is a limit in plies or None, and `is_sorted` says that alpha-beta sorts by static value.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from generator.files.intervals import Span
from generator.games.game import MAX, Player
from generator.games.notation import Notation
from generator.games.trace import Trace
from generator.games.whatif import WhatIf
from generator.kinds.shared.adversarial.views import Legend, Picture


@dataclass(frozen=True)
class UnvisitedView:
    """Of the complete tree's `nodes`, the states that are `pruned` and those `beyond` the limit. `tree` shows both."""

    depth: int | None
    nodes: int
    pruned: Sequence[str]
    beyond: Sequence[str]
    tree: Picture
    legend: Legend

    @property
    def total(self) -> int:
        return len(self.pruned) + len(self.beyond)


@dataclass(frozen=True)
class Outcome:
    """A search without pruning, which generates `nodes` and chooses `move`.

    For each move, `values` has its value as the statement writes it, and `lines` the play that leads to that value.
    """

    depth: int | None
    nodes: int
    move: str
    values: Mapping[str, float]
    lines: Mapping[str, Sequence[str]]

    @classmethod
    def of(cls, trace: Trace, notation: Notation) -> Self:
        moves = trace.root.children
        values = {move.state: notation.seen_by(trace.root.player, move.value) for move in moves}
        lines = {move.state: [node.state for node in move.line] for move in moves}
        return cls(trace.search.depth, len(trace.generated), trace.move, values, lines)

    @property
    def value(self) -> float:
        return self.values[self.move]


@dataclass(frozen=True)
class CompareView:
    """Minimax at the smaller depth, at alpha-beta's, and to the end unless alpha-beta already goes there."""

    is_sorted: bool
    nodes_with_pruning: int
    shallow: Outcome
    deep: Outcome
    complete: Outcome | None

    @property
    def outcomes(self) -> list[Outcome]:
        return [each for each in (self.shallow, self.deep, self.complete) if each]


@dataclass(frozen=True)
class CaseRow:
    """The root's `move` and `value` while x is in `span`. The value is None where it is x itself."""

    span: Span
    move: str
    value: float | None
    changes_move: bool
    changes_value: bool


@dataclass(frozen=True)
class WhatIfView:
    """The last cutoff is at `node`, where `player` moves, and discards `skipped`.

    It follows the evaluation of `leaf`, when `child` returns a value that reaches `bound`. `ancestor` set that bound,
    unless it is the starting one. The cutoff is avoided for x in `spans`, which `cases` divides by result.
    `negates_x` says that the root sees x with its sign changed; `leaf_value` and `bound` are always MAX's.
    """

    node: str
    player: Player
    skipped: Sequence[str]
    leaf: str
    leaf_value: float
    child: str
    bound: float
    ancestor: str | None
    spans: Sequence[Span]
    cases: Sequence[CaseRow]
    is_strict: bool
    is_sorted: bool
    is_negamax: bool
    negates_x: bool

    @classmethod
    def of(cls, whatif: WhatIf, trace: Trace, notation: Notation) -> Self:
        cutoff, node, first = whatif.cutoff, whatif.cutoff.node, trace.root.player
        cases = [
            CaseRow(span, move, value and notation.seen_by(first, value), move != trace.move, value != trace.value)
            for span, move, value in whatif.cases
        ]
        return cls(
            node=node.state,
            player=node.player,
            skipped=node.skipped,
            leaf=whatif.leaf.state,
            leaf_value=whatif.leaf.value,
            child=node.children[-1].state,
            bound=cutoff.window.beta if node.player == MAX else cutoff.window.alpha,
            ancestor=cutoff.ancestor.state if cutoff.ancestor else None,
            spans=whatif.spans,
            cases=cases,
            is_strict=trace.search.convention == "strict",
            is_sorted=trace.search.order == "static",
            is_negamax=notation.negamax,
            negates_x=notation.flips(first),
        )


@dataclass(frozen=True)
class OrderingView:
    """In the best order, the root's `moves` and the states `evaluated`, out of the `leaves` that minimax evaluates.

    `before` draws minimax in the statement's order, and `after` alpha-beta in the best one.
    """

    depth: int | None
    is_sorted: bool
    moves: Sequence[str]
    evaluated: Sequence[str]
    leaves: int
    before: Picture
    after: Picture
