"""The commands for students and lectures: practice, solve and drill."""

import json
from typing import Annotated

import typer

import generator
from generator.cli.console import progress_bar
from generator.cli.options import (
    ALGORITHMS,
    Convention,
    Count,
    CutoffNames,
    Folder,
    GoalTest,
    Jobs,
    Kinds,
    Language,
    NoOpen,
    Notation,
    OutFile,
    SearchMode,
    Seed,
    Templates,
    Ties,
    given,
    option,
)


def practice(
    context: typer.Context,
    kinds: Kinds = None,
    count: Count = None,
    difficulty: Annotated[str, option("easy, medium (default) or hard.", "D")] = "medium",
    seed: Seed = None,
    out: Folder = None,
    convention: Convention = None,
    cutoff_names: CutoffNames = None,
    notation: Notation = None,
    templates: Templates = None,
    language: Language = "es",
) -> None:
    """Write a booklet of fresh problems, with the solutions at the end."""
    with progress_bar() as progress:
        written = generator.make_practice(progress=progress, **given(context))
    print(f"{written.path}\nSeed: {written.seed}")


def solve(
    context: typer.Context,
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
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON; needs no TeX.")] = False,
    out: Folder = None,
    templates: Templates = None,
    language: Language = "es",
) -> None:
    """Solve your own problem and write its question and worked solution."""
    from generator.cli.describe import summary

    solution = generator.solve(
        depth=int(depth) if depth and depth.isdecimal() else depth,
        reopen=False if no_reopen else None,
        **given(context, "depth", "no_reopen", "as_json", "out", "templates", "language"),
    )
    if as_json:
        print(json.dumps(solution.answer))
        return
    print(*summary(solution.answer), sep="\n")
    print(*solution.write(out, templates=templates, language=language), sep="\n")


def drill(
    context: typer.Context,
    kinds: Annotated[list[str] | None, typer.Argument(help="Kinds of exercise, or an exam file.")] = None,
    count: Count = None,
    difficulty: Annotated[str | None, option("easy, medium or hard; by default, all three.", "D")] = None,
    seed: Seed = None,
    out: OutFile = None,
    no_open: NoOpen = False,
    convention: Convention = None,
    cutoff_names: CutoffNames = None,
    notation: Notation = None,
    order: Annotated[str | None, option("Games: given or static. Searches: given, alphabetical, reverse.", "O")] = None,
    algorithm: Annotated[list[str] | None, option("For searches; repeat it, or use commas.", "A")] = None,
    search: SearchMode = None,
    goal_test: GoalTest = None,
    ties: Ties = None,
    include_own: Annotated[bool, typer.Option("--include-own", help="With the exam's own questions too.")] = False,
    jobs: Jobs = None,
    templates: Templates = None,
    language: Annotated[str | None, option("es or en; by default, the exam's, or es.", "CODE")] = None,
) -> None:
    """Write a web page, in one file, that checks every step of fresh problems."""
    algorithms = algorithm and [name.strip() for each in algorithm for name in each.split(",")]
    with progress_bar() as progress:
        written = generator.make_drill(
            algorithms=algorithms, progress=progress, **given(context, "algorithm", "no_open")
        )
    print(f"{written.path}\nSeed: {written.seed}")
    if not no_open:
        import webbrowser

        webbrowser.open(written.path.resolve().as_uri())
