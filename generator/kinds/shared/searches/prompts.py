"""A search as the student performs it: pick the next node, then work out something that the tree does not show."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator
from typing import ClassVar

from generator.figures.shapes import Figure
from generator.figures.slide import fits_whole
from generator.files.sorting import alphabetical
from generator.kinds.shared.searches.drawing import SearchDrawing
from generator.kinds.shared.searches.tables import step_rows
from generator.kinds.shared.searches.views import Candidate, RunView
from generator.model.prompt import SLIP, Prompt, Reply, singled_out
from generator.search.algorithms import SOLVERS
from generator.search.mistakes import MistakenSearch, OtherTieRule, mistaken_solvers
from generator.search.space import Arc, Space
from generator.search.trace import Iteration, SearchNode, SearchTrace

KEPT_OUT = ("repeated", "threshold")


class SearchPrompts(ABC):
    """What is worth asking depends on what a kind's statement and tree already show."""

    miscounts: ClassVar[tuple[int, ...]]
    """By how much a careless student's value may be off."""

    def __init__(self, run: RunView, space: Space, trace: SearchTrace, drawing: SearchDrawing) -> None:
        self.run, self.trace, self.drawing = run, trace, drawing
        self.solver, self.mistaken = SOLVERS[trace.rules.algorithm], mistaken_solvers(space, trace.rules)

    @abstractmethod
    def has_unseen_value(self, node: SearchNode) -> bool:
        """Not if it is a row's label, an arc's, the statement's h, the threshold or the cost that is asked last."""

    @abstractmethod
    def has_unseen_cost(self) -> bool:
        """Whether the cost of the solution takes any working out."""

    def prompts(self) -> Iterator[Prompt]:
        trace, last = self.trace, self.trace.iterations[-1]
        for finished, iteration in zip([None, *trace.iterations], trace.iterations, strict=False):
            if finished and self.solver.measure != "depth":
                yield self._restart(finished, iteration.limit or 0)
            for step, node in enumerate(iteration.selected):
                yield from self._selection(iteration, step, node)
                yield from self._about(iteration, step, node)
        if self.has_unseen_cost():
            picture = self._picture(last, len(last.selected))
            yield Prompt("result", (self.run,), 0 if trace.cost is None else (trace.cost,), {}, "", picture)
        yield Prompt("end", (self.run,), (), {}, "", self.drawing.solved(last, trace.solution))

    def slides(self) -> Iterator[Prompt]:
        """One for each node that is selected. Of a tree that no slide would hold, each shows only its own part."""
        trace, picture = self.trace, Figure(0, 0, [])
        for finished, iteration in zip([None, *trace.iterations], trace.iterations, strict=False):
            if finished and self.solver.measure != "depth":
                yield self._restart(finished, iteration.limit or 0)._replace(picture=picture)
            *pictures, picture = self.drawing.in_place(iteration, trace.solution)
            if not fits_whole(picture):
                picture = (pictures := self.drawing.close_ups(iteration))[-1]
            rows = step_rows(self.run, iteration)[-len(pictures) :]
            for step, node in enumerate(iteration.selected):
                choice = next(self._selection(iteration, step, node), None)
                subject = self.run, node, rows[step], iteration.limit, choice and choice.subject
                yield Prompt("selected", subject, (), {}, str(node.number), pictures[step])
        yield Prompt("end", (self.run,), (), {}, "", picture)

    def _restart(self, finished: Iteration, limit: float) -> Prompt:
        subject = self.run, finished.with_fate("threshold"), bool(finished.with_fate("repeated")), finished.limit, limit
        return Prompt("restart", subject, (limit,), {}, "", self._picture(finished, len(finished.selected)))

    def _selection(self, iteration: Iteration, step: int, node: SearchNode) -> Iterator[Prompt]:
        solver, previous = self.solver, iteration.selected[step - 1]
        waiting = [] if not step else iteration.open_after(step) if solver.has_open_list else previous.children
        waiting = [each for each in waiting if each.depth == node.depth or "width" not in solver.options]
        if len(options := sorted(waiting, key=lambda each: (alphabetical(each.state), each.number))) < 2:
            return
        is_tied = any(each.f == node.f and each is not node for each in options)
        chosen = (
            (other.name if isinstance(other, OtherTieRule) else SLIP, options.index(_first(other, options)))
            for other in self.mistaken
        )
        right, picks = options.index(node), [str(each.number) for each in options]
        traps = singled_out(right, chosen, len(options))
        subject = self.run, node, self._candidates(options), is_tied, iteration.limit
        yield Prompt("select", subject, right, traps, "", self._picture(iteration, step), picks)

    def _candidates(self, nodes: list[SearchNode]) -> list[Candidate]:
        times = Counter(node.state for node in nodes)
        return [
            Candidate(node, [self.run.ref(each.state) for each in node.line[:-1]] if times[node.state] > 1 else [])
            for node in nodes
        ]

    def _about(self, iteration: Iteration, step: int, node: SearchNode) -> Iterator[Prompt]:
        picture, focus = self._picture(iteration, step, node), str(node.number)
        if self.has_unseen_value(node):
            yield Prompt("value", (self.run, node), (node.f,), self._value_traps(node), focus, picture, is_routine=True)
        elif node.fate == "expanded" and self.solver.has_open_list and not any(map(_ends_at_once, node.children)):
            entering = sum(child.fate not in KEPT_OUT for child in node.children)
            subject = self.run, node, entering, iteration.limit
            yield Prompt("expand", subject, (entering,), {}, focus, picture, is_routine=True)

    def _value_traps(self, node: SearchNode) -> dict[Reply, str]:
        mistaken: list[tuple[str, Reply]] = [(each.name, (_again(each, node).f,)) for each in self.mistaken]
        slips = [node.f + each for each in self.miscounts]
        slips += [node.f - node.cost, *([node.parent.f] if node.parent else [])]
        return singled_out((node.f,), [*mistaken, *((SLIP, (each,)) for each in slips)])

    def _picture(self, iteration: Iteration, step: int, asked: SearchNode | None = None) -> Figure:
        """A score is shown once its node has been selected, unless it would answer a question still to come."""
        past = (each for each in iteration.selected[:step] if each is not self.trace.goal)
        scored = {each for each in past if not asked or each.state != asked.state}
        return self.drawing.so_far(iteration, step, scored, asked)


def _ends_at_once(node: SearchNode) -> bool:
    """A goal that is recognised as it is generated; nothing says whether it enters the open list."""
    return node.fate in ("goal", "bound") and not node.selected


def _first(solver: MistakenSearch, nodes: list[SearchNode]) -> SearchNode:
    return min(nodes, key=lambda node: _again(solver, node).priority)


def _again(solver: MistakenSearch, node: SearchNode) -> SearchNode:
    """The node as that solver would make it from its parent."""
    return solver.child(node.parent, Arc(node.state, node.cost, node.action), node.number, node.born)
