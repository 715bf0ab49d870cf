"""Output is built aside and moved into place only when it is complete."""

import shutil
import signal
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from generator.errors import InputError, PodaError, TexError

PREFIX = ".poda-"
FAILURE = "tex-error"


class Stage:
    """`files` mirrors the output folder; `scratch` is thrown away."""

    def __init__(self, out: Path, folder: Path) -> None:
        self.out, self.files, self.scratch = out, folder / "files", folder / "scratch"
        self.files.mkdir()
        self.scratch.mkdir()

    def path(self, name: str) -> Path:
        (path := self.files / name).parent.mkdir(exist_ok=True)
        return path

    def write(self, name: str, text: str) -> None:
        self.path(name).write_text(text, encoding="utf-8", newline="\n")

    def commit(self, outdated: Iterable[str] = ()) -> None:
        """Only renames, which need no disk space. Files that poda did not write stay where they are."""
        names = sorted(path.relative_to(self.files) for path in self.files.rglob("*") if path.is_file())
        with _uninterrupted():
            for folder in {name.parent for name in names}:
                (self.out / folder).mkdir(exist_ok=True)
            _check_replaceable(self.out / name for name in names)
            # The record goes first: with it, all the rest can be printed again.
            for name in sorted(names, key=lambda name: name.suffix != ".json"):
                (self.files / name).replace(self.out / name)
            for name in {*map(Path, outdated), Path(f"{FAILURE}.log"), Path(f"{FAILURE}.tex")} - {*names}:
                (self.out / name).unlink(missing_ok=True)


@contextmanager
def staged(out: Path) -> Iterator[Stage]:
    if out.exists() and not out.is_dir():
        raise InputError(f"--out: {out} is a file; give a folder")
    is_new = not out.exists()
    out.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=PREFIX, dir=out)).resolve()
    try:
        yield Stage(out, folder)
    except TexError as error:
        for file in filter(Path.exists, error.files):
            file.replace(out / f"{FAILURE}{file.suffix}")
        raise PodaError(f"{error}\nThe log is {out / FAILURE}.log, beside its source.") from None
    finally:
        with _uninterrupted():
            shutil.rmtree(folder, ignore_errors=True)
            if is_new:
                with suppress(OSError):
                    out.rmdir()


def _check_replaceable(paths: Iterable[Path]) -> None:
    """On Windows, a file that is open in a viewer cannot be replaced: find out before moving any."""
    for path in filter(Path.exists, paths):
        path.open("ab").close()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    is_main = threading.current_thread() is threading.main_thread()
    signals = (signal.SIGINT, signal.SIGTERM) if is_main else ()
    handlers = [signal.signal(number, signal.SIG_IGN) for number in signals]
    try:
        yield
    finally:
        for number, handler in zip(signals, handlers, strict=True):
            signal.signal(number, handler)


def staged_file(out: Path, suffix: str) -> AbstractContextManager[Stage]:
    if out.is_dir() or (out.exists() and out.suffix.lower() != suffix):
        raise InputError(f"--out: {out} exists and is not a {suffix} file; give another name")
    return staged(out.parent)
