"""Random episodes, with numbers that are kind to someone with a pen."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from generator import kit
from generator.kinds.qlearning.instance import QLearningInstance
from generator.kinds.qlearning.options import QLearningOptions

ATTEMPTS = 20_000
STATES, END, ACTIONS = "ABC", "T", ("a1", "a2")
RATE = Fraction(1, 2)
# Each discount's unit of reward, which keeps the values to two decimals.
UNITS = {Fraction(1): 2, Fraction(1, 2): 4, Fraction(4, 5): 5}
SHORTEST, LONGEST = 2, 4


def random_episodes(options: QLearningOptions, stream: kit.Stream) -> Iterator[QLearningInstance]:
    if options.discount not in UNITS:
        raise kit.InputError('discount: random episodes take 1, "1/2" or 0.8; for another, give your own file')
    count = (options.steps + LONGEST - 1) // LONGEST
    lengths = [each for each in product(range(SHORTEST, LONGEST + 1), repeat=count) if sum(each) == options.steps]
    for _ in range(ATTEMPTS):
        rewards: dict[tuple[str, str, str], Fraction] = {}
        samples = [
            (state, action, rewards.setdefault((state, action, to), _reward(to, options, stream)), to)
            for length in stream.choice(lengths)
            for state, action, to in _walk(length, stream)
        ]
        yield QLearningInstance.model_construct(
            discount=options.discount, rate=RATE, actions=[*ACTIONS], samples=samples
        )


def _reward(to: str, options: QLearningOptions, stream: kit.Stream) -> Fraction:
    units = stream.choice((-3, -2, 2, 3, 4, 5, 6, 8) if to == END else (-2, -1, 0, 1, 2, 3))
    return Fraction(UNITS[options.discount] * units)


def _walk(length: int, stream: kit.Stream) -> Iterator[tuple[str, str, str]]:
    state = stream.choice(STATES)
    for step in range(1, length + 1):
        to = END if step == length else stream.choice(STATES.replace(state, ""))
        yield state, stream.choice(ACTIONS), to
        state = to
