"""The table of a search: its lists at the end of each step, and what happened in it."""

from collections.abc import Iterator

from generator.kinds.shared.searches.views import Event, RunView, StepRow
from generator.search.trace import Iteration, SearchNode

# By the fate of the node that a successor takes the place of.
REPLACEMENTS: dict[Event, tuple[str, ...]] = {
    "replaces": ("replaced",),
    "reopens": ("expanded",),
    "improves": ("goal", "limit", "bound"),
}
NEVER_SELECTED: tuple[Event, ...] = ("repeated", "threshold", "goal")


def step_rows(run: RunView, iteration: Iteration) -> list[StepRow]:
    steps = enumerate(iteration.selected, 1)
    rows = [_row(run, iteration, number, node) for number, node in steps]
    if not run.has_open_list:
        return rows
    waiting = iteration.open_after(0) if run.is_two_way else iteration.roots
    return [StepRow(0, "", False, None, *_sides(run, waiting), (), ()), *rows]


def _row(run: RunView, iteration: Iteration, number: int, node: SearchNode) -> StepRow:
    name = run.ref(node.state) if run.has_open_list else run.entry(node)
    waiting = iteration.open_after(number) if run.has_open_list else node.children
    closed = [run.ref(each.state) for each in iteration.closed_after(number)] if run.has_closed_list else []
    events = [(event, names) for event, names in _events(run, iteration, node) if names]
    return StepRow(number, name, node.is_backward, node.fate, *_sides(run, waiting), closed, events)


def _sides(run: RunView, waiting: list[SearchNode]) -> tuple[list[str], list[str]]:
    if not run.is_two_way:
        return [run.entry(each) for each in waiting], []
    forward = [run.entry(each) for each in waiting if not each.is_backward]
    return forward, [run.entry(each) for each in waiting if each.is_backward]


def _events(run: RunView, iteration: Iteration, node: SearchNode) -> Iterator[tuple[Event, list[str]]]:
    for event, fates in REPLACEMENTS.items():
        yield event, [run.ref(each.state) for each in node.children if each.replaces and each.replaces.fate in fates]
    for event in NEVER_SELECTED:
        found = (each for each in node.children if each.fate == event and each.selected is None)
        yield event, [run.entry(each) if event == "threshold" else run.ref(each.state) for each in found]
    if run.algorithm == "beam":
        yield "dropped", [run.entry(each) for each in iteration.with_fate("dropped") if each.left == node.selected]
