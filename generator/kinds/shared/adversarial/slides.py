"""A game's steps on slides: each shows the tree as the step leaves it, with every node in its final place."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from generator.errors import log
from generator.figures.layout import Branch, TreeLayout
from generator.figures.shapes import Figure
from generator.figures.slide import fits_whole, of_one_size
from generator.kinds.shared.adversarial.prompts import Draw
from generator.model.prompt import Prompt


def in_place(steps: Callable[[Draw], Iterator[Prompt]], last: Branch) -> Iterator[Prompt]:
    """Of a tree that no slide would hold, each shows only the node at work and its successors."""
    trees: list[Branch] = []

    def noted(tree: Branch) -> Figure:
        trees.append(tree)
        return Figure(0, 0, [])

    prompts, layout = list(steps(noted)), TreeLayout(last)
    after = [*trees[1:], trees[-1]]
    if fits_whole(layout.figure(0)):
        pictures = [layout.figure(0, each) for each in after]
    else:
        log.info("no slide would hold the whole tree, so each shows a node and its successors; a lower --depth may fit")
        parents = {child.key: each for each in _walk(last) for child in each.children}
        at_work = parents | {each.key: each for each in _walk(last) if each.children} | {"": last}
        families = [_family(at_work[each.focus]) for each in prompts]
        earlier = (
            _family(next(e for e in _walk(tree) if e.key == f.key)) for tree, f in zip(after, families, strict=True)
        )
        pictures = of_one_size(list(zip(families, earlier, strict=True)))
    return (each._replace(picture=picture) for each, picture in zip(prompts, pictures, strict=True))


def _walk(tree: Branch) -> Iterator[Branch]:
    yield tree
    for child in tree.children:
        yield from _walk(child)


def _family(tree: Branch) -> Branch:
    return replace(tree, children=[replace(each, children=[]) for each in tree.children])
