"""The registry of kinds. Modules load on demand, so an exam pays only for the kinds that it has."""

from collections.abc import Collection
from importlib import import_module
from typing import Any

from generator.errors import InputError, log, suggestion
from generator.files.data import Json, validated
from generator.model.instance import Instance
from generator.model.options import Options
from generator.model.problem import Problem

KINDS = {
    "tree": "trees.problem.TreeProblem",
    "table": "trees.problem.TableProblem",
    "tictactoe": "boards.games.TicTacToeProblem",
    "tokens": "boards.games.TokensProblem",
    "hackenbush": "boards.games.HackenbushProblem",
    "connect4": "boards.games.ConnectFourProblem",
    "mancala": "boards.games.MancalaProblem",
    "nim": "boards.games.NimProblem",
    "chess": "chess.problem.ChessProblem",
    "chance": "chance.problem.ChanceProblem",
    "matrix": "matrix.problem.MatrixProblem",
    "extensive": "extensive.problem.ExtensiveProblem",
    "theory": "theory.problem.TheoryProblem",
    "graph": "graphs.problem.GraphProblem",
    "puzzle": "puzzles.puzzles.EightPuzzleProblem",
    "jugs": "puzzles.puzzles.JugsProblem",
    "hanoi": "puzzles.puzzles.HanoiProblem",
    "text": "text.problem.TextProblem",
    "choice": "choice.problem.ChoiceProblem",
}
GENERATED = [name for name in KINDS if name not in ("text", "choice")]
GAMES = [name for name, place in KINDS.items() if place.startswith(("boards.", "chess."))]
PUZZLES = [name for name, place in KINDS.items() if place.startswith("puzzles.")]
# A file given to `solve` is of the kind of the first of these keys that it has, and else a tree.
KINDS_BY_KEY = {
    **dict.fromkeys(("start", "goals", "edges"), "graph"),
    "probabilities": "chance",
    "columns": "matrix",
    "payoffs": "extensive",
}


def kind_named(name: object) -> type[Problem[Any, Any]]:
    if not isinstance(name, str) or name not in KINDS:
        problem = "missing" if name is None else f"{name!r} is not valid"
        raise InputError(f"kind: {problem}; {suggestion(name, KINDS)}")
    module, attribute = KINDS[name].rsplit(".", 1)
    kind: type[Problem[Any, Any]] = getattr(import_module(f"generator.kinds.{module}"), attribute)
    return kind


def options_from(given: Json, inherited: Json | None = None) -> Options:
    """`inherited` holds exam-wide settings, of which a kind takes those that it has."""
    model = kind_named(given.get("kind")).options_model
    shared = {key: value for key, value in (inherited or {}).items() if key in model.model_fields}
    try:
        return validated(model, {**shared, **given})
    except InputError as error:  # the instructor writes the table by part under `points`
        raise InputError(*(problem.removeprefix("part_") for problem in error.problems)) from None


def solved(options: Options, instance: Instance) -> Problem[Any, Any]:
    return kind_named(options.kind)(options, instance)


def instance_from(options: Options, stored: object) -> Instance:
    kind = kind_named(options.kind)
    kind(options, instance := validated(kind.instance_model, stored)).check()
    return instance


def fitted_to(first_edition: Collection[str], given: Json, inherited: Json) -> Json:
    """An exercise that uses one of those templates is set in edition 1."""
    if not first_edition or "edition" in given:
        return given
    used = sorted(options_from(given, inherited).templates() & {*first_edition})
    for name in used:
        log.warning(
            f"your {name}.xml fits only the questions of poda 1.0, so exercises that use it take edition = 1, which is "
            "easier to guess; to leave it, make your edit in a new copy from 'poda templates'"
        )
    return {"edition": 1, **given} if used else given
