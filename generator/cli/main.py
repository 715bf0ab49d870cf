"""The `poda` command. Each command imports what it needs, so that `--help` is quick."""

import io
import signal
import sys
from typing import Annotated

import typer

from generator.cli import exams, kinds, marking, practice, solving, starting, team
from generator.cli.console import show_errors, show_warnings
from generator.errors import InputError, PodaError
from generator.release import RELEASE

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


for command in (
    *(exams.exam, exams.preview, marking.scan, marking.mark, team.share, team.merge, team.history, marking.grades),
    *(marking.demo, practice.practice, practice.drill, solving.solve, solving.slides, solving.figure, exams.moodle),
    *(starting.init, starting.templates, starting.catalogue, kinds.kinds, kinds.check),
):
    app.command()(command)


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
    except Exception as error:
        from generator.checking.guests import blame

        if not (problems := blame(error)):
            raise
        show_errors(*problems)
        sys.exit(1)
    except SystemExit as stop:
        if stop.code != 130:  # how typer reports Ctrl-C
            raise
        show_errors("interrupted; earlier output is untouched")
        sys.exit(1)
