"""Everything that a constraint problem may be asked, each worked out when first needed."""

from collections import Counter
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from generator import kit
from generator.kinds.csp.solver import Arc, Assignment, Csp, Probe, Propagation, Rules, Search, Value, ac3, probes

MOST_SOLUTIONS = 200


class Unique(NamedTuple):
    """The only `solution` in which `variable` has `value`. `propagation` is AC-3's from there."""

    variable: str
    value: Value
    solution: Assignment
    propagation: Propagation


class Solved:
    def __init__(self, csp: Csp, order: str, value_order: str) -> None:
        self.csp, self._orders = csp, (order, value_order)

    @cached_property
    def propagation(self) -> Propagation:
        return ac3(self.csp)

    @cached_property
    def forward(self) -> Search:
        return Search(self.csp, Rules(True, *self._orders))

    @cached_property
    def backtracking(self) -> Search:
        return Search(self.csp, Rules(False, *self._orders))

    def search(self, part: str) -> Search:
        return self.forward if part == "forward" else self.backtracking

    def mistaken_searches(self, part: str) -> list[tuple[str, Search]]:
        if part == "backtracking":
            return [("with_checking", self.forward)]
        rules = {name: Rules(True, *self._orders, name) for name in ("late_failure", "no_restore")}
        found = []
        for name, each in (rules | {"no_checking": Rules(False, *self._orders)}).items():
            with suppress(kit.InputError):
                found.append((name, Search(self.csp, each)))
        return found

    def solutions(self, wanted: int) -> list[Assignment]:
        """After AC-3, which spares a large problem most of the search."""
        domains = self.propagation.domains
        narrowed = Csp(domains, self.csp.allowed)
        return Search(narrowed, Rules(True, *self._orders), wanted).solutions if all(domains.values()) else []

    @cached_property
    def probe(self) -> Probe | None:
        return next((each for each in probes(self.csp) if each.is_clear), None) or next(probes(self.csp), None)

    @cached_property
    def unique(self) -> Unique | None:
        """If it can be, not the one that a search finds."""
        if len(solutions := self.solutions(MOST_SOLUTIONS)) == MOST_SOLUTIONS:
            return None
        times = Counter(pair for each in solutions for pair in each.items())
        for solution in reversed(solutions):
            for name, value in (pair for pair in solution.items() if times[pair] == 1):
                fixed = Csp({**self.csp.domains, name: (value,)}, self.csp.allowed)
                return Unique(name, value, solution, ac3(fixed))
        return None

    @cached_property
    def has_short_names(self) -> bool:
        """Whether an arc can be written as AB, and an assignment as A1."""
        values = (value for domain in self.csp.domains.values() for value in domain)
        return all(len(name) == 1 and name.isalpha() for name in self.csp.domains) and {*values} <= {*range(10)}

    def arc_name(self, arc: Arc) -> str:
        return ("" if self.has_short_names else "→").join(arc)

    def assignment_name(self, variable: str, value: Value) -> str:
        return f"{variable}{'' if self.has_short_names else '='}{value}"
