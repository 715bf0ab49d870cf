"""Faults, collected so that one does not hide the next."""

import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import jinja2

from generator.errors import InputError
from generator.text.folders import path_of

PODA = str(Path(__file__).parents[1])
FRAME = re.compile(r'File "([^"]+)", line (\d+)')
# What differs from one instance to the next: lists and numbers, but not a line's number or one within a name.
VALUES = re.compile(r"\[[^][]*\]|\(-?\d[^()]*\)|(?<![\w./-])(?<!line )-?\d+(?:[./]\d+)?")


class Faults:
    """A cause that shows in many places is listed at the first."""

    def __init__(self) -> None:
        self._by_cause: dict[str, str] = {}

    def add(self, fault: str, cause: str = "") -> None:
        self._by_cause.setdefault(VALUES.sub("", cause or fault), fault)

    @contextmanager
    def noting(self, place: str) -> Iterator[None]:
        """Whatever the block raises is a fault of the kind, since the built-in ones raise nothing there."""
        try:
            yield
        except InputError as error:
            for problem in error.problems:
                self.add(f"{place}: {problem}".removeprefix(": "), problem)
        except Exception as error:
            self.add(f"{place}: {(cause := described(error))}".removeprefix(": "), _origin(cause))

    def listed(self) -> list[str]:
        return list(self._by_cause.values())


def _origin(description: str) -> str:
    """One line of code that fails is one fault, whatever values its message quotes."""
    _, has_line, line = description.rpartition(" (at ")
    return f"{description.partition(':')[0]} {line}" if has_line else description


def described(error: BaseException) -> str:
    """With the last line on the way to it that is not poda's or a library's."""
    if isinstance(error, jinja2.TemplateSyntaxError):
        return f"{path_of(error.name or '')}, line {error.lineno}: {error.message}"
    frames = FRAME.findall("".join(traceback.format_exception(error)))
    guests = [(file, line) for file, line in frames if file.startswith("guests/") or _is_guest_code(file)]
    text = f"{type(error).__name__}: {error}"
    if not guests:
        return text
    file, line = guests[-1]
    return f"{text} (in {path_of(file)})" if file.startswith("guests/") else f"{text} (at {file}, line {line})"


def _is_guest_code(file: str) -> bool:
    from generator.kinds.registry import guest_kinds

    packages = {entry.module.partition(".")[0] for entry in guest_kinds().values()}
    return not file.startswith(PODA) and bool(packages & {part.removesuffix(".py") for part in Path(file).parts})
