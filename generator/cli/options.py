"""The arguments that several commands share."""

import os
from pathlib import Path
from typing import Annotated, Any

import typer


def option(help_text: str, metavar: str | None = None) -> object:
    return typer.Option(help=help_text, metavar=metavar, show_default=False)


Spec = Annotated[Path | None, typer.Argument(help="An exam file or an exam.json; by default, the built-in exam.")]
Variants = Annotated[int | None, option("How many variants.", "N")]
Roster = Annotated[Path | None, option("The class list: CSV, xlsx, ods or a name per line.", "FILE")]
OutFile = Annotated[Path | None, option("The file to write; by default, under output/.", "FILE")]
Count = Annotated[int | None, option("How many problems.", "N")]
Seed = Annotated[str | None, option("Any text; the same seed gives the same problems.", "S")]
Folder = Annotated[Path | None, option("Where to write; by default, under output/.", "DIR")]
Templates = Annotated[Path | None, option("Templates that replace the built-in ones.", "DIR")]
Jobs = Annotated[int | None, option("How many cores to use; by default, all.", "N")]
Convention = Annotated[str | None, option("hard (default), soft or strict.", "C")]
CutoffNames = Annotated[str | None, option("bound (default: «poda α» at MIN) or player.", "NAMES")]
Notation = Annotated[str | None, option("minimax (default) or negamax.", "FORM")]
SearchMode = Annotated[str | None, option("graph (default), tree or path.", "MODE")]
GoalTest = Annotated[str | None, option("generation (default for bfs, dfs) or selection.", "WHEN")]
Ties = Annotated[str | None, option("older (default), newer or alphabetical.", "RULE")]


def given(context: typer.Context, *but: str) -> dict[str, Any]:
    """A command's arguments, less some, for the function that takes them under the same names."""
    arguments = {name: value for name, value in context.params.items() if name not in but and value is not None}
    return arguments | ({"jobs": cores(arguments.get("jobs"))} if "jobs" in context.params else {})


def cores(jobs: int | None) -> int:
    if jobs is not None:
        return jobs
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


NoOpen = Annotated[bool, typer.Option("--no-open", help="Do not open the result.")]
Author = Annotated[
    str | None,
    typer.Option("--as", help="Your name, for the history of marks; by default, your user's.", metavar="NAME"),
]
Language = Annotated[str, option("es (default) or en.", "CODE")]
ExamFolder = Annotated[Path, typer.Argument(metavar="DIR", help="The folder that 'poda exam' wrote.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
