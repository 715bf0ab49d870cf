"""What poda last wrote in a folder, which tells its own files from a user's."""

import hashlib
import re
from collections.abc import Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CHECKSUMS = ".checksums"


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def checksums_of(folder: Path, names: Collection[str]) -> dict[str, str]:
    with ThreadPoolExecutor(4) as threads:
        return dict(zip(names, threads.map(checksum, (folder / name for name in names)), strict=True))


def read_checksums(folder: Path) -> dict[str, str]:
    """By file name. Without the list, no file counts as poda's."""
    path = folder / CHECKSUMS
    lines = path.read_text(encoding="utf-8", errors="replace").splitlines() if path.is_file() else []
    return {match[2]: match[1] for line in lines if (match := re.fullmatch(r"(\w{64})  ((?:\w+/)?\w[\w.-]*)", line))}


def checksums_text(checksums: Mapping[str, str]) -> str:
    """As `sha256sum` writes it."""
    return "".join(f"{checksums[name]}  {name}\n" for name in sorted(checksums))
