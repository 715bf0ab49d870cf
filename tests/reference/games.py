"""Minimax and alpha-beta on a game given as two dicts: each state's children and its static value."""

import math
from dataclasses import dataclass, field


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


@dataclass
class Student:
    """Runs alpha-beta on paper, right or with one `mistake`. The notes name each node by its path."""

    children: dict
    values: dict
    depth: int | None = None
    order: str = "given"
    convention: str = "hard"
    mistake: str = ""
    windows: dict = field(default_factory=dict)
    returned: dict = field(default_factory=dict)
    evaluated: list = field(default_factory=list)
    cutoffs: list = field(default_factory=list)

    def solve(self, root, is_max, window=(-math.inf, math.inf)):
        is_max = is_max != (self.mistake == "swap")
        self.value = self.visit((root,), is_max, *window)
        replies = {path[1]: value for path, value in self.returned.items() if len(path) == 2}
        first, *ties = [move for move, value in replies.items() if value == (max if is_max else min)(replies.values())]
        self.moves = [first, *(move for move in ties if self.mistake == "false_tie" and self.is_bound(root, move))]
        self.generated = list(self.windows)
        return self

    def is_bound(self, root, move):
        """Of a later move that returned the root's value. Nothing is worse than the worst value of all."""
        is_worst = self.value in self.windows[root,][0] and self.windows[root,][0] == self.windows[root, move][0]
        return (root, move) not in self.evaluated and not is_worst and self.convention != "strict"

    def successors(self, path, is_max):
        if len(path) - 1 == self.depth and self.mistake != "depth":
            return []
        return ordered(self.children, self.values, path[-1], is_max, "given" if self.mistake == "order" else self.order)

    def visit(self, path, is_max, alpha, beta):
        self.windows[path] = [(alpha, beta)]
        if successors := self.successors(path, is_max):
            self.returned[path] = self.back_up(path, successors, is_max, alpha, beta)
        else:
            self.evaluated.append(path)
            self.returned[path] = self.values[path[-1]]
        return self.returned[path]

    def back_up(self, path, successors, is_max, alpha, beta):
        best = -math.inf if is_max else math.inf
        for child in successors:
            value = self.visit((*path, child), not is_max, *self.inherited(is_max, alpha, beta))
            best = max(best, value) if is_max else min(best, value)
            alpha, beta = self.narrowed(is_max, alpha, beta, best)
            if (alpha, beta) != self.windows[path][-1]:
                self.windows[path].append((alpha, beta))
            if self.is_closed(alpha, beta) and child != successors[-1]:
                self.cutoffs.append(path)
                break
        if self.convention == "hard" and self.mistake != "crossed":
            return alpha if is_max else beta
        return best

    def inherited(self, is_max, alpha, beta):
        if self.mistake == "parent":
            return (alpha, math.inf) if is_max else (-math.inf, beta)
        return alpha, beta

    def narrowed(self, is_max, alpha, beta, best):
        if self.mistake == "crossed":
            return (alpha, best) if is_max else (best, beta)
        return (max(alpha, best), beta) if is_max else (alpha, min(beta, best))

    def is_closed(self, alpha, beta):
        return alpha > beta if (self.convention == "strict") != (self.mistake == "equality") else alpha >= beta


def written_out(game, state, depth):
    """A game with rules as the two dicts. A state there is the path to it, which tells whose turn it is."""
    children, values, paths = {}, {}, [(state,)]
    for path in paths:
        player = "MAX" if len(path) % 2 else "MIN"
        values[path] = game.value(path[-1], player)
        following = [] if len(path) - 1 == depth else game.successors(path[-1], player)
        children[path] = [(*path, each) for each in following]
        paths += children[path]
    return children, values
