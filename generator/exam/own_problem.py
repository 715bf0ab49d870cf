"""What `poda solve` is given, as a solved problem."""

from pathlib import Path
from typing import Any

from generator.errors import InputError, suggestion
from generator.exam.spec import exercise_from
from generator.exercises.base import Problem
from generator.exercises.kinds import GAMES, solved
from generator.files.data import Json

GAME_ALGORITHMS = ("alphabeta", "minimax")


def own_problem(source: str, settings: Json) -> Problem[Any]:
    """`settings` are options of the exam file; one that is None is left to its default."""
    given = {key: value for key, value in settings.items() if value is not None}
    algorithm = given.pop("algorithm", "alphabeta")
    if algorithm not in GAME_ALGORITHMS:
        raise InputError(f"algorithm: '{algorithm}' does not solve games; {suggestion(algorithm, GAME_ALGORITHMS)}")
    given.setdefault("parts", [algorithm])
    options, instance = exercise_from({**_described(source), **given}, {}, Path())
    if instance is None:
        raise InputError(f"{source}: there is nothing to solve")
    return solved(options, instance)


def _described(source: str) -> Json:
    game, colon, position = source.partition(":")
    if colon and game.isalnum() and len(game) > 1 and not Path(source).exists():  # C: is a drive
        if game.lower() not in GAMES:
            raise InputError(f"'{game}' is not a game; {suggestion(game, GAMES)}")
        return {"kind": game.lower(), "position": position, "depth": "end", "order": "given"}
    # A JSON tree brings its own depth; a table has none, and is searched to the end.
    depth = {} if source.lower().endswith(".json") else {"depth": "end"}
    return {"kind": "table", "file": source, **depth}
