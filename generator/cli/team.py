"""The commands for a team of markers, and for an appeal: share, merge and history."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

import generator
from generator.cli.console import progress_bar
from generator.cli.options import AsJson, Author, ExamFolder, option
from generator.errors import plural


def share(
    folder: ExamFolder,
    to: Annotated[str, option("Who will mark it.", "NAME")],
    parts: Annotated[list[str] | None, option("Only this part, such as 1a, or exercise. Repeatable.", "PART")] = None,
    group: Annotated[list[str] | None, option("Only this group of the class list. Repeatable.", "GROUP")] = None,
    out: Annotated[Path | None, option("Where to write; by default, DIR-NAME.", "FOLDER")] = None,
    author: Author = None,
) -> None:
    """Write a folder for another marker, with only what they need."""
    with progress_bar() as progress:
        shared = generator.share(
            folder, to, parts=parts or (), groups=group or (), out=out, author=author, progress=progress
        )
    print(f"{shared.out}: {', '.join(shared.parts)} of {plural(len(shared.codes), 'exam')}")
    print(f'  send that folder to {to}, who runs: poda mark "{shared.out.name}"')
    print(f'  to take the work back: poda merge "{folder}" "{shared.out}"')


def merge(
    folder: ExamFolder,
    sources: Annotated[
        list[Path], typer.Argument(metavar="FOLDER|FILE...", help="Markers' folders, or copies of correccion.sqlite.")
    ],
    as_json: AsJson = False,
    author: Author = None,
) -> None:
    """Take in other markers' work, in any order and any number of times."""
    with progress_bar() as progress:
        merged = generator.merge(folder, sources, author=author, progress=progress)
    if as_json:
        print(json.dumps(asdict(merged)))
        return
    print(f"{plural(merged.added, 'decision')} added" if merged.added else "Nothing new")
    if merged.conflicts:
        print(f'{plural(merged.conflicts, "disagreement")} to settle: poda mark "{folder}"')


def history(
    folder: ExamFolder,
    who: Annotated[str | None, typer.Argument(metavar="[NAME|ID|CODE]", help="By default, everyone.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show who changed each total, when and why."""
    with progress_bar() as progress:
        events = generator.history(folder, who, progress=progress)
    if as_json:
        print(json.dumps(events))
        return
    for each in events:
        before, after = ("-" if total is None else f"{total:g}" for total in (each["before"], each["after"]))
        when = each["when"][:16].replace("T", " ")
        print(f"{when}  {each['code']}  {before} -> {after} ({each['state']})  {each['who']}")
        print(f"    {each['what']}")
    if not events:
        print(f"Nothing has been scanned or marked{f' for {who}' if who else ''} yet")
