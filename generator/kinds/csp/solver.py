"""AC-3, and backtracking with or without forward checking, as in Russell and Norvig. Each leaves a trace."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from generator import kit

Value = float | str
Arc = tuple[str, str]
Domains = Mapping[str, tuple[Value, ...]]
Assignment = Mapping[str, Value]
MOST_ATTEMPTS = 20_000


@dataclass(frozen=True)
class Csp:
    """`allowed` has the pairs of values that each arc admits. The arcs are in the order of the first queue."""

    domains: Domains
    allowed: Mapping[Arc, set[tuple[Value, Value]]]

    @cached_property
    def neighbours(self) -> dict[str, list[str]]:
        return {name: [other for other in self.domains if (name, other) in self.allowed] for name in self.domains}

    def supported(self, arc: Arc, values: Sequence[Value], by: Sequence[Value]) -> tuple[Value, ...]:
        """The values of its tail that go with some value of its head."""
        return tuple(value for value in values if any((value, other) in self.allowed[arc] for other in by))

    def checked_forward(self, domains: Domains, variable: str, value: Value, assigned: Assignment) -> Domains:
        free = (other for other in self.neighbours[variable] if other not in assigned)
        narrowed = {other: self.supported((other, variable), domains[other], [value]) for other in free}
        return {**domains, variable: (value,), **narrowed}

    def degree(self, variable: str, assigned: Assignment) -> int:
        return sum(other not in assigned for other in self.neighbours[variable])

    def ruled_out(self, domains: Domains, variable: str, value: Value, assigned: Assignment) -> int:
        """How many values this one takes from the unassigned neighbours."""
        after = self.checked_forward(domains, variable, value, assigned)
        return sum(len(domains[other]) - len(after[other]) for other in self.neighbours[variable])


class Revision(NamedTuple):
    """`domains` and `queue` are as it leaves them. `requeued` are the arcs that it adds to the queue."""

    arc: Arc
    removed: tuple[Value, ...]
    requeued: list[Arc]
    domains: Domains
    queue: tuple[Arc, ...]


class Propagation(NamedTuple):
    revisions: list[Revision]
    domains: Domains

    @property
    def useful(self) -> list[Revision]:
        return [each for each in self.revisions if each.removed]

    @property
    def emptied(self) -> str | None:
        return next((name for name, domain in self.domains.items() if not domain), None)


def ac3(csp: Csp, mistake: str = "") -> Propagation:
    """It stops at the first empty domain. The mistakes are `no_requeue` and `one_direction`."""
    arcs = list(csp.allowed)[:: 2 if mistake == "one_direction" else 1]
    queue, domains, revisions = deque(arcs), csp.domains, []
    while queue and all(domains.values()):
        tail, head = arc = queue.popleft()
        kept = csp.supported(arc, domains[tail], domains[head])
        removed, requeued = tuple(value for value in domains[tail] if value not in kept), []
        if removed:
            domains = {**domains, tail: kept}
        if removed and kept and mistake != "no_requeue":
            incoming = ((other, tail) for other in csp.neighbours[tail] if other != head)
            queue += (requeued := [each for each in incoming if each in arcs and each not in queue])
        revisions.append(Revision(arc, removed, requeued, domains, tuple(queue)))
    return Propagation(revisions, domains)


class Rules(NamedTuple):
    """The mistakes are `late_failure`, which goes on past an empty domain, and `no_restore`."""

    checks_forward: bool
    order: str = "given"
    value_order: str = "given"
    mistake: str = ""


@dataclass(eq=False)
class Attempt:
    """One assignment. `narrowed` has the domains that it reduces, and `clash` an assigned variable that forbids it."""

    number: int
    variable: str
    value: Value
    narrowed: Domains
    clash: str | None
    children: list["Attempt"] = field(default_factory=list)

    @property
    def emptied(self) -> list[str]:
        return [name for name, domain in self.narrowed.items() if not domain]


class Search:
    """`attempts` are in the order made, and `roots` are those of the first variable. It stops at `wanted` solutions."""

    def __init__(self, csp: Csp, rules: Rules, wanted: int = 1) -> None:
        self.csp, self.rules = csp, rules
        self.attempts: list[Attempt] = []
        self.roots: list[Attempt] = []
        self._domains = csp.domains
        self.solutions = [each for _, each in zip(range(wanted), self._backtrack({}, self.roots), strict=False)]

    @property
    def solution(self) -> Assignment | None:
        return self.solutions[0] if self.solutions else None

    def _backtrack(self, assigned: Assignment, siblings: list[Attempt]) -> Iterator[Assignment]:
        if len(assigned) == len(self.csp.domains):
            yield {name: assigned[name] for name in self.csp.domains}
            return
        before, variable = self._domains, self._next_variable(assigned)
        for value in self._values(variable, assigned):
            siblings.append(attempt := self._attempt(variable, value, assigned))
            if not attempt.clash and (not attempt.emptied or self.rules.mistake == "late_failure"):
                yield from self._backtrack({**assigned, variable: value}, attempt.children)
            if self.rules.mistake != "no_restore":
                self._domains = before

    def _attempt(self, variable: str, value: Value, assigned: Assignment) -> Attempt:
        if len(self.attempts) == MOST_ATTEMPTS:
            remedy = "use fewer variables or values" if self.rules.order == "mrv" else "try --order mrv"
            raise kit.InputError(
                f"the search for a solution is past the limit of {MOST_ATTEMPTS:,} assignments; {remedy}"
            )
        csp, before = self.csp, self._domains
        others = (other for other in csp.neighbours[variable] if other in assigned)
        clash = next((each for each in others if (value, assigned[each]) not in csp.allowed[variable, each]), None)
        self._domains = after = {**csp.checked_forward(before, variable, value, assigned), variable: before[variable]}
        changed = (name for name in csp.neighbours[variable] if after[name] != before[name])
        narrowed = {name: after[name] for name in changed if self.rules.checks_forward}
        self.attempts.append(Attempt(len(self.attempts) + 1, variable, value, narrowed, clash))
        return self.attempts[-1]

    def _next_variable(self, assigned: Assignment) -> str:
        """Even plain backtracking keeps the legal values, since the heuristics count them."""
        free = [name for name in self.csp.domains if name not in assigned]
        return min(free, key=lambda name: len(self._domains[name])) if self.rules.order == "mrv" else free[0]

    def _values(self, variable: str, assigned: Assignment) -> Sequence[Value]:
        values = (self._domains if self.rules.checks_forward else self.csp.domains)[variable]
        if self.rules.value_order == "given":
            return values
        return sorted(values, key=lambda value: self.csp.ruled_out(self._domains, variable, value, assigned))


class Probe(NamedTuple):
    """What the heuristics count once `variable` has `value`. `losses` are by each value left to `target`."""

    variable: str
    value: Value
    target: str
    domains: Domains
    sizes: dict[str, int]
    degrees: dict[str, int]
    losses: dict[Value, int]

    @property
    def picks(self) -> tuple[str, str, Value]:
        """Of minimum remaining values, degree and least constraining value. A tie goes to the first."""
        sizes, degrees, losses = self.sizes, self.degrees, self.losses
        return (
            min(sizes, key=sizes.__getitem__),
            max(degrees, key=degrees.__getitem__),
            min(losses, key=losses.__getitem__),
        )

    @property
    def backwards(self) -> tuple[str, str, Value]:
        sizes, degrees, losses = self.sizes, self.degrees, self.losses
        return (
            max(sizes, key=sizes.__getitem__),
            min(degrees, key=degrees.__getitem__),
            max(losses, key=losses.__getitem__),
        )

    @property
    def is_clear(self) -> bool:
        """Whether there is no tie, and the two heuristics for variables disagree."""
        mrv, degree, lcv = self.picks
        counts = ((self.sizes, self.sizes[mrv]), (self.degrees, self.degrees[degree]), (self.losses, self.losses[lcv]))
        return mrv != degree and all([*each.values()].count(best) == 1 for each, best in counts)


def probes(csp: Csp) -> Iterator[Probe]:
    """From the last variable, since a search's first step has already worked out the first one's."""
    for variable, value in ((name, value) for name in reversed([*csp.domains]) for value in csp.domains[name]):
        domains, assigned = csp.checked_forward(csp.domains, variable, value, {}), {variable: value}
        sizes = {name: len(domain) for name, domain in domains.items() if name != variable}
        degrees = {name: csp.degree(name, assigned) for name in sizes}
        for target in sorted(sizes, key=lambda name: -sizes[name]) if len(sizes) > 1 and all(sizes.values()) else ():
            if sizes[target] > 1:
                losses = {each: csp.ruled_out(domains, target, each, assigned) for each in domains[target]}
                yield Probe(variable, value, target, domains, sizes, degrees, losses)
