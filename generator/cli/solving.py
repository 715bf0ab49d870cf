"""The commands for one problem of your own: solve, slides and figure."""

import inspect
import json
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Annotated, Any

import typer

import generator
from generator.cli.options import (
    Convention,
    CutoffNames,
    Folder,
    GoalTest,
    Language,
    Notation,
    OutFile,
    SearchMode,
    Templates,
    Ties,
    option,
)

if TYPE_CHECKING:
    from generator import Solution

ALGORITHMS = "Games: alphabeta (default), minimax. Searches: astar and the others in 'poda kinds'. "
ALGORITHMS += "Constraints: ac3, backtracking, forward. Networks: enumeration, elimination, naive. Examples: id3."


def _problem(
    source: Annotated[
        str, typer.Argument(metavar="FILE|GAME:POSITION", help="A problem's file, or a game's position.")
    ],
    depth: Annotated[
        str | None, option("Limit in plies, or end (the default; for chess, 2); or iterations.", "D")
    ] = None,
    order: Annotated[
        str | None, option("given (default) or static; searches: alphabetical, reverse; constraints: mrv.", "O")
    ] = None,
    convention: Convention = None,
    algorithm: Annotated[str | None, option(ALGORITHMS, "A")] = None,
    search: SearchMode = None,
    goal_test: GoalTest = None,
    ties: Ties = None,
    weight: Annotated[float | None, option("For astar: f = g + W·h.", "W")] = None,
    width: Annotated[int | None, option("For beam: the nodes kept at each level (2).", "K")] = None,
    no_reopen: Annotated[bool, typer.Option("--no-reopen", help="astar leaves closed nodes closed.")] = False,
    heuristic: Annotated[str | None, option("For puzzle: manhattan (default) or misplaced.", "H")] = None,
    moves: Annotated[str | None, option("For chess: all (default) or captures.", "M")] = None,
    evaluation: Annotated[str | None, option("For chess: squares (default) or material.", "E")] = None,
    cutoff_names: CutoffNames = None,
    notation: Notation = None,
    language: Language = "es",
) -> None:
    """Only its signature is used: it declares the arguments that the three commands share."""


def _of_a_problem(command: Callable[..., None]) -> Callable[..., None]:
    """The command takes a problem and its options where the function takes their solution."""
    shared = inspect.signature(_problem).parameters
    _, *own = inspect.signature(command).parameters.values()

    @wraps(command)
    def run(**arguments: Any) -> None:
        given = {name: value for name in shared if (value := arguments.pop(name)) is not None}
        if given.get("depth", "").isdecimal():
            given["depth"] = int(given["depth"])
        command(generator.solve(reopen=False if given.pop("no_reopen") else None, **given), **arguments)

    run.__signature__ = inspect.Signature([*shared.values(), *own])  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in (*shared.values(), *own)}
    return run


@_of_a_problem
def solve(
    solution: "Solution",
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON; needs no TeX.")] = False,
    out: Folder = None,
    templates: Templates = None,
) -> None:
    """Solve your own problem and write its question and worked solution."""
    from generator.cli.describe import summary

    if as_json:
        print(json.dumps(solution.answer))
        return
    print(*summary(solution.answer), sep="\n")
    print(*solution.write(out, templates=templates), sep="\n")


@_of_a_problem
def slides(solution: "Solution", out: OutFile = None, templates: Templates = None) -> None:
    """Write your own problem's steps as 16:9 Beamer slides, with their source."""
    print(*solution.slides(out, templates=templates), sep="\n")


@_of_a_problem
def figure(
    solution: "Solution",
    solved: Annotated[bool, typer.Option("--solved", help="Draw the solution, not the statement.")] = False,
    out: OutFile = None,
    templates: Templates = None,
) -> None:
    """Write your own problem's figure as a cropped .pdf, .svg, .png or .tex (TikZ), as --out ends."""
    print(solution.figure(out, solved=solved, templates=templates))
