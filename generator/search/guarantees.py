"""Whether an algorithm was bound to find a cheapest path, and why."""

from enum import Enum
from typing import NamedTuple


class Guarantee(Enum):
    """Each reason, with its verdict."""

    EQUAL_COSTS = "equal_costs", True
    FEWEST_ARCS = "fewest_arcs", False
    FIRST_FOUND = "first_found", False
    IGNORES_COST = "ignores_cost", False
    SAFE_BOUND = "safe_bound", True
    EARLY_GOAL_TEST = "early_goal_test", False
    BY_COST = "by_cost", True
    INADMISSIBLE = "inadmissible", False
    WEIGHTED = "weighted", False
    CONSISTENT = "consistent", True
    ADMISSIBLE = "admissible", True
    REOPENS = "reopens", True
    NEVER_REOPENS = "never_reopens", False

    def __init__(self, reason: str, holds: bool) -> None:
        self.reason, self.holds = reason, holds


class Premises(NamedTuple):
    """What a guarantee may rest on."""

    has_equal_costs: bool
    is_admissible: bool
    is_consistent: bool
