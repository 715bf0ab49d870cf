"""The commands that write an exam: exam, preview and moodle."""

from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Annotated

import typer

import generator
from generator.cli.console import errors_shown, progress_bar, show_in_browser
from generator.cli.options import (
    Author,
    Folder,
    Jobs,
    NoOpen,
    OutFile,
    Roster,
    Seed,
    Spec,
    Templates,
    Variants,
    given,
    option,
)
from generator.errors import plural

USUAL_UPLOAD_MB = 2


def exam(
    context: typer.Context,
    spec: Spec = None,
    variants: Variants = None,
    roster: Roster = None,
    seed: Seed = None,
    out: Folder = None,
    jobs: Jobs = None,
    templates: Templates = None,
    tex_only: Annotated[bool, typer.Option("--tex-only", help="Write tex/ and exam.json; needs no TeX.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace the exam recorded in the folder.")] = False,
    unlike: Annotated[
        list[Path] | None, option("For a resit: avoid this exam.json's instances. Repeatable.", "FILE")
    ] = None,
    spare: Annotated[int | None, option("Unnamed copies to add to a roster's.", "N")] = None,
    by: Annotated[
        str | None, option("group or room: a pile and a list to sign for each; none to stop.", "WHAT")
    ] = None,
    only: Annotated[list[str] | None, option("Print only this name, ID or code. Repeatable.", "WHO")] = None,
    exclude: Annotated[list[str] | None, option("Leave out this name, ID or e-mail. Repeatable.", "WHO")] = None,
    key: Annotated[str | None, option("short (default), or full: with each variant's solved trees.", "KEY")] = None,
    solutions: Annotated[
        bool, typer.Option(help="Without them it is quicker; a later run or poda grades writes them.")
    ] = True,
    author: Author = None,
) -> None:
    """Write a different exam for each student, with solutions and a key."""
    with progress_bar() as progress:
        result = generator.make_exam(progress=progress, **given(context))
    print(f"{plural(len(result.variants), 'variant')} in {result.out}")
    if not tex_only:
        print(f"  to print: {', '.join(result.piles or [files['exam'] for files in result.variants.values()])}")
        folders = "examenes/, soluciones/" if solutions else "examenes/; run again for soluciones/"
        print(f"  to mark: poda scan, poda mark, or clave.pdf, clave.csv   one by one: {folders}")
    print(f"  about {result.minutes} minutes of work, counted from nodes, boards, steps and lines as the key says")
    print("  exam.json holds the seed and the answers: keep it, and keep it private")


def preview(
    spec: Annotated[Path | None, typer.Argument(help="An exam file; by default, the built-in exam.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Write it again whenever the file is saved.")] = False,
    no_open: NoOpen = False,
    seed: Seed = None,
    out: Folder = None,
    templates: Templates = None,
) -> None:
    """Show one variant of an exam file, without touching a recorded exam."""
    from generator.api.exams import BUILT_IN_EXAM
    from generator.exam.runs.preview import edits

    with suppress(*[KeyboardInterrupt] * watch):
        for _ in edits(spec or BUILT_IN_EXAM, templates) if watch else [None]:
            with errors_shown() if watch else nullcontext():
                shown = generator.make_preview(spec, seed=seed, out=out, templates=templates)
                print(shown.question, shown.solution, shown.key, f"About {shown.minutes} minutes of work.", sep="\n")
                if not no_open:
                    no_open = True
                    show_in_browser(shown.question)
            if watch:
                print("Waiting for changes; Ctrl-C ends.", flush=True)


def moodle(
    context: typer.Context,
    spec: Spec = None,
    variants: Variants = None,
    roster: Roster = None,
    seed: Seed = None,
    out: OutFile = None,
    jobs: Jobs = None,
    templates: Templates = None,
    max_size: Annotated[float | None, option("Split into files that fit this upload limit.", "MB")] = None,
) -> None:
    """Write an exam's variants as self-marking Moodle questions."""
    with progress_bar() as progress:
        written = generator.make_moodle(progress=progress, **given(context))
    sizes = {path: path.stat().st_size / 1e6 for path in (written.path, *written.more)}
    print(*sizes, f"Seed: {written.seed}", f"Size: {', '.join(f'{each:.2f} MB' for each in sizes.values())}", sep="\n")
    if max_size is None and sizes[written.path] > USUAL_UPLOAD_MB:
        print(f"If Moodle refuses so large a file, split it with --max-size {USUAL_UPLOAD_MB}")
