"""Moving many files so that either all move or none does, even if the process is killed half way."""

import json
import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from generator.errors import PodaError

Move = tuple[Path, Path]


def move_all(moves: Sequence[Move], root: Path, journal: Path) -> None:
    """All paths are under `root`. While `journal` exists, `undo` can put everything back."""
    pending = journal.with_suffix(".new")
    pending.write_text(
        json.dumps([[path.relative_to(root).as_posix() for path in move] for move in moves]), encoding="utf-8"
    )
    with uninterrupted():
        pending.replace(journal)
        try:
            for source, target in moves:
                target.parent.mkdir(parents=True, exist_ok=True)
                source.replace(target)
            journal.unlink()
        except OSError:
            undo(root, journal)
            raise


def undo(root: Path, journal: Path) -> None:
    if not journal.exists():
        return
    try:
        for source, target in reversed(json.loads(journal.read_text(encoding="utf-8"))):
            if (root / target).exists() and not (root / source).exists():
                (root / target).replace(root / source)
        journal.unlink()
    except OSError as error:
        raise PodaError(
            f"{error.filename}: {error.strerror}. {root} now mixes old and new files, so print none of them. "
            f"Mend that and run poda again: it first puts the old ones back, from {journal.parent}"
        ) from None


@contextmanager
def uninterrupted() -> Iterator[None]:
    is_main = threading.current_thread() is threading.main_thread()
    signals = (signal.SIGINT, signal.SIGTERM) if is_main else ()
    handlers = [signal.signal(number, signal.SIG_IGN) for number in signals]
    try:
        yield
    finally:
        for number, handler in zip(signals, handlers, strict=True):
            signal.signal(number, handler)
