"""What each part of a constraint problem asks."""

from typing import Any

from generator import kit
from generator.kinds.csp.results import Solved, Unique
from generator.kinds.csp.solver import Assignment, Probe, Propagation, Search, Value, ac3
from generator.kinds.csp.views import CspView, SearchView

Fields = list[kit.Field[Any]]


def _assignments(solved: Solved) -> list[str]:
    return [solved.assignment_name(name, value) for name, domain in solved.csp.domains.items() for value in domain]


def ac3_part(view: CspView) -> kit.Part:
    solved = view.solved

    def fields(run: Propagation) -> Fields:
        gone = frozenset(solved.assignment_name(each.arc[0], value) for each in run.useful for value in each.removed)
        order = tuple(solved.arc_name(each.arc) for each in run.useful)
        is_own, arcs = not view.instance.theme, list(map(solved.arc_name, solved.csp.allowed))
        removed = kit.Subset("removed", gone, _assignments(solved), may_be_empty=is_own)
        return [removed, kit.Steps("arcs", order, arcs, may_be_empty=is_own)]

    slips = ((name, fields(ac3(solved.csp, name))) for name in ("no_requeue", "one_direction"))
    work = kit.Work(checks=2 * len(solved.propagation.revisions), lines=len(solved.propagation.revisions) // 2 + 3)
    return kit.Part("ac3", "ac3", view, kit.with_mistakes(fields(solved.propagation), slips), work, working=0.25)


def _solution(solved: Solved, solution: Assignment | None, given: str = "") -> kit.Field[Any]:
    """A row of numbers if it can be. The variable that is `given` is not asked for."""
    asked = {name: value for name, value in (solution or {}).items() if name != given}
    numbers = tuple(value for value in asked.values() if not isinstance(value, str))
    if numbers and len(numbers) == len(asked):
        is_signed = any(str(value).startswith("-") for domain in solved.csp.domains.values() for value in domain)
        return kit.NumberRow("solution", numbers, list(asked), is_signed=is_signed)
    chosen = frozenset(solved.assignment_name(*pair) for pair in asked.items())
    left_out = {solved.assignment_name(given, value) for value in solved.csp.domains.get(given, ())}
    return kit.Subset("solution", chosen, [each for each in _assignments(solved) if each not in left_out])


def search_part(view: CspView, name: str) -> kit.Part:
    solved, search = view.solved, view.solved.search(name)

    def tried(run: Search) -> kit.Steps:
        names = tuple(solved.assignment_name(each.variable, each.value) for each in run.attempts)
        return kit.Steps("tried", names, _assignments(solved), weight=3)

    def fields(run: Search) -> Fields:
        """A mistaken search that finds nothing has no row to fill in."""
        return [tried(run), _solution(solved, (run.solution if search.solution else None) or search.solution)]

    asked = kit.with_mistakes(fields(search), ((slip, fields(run)) for slip, run in solved.mistaken_searches(name)))
    work = kit.Work(nodes=len(search.attempts), levels=len(solved.csp.domains), checks=2 * len(search.attempts))
    return kit.Part(name, "search", SearchView(view, search), asked, work, working=0.4)


def heuristics_part(view: CspView, probe: Probe) -> kit.Part:
    variables, values = list(probe.sizes), list(map(str, view.solved.csp.domains[probe.target]))

    def fields(mrv: str, degree: str, value: Value) -> Fields:
        return [
            kit.Choice("mrv", mrv, variables),
            kit.Choice("degree", degree, variables),
            kit.Choice("lcv", str(value), values),
        ]

    asked = kit.with_mistakes(fields(*probe.picks), [("backwards", fields(*probe.backwards))])
    work = kit.Work(checks=2 * len(variables) + 2 * len(probe.losses), lines=4)
    return kit.Part("heuristics", "heuristics", view, asked, work, working=0.4)


def solution_part(view: CspView, unique: Unique) -> kit.Part:
    fields = [_solution(view.solved, unique.solution, unique.variable)]
    return kit.Part(
        "solution", "solution", view, fields, kit.Work(checks=len(view.solved.csp.allowed), lines=1), working=0
    )
