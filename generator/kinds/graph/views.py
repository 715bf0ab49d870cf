"""All that the templates of the kind `graph` may read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.figures.shapes import Figure
from generator.kinds.shared.searches.views import SearchView
from generator.search.guarantees import Guarantee
from generator.search.space import Arc

Order = Literal["alphabetical", "reverse_alphabetical", "table", "reverse_table"]
Ends = tuple[float, float]


class StateRow(NamedTuple):
    state: str
    arcs: Sequence[Arc]
    h: float


@dataclass(frozen=True)
class GraphView(SearchView):
    goals: Sequence[str]
    is_directed: bool
    states: Sequence[StateRow]
    order: Order
    """That of a node's successors."""
    shows_h: bool
    has_dead_ends: bool
    """Whether some h that is shown is infinite."""
    figure: Callable[[], Figure | None]
    """None for a graph that cannot be drawn cleanly."""


class Estimate(NamedTuple):
    """A state's h, and its `true` least cost to a goal."""

    state: str
    h: float
    true: float


class ArcCheck(NamedTuple):
    """An arc with h at both its ends."""

    tail: str
    head: str
    cost: float
    tail_h: float
    head_h: float


@dataclass(frozen=True)
class HeuristicView:
    """The part `heuristic`. `violations` are the arcs along which h falls by more than the cost."""

    is_admissible: bool
    is_consistent: bool
    estimates: Sequence[Estimate]
    overestimated: Sequence[Estimate]
    violations: Sequence[ArcCheck]


class Verdict(NamedTuple):
    """Whether a run found a cheapest path, and whether it was bound to. `cost` is None if it found no path."""

    algorithm: str
    weight: float
    cost: float | None
    is_optimal: bool
    guarantee: Guarantee


@dataclass(frozen=True)
class OptimalView:
    """The part `optimal`. With no way to a goal, `path` is empty and `cost` None; with no searches, no `verdicts`."""

    path: Sequence[str]
    cost: float | None
    verdicts: Sequence[Verdict]


@dataclass(frozen=True)
class RangeView:
    """The part `range`: the least and greatest h(`node`) that make h admissible and consistent; None if none does."""

    node: str
    admissible: Ends | None
    consistent: Ends | None
    path: Sequence[str]
    """The cheapest from the node to a goal, which costs `cost`; empty if there is none."""
    cost: float
    ceilings: Sequence[tuple[ArcCheck, float]]
    """Each arc that leaves the node, with the most that it lets h be."""
    floors: Sequence[tuple[ArcCheck, float]]
    """Each arc that enters it, with the least."""
    overestimated_elsewhere: Sequence[str]
    violated_elsewhere: Sequence[ArcCheck]


class Suspect(NamedTuple):
    """At `step` it parts from the order shown, and expands `state` or, if that is None, ends. The culprit has 0."""

    algorithm: str
    expanded: Sequence[str]
    step: int
    state: str | None


@dataclass(frozen=True)
class IdentifyView:
    """The part `identify`: the order of expansions shown, and the algorithm that gave it."""

    expanded: Sequence[str]
    culprit: str
    suspects: Sequence[Suspect]


class Comparison(NamedTuple):
    state: str
    h: float
    h2: float
    true: float


@dataclass(frozen=True)
class DominatesView:
    """The part `dominates`."""

    states: Sequence[Comparison]
    verdict: str
    """The one that dominates, `h` or `h2`, or `neither`."""
    admissible: Sequence[str]
    """Those of `h` and `h2` that are."""
    above: Sequence[str]
    """The states at which h is the greater."""
    below: Sequence[str]
    """Those at which h2 is."""
    overestimated: Sequence[str]
    """Those at which h2 exceeds the true cost."""
