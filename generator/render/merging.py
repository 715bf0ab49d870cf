"""Carrying an instructor's edits from the text that they copied over to today's."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import pairwise

TOKEN = re.compile(r"\s*(?:\w+|\S)")
# An edit is carried only if this many tokens on each side of it are still there.
CONTEXT = 2


def tokens(text: str) -> list[str]:
    """Words and signs, without the spaces between them."""
    return [token.lstrip() for token in TOKEN.findall(text)]


def closest(edited: str, versions: Sequence[str]) -> str:
    """The version that `edited` was most likely copied from; the first, if several are as likely."""
    own = Counter(pairwise(tokens(edited)))

    def distance(version: str) -> int:
        other = Counter(pairwise(tokens(version)))
        return ((own - other) + (other - own)).total()

    return min(versions, key=distance)


def carried(base: str, edited: str, current: str) -> str | None:
    """`current` with the changes from `base` to `edited`; None if one falls where `current` differs from `base`."""
    old, new = tokens(base), TOKEN.findall(edited)
    kept = SequenceMatcher(None, old, tokens(current), autojunk=False).get_matching_blocks()
    merged = TOKEN.findall(current)
    for change, start, end, low, high in reversed(SequenceMatcher(None, old, tokens(edited), False).get_opcodes()):
        if change != "equal":
            first, last = max(0, start - CONTEXT), min(len(old), end + CONTEXT)
            block = next((block for block in kept if block.a <= first and last <= block.a + block.size), None)
            if block is None:
                return None
            # The token that follows brings the instructor's own spacing along.
            after, shift = end < len(old), block.b - block.a
            merged[start + shift : end + shift + after] = new[low : high + after]
    return "".join(merged) + "\n"
