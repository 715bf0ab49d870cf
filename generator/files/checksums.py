"""What poda last wrote in a folder, which tells its own files from a user's."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

CHECKSUMS = ".checksums"


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_checksums(folder: Path) -> dict[str, str]:
    """By file name. Without the list, no file counts as poda's."""
    path = folder / CHECKSUMS
    lines = path.read_text(encoding="utf-8", errors="replace").splitlines() if path.is_file() else []
    return {match[2]: match[1] for line in lines if (match := re.fullmatch(r"(\w{64})  ((?:\w+/)?\w[\w.-]*)", line))}


def checksums_text(checksums: Mapping[str, str]) -> str:
    """As `sha256sum` writes it."""
    return "".join(f"{checksums[name]}  {name}\n" for name in sorted(checksums))
