"""The steps of a constraint problem on the practice page."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from generator import kit
from generator.kinds.csp.drawing import constraint_graph, search_tree
from generator.kinds.csp.solver import Domains, Probe, Revision, Search
from generator.kinds.csp.views import CspView

Option = TypeVar("Option")


def _picture(view: CspView, domains: Domains, arc: tuple[str, str] | None = None) -> kit.Figure:
    return constraint_graph(view.instance, domains, arc)


def _pick(
    macro: str,
    subject: object,
    options: Sequence[Option],
    right: Option,
    picture: kit.Figure,
    mistaken: Sequence[tuple[str, Option]] = (),
) -> kit.Prompt:
    slips = [(name, options.index(each)) for name, each in mistaken if each in options]
    traps = kit.singled_out(answer := options.index(right), slips, len(options))
    return kit.Prompt(macro, (subject, options), answer, traps, "", picture)


def ac3_prompts(view: CspView) -> Iterator[kit.Prompt]:
    domains, queue = view.solved.csp.domains, tuple(view.solved.csp.allowed)
    for revision in view.solved.propagation.revisions:
        values = domains[revision.arc[0]]
        runs = {values[:end] for end in range(len(values))} | {values[start:] for start in range(len(values))}
        options = sorted({*runs, *zip(values), revision.removed}, key=lambda o: (len(o), [*map(values.index, o)]))
        prompt = _pick("revise", (revision, domains), options, revision.removed, _picture(view, domains, revision.arc))
        yield prompt._replace(is_routine=not revision.removed)
        if revision.removed and revision.domains[revision.arc[0]]:
            yield from _requeue(view, revision, queue[1:])
        domains, queue = revision.domains, revision.queue


def _requeue(view: CspView, revision: Revision, waiting: Sequence[tuple[str, str]]) -> Iterator[kit.Prompt]:
    tail, head = revision.arc
    others = [each for each in view.solved.csp.neighbours[tail] if each != head]
    right, incoming = tuple(revision.requeued), tuple((each, tail) for each in others)
    outgoing = tuple((tail, each) for each in others)
    options = sorted({(), right, incoming, outgoing, ((head, tail),)}, key=lambda arcs: (len(arcs), arcs))
    picture = _picture(view, revision.domains, revision.arc)
    yield _pick("requeue", (revision, waiting), options, right, picture, [("no_requeue", ())])


def search_prompts(view: CspView, part: str) -> Iterator[kit.Prompt]:
    search, slips = view.solved.search(part), view.solved.mistaken_searches(part)
    tried, domains = _tried(search), view.solved.csp.domains
    for done, attempt in enumerate(search.attempts):
        mistaken = [
            (name, _tried(run)[done]) for name, run in slips if _tried(run)[:done] == tried[:done] != _tried(run)
        ]
        near = {
            attempt.variable,
            *(pair[0] for _, pair in mistaken),
            *(pair[0] for pair in tried[max(0, done - 1) : done + 2]),
        }
        options = [(name, value) for name in domains if name in near for value in domains[name]]
        picture = kit.column_of([kit.whole_tree(search_tree(search, done)), _picture(view, domains)])
        yield _pick("assign", (search.rules, attempt), options, tried[done], picture, mistaken)
        if done < len(tried) - 1:
            picture = kit.column_of([kit.whole_tree(search_tree(search, done + 1, True)), _picture(view, domains)])
            fails = bool(attempt.clash or attempt.emptied)
            yield _pick("fails", (search.rules, attempt), [True, False], fails, picture)._replace(is_routine=not fails)


def ac3_slides(view: CspView) -> Iterator[kit.Prompt]:
    for revision in view.solved.propagation.revisions:
        yield kit.Prompt("revised", (revision,), (), {}, "", _picture(view, revision.domains, revision.arc))


def search_slides(view: CspView, part: str) -> Iterator[kit.Prompt]:
    search = view.solved.search(part)
    for attempt in search.attempts:
        tree = kit.whole_tree(search_tree(search, attempt.number), search_tree(search))
        yield kit.Prompt("tried", (search.rules, attempt), (), {}, str(attempt.number), tree)


def _tried(search: Search) -> list[tuple[str, float | str]]:
    return [(each.variable, each.value) for each in search.attempts]


def heuristic_prompts(view: CspView, probe: Probe) -> Iterator[kit.Prompt]:
    picture = _picture(view, probe.domains)
    options: list[Sequence[float | str]] = [[*probe.sizes], [*probe.degrees], [*probe.losses]]
    for place, macro in enumerate(("mrv", "degree", "lcv")):
        yield _pick(macro, probe, options[place], probe.picks[place], picture, [("backwards", probe.backwards[place])])


def closing(view: CspView) -> kit.Prompt:
    solution = next(iter(view.solved.solutions(1)), None)
    domains = {name: (value,) for name, value in solution.items()} if solution else view.solved.propagation.domains
    return kit.Prompt("end", (solution,), (), {}, "", _picture(view, domains))
