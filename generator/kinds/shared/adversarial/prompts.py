"""Alpha-beta as the student performs it. Answers are read from the trace; nothing is solved here."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from generator.figures.game_tree import GameDrawing
from generator.figures.layout import Branch, TreeLayout
from generator.figures.shapes import Figure
from generator.games.game import MAX, RIVAL, Window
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
from generator.model.prompt import SLIP, Prompt, Reply, singled_out

EXPAND = 0
OTHER_CONVENTION = "convention"
Misvalued = Callable[[Node], Iterable[tuple[str, float]]]
"""The usual mistakes in evaluating a node, each with the value that it gives."""
Draw = Callable[[Branch], Figure]


def afresh(tree: Branch) -> Figure:
    """For a student: the final layout would show where branches are still to grow."""
    return TreeLayout(tree).figure(0)


class AlphaBetaPrompts:
    """`shown` is a copy of the trace that grows as the questions are answered. `draw` lays it out."""

    def __init__(
        self, trace: Trace, drawing: GameDrawing, narrow: bool, misvalued: Misvalued, draw: Draw = afresh
    ) -> None:
        self.misvalued, self.draw = misvalued, draw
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
        yield self._move(root)
        self.pending.clear()
        yield self._prompt("end", root, (), (), [])

    def _move(self, root: Node) -> Prompt:
        states, numbers = self._listed(root), {child.state: str(child.number) for child in root.children}
        ties = [(BoundReadAsTie.name, states.index(node.state)) for node in self.trace.false_ties]
        swapped = (SwappedRoles.name, states.index(SwappedRoles(self.search).best(root).state))
        # Of two moves, any error picks the worse.
        mistaken = [*ties, swapped] if len(states) > 2 else ties
        prompt = self._prompt("move", root, (states,), states.index(self.trace.move), mistaken)
        return prompt._replace(picks=[numbers.get(state, "") for state in states], is_routine=False)

    def _analyse(self, node: Node) -> Iterator[Prompt]:
        self._show(node)
        if node.children:
            yield self._prompt("arrive", node, (), EXPAND, [])
            yield from self._expand(node)
        else:
            is_cut_short = node.depth == self.search.depth and bool(self._listed(node))
            mistaken: list[tuple[str, Reply]] = [(DepthIgnored.name, EXPAND)] if is_cut_short else []
            mistaken += ((name, self._value(node, value)) for name, value in self.misvalued(node))
            mistaken += [(SLIP, (node.value,))] * self.notation.flips(node.player)
            yield self._prompt("arrive", node, (), self._value(node, node.value), mistaken)
        self.pending.remove(self.shown[node])

    def _expand(self, node: Node) -> Iterator[Prompt]:
        yield from self._window("enter", node, (), node.windows[0], self._entry_mistakes(node))
        for done, child in enumerate(node.children):
            yield self._next(node, done)
            yield from self._analyse(child)
            step = self.steps[child]
            crossed = CrossedBounds(self.search).updated(self.shown[node], step.before, child.value)
            wrong = [(CrossedBounds.name, crossed), (SLIP, step.before)]
            yield from self._window("update", node, (step,), step.after, wrong)
        if node.skipped or self.search.cuts(node.windows[-1]):
            yield self._next(node, len(node.children))
            self.shown[node].skipped = node.skipped
        mistaken = [(name, self._value(node, value)) for name, value in self._return_mistakes(node)]
        yield self._prompt("leave", node, (), self._value(node, node.value), mistaken)._replace(
            is_routine=node.depth != 1
        )

    def _next(self, node: Node, done: int) -> Prompt:
        """The options are the successors left, then «return», then each name of a cutoff."""
        analysed = {child.state for child in node.children[:done]}
        left = [state for state in self._listed(node) if state not in analysed]
        names = sorted({self.notation.cutoff_name(player) for player in RIVAL})
        cuts = range(len(left) + 1, len(left) + 1 + len(names))
        window = node.children[done].windows[0] if done < len(node.children) else node.windows[-1]
        is_misjudged = OtherEqualityTest(self.search).cuts(window) != self.search.cuts(window)
        mistaken: list[tuple[str, Reply]] = []
        if done < len(node.children):
            answer = left.index(node.children[done].state)
            # In a sorted order, any successor but the first listed may come from a wrong evaluation.
            mistaken += ((OrderIgnored.name, each) for each in range(len(left) if self.search.order == "given" else 1))
            mistaken += ((OtherEqualityTest.name, each) for each in cuts if is_misjudged)
        elif node.skipped:
            answer = cuts[names.index(self.notation.cutoff_name(node.player))]
            mistaken += ((OtherEqualityTest.name, each) for each in range(len(left)) if is_misjudged)
        else:
            answer = len(left)
        side = node.player == MAX
        may_cut = done > 0 and (node.windows[0][side] != self.search.game.window[side] or bool(node.skipped))
        return self._prompt("next", node, (done, window, left, names), answer, mistaken)._replace(
            is_routine=not may_cut
        )

    def _entry_mistakes(self, node: Node) -> list[tuple[str, Window]]:
        """With the parent's bound only, here or all along; or else with no bounds, or with the parent's first ones."""
        parent = node.parent or node
        here = ParentBoundOnly(self.search).passed_down(parent, node.windows[0])
        all_along = [each.windows[0] for each in self.with_parents_bound if each.path == node.path]
        slips = self.search.game.window, parent.windows[0]
        return [*((ParentBoundOnly.name, each) for each in (here, *all_along)), *((SLIP, each) for each in slips)]

    def _return_mistakes(self, node: Node) -> Iterator[tuple[str, float]]:
        """Textbooks return the best successor's value, the node's own bound or, at a cutoff, the other."""
        own, other = node.windows[-1][:: 1 if node.player == MAX else -1]
        yield from ((OTHER_CONVENTION, value) for value in (node.best.value, own))
        yield OTHER_CONVENTION if self.search.cuts(node.windows[-1]) else SLIP, other
        if (worst := SwappedRoles(self.search).best(node).value) != node.best.value:
            yield SwappedRoles.name, worst
        if (last := node.children[-1].value) != node.best.value:
            yield SLIP, last
        if self.notation.negamax:
            yield SLIP, -node.value

    def _value(self, node: Node, value: float) -> Reply:
        return (self.notation.seen_by(node.player, value),)

    def _window(
        self, macro: str, node: Node, more: tuple[object, ...], right: Window, wrong: list[tuple[str, Window]]
    ) -> Iterator[Prompt]:
        bounds, windows = partial(self.notation.bounds, node.player), self.shown[node].windows
        yield self._prompt(macro, node, more, bounds(right), [(name, bounds(each)) for name, each in wrong])
        if right not in windows:
            windows.append(right)

    def _prompt(
        self, macro: str, node: Node, more: tuple[object, ...], answer: Reply, mistaken: Iterable[tuple[str, Reply]]
    ) -> Prompt:
        traps = singled_out(answer, mistaken)
        return Prompt(macro, (node, *more), answer, traps, str(node.number), self._picture(), is_routine=True)

    def _listed(self, node: Node) -> list[str]:
        return list(self.search.game.successors(node.state, node.player))

    def _show(self, node: Node) -> None:
        parent = self.shown[node.parent] if node.parent else None
        self.shown[node] = copy = replace(node, parent=parent, windows=[], children=[], skipped=())
        self.pending.add(copy)
        if parent:
            parent.children.append(copy)

    def _picture(self) -> Figure:
        so_far = Trace(self.search, list(self.shown.values()))
        return self.draw(self.drawing.branches(so_far, self.narrow, self.pending))


def minimax_prompts(trace: Trace, drawing: GameDrawing, draw: Draw) -> Iterator[Prompt]:
    """The whole tree is in view, with its leaves evaluated."""
    known, root = set[Node](), trace.root
    for node in _bottom_up(root):
        values = (node.value, SwappedRoles(trace.search).best(node).value)
        right, worst = ((drawing.notation.seen_by(node.player, each),) for each in values)
        traps, picture = singled_out(right, [(SwappedRoles.name, worst)]), draw(drawing.backed_up(trace, known, False))
        yield Prompt("back_up", (node,), right, traps, str(node.number), picture)
        known.add(node)
    states, picks = [each.state for each in root.children], [str(each.number) for each in root.children]
    picture = draw(drawing.backed_up(trace, known, False))
    yield Prompt("move", (root, states), states.index(trace.move), {}, str(root.number), picture, picks)
    yield Prompt("decided", (), (), {}, "", draw(drawing.backed_up(trace, known)))


def _bottom_up(node: Node) -> Iterator[Node]:
    for child in node.children:
        yield from _bottom_up(child)
    yield from [node] * bool(node.children)
