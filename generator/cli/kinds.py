"""The commands about kinds of exercise: kinds and check."""

from typing import Annotated

import typer

import generator
from generator.errors import InputError


def kinds() -> None:
    """List every kind of exercise with its options and parts."""
    from generator.cli.describe import kinds_listing

    print(*kinds_listing(), sep="\n")


def check(kind: Annotated[str, typer.Argument(help="Its name, as in an exam file.")]) -> None:
    """List all that a kind of exercise lacks, for whoever is writing one."""
    if faults := generator.check_kind(kind):
        raise InputError(*faults)
    print(f"'{kind}' lacks nothing")
