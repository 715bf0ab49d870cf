"""The files of scans in what a user names: files, folders, and zips as Moodle and phones make them."""

import shutil
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath, PurePosixPath
from typing import NamedTuple
from uuid import uuid4

from generator import limits
from generator.errors import InputError, log

SUFFIXES = {".pdf", ".jpg", ".jpeg", ".jfif", ".png", ".tif", ".tiff", ".webp", ".heic", ".heif", ".zip"}
TAKEN = "PDF, TIFF, JPEG, PNG, WebP, HEIC or zip"
# Moodle's zip of submissions may hold a student's own zip.
MOST_NESTED = 2
UNPACK = "unpack it, and give the folder"


class Given(NamedTuple):
    """`place` names it in a message, and `name` in the store. With a `problem`, there is nothing at `path` to read."""

    path: Path
    place: str
    name: str
    problem: str = ""


def files_in(paths: Sequence[Path], scratch: Path) -> Iterator[Given]:
    """Zips are unpacked in `scratch`."""
    for path in paths:
        for file in _in_folder(path) if path.is_dir() else [path]:
            yield from _Unpacker(scratch).files(Given(file, str(file), file.name))


def _in_folder(folder: Path) -> list[Path]:
    files = sorted(filter(Path.is_file, folder.rglob("*")))
    return [each for each in files if _is_wanted(each.relative_to(folder), folder)]


def _is_wanted(name: PurePath, within: object) -> bool:
    if any(part == "__MACOSX" or (part.startswith(".") and part != "..") for part in name.parts):
        return False
    if name.suffix.lower() not in SUFFIXES:
        log.info(f"{within}: {name} is left out, since its name does not end as that of a {TAKEN} does")
    return name.suffix.lower() in SUFFIXES


def _is_zip(path: Path) -> bool:
    """By its start, since a PDF may carry a zip at its end. A file that cannot be read is refused later."""
    try:
        with path.open("rb") as file:
            return file.read(2) == b"PK"
    except OSError:
        return False


class _Unpacker:
    """Of one file. The zips inside a zip count towards its limits."""

    def __init__(self, scratch: Path) -> None:
        self.scratch, self.bytes, self.members = scratch, 0, 0

    def files(self, given: Given, depth: int = 0) -> Iterator[Given]:
        if given.problem or not _is_zip(given.path):
            yield given
            return
        try:
            members = self._unpacked(given, depth)
        except InputError as error:
            members = [given._replace(problem=str(error))]
        for member in members:
            yield from self.files(member, depth + 1)

    def _unpacked(self, given: Given, depth: int) -> list[Given]:
        if depth == MOST_NESTED:
            raise InputError(f"it is a zip in a zip in a zip; {UNPACK}")
        try:
            with zipfile.ZipFile(given.path) as archive:
                return [self._member(given, archive, each) for each in self._wanted(given, archive)]
        except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError):
            raise InputError("it is a broken or unfinished zip; download or copy it again") from None

    def _wanted(self, given: Given, archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
        files = sorted((each for each in archive.infolist() if not each.is_dir()), key=_name_of)
        if self.members + len(files) > limits.SCAN_PAGES:
            raise InputError(f"it holds more than the limit of {limits.SCAN_PAGES:,} files; split it")
        if not (wanted := [each for each in files if _is_wanted(_name_of(each), given.place)]):
            raise InputError(f"it holds no {TAKEN}")
        # zipfile reads no more than the size that each member declares.
        if (size := self.bytes + sum(each.file_size for each in wanted)) > limits.SCAN_BYTES:
            raise InputError(f"unpacked, it is larger than the limit of {limits.SCAN_BYTES // 10**9} GB; {UNPACK}")
        self.bytes, self.members = size, self.members + len(files)
        return wanted

    def _member(self, given: Given, archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Given:
        """It is written under a name of our own, since the zip's may point anywhere."""
        name, path = _name_of(info), self.scratch / uuid4().hex
        member = Given(path, f"{given.place}: {name}", f"{given.name}/{name}")
        try:
            with archive.open(info) as packed, path.open("wb") as file:
                shutil.copyfileobj(packed, file)
        except RuntimeError:
            return member._replace(problem=f"the zip has a password, or a compression that poda lacks; {UNPACK}")
        except (zipfile.BadZipFile, zlib.error, EOFError):
            return member._replace(problem="the zip is broken there; download or copy it again")
        except OSError as error:
            return member._replace(problem=f"it cannot be unpacked ({error.strerror or error}); {UNPACK}")
        return member


def _name_of(info: zipfile.ZipInfo) -> PurePosixPath:
    return PurePosixPath(info.filename.replace("\\", "/"))
