"""Alpha-beta as the student performs it. Answers are read from the trace; nothing is solved here."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from generator.figures.game_tree import GameDrawing
from generator.figures.layout import Layout
from generator.figures.shapes import Figure
from generator.games.game import MAX, RIVAL, Window
from generator.games.trace import Node, Step, Trace
from generator.model.prompt import Answer, Prompt

EXPAND = 0


class AlphaBetaPrompts:
    """`shown` is a copy of the trace that grows as the questions are answered."""

    def __init__(self, trace: Trace, drawing: GameDrawing, narrow: bool) -> None:
        self.trace, self.search, self.notation, self.drawing, self.narrow = (
            trace,
            trace.search,
            drawing.notation,
            drawing,
            narrow,
        )
        self.steps = {step.child: step for step in trace.steps()}
        self.shown: dict[Node, Node] = {}
        self.pending: set[Node] = set()

    def prompts(self) -> Iterator[Prompt]:
        root = self.trace.root
        self._show(root)
        yield from self._expand(root)
        states = self._listed(root)
        traps: dict[Answer, str] = {states.index(_worst(root).state): "swap"}
        traps |= {states.index(node.state): "tie" for node in self.trace.false_ties}
        yield self._prompt("move", root, (states,), states.index(self.trace.move), traps)
        self.pending.clear()
        yield self._prompt("end", root, (), (), {})

    def _analyse(self, node: Node) -> Iterator[Prompt]:
        self._show(node)
        seen_by = partial(self.notation.seen_by, node.player)
        if node.children:
            static = seen_by(self.search.game.value(node.state, node.player))
            yield self._prompt("arrive", node, (), EXPAND, {(static,): "depth"})
            yield from self._expand(node)
        else:
            is_final = not self._listed(node)
            yield self._prompt("arrive", node, (), (seen_by(node.value),), {} if is_final else {EXPAND: "depth"})
        self.pending.remove(self.shown[node])

    def _expand(self, node: Node) -> Iterator[Prompt]:
        yield from self._window("enter", node, (), node.windows[0], self._inherited_wrongly(node))
        for done, child in enumerate(node.children):
            yield self._next(node, done)
            yield from self._analyse(child)
            step = self.steps[child]
            yield from self._window("update", node, (step,), step.after, _updated_wrongly(step))
        if node.skipped or self.search.cuts(node.windows[-1]):
            yield self._next(node, len(node.children))
            self.shown[node].skipped = node.skipped
        other_bound = node.windows[-1][node.player == MAX]
        wrong = {_worst(node).value: "swap", other_bound: "crossed"}
        traps: dict[Answer, str] = {(self.notation.seen_by(node.player, v),): name for v, name in wrong.items()}
        yield self._prompt("leave", node, (), (self.notation.seen_by(node.player, node.value),), traps)

    def _next(self, node: Node, done: int) -> Prompt:
        """The options are the successors left, then «return», then each name of a cutoff."""
        analysed = {child.state for child in node.children[:done]}
        left = [state for state in self._listed(node) if state not in analysed]
        names = sorted({self.notation.cutoff_name(player) for player in RIVAL})
        cuts = range(len(left) + 1, len(left) + 1 + len(names))
        window = node.children[done].windows[0] if done < len(node.children) else node.windows[-1]
        is_equal = window.alpha == window.beta
        traps: dict[Answer, str] = {}
        if done < len(node.children):
            answer = left.index(node.children[done].state)
            traps |= dict.fromkeys(range(len(left)), "order")
            traps |= dict.fromkeys(cuts if is_equal else (), "equality")
        elif node.skipped:
            answer = cuts[names.index(self.notation.cutoff_name(node.player))]
            traps |= dict.fromkeys(range(len(left)) if is_equal else (), "equality")
        else:
            answer = len(left)
        return self._prompt("next", node, (done, window, left, names), answer, traps)

    def _inherited_wrongly(self, node: Node) -> dict[Window, str]:
        """What the node would get if its parent passed on only the bound that it moves itself."""
        if (parent := node.parent) is None:
            return {}
        start, side = self.search.game.window, "alpha" if parent.player == MAX else "beta"
        earlier = [child.value for child in parent.children[: parent.children.index(node)]]
        own = (max if parent.player == MAX else min)([getattr(start, side), *earlier])
        return {start._replace(**{side: bound}): "parent" for bound in (own, getattr(node.windows[0], side))}

    def _window(
        self, macro: str, node: Node, more: tuple[object, ...], right: Window, wrong: dict[Window, str]
    ) -> Iterator[Prompt]:
        bounds, windows = partial(self.notation.bounds, node.player), self.shown[node].windows
        yield self._prompt(macro, node, more, bounds(right), {bounds(w): name for w, name in wrong.items()})
        if right not in windows:
            windows.append(right)

    def _prompt(
        self, macro: str, node: Node, more: tuple[object, ...], answer: Answer, traps: Mapping[Answer, str]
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


def _worst(node: Node) -> Node:
    return (min if node.player == MAX else max)(node.children, key=lambda child: child.value)


def _updated_wrongly(step: Step) -> dict[Window, str]:
    (alpha, beta), value = step.before, step.child.value
    if step.node.player == MAX:
        wrong = {Window(min(alpha, value), beta): "swap", Window(alpha, value): "crossed"}
    else:
        wrong = {Window(alpha, max(beta, value)): "swap", Window(value, beta): "crossed"}
    return {window: name for window, name in wrong.items() if window != step.before}
