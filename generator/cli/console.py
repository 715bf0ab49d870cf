"""Messages and the progress bar, all on standard error."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.errors import PodaError, log

MOST_PROBLEMS = 40


class _Handler(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.said: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()) not in self.said:
            self.said.add(message)
            print(f"{'warning' if record.levelno >= logging.WARNING else 'note'}: {message}", file=sys.stderr)


def show_warnings() -> None:
    log.handlers = [_Handler()]
    log.setLevel(logging.INFO)


def show_errors(*problems: str) -> None:
    for problem in problems[:MOST_PROBLEMS]:
        print(f"error: {problem}", file=sys.stderr)
    if len(problems) > MOST_PROBLEMS:
        print(f"…and {len(problems) - MOST_PROBLEMS:,} more", file=sys.stderr)


@contextmanager
def errors_shown() -> Iterator[None]:
    """For a command that goes on after a failure, and may have to repeat a warning."""
    show_warnings()
    try:
        yield
    except (PodaError, OSError) as error:
        show_errors(*str(error).splitlines())


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """A bar on a terminal; in a log, nothing."""
    if not sys.stderr.isatty():
        yield lambda task, done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    # Refreshing by hand needs no thread, and a process with threads is not safe to fork.
    with Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        line, shown = bar.add_task("Preparing", total=None), 0.0

        def report(task: str, done: int, total: int) -> None:
            nonlocal shown
            if not done or time.monotonic() - shown > 0.1:
                bar.update(line, description=task, completed=done, total=total, refresh=True)
                shown = time.monotonic()

        yield report


def show_in_browser(what: Path | str) -> None:
    """A file, or an address. Windows and macOS open a PDF in its usual viewer."""
    import webbrowser

    webbrowser.open(what.resolve().as_uri() if isinstance(what, Path) else what)
