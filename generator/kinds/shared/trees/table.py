"""An instructor's state table as a game."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from generator.errors import log, refuse
from generator.files.table_file import Entry, read_entries
from generator.games.game import MAX, RIVAL, Player
from generator.games.tree import Tree
from generator.kinds.shared.trees.checks import Place, check_structure


def read_table(path: Path, root_player: Player | None = None, alternates: bool = True) -> tuple[Tree, Place]:
    """The game, and a function that says where in the file each state stands."""
    entries = read_entries(path)
    places = {child: entry.place for entry in entries for child in entry.successors}
    places |= {entry.state: entry.place for entry in entries}
    values = {entry.state: entry.value for entry in entries if entry.value is not None}
    tree = Tree(entries[0].state, {entry.state: entry.successors for entry in entries}, values)
    check_structure(tree, places.__getitem__)
    tree = replace(tree, root_player=root_player or _first_player(tree, entries))
    if alternates:
        refuse(_wrong_turns(tree, entries))
    else:
        tree = replace(tree, players={entry.state: entry.turn for entry in entries if entry.turn})
    return tree, places.__getitem__


def _first_player(tree: Tree, entries: list[Entry]) -> Player:
    """From the first turn that the table gives, which need not be the root's."""
    levels = tree.levels()
    for entry in entries:
        if entry.turn and entry.state in levels:
            return RIVAL[entry.turn] if levels[entry.state] % 2 else entry.turn
    return MAX


def _wrong_turns(tree: Tree, entries: list[Entry]) -> Iterator[str]:
    """Nobody moves in a final state, so a wrong turn there only earns a warning."""
    turns = tree.turns()
    for entry in entries:
        if entry.turn and RIVAL[entry.turn] in turns.get(entry.state, ()):
            why = f"root_player is {tree.root_player}" if entry.state == tree.root else f"follows a {entry.turn} state"
            problem = f"{entry.place}: {entry.state} is marked {entry.turn} but {why}"
            if entry.successors:
                yield f"{problem}; turns alternate, so correct it or leave Turno empty (or set alternate = false)"
            else:
                log.warning(f"{problem}; it is final, so the result is the same")
