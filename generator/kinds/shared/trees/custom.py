"""An instructor's own table or JSON tree as an instance."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.errors import InputError, log, refuse
from generator.files.data import Json, Strict, read_data, validated
from generator.files.values import Name, Value
from generator.games.game import MAX, Player
from generator.games.trace import Order
from generator.games.tree import MissingValueError, Tree
from generator.kinds.shared.adversarial.options import Depth
from generator.kinds.shared.trees.checks import Place, check_structure
from generator.kinds.shared.trees.instance import TreeInstance
from generator.kinds.shared.trees.nested import nested_tree
from generator.kinds.shared.trees.options import TreeOptions
from generator.kinds.shared.trees.table import read_table


class TreeFile(Strict):
    root: Name
    root_player: Player = MAX
    children: dict[Name, list[Name]]
    values: dict[Name, Value | None]
    depth: Depth = None
    order: Order = "given"
    rows: list[Name] = []  # noqa: RUF012
    players: dict[Name, Player] = {}  # noqa: RUF012


class NestedFile(Strict):
    leaves: list[Any]
    root_player: Player = MAX
    players: dict[Name, Player] = {}  # noqa: RUF012


def custom_tree(
    options: TreeOptions, path: Path, solve: Callable[[TreeOptions, TreeInstance], object]
) -> tuple[TreeOptions, TreeInstance]:
    """`solve` searches the game, which shows whether a value is missing."""
    player = options.root_player if "root_player" in options.given else None
    if path.suffix.lower() == ".json":
        tree, place, settings = _read_json(path)
        tree = replace(tree, root_player=player or tree.players.get(tree.root) or tree.root_player)
    else:
        (tree, place), settings = read_table(path, player, options.alternate), {}
    options = options.model_copy(update={**_unless_given(settings, options), "root_player": tree.root_player})
    if (players := _uneven_players(tree)) and options.notation == "negamax":
        raise InputError(f"{path}: negamax needs players who alternate; leave out notation")
    instance = TreeInstance.of(tree := replace(tree, players=players), options)
    if tree.children.keys() - tree.values.keys():
        instance = instance.model_copy(update={"rows": list(dict.fromkeys([*tree.children, *tree.values]))})
    try:
        solve(options, instance)
    except MissingValueError as error:
        lacks = "value" if error.state in tree.children or path.suffix.lower() == ".json" else "row"
        twin = next((f" (or is it {s}?)" for s in tree.values if s.lower() == error.state.lower()), "")
        problem = f"the search needs {error.state}{twin}, which has no {lacks}; add it, or set a smaller depth"
        raise InputError(f"{place(error.state)}: {problem}") from None
    except InputError as error:
        raise error.at(path) from None
    _check_missing(instance, place)
    return options, instance


def _read_json(path: Path) -> tuple[Tree, Place, Json]:
    data = read_data(path, list_key="leaves")
    try:
        tree, settings = _nested(validated(NestedFile, data)) if "leaves" in data else _named(validated(TreeFile, data))
    except InputError as error:
        raise error.at(path) from None
    check_structure(tree, lambda state: str(path))
    levels = tree.levels()
    refuse(f"{path}: players: {state} is not in the tree" for state in tree.players if state not in levels)
    return tree, lambda state: str(path), settings


def _named(file: TreeFile) -> tuple[Tree, Json]:
    values = {state: value for state, value in file.values.items() if value is not None}
    tree = Tree(file.root, file.children, values, file.root_player, players=file.players)
    return tree, {"depth": file.depth, "order": file.order}


def _nested(file: NestedFile) -> tuple[Tree, Json]:
    return replace(nested_tree(file.leaves, file.root_player), players=file.players), {"depth": None, "regular": True}


def _uneven_players(tree: Tree) -> Mapping[str, Player]:
    """None if they only say what alternation would."""
    return {} if tree.turns() == replace(tree, players={}).turns() else tree.players


def _unless_given(settings: Json, options: TreeOptions) -> Json:
    """The file's depth and order hold where the exam file or the command line is silent."""
    return {key: value for key, value in settings.items() if key not in options.given}


def _check_missing(instance: TreeInstance, place: Place) -> None:
    """A state with no row could be anything, so the search must not have reached it above the limit."""
    tree = instance.tree
    listed = {*(instance.rows or ()), *tree.values, *tree.children}
    if missing := [state for state in tree.levels() if state not in listed]:
        log.warning(f"{place(missing[0])}: nothing is given for {', '.join(missing)}; this search does not need it")
