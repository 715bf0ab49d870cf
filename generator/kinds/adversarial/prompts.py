"""Alpha-beta as the student performs it. Answers are read from the trace; nothing is solved here."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from generator.figures.game_tree import GameDrawing
from generator.figures.layout import Layout
from generator.figures.shapes import Figure
from generator.games.game import RIVAL, Window
from generator.games.mistakes import (
    BoundReadAsTie,
    CrossedBounds,
    DepthIgnored,
    OrderIgnored,
    OtherEqualityTest,
    ParentBoundOnly,
    SwappedRoles,
)
from generator.games.trace import Node, Trace
from generator.model.prompt import Prompt, Reply

EXPAND = 0


class AlphaBetaPrompts:
    """`shown` is a copy of the trace that grows as the questions are answered."""

    def __init__(self, trace: Trace, drawing: GameDrawing, narrow: bool) -> None:
        self.trace, self.search, self.narrow = trace, trace.search, narrow
        self.drawing, self.notation = drawing, drawing.notation
        self.steps = {step.child: step for step in trace.steps()}
        self.with_parents_bound = ParentBoundOnly(self.search).run().generated
        self.shown: dict[Node, Node] = {}
        self.pending: set[Node] = set()

    def prompts(self) -> Iterator[Prompt]:
        root = self.trace.root
        self._show(root)
        yield from self._expand(root)
        states = self._listed(root)
        traps: dict[Reply, str] = {states.index(SwappedRoles(self.search).best(root).state): SwappedRoles.name}
        traps |= {states.index(move): BoundReadAsTie.name for move in BoundReadAsTie(self.search).moves(self.trace)}
        yield self._prompt("move", root, (states,), states.index(self.trace.move), traps)
        self.pending.clear()
        yield self._prompt("end", root, (), (), {})

    def _analyse(self, node: Node) -> Iterator[Prompt]:
        self._show(node)
        if node.children:
            yield self._prompt("arrive", node, (), EXPAND, {})
            yield from self._expand(node)
        else:
            traps: dict[Reply, str] = {EXPAND: DepthIgnored.name} if self._listed(node) else {}
            yield self._prompt("arrive", node, (), self._value(node, node.value), traps)
        self.pending.remove(self.shown[node])

    def _expand(self, node: Node) -> Iterator[Prompt]:
        yield from self._window("enter", node, (), node.windows[0], self._with_parents_bound_only(node))
        for done, child in enumerate(node.children):
            yield self._next(node, done)
            yield from self._analyse(child)
            step = self.steps[child]
            crossed = CrossedBounds(self.search).updated(self.shown[node], step.before, child.value)
            wrong = {} if crossed == step.before else {crossed: CrossedBounds.name}
            yield from self._window("update", node, (step,), step.after, wrong)
        if node.skipped or self.search.cuts(node.windows[-1]):
            yield self._next(node, len(node.children))
            self.shown[node].skipped = node.skipped
        swapped = self._value(node, SwappedRoles(self.search).best(node).value)
        yield self._prompt("leave", node, (), self._value(node, node.value), {swapped: SwappedRoles.name})

    def _next(self, node: Node, done: int) -> Prompt:
        """The options are the successors left, then «return», then each name of a cutoff."""
        analysed = {child.state for child in node.children[:done]}
        left = [state for state in self._listed(node) if state not in analysed]
        names = sorted({self.notation.cutoff_name(player) for player in RIVAL})
        cuts = range(len(left) + 1, len(left) + 1 + len(names))
        window = node.children[done].windows[0] if done < len(node.children) else node.windows[-1]
        is_misjudged = OtherEqualityTest(self.search).cuts(window) != self.search.cuts(window)
        traps: dict[Reply, str] = {}
        if done < len(node.children):
            answer = left.index(node.children[done].state)
            traps |= dict.fromkeys(range(len(left)), OrderIgnored.name)
            traps |= dict.fromkeys(cuts if is_misjudged else (), OtherEqualityTest.name)
        elif node.skipped:
            answer = cuts[names.index(self.notation.cutoff_name(node.player))]
            traps |= dict.fromkeys(range(len(left)) if is_misjudged else (), OtherEqualityTest.name)
        else:
            answer = len(left)
        return self._prompt("next", node, (done, window, left, names), answer, traps)

    def _with_parents_bound_only(self, node: Node) -> dict[Window, str]:
        """The entry window after that mistake here alone, and after making it all along."""
        here = ParentBoundOnly(self.search).passed_down(node.parent or node, node.windows[0])
        all_along = [each.windows[0] for each in self.with_parents_bound if each.path == node.path]
        return dict.fromkeys([here, *all_along], ParentBoundOnly.name)

    def _value(self, node: Node, value: float) -> Reply:
        return (self.notation.seen_by(node.player, value),)

    def _window(
        self, macro: str, node: Node, more: tuple[object, ...], right: Window, wrong: dict[Window, str]
    ) -> Iterator[Prompt]:
        bounds, windows = partial(self.notation.bounds, node.player), self.shown[node].windows
        yield self._prompt(macro, node, more, bounds(right), {bounds(w): name for w, name in wrong.items()})
        if right not in windows:
            windows.append(right)

    def _prompt(
        self, macro: str, node: Node, more: tuple[object, ...], answer: Reply, traps: Mapping[Reply, str]
    ) -> Prompt:
        wrong = {given: name for given, name in traps.items() if given != answer}
        return Prompt(macro, (node, *more), answer, wrong, str(node.number), self._picture())

    def _listed(self, node: Node) -> list[str]:
        return list(self.search.game.successors(node.state, node.player))

    def _show(self, node: Node) -> None:
        parent = self.shown[node.parent] if node.parent else None
        self.shown[node] = copy = replace(node, parent=parent, windows=[], children=[], skipped=())
        self.pending.add(copy)
        if parent:
            parent.children.append(copy)

    def _picture(self) -> Figure:
        """Laid out afresh each time: the final layout would show where branches are still to grow."""
        so_far = Trace(self.search, list(self.shown.values()))
        return Layout(self.drawing.branches(so_far, self.narrow, self.pending)).figure(0)
