"""Carrying an instructor's edits from the text that they copied over to today's."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import Match, SequenceMatcher
from itertools import pairwise

TOKEN = re.compile(r"\s*(?:\w+|\S)")
STATEMENT = re.compile(r"\n(?=\\)")
DEFINITION = re.compile(r"\\newcommand\*?\{?(\\[A-Za-z@]+)|\\newenvironment\{(\w+)\}")
# So many tokens on each side of an edit show where it goes.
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
    """`current` with the changes from `base` to `edited`; None if one of them no longer has a place."""
    old, today, new, merged = tokens(base), tokens(current), TOKEN.findall(edited), TOKEN.findall(current)
    kept = SequenceMatcher(None, old, today, autojunk=False).get_matching_blocks()
    free = len(today)
    for change, start, end, low, high in reversed(SequenceMatcher(None, old, tokens(edited), False).get_opcodes()):
        if change != "equal":
            place = place_today(old, start, end, today, kept)
            if place is None or (stop := place + end - start) > free:
                return None
            # The token that follows brings the instructor's own spacing along.
            after = end < len(old) and stop < free and today[stop] == old[end]
            merged[place : stop + after], free = new[low : high + after], place
    return "".join(merged) + "\n"


def place_today(old: list[str], start: int, end: int, today: list[str], kept: list[Match]) -> int | None:
    """Where `old[start:end]` stands today: in a stretch that both texts have, or by its turn among equals."""
    first, last = max(0, start - CONTEXT), min(len(old), end + CONTEXT)
    for block in kept:
        if block.a <= first and last <= block.a + block.size:
            return start + block.b - block.a
    for before, after in ((CONTEXT, 0), (0, CONTEXT), (1, 1), (0, 0)):
        sought = old[(first := max(0, start - before)) : end + after]
        found = [[i for i in range(len(text)) if text[i : i + len(sought)] == sought] for text in (old, today)]
        if len(found[0]) == len(found[1]) and any(len(token) > 2 for token in sought):
            return found[1][found[0].index(first)] + start - first
    return None


def redefinitions(base: str, edited: str) -> str:
    """The instructor's own TeX statements, made fit to follow today's."""
    known = [statement.split() for statement in _statements(base)]
    custom = "\n".join(statement for statement in _statements(edited) if statement.split() not in known)
    undefined = (
        name or f"\\{environment}\\relax\\let\\end{environment}" for name, environment in DEFINITION.findall(custom)
    )
    return "".join([*(f"\\let{name}\\relax\n" for name in undefined), custom, "\n"])


def _statements(text: str) -> list[str]:
    statements = [""]
    for piece in STATEMENT.split(re.sub(r"(?m)^%.*\n", "", text)):
        is_open = statements[-1].count("{") > statements[-1].count("}")
        statements.append(f"{statements.pop()}\n{piece}" if is_open else piece)
    return statements
