"""A search as the student performs it: pick the next node, then give its value."""

from collections.abc import Iterator

from generator.figures.search_tree import SearchDrawing
from generator.files.sorting import alphabetical
from generator.model.prompt import Prompt, Reply
from generator.search.algorithms import SOLVERS
from generator.search.mistakes import MistakenSearch, OtherTieRule, mistaken_solvers
from generator.search.space import Arc, Space
from generator.search.trace import Iteration, SearchNode, SearchTrace


def search_prompts(run: object, space: Space, trace: SearchTrace, drawing: SearchDrawing) -> Iterator[Prompt]:
    """`run` is only passed on to the template."""
    mistaken = mistaken_solvers(space, trace.rules)
    picture = drawing.so_far(trace.iterations[0], 0)
    for number, iteration in enumerate(trace.iterations):
        if number:
            yield Prompt(
                "restart", (run, trace.iterations[number - 1], iteration), (iteration.limit or 0,), {}, "", picture
            )
        for step, node in enumerate(iteration.selected):
            if step:
                yield _selection(run, trace, iteration, node, drawing, mistaken)
            traps: dict[Reply, str] = {(f,): each.name for each in mistaken if (f := _again(each, node).f) != node.f}
            yield Prompt(
                "value", (run, node), (node.f,), traps, str(node.number), drawing.so_far(iteration, step, node)
            )
        picture = drawing.so_far(iteration, len(iteration.selected))
    yield Prompt("result", (run,), 0 if trace.cost is None else (trace.cost,), {}, "", picture)
    yield Prompt("end", (run,), (), {}, "", drawing.so_far(iteration, len(iteration.selected), None, trace.solution))


def _selection(
    run: object,
    trace: SearchTrace,
    iteration: Iteration,
    node: SearchNode,
    drawing: SearchDrawing,
    mistaken: list[MistakenSearch],
) -> Prompt:
    step = iteration.selected.index(node)
    previous = iteration.selected[step - 1]
    solver = SOLVERS[trace.rules.algorithm]
    waiting = iteration.open_after(step) if solver.has_open_list else previous.children
    waiting = [each for each in waiting if each.depth == node.depth or "width" not in solver.options]
    options = sorted(waiting, key=lambda each: (alphabetical(each.state), each.number))
    tied = [each for each in options if each.f == node.f and each is not node and solver.has_ties]
    traps: dict[Reply, str] = {}
    for other in (each for each in mistaken if isinstance(each, OtherTieRule)):
        if (chosen := min(options, key=other.priority)) is not node:
            traps[options.index(chosen)] = other.name
    picture = drawing.so_far(iteration, step)
    return Prompt("select", (run, node, options, tied), options.index(node), traps, str(previous.number), picture)


def _again(solver: MistakenSearch, node: SearchNode) -> SearchNode:
    """The node as that solver would make it from its parent."""
    return solver.child(node.parent, Arc(node.state, node.cost), node.number, node.born)
