"""Random trees in which two players take turns, and nobody is ever indifferent."""

from fractions import Fraction
from string import ascii_uppercase

from generator.games.tree import Tree
from generator.kinds.extensive.instance import ExtensiveInstance
from generator.kinds.extensive.options import ExtensiveOptions
from generator.model.stream import Stream

ROOT, DEEPEST = "/", 4


def random_shape(options: ExtensiveOptions, stream: Stream) -> dict[str, list[str]]:
    """The second player answers two of three openings, so a class's normal forms have one size."""
    children: dict[str, list[str]] = {}

    def expand(state: str, moves: int) -> None:
        children[state] = [state + letter for letter in "abc"[:moves]]

    expand(ROOT, 3)
    for state, moves in zip(stream.shuffled(children[ROOT]), (options.replies, 2), strict=False):
        expand(state, moves)
    while len(children) < options.decisions:
        leaves = (child for each in children.values() for child in each if child not in children)
        depths = (2,) if len(children) == 3 else range(1, DEEPEST)
        expand(stream.choice([leaf for leaf in leaves if len(leaf) - len(ROOT) in depths]), 2)
    names = dict(zip(Tree(ROOT, children, {}).levels(), ascii_uppercase, strict=False))
    return {names[state]: [names[child] for child in children[state]] for state in names if state in children}


def with_payoffs(children: dict[str, list[str]], stream: Stream) -> ExtensiveInstance:
    leaves = [child for each in children.values() for child in each if child not in children]
    first, second = (stream.shuffled(range(max(10, len(leaves)))) for _ in range(2))
    payoffs = {leaf: [Fraction(a), Fraction(b)] for leaf, a, b in zip(leaves, first, second, strict=False)}
    return ExtensiveInstance.model_construct(root="A", children=children, payoffs=payoffs)
