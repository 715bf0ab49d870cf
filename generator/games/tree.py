"""A game given state by state, as a drawn tree or a table gives it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from generator.errors import InputError
from generator.games.game import MAX, OPEN, RIVAL, Player, Window


class MissingValueError(InputError):
    """The search asked for the static value of a state that has none."""

    def __init__(self, problem: str, state: str = "") -> None:
        super().__init__(problem)
        self.state = state


@dataclass(frozen=True)
class Tree:
    root: str
    children: Mapping[str, Sequence[str]]
    values: Mapping[str, float]
    root_player: Player = MAX
    window: Window = OPEN
    players: Mapping[str, Player] = field(default_factory=dict)

    def successors(self, state: str, player: Player) -> Sequence[str]:
        return self.children.get(state, ())

    def value(self, state: str, player: Player) -> float:
        try:
            return self.values[state]
        except KeyError:
            raise MissingValueError(f"the search needs the value of {state}; add it", state) from None

    def with_value(self, state: str, value: float) -> "Tree":
        return replace(self, values={**self.values, state: value})

    def levels(self) -> dict[str, int]:
        """The least depth of each reachable state, breadth first."""
        depths, queue = {self.root: 0}, [self.root]
        for state in queue:
            for child in self.children.get(state, ()):
                if child not in depths:
                    depths[child] = depths[state] + 1
                    queue.append(child)
        return depths

    def turns(self) -> dict[str, set[Player]]:
        """Who may be to move in each reachable state: both, if paths of either parity lead there."""
        turns: dict[str, set[Player]] = {self.root: {self.root_player}}
        queue = [(self.root, self.root_player)]
        for state, player in queue:
            for child in self.children.get(state, ()):
                if (mover := self.players.get(child) or RIVAL[player]) not in turns.setdefault(child, set()):
                    turns[child].add(mover)
                    queue.append((child, mover))
        return turns
