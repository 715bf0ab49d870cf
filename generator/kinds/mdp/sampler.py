"""Random decision processes, with numbers that are kind to someone with a pen."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from string import ascii_uppercase

from generator import kit
from generator.kinds.mdp.grid import FREE, MOVES, WALL, Grid, Square, Transition
from generator.kinds.mdp.instance import MdpInstance
from generator.kinds.mdp.options import MdpOptions

ATTEMPTS, DEEPEST = 3000, 4
ACTIONS, END = ("a1", "a2"), "T"
CHANCES = (Fraction(1, 2), Fraction(4, 5), Fraction(3, 5))
# By the number of free squares: the grid's rows and columns.
SIZES = {3: (2, 3), 4: (2, 4), 5: (2, 4)}
DISCOUNTS = {"diagram": Fraction(1, 2), "grid": Fraction(1, 2), "slippery": Fraction(9, 10)}


def random_processes(options: MdpOptions, stream: kit.Stream) -> Iterator[MdpInstance]:
    if options.world == "diagram" and options.states > 4:
        raise kit.InputError("states: a diagram takes 3 or 4; lower it, or set world to grid")
    if not 2 <= options.depth <= DEEPEST:
        raise kit.InputError(f"depth: a random process takes 2 to {DEEPEST} iterations")
    for _ in range(ATTEMPTS):
        if options.world == "diagram":
            yield MdpInstance(discount=DISCOUNTS["diagram"], transitions=list(_chain(options.states, stream)))
        elif grid := _grid(options, stream):
            yield MdpInstance(discount=DISCOUNTS[options.world], grid=grid)


def with_policy(instance: MdpInstance, stream: kit.Stream) -> MdpInstance:
    actions, unit = instance.mdp.actions, 2 if instance.discount == Fraction(1, 2) else 10
    policy = {state: stream.choice(list(own)) for state, own in actions.items()}
    estimate = {state: Fraction(unit * stream.between(0, 9 if unit == 2 else 4)) for state in actions}
    return instance.model_copy(update={"policy": policy, "estimate": estimate})


def _chain(count: int, stream: kit.Stream) -> Iterator[Transition]:
    """In each state, one action may move on, and the other surely goes back or stays."""
    states = [*ascii_uppercase[:count], END]
    for place, state in enumerate(states[:-1]):
        risky, chance = stream.choice(ACTIONS), stream.choice(CHANCES)
        sure, failed = stream.shuffled([state, states[max(0, place - 1)]])
        reward = 10 * stream.between(1, 4) if place == count - 1 else 5 * stream.between(-1, 2)
        for action in ACTIONS:
            if action == risky:
                yield state, action, states[place + 1], chance, Fraction(reward * (1 + (chance.denominator == 2)))
                yield state, action, failed, 1 - chance, Fraction(10 * stream.between(-1, 0))
            else:
                yield state, action, sure, Fraction(1), Fraction(stream.between(1, 9))


def _grid(options: MdpOptions, stream: kit.Stream) -> Grid | None:
    """A large prize and a small one, and a pit where there is room."""
    rows, columns = SIZES[options.states]
    rewards = [10 * stream.between(4, 9), 10 * stream.between(1, 2), -10 * stream.between(1, 5)]
    rewards = rewards[: 2 + (options.world == "slippery" and stream.chance(0.5))]
    contents = [*[FREE] * options.states, *map(str, rewards), WALL, WALL]
    placed = dict(zip(stream.shuffled(product(range(rows), range(columns))), contents, strict=False))
    if not _is_connected(placed):
        return None
    return Grid(
        squares=[[placed[row, column] for column in range(columns)] for row in range(rows)],
        step=Fraction(-stream.between(1, 5)),
        noise=Fraction(1, 5),
        slip="sideways" if options.world == "slippery" else "stay",
    )


def _is_connected(placed: dict[Square, str]) -> bool:
    reached = [next(square for square, each in placed.items() if each == FREE)]
    for y, x in reached:
        around = ((y + down, x + across) for down, across in MOVES.values() if placed[y, x] == FREE)
        reached += [each for each in around if placed.get(each, WALL) != WALL and each not in reached]
    return len(reached) == sum(each != WALL for each in placed.values())
