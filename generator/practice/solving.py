"""What `poda solve` is given, as a solved problem."""

from pathlib import Path
from typing import Any

from generator import limits
from generator.errors import InputError, refuse, suggestion
from generator.exam.spec import exercise_from
from generator.files.data import Json, read_data
from generator.kinds.registry import GAMES, PUZZLES, kind_named, options_from, solved
from generator.kinds.trees.instance import TreeInstance
from generator.model.problem import Problem

GAME_ALGORITHMS = ("alphabeta", "minimax")
GRAPH_KEYS = {"start", "goals", "edges"}


def own_problem(source: str, settings: Json) -> Problem[Any, Any]:
    """`settings` are options of the exam file, and `algorithm`; one that is None is left to its default."""
    described = _described(source)
    given = {key: value for key, value in settings.items() if value is not None}
    described |= _asking_for(described["kind"], given.pop("algorithm", None))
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


def _described(source: str) -> Json:
    name, colon, position = source.partition(":")
    if colon and name.isalnum() and len(name) > 1 and not Path(source).exists():  # C: is a drive
        if (kind := name.lower()) not in (*GAMES, *PUZZLES):
            raise InputError(f"'{name}' is not a game; {suggestion(name, [*GAMES, *PUZZLES])}")
        return {"kind": kind, "position": position, **({"depth": "end", "order": "given"} if kind in GAMES else {})}
    if Path(source).suffix.lower() not in (".json", ".toml"):
        return {"kind": "table", "file": source, "depth": "end"}
    keys = read_data(Path(source)).keys()
    if keys & {"exercise", "variants"}:
        raise InputError(f"{source} is an exam; print it with 'poda exam'")
    return {"kind": "graph" if GRAPH_KEYS & keys else "tree", "file": source}


def _asking_for(kind: str, algorithm: str | None) -> Json:
    if kind in ("graph", *PUZZLES):
        return {"parts": ["search"], "algorithms": [algorithm or ("bfs" if kind == "jugs" else "astar")]}
    if algorithm not in (None, *GAME_ALGORITHMS):
        raise InputError(f"algorithm: '{algorithm}' does not solve games; {suggestion(algorithm, GAME_ALGORITHMS)}")
    return {"parts": [algorithm or "alphabeta"]}
