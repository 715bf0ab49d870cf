"""A tree that does not fit the page is split by subtree, never shrunk."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from generator.figures.layout import Branch, TreeLayout, card
from generator.figures.page import current_page
from generator.figures.shapes import Figure, Text, Words, text_from

CAREFULLY_SPLIT = 60


class Piece(NamedTuple):
    """`root` is drawn here; the subtrees of the branches in `stubs` go on in other figures."""

    root: Branch
    stubs: dict[Branch, Branch]


def paged(words: Words, *versions: Callable[[], Branch], roomy: bool = False) -> list[Figure]:
    """The first version of the tree that fits whole, or else the last one in pieces."""
    for version in versions:
        root = version()
        if _fits(layout := TreeLayout(root, roomy)):
            return [layout.figure()]
    pieces = _pieces(root, words)
    numbers: dict[Branch, int] = {}
    for number, (source, _) in enumerate(pieces, 1):
        numbers.setdefault(source, number)
    for _, piece in pieces:
        for stub, source in piece.stubs.items():
            stub.card = _stub(source, words, numbers[source]).card
    return [_titled(TreeLayout(p.root).figure(), words, n, len(pieces)) for n, (_, p) in enumerate(pieces, 1)]


def _fits(layout: TreeLayout) -> bool:
    return layout.width <= current_page().width and layout.height <= current_page().height


def _pieces(root: Branch, words: Words) -> list[tuple[Branch, Piece]]:
    """Each piece, after the branch of the whole tree that it continues."""
    pieces = []
    for children in _runs(root, words):
        piece = _trimmed(replace(root, children=children), words)
        pieces.append((root, piece))
        for source in piece.stubs.values():
            pieces += _pieces(source, words)
    return pieces


def _runs(root: Branch, words: Words) -> list[list[Branch]]:
    """The root's successors, in several runs if even one row of them is too wide."""
    runs: list[list[Branch]] = [[]]
    for child in root.children:
        run = [*runs[-1], child]
        if runs[-1] and not _fits(TreeLayout(_without(replace(root, children=run), set(run), words).root)):
            runs.append([])
        runs[-1].append(child)
    return runs


def _trimmed(root: Branch, words: Words) -> Piece:
    """Set aside what lies below the page, then the widest subtrees, until the rest fits."""
    aside: set[Branch] = set()
    whole = TreeLayout(root)
    if whole.height > current_page().height:
        last = max(1, sum(bottom < current_page().height - 40 for bottom in whole.bottoms) - 1)
        aside = {spot.branch for spot in whole.rows[last]}
    widest = sorted(root.children, key=lambda child: TreeLayout(child).width)
    while not _fits(TreeLayout((piece := _without(root, aside, words)).root)) and widest:
        aside.add(_lowest_that_helps(whole, aside, words) or widest.pop())
    return piece


def _lowest_that_helps(whole: TreeLayout, aside: set[Branch], words: Words) -> Branch | None:
    """A subtree without which the rest fits. The lower it hangs, the fewer levels its own figure takes."""
    if len(whole.spots) > CAREFULLY_SPLIT:
        return None
    inner = (spot.branch for row in whole.rows[:0:-1] for spot in row if spot.branch.children)
    return next(
        (each for each in inner if _fits(TreeLayout(_without(whole.spots[0].branch, {*aside, each}, words).root))), None
    )


def _without(root: Branch, aside: set[Branch], words: Words) -> Piece:
    stubs = {}

    def copied(branch: Branch) -> Branch:
        if branch in aside and branch.children:
            stub = _stub(branch, words, 99)
            stubs[stub] = branch
            return stub
        return replace(branch, children=[copied(child) for child in branch.children])

    return Piece(copied(root), stubs)


def _stub(branch: Branch, words: Words, number: int) -> Branch:
    own = branch.card
    pointer = Text("accent", 0, own.bounds.bottom + 7, words["continues"].format(number=number))
    return replace(branch, card=card([*own.shapes, pointer], own.top, own.foot), children=[])


def _titled(figure: Figure, words: Words, number: int, total: int) -> Figure:
    title = text_from("accent", 0, -7, words["piece"].format(number=number, total=total))
    first, *rest = (group._replace(y=group.y + 13) for group in figure.groups)
    return Figure(figure.width, figure.height + 13, [first._replace(shapes=[*first.shapes, title]), *rest])
