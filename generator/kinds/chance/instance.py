"""A tree with chance nodes, as an instructor writes it and as exam.json stores it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Self

from pydantic import model_validator

from generator.files.fractions import Exact
from generator.files.values import Name
from generator.games.game import MAX, RIVAL, Player
from generator.games.minimax import unfold
from generator.games.trace import GameSearch, Node
from generator.games.tree import Tree
from generator.kinds.chance.solver import ChanceNode, expectiminimax
from generator.model.instance import Instance


class ChanceInstance(Instance):
    """Players alternate, and chance takes no turn. `probe` is the move that the part `threshold` varies."""

    root: Name
    root_player: Player = MAX
    children: dict[Name, list[Name]]
    values: dict[Name, Exact | None]
    probabilities: dict[Name, list[Exact]]
    players: dict[Name, Player] = {}  # noqa: RUF012
    bounds: tuple[Exact, Exact] | None = None
    probe: Name | None = None

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if problem := next(self._problems(), None):
            raise ValueError(problem)
        return self

    def _problems(self) -> Iterator[str]:
        for state, shares in self.probabilities.items():
            if len(shares) != (count := len(self.children.get(state, ()))) or not shares:
                yield f"probabilities: {state} has {count} successors and {len(shares)} probabilities; give one each"
            elif min(shares) < 0 or sum(shares) != 1:
                remedy = 'none may be negative, and they must add up to 1 exactly; write thirds as "1/3"'
                yield f"probabilities: those of {state} add up to {sum(shares)}; {remedy}"
        for state in (
            state for state in self.players if state in self.probabilities or state not in self.shape.levels()
        ):
            yield f"players: {state} is {'a chance node' if state in self.probabilities else 'not in the tree'}"
        for state in (state for state in self.shape.levels() if not self.children.get(state)):
            if (value := self.values.get(state)) is None:
                yield f"values: the leaf {state} has no value; add it"
            elif self.bounds and not self.bounds[0] <= value <= self.bounds[1]:
                yield f"bounds: the leaf {state} is worth {value}, which is outside them"

    @property
    def shape(self) -> Tree:
        return Tree(self.root, self.children, dict.fromkeys(self.values, 0))

    def solved(self) -> ChanceNode:
        return expectiminimax(self._node(unfold(GameSearch(self.shape, self.root)).root, self.root_player))

    def _node(self, node: Node, player: Player) -> ChanceNode:
        state, player = node.state, self.players.get(node.state, player)
        if not node.children:
            return ChanceNode(state, "leaf", value=self.values[state] or Fraction())
        if shares := self.probabilities.get(state):
            return ChanceNode(state, "chance", [self._node(child, player) for child in node.children], shares)
        return ChanceNode(state, player, [self._node(child, RIVAL[player]) for child in node.children])
