"""A tree given as nested lists of its leaves' values."""

from collections import deque
from string import ascii_uppercase

from generator import limits
from generator.errors import InputError
from generator.files.values import parse_value
from generator.games.game import Player
from generator.games.tree import Tree


def nested_tree(lists: object, player: Player) -> Tree:
    """Nodes are named as in a random tree: a letter for the level and a number from the left."""
    children: dict[str, list[str]] = {}
    values: dict[str, float] = {}
    queue, counts = deque([("A", lists)]), dict.fromkeys(ascii_uppercase, 0)
    while queue:
        state, content = queue.popleft()
        if not isinstance(content, list) and children:
            values[state] = _value(state, content)
            continue
        if not isinstance(content, list) or not 0 < len(content) <= limits.SUCCESSORS:
            raise InputError(
                f"leaves: {state} needs a list of 1 to {limits.SUCCESSORS} successors, as in [[3, 12], [2, 4]]"
            )
        if state[0] == "Z" or sum(counts.values()) > limits.STATES:
            raise InputError(f"leaves: the tree is past the limit of 25 levels or {limits.STATES:,} states")
        letter = chr(ord(state[0]) + 1)
        children[state] = [f"{letter}{counts[letter] + place}" for place in range(1, len(content) + 1)]
        counts[letter] += len(content)
        queue += zip(children[state], content, strict=True)
    return Tree("A", children, values, player)


def _value(state: str, given: object) -> float:
    try:
        return parse_value(given)
    except ValueError as error:
        raise InputError(f"leaves: at {state}, {error!s:.200}") from None
