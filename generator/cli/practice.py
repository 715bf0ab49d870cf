"""The commands for students: practice and drill."""

import tomllib
from typing import Annotated, Any

import typer

import generator
from generator.cli.console import progress_bar, show_in_browser
from generator.cli.options import (
    Convention,
    Count,
    CutoffNames,
    Folder,
    GoalTest,
    Jobs,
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
from generator.errors import InputError

Kinds = Annotated[list[str] | None, typer.Argument(help="Kinds of exercise (see 'poda kinds'), or an exam file.")]
Order = Annotated[str | None, option("Games: given or static. Searches: given, alphabetical, reverse.", "O")]
Algorithms = Annotated[list[str] | None, option("Such as astar, minimax or ac3; repeat it, or use commas.", "A")]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", help="Any option of the kinds, such as depth=3; repeat it.", metavar="KEY=VALUE"),
]
IncludeOwn = Annotated[bool, typer.Option("--include-own", help="With the exam's own questions too.")]
Language = Annotated[str | None, option("es or en; by default, the exam's, or es.", "CODE")]


def _arguments(context: typer.Context) -> dict[str, Any]:
    names = [name.strip() for each in context.params["algorithm"] or () for name in each.split(",")]
    flags = given(context, "algorithm", "settings", "no_open") | ({"algorithms": names} if names else {})
    settings = dict(map(_setting, context.params["settings"] or ()))
    if taken := settings.keys() & {*context.params, "progress"} - {"order", "search", "ties", "goal_test"}:
        raise InputError(f"--set: {min(taken)} has a flag of its own; see --help")
    return settings | flags


def _setting(text: str) -> tuple[str, object]:
    """The value is written as in an exam file, where a single word needs no quotes here."""
    key, sign, value = map(str.strip, text.partition("="))
    if not key or not sign:
        raise InputError(f"--set: '{text}' is not KEY=VALUE; write one such as depth=3")
    try:
        return key, tomllib.loads(f"value = {value}")["value"]
    except tomllib.TOMLDecodeError:
        return key, [each.strip() for each in value.split(",")] if "," in value or key == "parts" else value


def practice(
    context: typer.Context,
    kinds: Kinds = None,
    count: Count = None,
    difficulty: Annotated[str | None, option("easy, medium (default) or hard.", "D")] = None,
    seed: Seed = None,
    out: Folder = None,
    convention: Convention = None,
    cutoff_names: CutoffNames = None,
    notation: Notation = None,
    order: Order = None,
    algorithm: Algorithms = None,
    search: SearchMode = None,
    goal_test: GoalTest = None,
    ties: Ties = None,
    settings: Settings = None,
    include_own: IncludeOwn = False,
    templates: Templates = None,
    language: Language = None,
) -> None:
    """Write a booklet of fresh problems, with the solutions at the end."""
    with progress_bar() as progress:
        written = generator.make_practice(progress=progress, **_arguments(context))
    print(f"{written.path}\nSeed: {written.seed}")


def drill(
    context: typer.Context,
    kinds: Kinds = None,
    count: Count = None,
    difficulty: Annotated[str | None, option("easy, medium or hard; by default, all three.", "D")] = None,
    seed: Seed = None,
    out: OutFile = None,
    no_open: NoOpen = False,
    convention: Convention = None,
    cutoff_names: CutoffNames = None,
    notation: Notation = None,
    order: Order = None,
    algorithm: Algorithms = None,
    search: SearchMode = None,
    goal_test: GoalTest = None,
    ties: Ties = None,
    settings: Settings = None,
    include_own: IncludeOwn = False,
    jobs: Jobs = None,
    templates: Templates = None,
    language: Language = None,
) -> None:
    """Write a web page, in one file, that checks every step of fresh problems."""
    with progress_bar() as progress:
        written = generator.make_drill(progress=progress, **_arguments(context))
    print(f"{written.path}\nSeed: {written.seed}")
    if not no_open:
        show_in_browser(written.path)
