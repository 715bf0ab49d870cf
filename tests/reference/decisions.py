"""Games with chance, in normal form and in extensive form, by brute force and by nashpy."""

import warnings
from fractions import Fraction
from itertools import permutations, product

import nashpy
import numpy as np


def expected(tree, state, is_max, values=None, odds=None):
    values, odds = values or tree.values, odds or tree.probabilities
    if not (children := tree.children.get(state)):
        return values[state]
    if state in odds:
        return sum(
            p * expected(tree, each, is_max, values, odds) for p, each in zip(odds[state], children, strict=True)
        )
    is_max = tree.players.get(state, "MAX" if is_max else "MIN") == "MAX"
    return (max if is_max else min)(expected(tree, each, not is_max, values, odds) for each in children)


def chance_answers(x):
    tree, is_max = x.instance, x.instance.root_player == "MAX"
    pick, moves = max if is_max else min, tree.children[tree.root]

    def decision(**changed):
        worth = {move: expected(tree, move, not is_max, **changed) for move in moves}
        return pick(moves, key=worth.get), pick(worth.values())

    def with_p(p):
        return decision(odds={**tree.probabilities, tree.probe: [p, 1 - p]})[0]

    grid, nudge = {Fraction(n, d) for d in range(2, 21) for n in range(1, d)}, Fraction(1, 10**6)
    turning = [p for p in grid if with_p(p - nudge) != with_p(p + nudge)] if "threshold" in x.options.parts else [0]
    squared = decision(values={leaf: value**2 for leaf, value in tree.values.items()})
    return {
        **dict(zip(("expected.move", "expected.value"), decision(), strict=True)),
        **dict(zip(("rescale.move", "rescale.value"), squared, strict=True)),
        "rescale.minimax": "no",
        "threshold.p": turning[0],
        "threshold.above": with_p(1),
        "bounds.skipped": star1_skipped(tree) if "bounds" in x.options.parts and is_max else None,
    }


def star1_skipped(tree):
    """Ballard's Star1 under a MAX root: each outcome gets the α below which its chance node is lost."""
    alpha, seen = None, set()
    for move in tree.children[tree.root]:
        known, left = 0, 1
        for p, outcome in zip(tree.probabilities[move], tree.children[move], strict=True):
            left, least = left - p, tree.bounds[1]
            for leaf in tree.children.get(outcome, [outcome]):
                if alpha is None or least > (alpha - known - left * tree.bounds[1]) / p:
                    seen.add(leaf)
                    least = min(least, tree.values[leaf])
            known += p * least
        alpha = known if alpha is None else max(alpha, known)
    return set(tree.values) - seen


def arrays(instance):
    first = np.array([[float(cell[0]) for cell in row] for row in instance.payoffs])
    second = np.array([[float(cell[-1]) for cell in row] for row in instance.payoffs])
    return first, second if len(instance.payoffs[0][0]) == 2 else -first


def nash(first, second):
    """Every equilibrium of a game that is not degenerate."""
    with warnings.catch_warnings(action="ignore"):
        found = nashpy.Game(first, second).vertex_enumeration()
        return sorted(tuple(tuple(Fraction(p).limit_denominator(10**6) for p in mix) for mix in each) for each in found)


def pure(first, second):
    return [
        cell
        for cell in np.ndindex(first.shape)
        if first[cell] == first[:, cell[1]].max() and second[cell] == second[cell[0]].max()
    ]


def undominated(first, second):
    """Columns first, and the last that can go: another order than poda's."""
    rows, columns = list(range(len(first))), list(range(len(first.T)))
    while True:
        weak = [(columns, a) for a, b in permutations(columns, 2) if (second[rows, a] < second[rows, b]).all()]
        weak = [(rows, a) for a, b in permutations(rows, 2) if (first[a, columns] < first[b, columns]).all()] + weak
        if not weak:
            return rows, columns
        weak[-1][0].remove(weak[-1][1])


def matrix_answers(x):
    game, (first, second) = x.instance, arrays(x.instance)
    rows, columns = undominated(first, second)

    def named(cells):
        return {f"({game.rows[r]}, {game.columns[c]})" for r, c in cells}

    def is_improvable(cell):
        return ((first >= first[cell]) & (second >= second[cell]) & (first + second > (first + second)[cell])).any()

    answers = {
        "dominance.rows": {game.rows[each] for each in rows},
        "dominance.columns": {game.columns[each] for each in columns},
        **dict.fromkeys(("nash.equilibria", "security.saddles"), named(pure(first, second))),
        **dict.fromkeys(("security.maximin", "security.first"), first.min(axis=1).max()),
        "security.minimax": first.max(axis=0).min(),
        "security.second": second.min(axis=0).max(),
        "pareto.optimal": named(cell for cell in np.ndindex(first.shape) if not is_improvable(cell)),
    }
    if "mixed" in x.options.parts:
        [(p, q)] = [each for each in nash(first, second) if 1 not in each[0]]
        worth = [sum(p[r] * q[c] * int(each[r, c]) for r, c in np.ndindex(first.shape)) for each in (first, second)]
        answers |= {"mixed.p": p[rows[0]], "mixed.q": q[columns[0]]}
        answers |= {"mixed.value": worth[0], "mixed.first": worth[0], "mixed.second": worth[1]}
    return answers


def extensive_answers(x):
    """By trying every plan, and every way for one player to leave it."""
    tree, depth = x.instance, x.instance.shape.levels()
    nodes = [state for state in depth if state in tree.children]
    plans = [dict(zip(nodes, each, strict=True)) for each in product(*map(tree.children.get, nodes))]

    def leaf(plan, state=tree.root):
        return leaf(plan, plan[state]) if state in plan else state

    def gain(plan, state, start):
        return tree.payoffs[leaf(plan, start)][depth[state] % 2]

    def regrets(plan):
        return {s for s in nodes if any(gain(plan, s, child) > gain(plan, s, s) for child in tree.children[s])}

    def strategy(plan, player):
        return "".join(plan[state] for state in nodes if depth[state] % 2 == player)

    def is_nash(plan):
        pairs = ((other, n) for other in plans for n in (0, 1) if strategy(other, 1 - n) == strategy(plan, 1 - n))
        return all(tree.payoffs[leaf(other)][n] <= tree.payoffs[leaf(plan)][n] for other, n in pairs)

    [perfect] = [plan for plan in plans if not regrets(plan)]
    answers = {"induction.chosen": set(perfect.values()), "induction.outcome": leaf(perfect)}
    if "threat" in x.options.parts:
        others = [plan for plan in plans if is_nash(plan) and leaf(plan) != leaf(perfect)]
        [answers["threat.outcome"]] = set(map(leaf, others))
        [answers["threat.node"]] = set.intersection(*map(regrets, others))
        answers["normal.equilibria"] = {
            f"({strategy(plan, 0)}, {strategy(plan, 1)})" for plan in filter(is_nash, plans)
        }
    return answers
