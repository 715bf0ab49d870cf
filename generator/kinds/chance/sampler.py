"""Random trees of three gambles, in probabilities that are easy by hand."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count
from operator import mul
from typing import NamedTuple

from generator.games.game import MAX
from generator.kinds.chance.instance import ChanceInstance
from generator.kinds.chance.options import ChanceOptions
from generator.model.stream import Stream

MOVES = 3
# Each has the parts of a whole, by the number of outcomes.
ODDS = {2: ((1, 1), (1, 2), (1, 3), (1, 4), (2, 3)), 3: ((1, 1, 2), (1, 2, 3), (1, 2, 2), (1, 1, 3), (1, 1, 4))}
BOUNDS = (0, 12)
# Of a class, those whose decision the squares change: copying the first part's move then earns little.
RESCALING_CHANGES = 0.6
WISHFUL_ATTEMPTS, PLAIN_ATTEMPTS = 30_000, 2000


class Gamble(NamedTuple):
    """A move, in whole numbers: each outcome has its `odds`, its `leaves` and the one of them that is `reached`."""

    odds: Sequence[int]
    leaves: list[list[int]]
    reached: list[int]

    def mean(self, power: int = 1) -> float:
        return sum(map(mul, self.odds, [each**power for each in self.reached])) / sum(self.odds)


def random_trees(options: ChanceOptions, stream: Stream) -> Iterator[ChanceInstance]:
    """The best move's place and the effect of squaring are drawn first. Where no tree has them, the last have any."""
    place, should_change = stream.between(0, MOVES - 1), stream.chance(RESCALING_CHANGES)
    has_squares, pick = (
        "rescale" in options.parts and options.rescaling == "square",
        max if options.root_player == MAX else min,
    )
    for _ in range(WISHFUL_ATTEMPTS):
        gambles = _gambles(options, stream)
        best = pick(gambles, key=Gamble.mean)
        if not has_squares or should_change == (pick(gambles, key=lambda each: each.mean(2)) is not best):
            gambles.remove(best)
            gambles.insert(place, best)
            if "bounds" not in options.parts or _may_skip(gambles, options):
                yield _tree(gambles, options, stream)
    for _ in range(PLAIN_ATTEMPTS):
        yield _tree(_gambles(options, stream), options, stream)


def _gambles(options: ChanceOptions, stream: Stream) -> list[Gamble]:
    """No leaf is at a bound, where it would settle its parent's value alone."""
    extra, reply, gambles = options.outcomes - 2 * MOVES, min if options.root_player == MAX else max, []
    for size in stream.shuffled([3] * extra + [2] * (MOVES - extra)):
        odds = stream.shuffled(stream.choice(ODDS[size]))
        leaves = [[stream.between(BOUNDS[0] + 1, BOUNDS[1] - 1) for _ in range(1 + options.rival)] for _ in odds]
        gambles.append(Gamble(odds, leaves, list(map(reply, leaves))))
    return gambles


def _may_skip(gambles: list[Gamble], options: ChanceOptions) -> bool:
    """Whether some move is given up with its last outcome unseen. It spares most trees the exact search."""
    pick = max if options.root_player == MAX else min
    for place, gamble in enumerate(gambles[1:], 1):
        secured = pick(map(Gamble.mean, gambles[:place]))
        if pick(secured, gamble._replace(reached=[*gamble.reached[:-1], pick(BOUNDS)]).mean()) == secured:
            return True
    return False


def _tree(gambles: list[Gamble], options: ChanceOptions, stream: Stream) -> ChanceInstance:
    outcomes, leaves = (f"C{n}" for n in count(1)), (f"D{n}" for n in count(1))
    moves = {f"B{n}": gamble for n, gamble in enumerate(gambles, 1)}
    children, values = {"A": list(moves)}, dict[str, Fraction]()
    children |= {move: [next(outcomes) for _ in gamble.odds] for move, gamble in moves.items()}
    for move, gamble in moves.items():
        for outcome, utilities in zip(children[move], gamble.leaves, strict=True):
            if options.rival:
                children[outcome] = [next(leaves) for _ in utilities]
            values |= zip(children.get(outcome, [outcome]), map(Fraction, utilities), strict=True)
    return ChanceInstance.model_construct(
        root="A",
        root_player=options.root_player,
        children=children,
        values=values,
        probabilities={move: [Fraction(n, sum(each.odds)) for n in each.odds] for move, each in moves.items()},
        bounds=(Fraction(BOUNDS[0]), Fraction(BOUNDS[1])),
        probe=stream.choice([move for move, gamble in moves.items() if len(gamble.odds) == 2]),
    )
