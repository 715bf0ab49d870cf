"""Alphabetical order, of states and of people."""

import re
import unicodedata
from functools import lru_cache

SortKey = tuple[tuple[str | int, ...], str]


@lru_cache(maxsize=1 << 12)
def alphabetical(name: str) -> SortKey:
    """As a Spanish dictionary sorts: accents and case only break ties, ñ follows n, and A2 comes before A10."""
    letters = unicodedata.normalize("NFKD", name.casefold()).replace("n\u0303", "n\U0010ffff")
    pieces = re.split(r"(\d+)", "".join(letter for letter in letters if not unicodedata.combining(letter)))
    return tuple(int(piece) if index % 2 else piece for index, piece in enumerate(pieces)), name
