"""Textbook algorithms that share no code with poda, to check it against."""

import math


def minimax(children, values, state, is_max, depth):
    if depth == 0 or not children.get(state):
        return values[state]
    below = [minimax(children, values, child, not is_max, depth and depth - 1) for child in children[state]]
    return max(below) if is_max else min(below)


def ordered(children, values, state, is_max, order):
    sign = -1 if is_max else 1
    return sorted(children.get(state, []), key=lambda child: sign * values[child] if order == "static" else 0)


def best_moves(children, values, root, is_max, depth, order="given"):
    best = minimax(children, values, root, is_max, depth)
    moves = ordered(children, values, root, is_max, order)
    return [move for move in moves if minimax(children, values, move, not is_max, depth and depth - 1) == best]


def visited(children, values, root, is_max, depth, order="given", strict=False):
    """The paths that negamax with alpha-beta pruning visits, in order."""
    paths = []

    def negamax(path, is_max, depth, alpha, beta):
        paths.append(path)
        successors = [] if depth == 0 else ordered(children, values, path[-1], is_max, order)
        best = -math.inf if successors else values[path[-1]] * (1 if is_max else -1)
        for child in successors:
            best = max(best, -negamax((*path, child), not is_max, depth and depth - 1, -beta, -alpha))
            alpha = max(alpha, best)
            if alpha > beta or (alpha == beta and not strict):
                break
        return best

    negamax((root,), is_max, depth, -math.inf, math.inf)
    return paths
