"""All that the templates of the kind `theory` read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from generator.figures.shapes import Figure, Words
from generator.games.game import Player


@dataclass(frozen=True)
class TheoryView:
    """`cutoff_test` is as printed, and empty if no question is about games."""

    cutoff_test: str


@dataclass(frozen=True)
class Outcome:
    """Of one search: how many `nodes` it generates and `leaves` it evaluates, and the root's `move` and `value`."""

    nodes: int
    leaves: int
    move: str
    value: float


@dataclass(frozen=True)
class MisleadingMove:
    """For `stronger`: what the move chosen at depth 1 is really worth."""

    true_value: float


@dataclass(frozen=True)
class EarlyCutoff:
    """For `all_pruned`: a `node` that prunes all its successors but the first."""

    node: str


@dataclass(frozen=True)
class Estimates:
    """For `static_order`: the static values of the moves B, C and D."""

    b: float
    c: float
    d: float


@dataclass(frozen=True)
class UnprunedNode:
    """For `successors`: a node, the window that it starts with, and the `bound` that it moves, α or β.

    If `is_strict`, α = β causes no cutoff. `last_value` is what the last successor returns in the example.
    """

    player: Player
    alpha: float
    beta: float
    bound: str
    successors: int
    is_strict: bool
    last_value: float


@dataclass(frozen=True)
class UniformTree:
    """For `count`: the question's tree, with the `leaves` of minimax and the `fewest_leaves` of alpha-beta.

    `formula` gives the latter in LaTeX, and its exponents are the two halves of `depth`.
    If `is_strict`, α = β causes no cutoff. The example is a smaller tree.
    """

    branching: int
    depth: int
    leaves: int
    fewest_leaves: int
    formula: str
    longer_half: int
    shorter_half: int
    is_strict: bool
    example_branching: int
    example_depth: int


Facts = MisleadingMove | EarlyCutoff | Estimates | UnprunedNode | UniformTree | None


@dataclass(frozen=True)
class GameQuestionView:
    """`alphabeta` and `minimax` search the answer's example, and `facts` are what only this `topic` has.

    `other` is the search that they are compared with: in reverse or static order, with another evaluation, or to
    depth 1. `trees` draws those that the answer mentions, and `legend` gives theirs, if they need one.
    """

    topic: str
    alphabeta: Outcome
    minimax: Outcome
    other: Outcome
    facts: Facts
    trees: Callable[[Words], list[Figure]]
    legend: Callable[[Words], Figure | None]


@dataclass(frozen=True)
class Verdict:
    """Whether the property in question `holds` for an algorithm, and the key of the `reason`."""

    algorithm: str
    holds: bool
    reason: str


@dataclass(frozen=True)
class AlgorithmsView:
    """For `completeness` and `optimality`: which `algorithms` have the property in a `setting`. The `chosen` do."""

    topic: str
    setting: str
    algorithms: Sequence[str]
    chosen: Sequence[str]
    verdicts: Sequence[Verdict]


@dataclass(frozen=True)
class GrowthView:
    """For `time` and `memory`: a tree whose last level is `deepest`, and the answer's `counts`, by algorithm.

    `levels` has the number of nodes on each level from 1 to `depth`.
    """

    topic: str
    branching: int
    depth: int
    deepest: int
    levels: Sequence[int]
    counts: Mapping[str, int]
