"""Output is built aside, by one run at a time, and moved into place only when it is complete."""

import hashlib
import os
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from generator.errors import InputError, PodaError, TexError, log
from generator.files.checksums import CHECKSUMS, checksums_of, checksums_text, read_checksums
from generator.files.moving import move_all, undo, uninterrupted

PREFIX = ".poda-"
FAILURE = "tex-error"
FAILURE_MARK = b"% Kept by poda after TeX failed.\n"
ARCHIVE = "anteriores"
LOCK, JOURNAL = "lock", "journal.json"
CONTENTS = {LOCK, JOURNAL, "journal.new", "files", "scratch"}


class Stage:
    """`files` mirrors the output folder; `scratch` is thrown away."""

    def __init__(self, out: Path, folder: Path) -> None:
        self.out, self.folder, self.files, self.scratch = out, folder, folder / "files", folder / "scratch"
        self.files.mkdir()
        self.scratch.mkdir()

    def path(self, name: str) -> Path:
        (path := self.files / name).parent.mkdir(exist_ok=True)
        return path

    def write(self, name: str, text: str) -> None:
        self.path(name).write_text(text, encoding="utf-8", newline="\n")

    def commit_file(self, name: str) -> None:
        """For the one file that the user named."""
        (self.files / name).replace(self.out / name)

    def commit(self, outdated: Iterable[str] = (), kept: Collection[str] = (), editable: Collection[str] = ()) -> None:
        """Move every file into place and remove the `outdated` ones, all at once.

        A file is lost only if poda wrote it, it has not changed since and it is not in `kept`; the rest go to a
        numbered folder of the archive. An `editable` file keeps its changes while poda has nothing new for it.
        """
        known = read_checksums(self.out)
        built = [path.relative_to(self.files).as_posix() for path in self.files.rglob("*") if path.is_file()]
        new = checksums_of(self.files, built)
        found = checksums_of(self.out, [name for name in {*new, *outdated} if (self.out / name).exists()])
        staying = {
            name
            for name in found.keys() & new
            if new[name] == found[name] or (name in editable and new[name] == known.get(name))
        }
        leaving = sorted(found.keys() - staying)
        foreign = [name for name in leaving if found[name] != known.get(name) and name not in kept]
        archive, archived = _next_archive(self.out), {*foreign, *kept}
        self.write(
            CHECKSUMS, checksums_text({name: each for name, each in known.items() if name not in outdated} | new)
        )
        leaving += [name for name in (CHECKSUMS,) if (self.out / name).exists()] + _failure_files(self.out)
        moves = [
            (self.out / name, (archive if name in archived else self.scratch / "replaced") / name) for name in leaving
        ]
        moves += [(self.files / name, self.out / name) for name in [*sorted(new.keys() - staying), CHECKSUMS]]
        move_all(
            [(source.absolute(), target.absolute()) for source, target in moves],
            self.out.absolute(),
            self.folder / JOURNAL,
        )
        _report(foreign, [name for name in leaving if name in kept], archive)


def _next_archive(out: Path) -> Path:
    numbers = [int(path.name) for path in (out / ARCHIVE).glob("*") if path.name.isdecimal()]
    return out / ARCHIVE / str(max(numbers, default=0) + 1)


def _report(foreign: list[str], kept: list[str], archive: Path) -> None:
    if foreign:
        names = ", ".join(foreign[:4]) + (f" and {len(foreign) - 4:,} more" if len(foreign) > 4 else "")
        log.warning(f"moved to {archive}, because it may hold your own work: {names}")
    if kept:
        log.info(f"the earlier {', '.join(kept)} is kept in {archive}")


@contextmanager
def staged(out: Path, purpose: str) -> Iterator[Stage]:
    """Runs with the same `purpose` exclude one another. What a killed run left behind is undone first."""
    if out.exists() and not out.is_dir():
        raise InputError(f"--out: {out} is a file; give a folder")
    created = [folder for folder in (out, *out.parents) if not folder.exists()]
    folder = out.absolute() / f"{PREFIX}{purpose}"
    try:
        with _held(folder, seconds=0.5):
            _clear_abandoned(out, folder)
            yield Stage(out, folder)
    except Timeout:
        raise PodaError(f"another poda is writing to {out}; wait until it ends, or use another --out") from None
    finally:
        with suppress(OSError):
            for each in created:
                each.rmdir()


def staged_file(out: Path, suffix: str) -> AbstractContextManager[Stage]:
    if out.is_dir() or (out.exists() and out.suffix.lower() != suffix):
        raise InputError(f"--out: {out} exists and is not a {suffix} file; give another name")
    return staged(out.parent, hashlib.sha256(os.fsencode(out.name)).hexdigest()[:8])


@contextmanager
def _held(folder: Path, seconds: float) -> Iterator[None]:
    """A plain folder, unlike one from mkdtemp, lets its files inherit the output folder's permissions on Windows."""
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / LOCK, timeout=seconds):
        undo(folder.parent, folder / JOURNAL)
        _empty(folder)
        try:
            yield
        except TexError as error:
            raise _kept_for_the_user(error, folder.parent) from None
        finally:
            with uninterrupted():
                if not (folder / JOURNAL).exists():
                    _empty(folder)
                    with suppress(OSError):
                        (folder / LOCK).unlink()
                        folder.rmdir()
    with suppress(OSError):  # Windows frees the lock's file only now
        folder.rmdir()


def _empty(folder: Path) -> None:
    for name in ("files", "scratch"):
        shutil.rmtree(folder / name, ignore_errors=True)
    (folder / JOURNAL).with_suffix(".new").unlink(missing_ok=True)


def _clear_abandoned(out: Path, own: Path) -> None:
    """A stage that nobody holds is a killed run's, and may be full of answers."""
    for folder in out.absolute().glob(f"{PREFIX}*"):
        with suppress(OSError):
            if folder != own and {path.name for path in folder.iterdir()} <= CONTENTS:
                with _held(folder, seconds=0):
                    pass


def _failure_files(out: Path) -> list[str]:
    """Those that an earlier failure left, and not a user's of the same name."""
    return [
        path.name for path in out.glob(f"{FAILURE}*") if path.is_file() and path.read_bytes().endswith(FAILURE_MARK)
    ]


def _kept_for_the_user(error: TexError, out: Path) -> PodaError:
    theirs = {path.stem for path in out.glob(f"{FAILURE}*") if path.name not in _failure_files(out)}
    stem = next(stem for stem in (f"{FAILURE}{f'-{n}' * (n > 1)}" for n in count(1)) if stem not in theirs)
    for file in filter(Path.exists, error.files):
        (out / f"{stem}{file.suffix}").write_bytes(file.read_bytes() + FAILURE_MARK)
    return PodaError(f"{error}\nThe log is {out / stem}.log, beside its source.")
