"""How many leaves minimax and alpha-beta evaluate in a uniform tree (Knuth and Moore, 1975)."""

from functools import cache
from string import ascii_uppercase
from typing import NamedTuple

from generator.games.tree import Tree


class Counts(NamedTuple):
    minimax: int
    best: int
    best_formula: str


@cache
def counts(branching: int, depth: int) -> Counts:
    import sympy

    b, d = sympy.symbols("b d", positive=True, integer=True)
    best = b ** sympy.ceiling(d / 2) + b ** sympy.floor(d / 2) - 1
    numbers = {b: branching, d: depth}
    formula = sympy.latex(best, fold_short_frac=True).replace(r"\left", "").replace(r"\right", "")
    return Counts(int((b**d).subs(numbers)), int(best.subs(numbers)), formula)


def perfectly_ordered(branching: int, depth: int, value: int) -> Tree:
    """A uniform tree in which the first successor of every node is its only best one."""
    children: dict[str, list[str]] = {}
    values: dict[str, float] = {"A": value}
    level = ["A"]
    for ply in range(depth):
        below = [f"{ascii_uppercase[ply + 1]}{number}" for number in range(1, len(level) * branching + 1)]
        for index, state in enumerate(level):
            children[state] = below[index * branching : (index + 1) * branching]
            worse = 1 if ply % 2 else -1
            values |= {child: values[state] + worse * place for place, child in enumerate(children[state])}
        level = below
    return Tree("A", children, values)
