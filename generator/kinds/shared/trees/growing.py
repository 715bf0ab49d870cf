"""A random ragged game that grows only where the search looks, so that a rejected tree costs little.

Each state is born with its worth, and its successors are drawn to back that worth up. An inner state's
static value is its worth plus a small error, which makes it a plausible estimate.
"""

from collections.abc import Mapping
from copy import copy

from generator.games.game import MAX, OPEN, RIVAL, Player
from generator.games.tree import Tree
from generator.model.stream import Stream

ROOT = "/"  # a state is named by its path, so that subtrees can be grafted
MOVES = 3
MOST_FERTILE = 1.6
ERRORS = (-3, -3, -2, -2, -1, 0, 1, 2, 2, 3, 3)
LOSSES = (0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7)


class GrowingTree:
    """`fertility`, from 0 to 1, sets how bushy it gets, and past 1 how little is pruned.

    `plies` is the depth of the longest game.
    """

    window = OPEN

    def __init__(self, stream: Stream, player: Player, limit: int, plies: int, fertility: float) -> None:
        self.stream, self.player, self.limit, self.plies, self.fertility = (
            stream,
            player,
            limit,
            plies,
            fertility,
        )
        self.children: dict[str, list[str]] = {}
        self.static: dict[str, float] = {}
        self.worth = {ROOT: stream.between(4, 14)}
        self.depth = {ROOT: 0}
        self.best, self.biased_depth, self.favours_best = ROOT, -1, False
        self.sign = 1 if player == MAX else -1

    def plant(self, place: int, is_sorted: bool) -> None:
        """Give the root its moves, of which the one analysed in `place` is the only best.

        Their estimates are all of the root's worth, so that they say nothing of which one that is.
        """
        stream, sign, best = self.stream, self.sign, self.worth[ROOT]
        moves = self._add_children(ROOT, [best - sign * stream.between(1, 4) * (i != place) for i in range(MOVES)])
        self.best = moves[place]
        estimates = [best + sign * error for error in stream.shuffled(range(-4, 3))[:MOVES]]
        if is_sorted:
            estimates.sort(reverse=self.player == MAX)
            self.children[ROOT] = stream.shuffled(moves)
        if self.limit > 1:
            self.static.update(zip(moves, estimates, strict=True))

    def bias(self, depth: int, favours_best: bool) -> None:
        """Make the estimates at that depth err for or against the best move."""
        self.biased_depth, self.favours_best = depth, favours_best

    def successors(self, state: str, player: Player) -> list[str]:
        if state not in self.children:
            self._expand(state, player, self._branching(self.depth[state]))
        return self.children[state]

    def value(self, state: str, player: Player) -> float:
        if state not in self.static:
            is_leaf = self.depth[state] >= self.limit or not self.successors(state, player)
            self.static[state] = self.worth[state] + (0 if is_leaf else self._error(state))
        return self.static[state]

    def _error(self, state: str) -> int:
        error = self.stream.choice(ERRORS)
        if self.depth[state] != self.biased_depth:
            return error
        return self.sign * (abs(error) if state.startswith(self.best) == self.favours_best else -abs(error))

    def grafted(self, donors: Mapping[str, "GrowingTree"]) -> "GrowingTree":
        """A copy in which each of the root's moves leads to the subtree that it has in its donor."""
        tree = copy(self)
        for name in ("children", "static", "worth", "depth"):
            table = dict(getattr(self, name))
            for move, donor in donors.items():
                table.update({state: item for state, item in getattr(donor, name).items() if state.startswith(move)})
            setattr(tree, name, table)
        return tree

    def misjudge(self, place: int) -> bool:
        """Make the move planted there turn out best past the limit; False if games that end earlier prevent it."""
        others = sorted(self.children[ROOT])
        most = self.sign * self.worth[others.pop(place)] - 1
        return all(self._spoil(move, most) for move in others)

    def _spoil(self, state: str, most: int) -> bool:
        """Leave the state worth `most` or less to the first player, without touching what the search saw."""
        player, children = self._player_at(state), self.children.get(state)
        if self.sign * self.worth[state] <= most:
            return True
        if children is None:
            is_leaf = self.depth[state] == self.limit
            if is_leaf:
                self.value(state, player)
            self.worth[state] = self.sign * (most - self.stream.between(0, 1))
            if is_leaf:
                self._expand(state, player, self.stream.between(1, 2))
            return True
        spoilt = (self._spoil(child, most) for child in sorted(children, key=lambda c: self.sign * self.worth[c]))
        return bool(children) and (all(spoilt) if player == self.player else any(spoilt))

    def completed(self, size: int) -> Tree:
        """A copy grown to `size` states where the search did not look: in pruned branches and past the limit."""
        tree = self.grafted({})
        while len(tree.depth) < size and (buds := tree._expandable()):
            bud = self.stream.choice(buds)
            if tree.depth[bud] == self.limit:
                tree.worth[bud] = int(tree.value(bud, MAX)) + self.stream.choice(ERRORS)
            tree._expand(bud, tree._player_at(bud), min(size - len(tree.depth), self.stream.choice((1, 2, 2, 2, 3))))
        children = {state: tree.children.setdefault(state, []) for state in tree.depth}
        return Tree(ROOT, children, {state: tree.value(state, MAX) for state in children}, self.player)

    def _expandable(self) -> list[str]:
        """States that may still get successors; the deepest go first until some game is long enough.

        Pruned states are listed several times, so that cutoffs tend to save whole subtrees.
        """
        buds = [state for state, depth in self.depth.items() if state not in self.children and depth < self.plies]
        if buds and max(self.depth.values()) < self.plies:
            deepest = max(self.depth[state] for state in buds)
            return [state for state in buds if self.depth[state] == deepest]
        return buds + [state for state in buds if self.depth[state] < self.limit] * 4

    def _player_at(self, state: str) -> Player:
        return RIVAL[self.player] if self.depth[state] % 2 else self.player

    def _branching(self, depth: int) -> int:
        barren = max(0, 1 - self.fertility)
        if depth >= self.plies or (depth > 1 and self.stream.chance(0.08 + 0.55 * barren**2)):
            return 0
        dice = self.stream.fraction()
        return 1 if dice < 0.2 * barren else 3 if dice > barren else 2

    def _expand(self, state: str, player: Player, count: int) -> None:
        worth, sign, stream = self.worth[state], 1 if player == MAX else -1, self.stream
        # An early best successor leaves the later ones to be cut; evenly placed, most trees lack a type of cutoff.
        best = int(stream.fraction() ** (2 - 2 * max(0, self.fertility - 1)) * count)
        self._add_children(state, [worth if i == best else worth - sign * stream.choice(LOSSES) for i in range(count)])

    def _add_children(self, state: str, worths: list[int]) -> list[str]:
        self.children[state] = children = []
        depth = self.depth[state] + 1
        for letter, worth in zip("abc", worths, strict=False):
            children.append(child := state + letter)
            self.worth[child], self.depth[child] = worth, depth
        return children
