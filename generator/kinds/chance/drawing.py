"""A tree with chance nodes, drawn."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from generator.figures.forms import paged_form
from generator.figures.layout import Branch, Card, TreeLayout
from generator.figures.nodes import Face, Faces, legend, name_faces, node_card
from generator.figures.shapes import Box, Figure, Line, Shape, Words, disc
from generator.figures.split import paged
from generator.files.values import printed
from generator.games.game import MAX, MIN
from generator.kinds.chance.solver import ChanceNode, Threshold
from generator.kinds.shared.expectation.plots import Plot, plotted


def _diamond(width: float, height: float) -> list[Shape]:
    corners = [(0, -height / 2), (width / 2, 0), (0, height / 2), (-width / 2, 0)]
    return [Line("edge", *corners[n - 1], *corners[n]) for n in range(4)]


def _in_diamond(face: Face) -> Face:
    width, height = face.width + 10, face.height + 7
    return replace(face, shapes=[*_diamond(width, height), *face.shapes], width=width, height=height)


@dataclass(frozen=True)
class ChanceDrawing:
    """Inner nodes show their value if they are `known`."""

    root: ChanceNode
    known: Collection[ChanceNode] = ()
    skipped: Collection[ChanceNode] = ()
    chosen: ChanceNode | None = None
    extended: Callable[[ChanceNode, Card], Card] | None = None

    def form(self, words: Words, extended: Callable[[ChanceNode, Card], Card]) -> list[Figure]:
        """To answer on: `extended` adds a node's cells or box to its card."""
        return paged_form(words, lambda: replace(self, extended=extended)._branch(words, self.root))

    def whole(self, words: Words, roomy: bool = False) -> list[Figure]:
        return paged(words, lambda: self._branch(words, self.root), roomy=roomy)

    def on_screen(self, words: Words, last: "ChanceDrawing") -> Figure:
        """With its nodes where the `last` drawing has them."""
        return TreeLayout(last._branch(words, last.root)).figure(0, self._branch(words, self.root))

    @cached_property
    def _faces(self) -> Faces:
        return name_faces(node.state for node in self.root.walk())

    def _branch(self, words: Words, node: ChanceNode, odds: str = "") -> Branch:
        face, value = self._faces(node.state), printed(node.value)
        card = node_card(
            _in_diamond(face) if node.role == "chance" else face,
            style="blank" if node.role == "chance" else "skipped" if node in self.skipped else "node",
            is_round=node.role == MIN,
            above=[("level", odds)] if odds else [],
            beside=[("accent", value)] if node.children and node in self.known else [],
            below=[] if node.children else [("value", value)],
        )
        card = self.extended(node, card) if self.extended else card
        labels = [*map(printed, node.probabilities)] or [""] * len(node.children)
        children = [self._branch(words, child, label) for child, label in zip(node.children, labels, strict=True)]
        level = {MAX: MAX, MIN: MIN, "chance": words["chance"]}.get(node.role, "")
        return Branch(card, children, "chosen" if node is self.chosen else "edge", level, node.state)


def chance_legend(keys: Iterable[str], words: Words) -> Figure:
    samples: dict[str, list[Shape]] = {
        "max": [Box("node", 0, 0, 9, 9)],
        "min": [disc("node", 0, 0, 4.5)],
        "chance": _diamond(12, 10),
        "chosen": [Line("chosen", 0, 0, 14, 0)],
        "unseen": [Box("skipped", 0, 0, 9, 9)],
    }
    return legend((samples[key], words[f"legend_{key}"]) for key in keys)


def threshold_plot(threshold: Threshold, words: Words) -> list[Figure]:
    node, rival = threshold.node, threshold.rival
    lines = [(node.state, node.values[1], node.values[0]), (rival.state, rival.value, rival.value)]
    return plotted(Plot(words["plot_value"], "p", lines, (threshold.at, rival.value)))
