"""A search tree, with the same layout and cards as a game tree."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from generator.figures.layout import Branch, TreeLayout
from generator.figures.nodes import Faces, Label, badge, legend, node_card
from generator.figures.page import current_page
from generator.figures.shapes import Box, Figure, Line, Shape, Text, Words, side_by_side
from generator.figures.slide import of_one_size, slide_scale
from generator.figures.split import paged
from generator.search.trace import Iteration, SearchNode, SearchTrace

DISCARDED = ("repeated", "replaced", "threshold", "bound")


class Moment(NamedTuple):
    """The search after `step` steps. `asked` has just been selected. Only the `scored` nodes show their score."""

    step: int
    solution: set[SearchNode]
    scored: Collection[SearchNode]
    asked: SearchNode | None
    narrow: bool = False


@dataclass(frozen=True)
class SearchDrawing:
    """`edge_label` is the cost or the action that leads to a node; `captions` go under it."""

    words: Words
    faces: Faces
    edge_label: Callable[[SearchNode], str]
    captions: Callable[[SearchNode], list[str]]
    score: Callable[[SearchNode], str]

    def whole(self, trace: SearchTrace, iteration: Iteration) -> list[Figure]:
        moment = Moment(len(iteration.selected), set(trace.solution), {*iteration.generated}, None)
        if len(iteration.roots) > 1 and (row := self._row(iteration, moment)).width <= current_page().width:
            return [row]
        ways = moment, moment._replace(narrow=True)
        trees = (paged(self.words, *(partial(self._branch, root, each) for each in ways)) for root in iteration.roots)
        return [figure for tree in trees for figure in tree]

    def _row(self, iteration: Iteration, moment: Moment) -> Figure:
        return side_by_side([TreeLayout(self._branch(root, moment)).figure(0) for root in iteration.roots])

    def so_far(self, iteration: Iteration, step: int, scored: set[SearchNode], asked: SearchNode | None) -> Figure:
        return self._row(iteration, Moment(step, set(), scored, asked, narrow=True))

    def solved(self, iteration: Iteration, solution: Sequence[SearchNode]) -> Figure:
        return self._row(iteration, Moment(len(iteration.selected), {*solution}, {*iteration.generated}, None, True))

    def in_place(self, iteration: Iteration, solution: Collection[SearchNode]) -> list[Figure]:
        """After each step, and at the end, with every node where the whole tree has it."""
        steps, scored = len(iteration.selected), {*iteration.generated}

        def layouts(narrow: bool) -> list[TreeLayout]:
            return [TreeLayout(self._branch(each, Moment(steps, {*solution}, scored, None, narrow))) for each in roots]

        roots = iteration.roots
        narrow = max((False, True), key=lambda way: slide_scale(side_by_side([e.figure(0) for e in layouts(way)])))
        placed = list(zip(layouts(narrow), roots, strict=True))
        moments = [Moment(step, set(), scored, None, narrow) for step in range(1, steps + 1)]
        return [
            side_by_side([layout.figure(0, self._branch(root, moment)) for layout, root in placed])
            for moment in [*moments, Moment(steps, {*solution}, scored, None, narrow)]
        ]

    def close_ups(self, iteration: Iteration) -> list[Figure]:
        """For each step, just its node and that node's successors."""
        scored, steps = {*iteration.generated}, enumerate(iteration.selected, 1)
        branches = (self._branch(node, Moment(step, set(), scored, None, True)) for step, node in steps)
        return of_one_size([(each, each) for each in branches])

    def _branch(self, node: SearchNode, moment: Moment) -> Branch:
        is_settled = node.left is not None and node.left <= moment.step
        fate = node.fate if is_settled else "open"
        notes: list[Label] = [("note", text) for text in self.captions(node)]
        notes += [("note", score)] if node in moment.scored and (score := self.score(node)) else []
        notes += [("warning", self.words[f"fate_{fate}"])] if fate in (*DISCARDED, "limit") else []
        card = node_card(
            self.faces(node.state),
            style={"expanded": "evaluated", "goal": "goal"}.get(fate, "skipped" if fate in DISCARDED else "node"),
            is_round=not self.faces(node.state).is_board,
            number=node.selected if is_settled or node is moment.asked else None,
            above=[("level", self.edge_label(node))] if node.parent else [],
            beside=[] if moment.narrow else notes,
            below=notes if moment.narrow else [],
        )
        children = [self._branch(child, moment) for child in node.children if child.born <= moment.step]
        style = "chosen" if node in moment.solution else "edge"
        return Branch(card, children, style, str(node.depth), str(node.number))

    def legend(self) -> Figure:
        samples: dict[str, list[Shape]] = {
            "depth": [Text("level", 0, 0, "0,\xa01…")],
            "selected": badge(0, 0, 1),
            "expanded": [Box("evaluated", 0, 0, 9, 9)],
            "unexpanded": [Box("node", 0, 0, 9, 9)],
            "discarded": [Box("skipped", 0, 0, 9, 9)],
            "goal": [Box("goal", 0, 0, 9, 9)],
            "path": [Line("chosen", 0, 0, 14, 0)],
        }
        return legend((sample, self.words[f"legend_{key}"]) for key, sample in samples.items())
