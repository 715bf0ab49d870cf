"""The line of the exam file at which a key stands."""

import re
from collections import Counter

TABLE = re.compile(r"\s*\[\[\s*exercise((?:\.[\w-]+)*)\s*\]\]")
KEY = re.compile(r"\s*\[*\s*(?:exercise\.)?([\w-]+)[\w.-]*\s*[=\]]")
Lines = dict[tuple[int, str], int]
"""By the number of the exercise, 0 above the first, and a place within it such as `parts.2.room`."""


def key_lines(source: str) -> Lines:
    lines: Lines = {}
    seen: Counter[tuple[int, str]] = Counter()
    section, table = 0, ""
    for number, line in enumerate(source.splitlines(), 1):
        if header := TABLE.match(line):
            section, table, names = section + (not header[1]), "", header[1].split(".")[1:]
            for depth, name in enumerate(names, 1):
                lines.setdefault((section, f"{table}{name}"), number)
                seen[section, f"{table}{name}"] += depth == len(names)
                table += f"{name}.{seen[section, f'{table}{name}']}."
            lines.setdefault((section, table.removesuffix(".")), number)
        elif key := KEY.match(line):
            lines.setdefault((section, table + key[1]), number)
    return lines


def line_of(lines: Lines, section: int, place: str) -> int | None:
    """Of that place or, failing that, of the nearest that holds it."""
    steps = place.split(".")
    holders = ((section, ".".join(steps[:length])) for length in range(len(steps), -1, -1))
    return next((lines[each] for each in holders if each in lines), None)
