"""Constraints, decision processes, networks and trees, by brute force and by their definitions. Nothing of poda's."""

import math
from collections import Counter
from fractions import Fraction
from itertools import product

SIGNS = {
    "<": lambda a, b: a < b,
    "<=": lambda a, b: a <= b,
    ">": lambda a, b: a > b,
    ">=": lambda a, b: a >= b,
    "=": lambda a, b: a == b,
    "!=": lambda a, b: a != b,
}


def is_consistent(problem, given):
    return all(
        SIGNS[rule](given[a], given[b]) if isinstance(rule, str) else [given[a], given[b]] in map(list, rule)
        for a, rule, b in problem["constraints"]
        if a in given and b in given
    )


def solutions(problem):
    every = (dict(zip(problem["variables"], each, strict=True)) for each in product(*problem["variables"].values()))
    return [each for each in every if is_consistent(problem, each)]


def arc_consistent(problem):
    """The fixed point, which no order of arcs changes."""
    domains = problem["variables"]
    while True:
        narrowed = {
            x: [
                a
                for a in values
                if all(any(is_consistent(problem, {x: a, y: b}) for b in domains[y]) for y in domains if y != x)
            ]
            for x, values in domains.items()
        }
        if narrowed == domains:
            return domains
        domains = narrowed


def attempts(problem, looks_ahead, mrv=False, lcv=False):
    """Every assignment that is tried, with the legal values worked out afresh each time."""
    tried = []

    def legal(name, given):
        return [value for value in problem["variables"][name] if is_consistent(problem, given | {name: value})]

    def search(given):
        if not (free := [name for name in problem["variables"] if name not in given]):
            return True
        name = min(free, key=lambda each: len(legal(each, given))) if mrv else free[0]
        others = [each for each in free if each != name]

        def left(value):
            pairs = ((each, own) for each in others for own in legal(each, given))
            return sum(is_consistent(problem, {name: value, each: own}) for each, own in pairs)

        values = legal(name, given) if looks_ahead else problem["variables"][name]
        for value in sorted(values, key=lambda each: -left(each)) if lcv else values:
            tried.append([name, value])
            after = given | {name: value}
            is_viable = is_consistent(problem, after) and (not looks_ahead or all(legal(o, after) for o in others))
            if is_viable and search(after):
                return True
        return False

    search({})
    return tried


def expectimax(transitions, discount, state, steps):
    """By action, what it is worth with so many steps left: the whole tree, with no table."""
    worth = {}
    for own, action, to, chance, reward in transitions if steps else ():
        if own == state:
            later = max(expectimax(transitions, discount, to, steps - 1).values(), default=0)
            worth[action] = worth.get(action, 0) + Fraction(chance) * (Fraction(reward) + discount * later)
    return worth


def grid_transitions(grid):
    """As the statement words it."""
    squares, noise = grid["squares"], Fraction(grid["noise"])
    places = [(y, x) for y, row in enumerate(squares) for x, each in enumerate(row) if each == "."]
    names = dict(zip(places, "ABCDEFGH", strict=False))
    steps = {"↑": (-1, 0), "→": (0, 1), "↓": (1, 0), "←": (0, -1)}
    for (y, x), action in product(places, steps):
        sides = [(steps[each], noise / 2) for each in ("←→" if action in "↑↓" else "↑↓")]
        for (dy, dx), chance in [
            (steps[action], 1 - noise),
            *(sides if grid["slip"] == "sideways" else [((0, 0), noise)]),
        ]:
            inside = 0 <= y + dy < len(squares) and 0 <= x + dx < len(squares[0])
            square = squares[y + dy][x + dx] if inside else "#"
            to = names[y, x] if square == "#" else names.get((y + dy, x + dx), "exit")
            yield names[y, x], action, to, chance, grid["step"] if square in ".#" else square


def temporal_differences(problem, is_sarsa=False, keep=lambda value: value):
    q, written, samples = Counter(), [], problem["samples"]
    for (state, action, reward, to), following in zip(samples, [*samples[1:], [None]], strict=True):
        tried = [following[1]] if is_sarsa and following[0] == to else problem["actions"]
        error = Fraction(reward) + Fraction(problem["discount"]) * max(q[to, each] for each in tried) - q[state, action]
        q[state, action] = keep(q[state, action] + Fraction(problem["rate"]) * error)
        written.append(q[state, action])
    return written, q


def joint(network):
    for values in product((True, False), repeat=len(network)):
        world, chance = dict(zip(network, values, strict=True)), Fraction(1)
        for name, node in network.items():
            rows = list(product((True, False), repeat=len(node["parents"])))
            true = Fraction(node["p"][rows.index(tuple(world[each] for each in node["parents"]))])
            chance *= true if world[name] else 1 - true
        yield world, chance


def probability(network, known):
    return sum(chance for world, chance in joint(network) if known.items() <= world.items())


def posterior(network, query, evidence):
    return probability(network, evidence | {query: True}) / probability(network, evidence)


def mutual_information(rows, column):
    """Between that column and the last, which is what a gain is."""
    pairs, own, labels = (
        Counter((row[a], row[b]) for row in rows) for a, b in ((column, -1), (column, column), (-1, -1))
    )
    size = len(rows)
    return sum(n / size * math.log2(n * size / own[a, a] / labels[b, b]) for (a, b), n in pairs.items())


def decision_tree(columns, every, rows=None, used=(), default=None):
    rows = every if rows is None else rows
    if not rows:
        return default
    order = [row[-1] for row in every]
    label = min({row[-1] for row in rows}, key=lambda each: (-sum(row[-1] == each for row in rows), order.index(each)))
    left = [place for place in range(len(columns) - 1) if place not in used]
    if not left or len({row[-1] for row in rows}) == 1:
        return label
    best = max(left, key=lambda place: round(mutual_information(rows, place), 9))
    branches = {value: [row for row in rows if row[best] == value] for value in (row[best] for row in every)}
    return {columns[best]: {v: decision_tree(columns, every, own, (*used, best), label) for v, own in branches.items()}}
