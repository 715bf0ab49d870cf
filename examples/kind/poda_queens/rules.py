"""The n-queens puzzle as local search (Russell and Norvig, 4th edition, section 4.1.1). It knows nothing of poda."""

from collections.abc import Callable, Sequence
from itertools import combinations

Rows = Sequence[int]
"""The row of each column's queen, from 1."""
Heuristic = Callable[[Rows], int]


def attacking_pairs(rows: Rows) -> list[tuple[int, int]]:
    """By their columns, from 0."""
    return [(a, b) for a, b in combinations(range(len(rows)), 2) if abs(rows[a] - rows[b]) in (0, b - a)]


def conflicts(rows: Rows) -> int:
    return len(attacking_pairs(rows))


def moved(rows: Rows, column: int, row: int) -> Rows:
    return [*rows[:column], row, *rows[column + 1 :]]


def neighbours(rows: Rows, column: int, h: Heuristic = conflicts) -> tuple[int, ...]:
    """h with that column's queen in each row."""
    return tuple(h(moved(rows, column, row)) for row in range(1, len(rows) + 1))


MISTAKES: dict[str, Heuristic] = {
    "twice": lambda rows: 2 * conflicts(rows),
    "no_diagonals": lambda rows: sum(one == other for one, other in combinations(rows, 2)),
}
