"""The registry of kinds. Modules load on demand, so an exam pays only for the kinds that it has."""

from importlib import import_module
from typing import Any

from generator.errors import InputError, suggestion
from generator.exercises.base import Options, Problem
from generator.files.data import Json, validated

KINDS = {
    "tree": "tree.TreeProblem",
    "table": "tree.TableProblem",
    "tictactoe": "games.TicTacToeProblem",
    "tokens": "games.TokensProblem",
    "hackenbush": "games.HackenbushProblem",
    "connect4": "games.ConnectFourProblem",
    "mancala": "games.MancalaProblem",
    "nim": "games.NimProblem",
    "theory": "theory.TheoryProblem",
    "graph": "graph.GraphProblem",
    "puzzle": "puzzles.EightPuzzleProblem",
    "jugs": "puzzles.JugsProblem",
    "hanoi": "puzzles.HanoiProblem",
}
GAMES = [name for name, place in KINDS.items() if place.startswith("games.")]
PUZZLES = [name for name, place in KINDS.items() if place.startswith("puzzles.")]


def kind_named(name: object) -> type[Problem[Any]]:
    if not isinstance(name, str) or name not in KINDS:
        problem = "missing" if name is None else f"{name!r} is not valid"
        raise InputError(f"kind: {problem}; {suggestion(name, KINDS)}")
    module, attribute = KINDS[name].split(".")
    kind: type[Problem[Any]] = getattr(import_module(f"generator.exercises.{module}"), attribute)
    return kind


def options_from(given: Json, inherited: Json | None = None) -> Options:
    """`inherited` holds exam-wide settings, of which a kind takes those that it has."""
    model = kind_named(given.get("kind")).options_model
    shared = {key: value for key, value in (inherited or {}).items() if key in model.model_fields}
    return validated(model, {**shared, **given})


def solved(options: Options, instance: Json) -> Problem[Any]:
    return kind_named(options.kind)(options, instance)
