"""Bytes to text, and text made comparable or safe to print."""

import re
import unicodedata
from pathlib import Path

from generator import limits
from generator.errors import InputError

INVISIBLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060\ud800-\udfff\ufeff\ufffe\uffff]"
)


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}); check the path") from None
    if len(data) > limit:
        raise InputError(f"{path}: the file is larger than the limit of {limit // 10**6} MB")
    return data


def read_text(path: Path, limit: int = limits.FILE_BYTES) -> str:
    from charset_normalizer import from_bytes

    data = read_bytes(path, limit)
    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100)
    # The library's own ranking takes a short UTF-8 table with ∞ or − for Windows-1252.
    match = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    if match is None or "\0" in str(match):
        raise InputError(f"{path}: this is not a text file; save it as UTF-8 text")
    return "\n".join(str(match).splitlines())


def visible(text: str) -> str:
    """The text with composed accents and without control characters."""
    return unicodedata.normalize("NFC", INVISIBLE.sub("", text))


def tidy(text: str) -> str:
    """One line with single spaces."""
    return visible(" ".join(text.split())).strip()


def folded(text: str) -> str:
    """Lower-case words without accents or punctuation, for comparing headers and names."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join(re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c))))
