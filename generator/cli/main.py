"""The `poda` command. Each command imports what it needs, so that `--help` is quick."""

import io
import json
import signal
import sys
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Annotated

import typer

import generator
from generator.cli import marking, starting, team
from generator.cli.console import errors_shown, progress_bar, show_errors, show_warnings
from generator.cli.options import (
    ALGORITHMS,
    Author,
    Convention,
    Count,
    CutoffNames,
    Folder,
    Jobs,
    Kinds,
    Language,
    NoOpen,
    Notation,
    OutFile,
    Roster,
    Seed,
    Spec,
    Templates,
    Variants,
    cores,
    option,
)
from generator.errors import InputError, PodaError, plural
from generator.release import RELEASE

USUAL_UPLOAD_MB = 2
app = typer.Typer(
    help="Exam variants and worked solutions for AI courses, typeset in Spanish or English.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _version(is_asked: bool) -> None:
    if is_asked:
        print(f"poda {RELEASE}")
        raise typer.Exit


@app.callback()
def _common(
    version: Annotated[bool, typer.Option("--version", help="Show the version.", callback=_version)] = False,
) -> None:
    show_warnings()


@app.command()
def exam(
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
    author: Author = None,
) -> None:
    """Write a different exam for each student, with solutions and a key."""
    with progress_bar() as progress:
        result = generator.make_exam(
            spec,
            variants=variants,
            roster=roster,
            seed=seed,
            out=out,
            jobs=cores(jobs),
            templates=templates,
            tex_only=tex_only,
            force=force,
            unlike=unlike or (),
            spare=spare,
            by=by,
            only=only or (),
            exclude=exclude or (),
            key=key,
            author=author,
            progress=progress,
        )
    print(f"{plural(len(result.variants), 'variant')} in {result.out}")
    if not tex_only:
        print(f"  to print: {', '.join(result.piles or [files['exam'] for files in result.variants.values()])}")
        print("  to mark: poda scan, poda mark, or clave.pdf, clave.csv   one by one: examenes/, soluciones/")
    print(f"  about {result.minutes} minutes of work, counted from nodes, boards, steps and lines as the key says")
    print("  exam.json holds the seed and the answers: keep it, and keep it private")


@app.command()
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
                    typer.launch(str(shown.question.resolve()))
            if watch:
                print("Waiting for changes; Ctrl-C ends.", flush=True)


for command in (marking.scan, marking.mark, team.share, team.merge, team.history, marking.grades, marking.demo):
    app.command()(command)


@app.command()
def practice(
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
        written = generator.make_practice(
            kinds or (),
            count=count,
            difficulty=difficulty,
            seed=seed,
            out=out,
            templates=templates,
            language=language,
            progress=progress,
            convention=convention,
            cutoff_names=cutoff_names,
            notation=notation,
        )
    print(f"{written.path}\nSeed: {written.seed}")


@app.command()
def solve(
    source: Annotated[
        str, typer.Argument(metavar="FILE|GAME:POSITION", help="A table, tree, matrix, graph or position.")
    ],
    depth: Annotated[str | None, option("Limit in plies, or end (the default; for chess, 2).", "D")] = None,
    order: Annotated[
        str | None, option("given (default) or static; for searches, alphabetical or reverse.", "O")
    ] = None,
    convention: Convention = None,
    algorithm: Annotated[str | None, option(ALGORITHMS, "A")] = None,
    search: Annotated[str | None, option("graph (default), tree or path.", "MODE")] = None,
    goal_test: Annotated[str | None, option("generation (default for bfs, dfs) or selection.", "WHEN")] = None,
    ties: Annotated[str | None, option("older (default), newer or alphabetical.", "RULE")] = None,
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
        source,
        depth=int(depth) if depth and depth.isdecimal() else depth,
        order=order,
        convention=convention,
        algorithm=algorithm,
        search=search,
        goal_test=goal_test,
        ties=ties,
        weight=weight,
        width=width,
        moves=moves,
        evaluation=evaluation,
        reopen=False if no_reopen else None,
        heuristic=heuristic,
        cutoff_names=cutoff_names,
        notation=notation,
    )
    if as_json:
        print(json.dumps(solution.answer))
        return
    print(*summary(solution.answer), sep="\n")
    print(*solution.write(out, templates=templates, language=language), sep="\n")


@app.command()
def drill(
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
    search: Annotated[str | None, option("graph (default), tree or path.", "S")] = None,
    goal_test: Annotated[str | None, option("selection or generation.", "WHEN")] = None,
    ties: Annotated[str | None, option("older (default), newer or alphabetical.", "RULE")] = None,
    include_own: Annotated[bool, typer.Option("--include-own", help="With the exam's own questions too.")] = False,
    jobs: Jobs = None,
    templates: Templates = None,
    language: Annotated[str | None, option("es or en; by default, the exam's, or es.", "CODE")] = None,
) -> None:
    """Write a web page, in one file, that checks every step of fresh problems."""
    with progress_bar() as progress:
        written = generator.make_drill(
            kinds or (),
            count=count,
            difficulty=difficulty,
            seed=seed,
            out=out,
            jobs=cores(jobs),
            templates=templates,
            language=language,
            progress=progress,
            convention=convention,
            cutoff_names=cutoff_names,
            notation=notation,
            order=order,
            algorithms=algorithm and [name.strip() for each in algorithm for name in each.split(",")],
            search=search,
            goal_test=goal_test,
            ties=ties,
            include_own=include_own,
        )
    print(f"{written.path}\nSeed: {written.seed}")
    if not no_open:
        import webbrowser

        webbrowser.open(written.path.resolve().as_uri())


@app.command()
def moodle(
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
        written = generator.make_moodle(
            spec,
            variants=variants,
            roster=roster,
            seed=seed,
            out=out,
            jobs=cores(jobs),
            templates=templates,
            max_size=max_size,
            progress=progress,
        )
    sizes = {path: path.stat().st_size / 1e6 for path in (written.path, *written.more)}
    print(*sizes, f"Seed: {written.seed}", f"Size: {', '.join(f'{each:.2f} MB' for each in sizes.values())}", sep="\n")
    if max_size is None and sizes[written.path] > USUAL_UPLOAD_MB:
        print(f"If Moodle refuses so large a file, split it with --max-size {USUAL_UPLOAD_MB}")


for starter in (starting.init, starting.templates, starting.catalogue):
    app.command()(starter)


@app.command()
def kinds() -> None:
    """List every kind of exercise with its options and parts."""
    from generator.cli.describe import kinds_listing

    print(*kinds_listing(), sep="\n")


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="poda")
    except InputError as error:
        show_errors(*error.problems)
        sys.exit(2)
    except PodaError as error:
        show_errors(str(error))
        sys.exit(1)
    except OSError as error:
        show_errors(f"{error.filename or 'writing the output'}: {error.strerror}; earlier output is untouched")
        sys.exit(1)
    except SystemExit as stop:
        if stop.code != 130:  # how typer reports Ctrl-C
            raise
        show_errors("interrupted; earlier output is untouched")
        sys.exit(1)
