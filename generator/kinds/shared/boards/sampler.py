"""Drawing a good position of a real game, as hard as the class's and with a move that no shortcut finds."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from statistics import median_low
from typing import NamedTuple

from generator.model.abilities import impossible
from generator.model.stream import Stream

# Sizes this close to the target are all within 20% of one another, so of any class's median too.
TOLERANCE = 0.09
MOST_NODES = (40, 60)
ATTEMPTS = 4000
MOST_SAMPLES = 5 * ATTEMPTS
PILOT = 400
# How many good positions a draw looks at before it settles for one that misses a wish.
PATIENCE = 25
# How many played positions a draw tries for each point by which its best position so far misses.
EFFORT = 120
PLACES = 3


class Traits(NamedTuple):
    """Of a good position. It `is_tempting` if the static values of the root's successors point to its move.

    `places` are that move's among the others, as listed and, if they are sorted, as analysed.
    """

    nodes: int
    places: list[int]
    is_tempting: bool
    does_shallow_agree: bool | None
    has_usual_outcome: bool | None


class Wishes(NamedTuple):
    """Drawn before the position: left to itself, each game favours one place and the move that looks best.

    `rankings` order the first places by preference, and the first `slack` + 1 of each are as good as any.
    The place as analysed counts double, since a tree's size already narrows it.
    """

    rankings: list[list[int]]
    slack: int
    shuns_tempting: bool
    does_shallow_agree: bool
    has_usual_outcome: bool

    def missed_by(self, traits: Traits) -> int:
        ranks = (each.index(min(place, PLACES - 1)) for each, place in zip(self.rankings, traits.places, strict=False))
        misses = (
            traits.is_tempting and self.shuns_tempting,
            traits.does_shallow_agree not in (None, self.does_shallow_agree),
            traits.has_usual_outcome not in (None, self.has_usual_outcome),
        )
        return sum(weight * max(0, rank - self.slack) for weight, rank in enumerate(ranks, 1)) + 2 * sum(misses)


@dataclass
class PositionSampler:
    """A game has a list of `positions`, or else `played`, which finds them one after another.

    `judge` takes a position and the fewest and most nodes, and gives its traits or the condition that it fails.
    `caution` is the share of draws that shun a tempting position. `crowded_place` is shunned more than the others.
    """

    positions: Sequence[str]
    played: Callable[[Stream], Iterator[str]]
    judge: Callable[[str, float, float], Traits | str]
    wanted_nodes: int | None
    caution: float
    crowded_place: int | None

    def __post_init__(self) -> None:
        self._verdicts: dict[str, Traits | str] = {}

    def draw(self, stream: Stream) -> str:
        """The fixed sample alone decides whether the settings work, so they never fail for some variants only."""
        known, wishes = self._known_good, self._wishes(stream)
        samples = iter(lambda: stream.choice(self.positions), None) if self.positions else self.played(stream)
        found: dict[str, int] = {}
        for attempt, position in enumerate(islice(samples, MOST_SAMPLES)):
            if isinstance(traits := self.verdict(position), Traits):
                found[position] = wishes.missed_by(traits)
                if not found[position] or len(found) == PATIENCE:
                    break
            if found and attempt > (ATTEMPTS if self.positions else EFFORT * min(found.values())):
                break
        return min(found, key=found.__getitem__, default=known)

    def _wishes(self, stream: Stream) -> Wishes:
        """A listed position is judged only once, so there a class can afford to be choosier."""
        rankings, slack = [stream.shuffled(range(PLACES)) for _ in range(2)], 0 if self.positions else 1
        if stream.chance(0.2):
            rankings[0].sort(key=lambda place: place == self.crowded_place)
        return Wishes(rankings, slack, stream.chance(self.caution), stream.chance(0.3), stream.chance(0.4))

    def verdict(self, position: str) -> Traits | str:
        verdict = self._verdicts.get(position) or self.judge(position, *self._sizes)
        if self.positions:
            self._verdicts[position] = verdict
        return verdict

    def _fixed_sample(self) -> Iterator[str]:
        stream = Stream("pilot")
        return iter(stream.shuffled(self.positions)) if self.positions else islice(self.played(stream), ATTEMPTS)

    @cached_property
    def _known_good(self) -> str:
        failures: Counter[str] = Counter()
        for position in self._fixed_sample():
            if not isinstance(flaw := self.verdict(position), str):
                return position
            failures[flaw] += 1
        raise impossible(failures)

    @cached_property
    def _sizes(self) -> tuple[float, float]:
        nodes = self.wanted_nodes or self._usual_size()
        return nodes * (1 - TOLERANCE), nodes * (1 + TOLERANCE)

    def _usual_size(self) -> int:
        """The median of the positions that are good in every other way; larger trees count only for want of others."""
        for most in MOST_NODES:
            sample, failures = islice(self._fixed_sample(), ATTEMPTS), Counter[str]()
            while verdicts := [self.judge(position, 2, most) for position in islice(sample, PILOT)]:
                if sizes := [each.nodes for each in verdicts if isinstance(each, Traits)]:
                    return median_low(sizes)
                failures.update(map(str, verdicts))
        raise impossible(failures)
