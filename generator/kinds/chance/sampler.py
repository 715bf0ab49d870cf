"""Random trees of three gambles, in probabilities that are easy by hand."""

from fractions import Fraction
from itertools import count

from generator.kinds.chance.instance import ChanceInstance
from generator.kinds.chance.options import ChanceOptions
from generator.model.stream import Stream

MOVES = 3
# Each has the parts of a whole, by the number of outcomes.
ODDS = {2: ((1, 1), (1, 2), (1, 3), (1, 4), (2, 3)), 3: ((1, 1, 2), (1, 2, 3), (1, 2, 2), (1, 1, 3), (1, 1, 4))}
BOUNDS = (0, 12)


def random_tree(options: ChanceOptions, stream: Stream) -> ChanceInstance:
    """No leaf is at a bound, where it would settle its parent's value alone."""
    extra = options.outcomes - 2 * MOVES
    sizes, outcomes, leaves = stream.shuffled([3] * extra + [2] * (MOVES - extra)), count(1), count(1)
    children, probabilities = {"A": [f"B{n + 1}" for n in range(MOVES)]}, {}
    for move, size in zip(children["A"], sizes, strict=True):
        odds = stream.shuffled(stream.choice(ODDS[size]))
        children[move] = [f"C{next(outcomes)}" for _ in odds]
        probabilities[move] = [Fraction(each, sum(odds)) for each in odds]
    ends = [outcome for move in children["A"] for outcome in children[move]]
    if options.rival:
        children |= {outcome: [f"D{next(leaves)}" for _ in range(2)] for outcome in ends}
        ends = [leaf for outcome in ends for leaf in children[outcome]]
    return ChanceInstance.model_construct(
        root="A",
        root_player=options.root_player,
        children=children,
        values={leaf: Fraction(stream.between(BOUNDS[0] + 1, BOUNDS[1] - 1)) for leaf in ends},
        probabilities=probabilities,
        bounds=(Fraction(BOUNDS[0]), Fraction(BOUNDS[1])),
        probe=stream.choice([move for move in children["A"] if len(children[move]) == 2]),
    )
