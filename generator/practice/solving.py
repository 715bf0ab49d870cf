"""What `poda solve` is given, as a solved problem."""

import json
import os
from pathlib import Path
from typing import Any

from generator import limits
from generator.errors import InputError, refuse, suggestion
from generator.exam.spec.exercises import exercise_from, options_from
from generator.files.data import Json, read_data
from generator.kinds.registry import built_in_kinds, every_kind, guest_kinds, kind_named, solved
from generator.kinds.shared.trees.instance import TreeInstance
from generator.model.abilities import Customisable
from generator.model.problem import Problem


def custom_problem(source: str, settings: Json) -> Problem[Any, Any]:
    """`settings` are options of the exam file, and `algorithm`; one that is None is left to its default."""
    described = _described(source, settings.get("algorithm"))
    given = {key: value for key, value in settings.items() if value is not None}
    described |= _customisable(described["kind"]).asking_for(given.pop("algorithm", None))
    fields = kind_named(described["kind"]).options_model.model_fields
    refuse(f"{key}: it does not apply to this problem; leave it out" for key in given if key not in fields)
    options, instance = exercise_from({**described, **given}, {}, Path())
    if instance is None:
        raise InputError(f"{source}: there is nothing to solve")
    if isinstance(instance, TreeInstance) and not _can_be_drawn(instance):
        options = options_from({**options.model_dump(), "kind": "table"})
    return solved(options, instance)


def _can_be_drawn(instance: TreeInstance) -> bool:
    """A game whose states are reached in several ways, or that is too large, is clearer as a table."""
    moves = [child for state in instance.tree.levels() for child in instance.children.get(state, ())]
    return len(set(moves)) == len(moves) < limits.DRAWN_NODES


def _described(source: str, algorithm: object) -> Json:
    name, colon, position = source.partition(":")
    is_file = os.path.exists(source)  # noqa: PTH110 - unlike Path's, it takes a name of any length
    if (lists := position if name == "tree" else source).lstrip().startswith("[") and not is_file:
        return {"kind": "tree", "leaves": _nested(lists)}
    if colon and name.isalnum() and len(name) > 1 and not is_file:  # C: is a drive
        if (kind := name.lower()) not in built_in_kinds() | guest_kinds() or not _takes_a_position(kind):
            raise InputError(f"'{name}' is not a game; {suggestion(name, filter(_takes_a_position, every_kind()))}")
        return {"kind": kind, "position": position, **_customisable(kind).solving_defaults(position)}
    if Path(source).suffix.lower() not in (".json", ".toml"):
        kinds = every_kind().items() if algorithm else ()
        own = next((name for name, each in kinds if algorithm in getattr(each, "table_algorithms", ())), None)
        return {"kind": own, "file": source} if own else {"kind": "table", "file": source, "depth": "end"}
    keys = read_data(Path(source), list_key="leaves").keys()
    if keys & {"exercise", "variants"}:
        raise InputError(f"{source} is an exam; print it with 'poda exam'")
    readers = (name for name, each in every_kind().items() if keys & getattr(each, "file_keys", ()))
    return {"kind": next(readers, "tree"), "file": source}


def _takes_a_position(name: str) -> bool:
    return issubclass(kind := kind_named(name), Customisable) and "position" in kind.options_model.model_fields


def _customisable(name: str) -> type[Customisable[Any, Any]]:
    if not issubclass(kind := kind_named(name), Customisable):
        raise InputError(f"the kind '{name}' cannot solve a problem of your own")
    return kind


def _nested(text: str) -> object:
    try:
        return json.loads(text.replace("−", "-"))
    except (ValueError, RecursionError):
        raise InputError(f"'{text:.60}' is not a tree of nested lists; write one such as [[3, 12], [2, 4]]") from None
