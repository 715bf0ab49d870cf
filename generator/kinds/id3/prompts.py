"""The steps of ID3 on the practice page."""

from collections.abc import Iterator, Mapping

from generator import kit
from generator.kinds.id3.solver import MISTAKES, Node, entropy, split
from generator.kinds.id3.views import ROUNDING, Id3View


def _numeric(macro: str, subject: tuple[object, ...], results: Mapping[str, float], figure: kit.Figure) -> kit.Prompt:
    """`results` has the right one under "", and each mistake's."""
    replies = {name: (ROUNDING(value),) for name, value in results.items()}
    traps = kit.singled_out(answer := replies.pop(""), replies.items(), tolerance=ROUNDING.tolerance)
    return kit.Prompt(macro, subject, answer, traps, "", figure, tolerance=ROUNDING.tolerance)


def node_prompts(view: Id3View, words: kit.Words, node: Node, is_slide: bool = False) -> Iterator[kit.Prompt]:
    """Below the root, the quick mode asks only for the attribute."""
    known = view.inner[: view.inner.index(node)]
    tree = [kit.whole_tree(view.branch(words, view.root, known))] * bool(known)
    figure = view.table(words, node) if is_slide else kit.column_of([*tree, view.table(words, node)])
    examples = [each for each in view.data.examples if node.path.items() <= each.items()]
    sums = [_numeric("entropy", (node,), {name: entropy(node.counts, name) for name in ("", "natural_log")}, figure)]
    for each in node.splits:
        gains = {name: split(view.data, examples, each.attribute, name).gain for name in ("", *MISTAKES)}
        sums.append(_numeric("gain", (node, each), gains, figure))
    yield from (each._replace(is_routine=bool(known)) for each in sums if len(node.splits) > 1)
    if is_slide:
        figure = kit.whole_tree(view.branch(words, view.root, [*known, node]), view.branch(words, view.root))
    if len(node.splits) > 1:
        yield kit.Prompt("attribute", (node,), node.splits.index(node.best), {}, "", figure)


def class_prompts(view: Id3View, tree: kit.Figure) -> Iterator[kit.Prompt]:
    labels = view.data.values[view.data.target]
    for example in view.new:
        leaf = view.root.leaf_for(example)
        yield kit.Prompt("classify", (example, leaf, labels), labels.index(leaf.label), {}, "", tree)
