"""A search as the student performs it: pick the next node, then give its value."""

from collections.abc import Iterator

from generator.figures.search_tree import SearchDrawing
from generator.model.prompt import Answer, Prompt
from generator.search.trace import Iteration, SearchNode, SearchTrace

BY_VALUE = ("ucs", "hill", "greedy", "astar")


def search_prompts(run: object, trace: SearchTrace, drawing: SearchDrawing) -> Iterator[Prompt]:
    """`run` is only passed on to the template."""
    picture = drawing.so_far(trace.iterations[0], 0)
    for number, iteration in enumerate(trace.iterations):
        if number:
            yield Prompt(
                "restart", (run, trace.iterations[number - 1], iteration), (iteration.limit or 0,), {}, "", picture
            )
        for step, node in enumerate(iteration.selected):
            if step:
                yield _selection(run, trace, iteration, node, drawing)
            traps = {given: name for given, name in _wrong_values(trace, node).items() if given != (node.f,)}
            yield Prompt(
                "value", (run, node), (node.f,), traps, str(node.number), drawing.so_far(iteration, step, node)
            )
        picture = drawing.so_far(iteration, len(iteration.selected))
    yield Prompt("result", (run,), 0 if trace.cost is None else (trace.cost,), {}, "", picture)
    yield Prompt("end", (run,), (), {}, "", drawing.so_far(iteration, len(iteration.selected), None, trace.goal))


def _selection(
    run: object, trace: SearchTrace, iteration: Iteration, node: SearchNode, drawing: SearchDrawing
) -> Prompt:
    step = iteration.selected.index(node)
    previous = iteration.selected[step - 1]
    waiting = previous.children if trace.rules.algorithm == "hill" else iteration.open_after(step)
    options = sorted(waiting, key=lambda each: (each.state, each.number))
    tied = [each for each in options if each.f == node.f and each is not node and trace.rules.algorithm in BY_VALUE]
    traps: dict[Answer, str] = {options.index(each): "ties" for each in tied}
    picture = drawing.so_far(iteration, step)
    return Prompt("select", (run, node, options, tied), options.index(node), traps, str(previous.number), picture)


def _wrong_values(trace: SearchTrace, node: SearchNode) -> dict[Answer, str]:
    algorithm = trace.rules.algorithm
    if algorithm in ("bfs", "dfs", "iddfs"):
        return {}
    wrong: dict[Answer, str] = {(value,): "formula" for value in (node.g, node.h, node.g + node.h)}
    return wrong if algorithm in ("hill", "greedy") else wrong | {(node.f - node.g + node.cost,): "last_cost"}
