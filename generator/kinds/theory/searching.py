"""Theory questions on search: completeness, optimality, time and memory."""

from functools import cached_property
from typing import Any, ClassVar

from generator.kinds.theory.instance import SearchQuestionData
from generator.kinds.theory.options import SearchTopic
from generator.kinds.theory.question import COUNT_CELLS
from generator.kinds.theory.views import AlgorithmsView, GrowthView, Verdict
from generator.model.abilities import attempts
from generator.model.fields import Field, Number, Subset
from generator.model.stream import Stream
from generator.search.algorithms import SOLVERS
from generator.search.guarantees import Premises
from generator.search.trace import SearchRules

LISTED = 5
ALGORITHMS = ("bfs", "dfs", "iddfs", "ucs", "hill", "beam", "greedy", "astar", "idastar")
# In each, a goal can be reached, costs are at least 1, and nodes have finitely many successors.
SPACES = ("finite_graph", "finite_tree", "infinite")
PREMISES = {
    "equal_costs": Premises(True, True, True),
    "equal_costs_inadmissible": Premises(True, False, False),
    "consistent": Premises(False, True, True),
    "admissible": Premises(False, True, False),
    "inadmissible": Premises(False, False, False),
}
# Branching and depth: powers of a few hundred to a thousand.
SIZES = ((3, 5), (3, 6), (4, 4), (4, 5), (5, 4), (6, 3), (7, 3), (8, 3), (9, 3))


def drawn_question(topic: SearchTopic, stream: Stream) -> SearchQuestionData:
    if topic in ("time", "memory"):
        branching, depth = stream.choice(SIZES)
        deepest = {"deepest": depth + stream.between(3, 12)} if topic == "memory" else {}
        return SearchQuestionData.model_validate({"topic": topic, "branching": branching, "depth": depth, **deepest})
    drawn = (_listing(topic, stream) for _ in attempts(f"a question on {topic} with two or three right answers"))
    return next(data for data in drawn if 2 <= len(SearchQuestion(data).chosen) <= 3)


def _listing(topic: SearchTopic, stream: Stream) -> SearchQuestionData:
    setting = stream.choice(SPACES if topic == "completeness" else list(PREMISES))
    listed = stream.shuffled(ALGORITHMS)[:LISTED]
    return SearchQuestionData.model_validate({"topic": topic, "setting": setting, "algorithms": listed})


class SearchQuestion:
    template: ClassVar = "search_theory"

    def __init__(self, data: SearchQuestionData) -> None:
        self.data, self.topic = data, data.topic
        self.rules: dict[str, SearchRules] = {name: SearchRules(name, reopen=False) for name in data.algorithms}

    @property
    def is_whole(self) -> bool:
        known = {"completeness": SPACES, "optimality": PREMISES}.get(self.topic)
        return self.data.setting in known and bool(self.rules) if known else self.data.depth > 0

    def _completeness(self, algorithm: str) -> Verdict:
        solver, setting = SOLVERS[algorithm], self.data.setting
        if not solver.is_complete:
            return Verdict(algorithm, False, "gives_up")
        if solver.measure == "h" or (solver.is_stack and not solver.is_iterative):
            if setting == "finite_graph":
                return Verdict(algorithm, True, "runs_out")
            return Verdict(algorithm, False, "may_descend" if setting == "infinite" else "may_cycle")
        return Verdict(algorithm, True, "by_levels" if solver.measure == "depth" else "by_cost")

    def _optimality(self, algorithm: str) -> Verdict:
        guarantee = SOLVERS[algorithm].guarantee(self.rules[algorithm], PREMISES[self.data.setting])
        return Verdict(algorithm, guarantee.holds, guarantee.reason)

    @cached_property
    def verdicts(self) -> list[Verdict]:
        return list(map(self._optimality if self.topic == "optimality" else self._completeness, self.rules))

    @property
    def chosen(self) -> list[str]:
        return [verdict.algorithm for verdict in self.verdicts if verdict.holds]

    @cached_property
    def view(self) -> AlgorithmsView | GrowthView:
        data = self.data
        if self.rules:
            return AlgorithmsView(self.topic, data.setting, list(self.rules), self.chosen, self.verdicts)
        return GrowthView(self.topic, data.branching, data.depth, data.deepest, self.levels, self.counts)

    @property
    def levels(self) -> list[int]:
        return [self.data.branching**level for level in range(1, self.data.depth + 1)]

    @property
    def counts(self) -> dict[str, int]:
        if self.topic == "memory":
            return {"bfs": self.levels[-1], "dfs": (self.data.branching - 1) * self.data.deepest + 1}
        again = sum(times * nodes for times, nodes in enumerate(reversed(self.levels), 1))
        return {"bfs": sum(self.levels), "iddfs": again}

    def fields(self) -> list[Field[Any]]:
        if self.rules:
            return [Subset("algorithms", frozenset(self.chosen), list(self.rules), "algorithm")]
        return [Number(name, count, is_signed=False, least_cells=COUNT_CELLS) for name, count in self.counts.items()]

    def answer(self) -> dict[str, object]:
        return {"topic": self.topic, **({"algorithms": self.chosen} if self.rules else self.counts)}
