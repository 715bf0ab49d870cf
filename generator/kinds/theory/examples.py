"""Random examples that show what each topic's answer says."""

from collections.abc import Callable
from dataclasses import replace

from generator.games.game import MAX, MIN, Player
from generator.games.minimax import has_one_best_move
from generator.games.tree import Tree
from generator.kinds.shared.trees.instance import TreeInstance
from generator.kinds.theory import counting
from generator.kinds.theory.instance import QuestionData
from generator.kinds.theory.options import TheoryOptions, Topic
from generator.kinds.theory.question import Question
from generator.model.abilities import attempts
from generator.model.stream import Stream

# When a random example shows what its topic's answer says.
SHOWS: dict[str, Callable[[Question], bool]] = {
    "order": lambda q: len(q.other.generated) <= len(q.trace.generated) - 2,
    "decision": lambda q: bool(q.trace.cutoffs),
    "stronger": lambda q: q.other.move != q.unpruned.move and has_one_best_move(q.other),
    "all_pruned": lambda q: any(len(c.node.children) == 1 and len(c.node.skipped) > 1 for c in q.trace.cutoffs),
    "static_order": lambda q: len(q.other.generated) > len(q.trace.generated),
    "evaluation": lambda q: len(q.other.generated) != len(q.trace.generated),
    "successors": lambda q: True,
    "count": lambda q: True,
}
# The branchings and depths whose trees have thousands of leaves; 10 would take no arithmetic.
FOUR_DIGITS = [(b, d) for b in range(3, 22) for d in range(3, 8) if 1000 < b**d < 10_000]


def good_example(options: TheoryOptions, topic: Topic, stream: Stream) -> QuestionData:
    tries = attempts(f"an example that shows {topic} (topics)", 20_000)
    return next(filter(is_telling, (Question(options, _example(topic, stream)) for _ in tries))).data


def is_telling(question: Question) -> bool:
    return SHOWS[question.topic](question) and has_one_best_move(question.unpruned)


def _example(topic: Topic, stream: Stream) -> QuestionData:
    if topic == "count":
        small = counting.perfectly_ordered(*stream.choice([(3, 2), (2, 3)]), stream.between(5, 9))
        branching, depth = stream.choice(FOUR_DIGITS)
        return QuestionData(topic=topic, branching=branching, depth=depth, tree=TreeInstance.of(small))
    if topic == "successors":
        return _lone_node(stream)
    sizes = [stream.between(2, 3) for _ in range(3)]
    tree = _two_plies(sizes, stream)
    if topic not in ("order", "evaluation"):
        return QuestionData(topic=topic, tree=TreeInstance.of(tree))
    mirrored = replace(tree, children={state: list(children)[::-1] for state, children in tree.children.items()})
    other = mirrored if topic == "order" else _two_plies(sizes, stream)
    return QuestionData(topic=topic, tree=TreeInstance.of(tree), other=TreeInstance.of(other))


def _two_plies(sizes: list[int], stream: Stream) -> Tree:
    leaves = iter("EFGHIJKLM")
    children = {"A": list("BCD"), **{m: [next(leaves) for _ in range(n)] for m, n in zip("BCD", sizes, strict=True)}}
    values = {leaf: stream.between(1, 9) for move in "BCD" for leaf in children[move]}
    estimates = {move: min(values[leaf] for leaf in children[move]) + stream.between(-1, 3) for move in "BCD"}
    return Tree("A", children, {**estimates, **values})


def _lone_node(stream: Stream) -> QuestionData:
    """A node whose last successor passes the bound: too late for a cutoff."""
    player: Player = stream.choice((MAX, MIN))
    alpha = stream.between(1, 6)
    beta = alpha + stream.between(3, 6)
    values = [alpha - stream.between(1, 3), stream.between(alpha + 1, beta - 1), beta + stream.between(1, 3)]
    tree = Tree("N", {"N": ["S1", "S2", "S3"]}, {}, player)
    ordered = dict(zip(tree.children["N"], values if player == MAX else values[::-1], strict=True))
    example = TreeInstance.of(replace(tree, values=ordered))
    return QuestionData(topic="successors", window=(alpha, beta), successors=stream.between(3, 6), tree=example)
