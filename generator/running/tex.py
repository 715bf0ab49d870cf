"""Running pdflatex: in a scratch folder, with a time limit, and never left running."""

import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.errors import PodaError, TexError, log

DEBIAN_PACKAGES = "texlive-latex-base texlive-latex-recommended texlive-pictures texlive-lang-spanish lmodern"
INSTALL = {
    "apt-get": f"sudo apt-get install --no-install-recommends {DEBIAN_PACKAGES}",
    "dnf": "sudo dnf install texlive-collection-latexrecommended texlive-pgf texlive-babel-spanish texlive-lm",
    "pacman": "sudo pacman -S texlive-latexrecommended texlive-pictures texlive-langspanish texlive-fontsrecommended",
    "zypper": "sudo zypper install texlive-collection-latexrecommended texlive-pgf texlive-babel-spanish texlive-lm",
}
COMMAND = ["-no-shell-escape", "-halt-on-error", "-interaction=nonstopmode"]
# Less than half a point is the rounding of widths, and cannot be seen.
OVERFULL = re.compile(r"Overfull (?!.*\(0\.[0-4])")
SHEET_DONE = re.compile(r"poda-sheet (\d+)")
POSITION = re.compile(r"poda-at (\S+) (-?\d+) (-?\d+)")
SCALED_POINT = 72 / 72.27 / 65536


class PagePoint(NamedTuple):
    """In points from the bottom left corner of its page."""

    name: str
    x: float
    y: float


class Typeset(NamedTuple):
    """For each sheet, its length and the positions that it reported."""

    pdf: Path
    pages: list[int]
    positions: list[list[PagePoint]]


def install_command() -> str:
    by_platform = {"darwin": "brew install --cask mactex-no-gui", "win32": "winget install MiKTeX.MiKTeX"}
    by_manager = (command for manager, command in INSTALL.items() if shutil.which(manager))
    return by_platform.get(sys.platform) or next(by_manager, "install TeX Live from https://tug.org/texlive/")


def find_pdflatex() -> str:
    if program := shutil.which("pdflatex"):
        return program
    raise PodaError(f"pdflatex is not installed. To install it:\n  {install_command()}")


class Typesetter:
    """Threads may call `run` at once; `stop` ends every run and refuses new ones."""

    def __init__(self, on_sheet: Callable[[], None] = lambda: None) -> None:
        self.program, self.on_sheet = find_pdflatex(), on_sheet
        self._running: list[subprocess.Popen[str]] = []
        self._lock = threading.Lock()
        self._is_stopped = False

    def run(self, source: Path) -> Typeset:
        """The PDF appears beside `source`."""
        with self._start(source) as process:
            # On Windows a killed process has an ordinary exit code, so the timer says what it did.
            is_late = threading.Event()
            timer = threading.Timer(limits.TEX_SECONDS, _time_out, (process, is_late))
            timer.start()
            try:
                output = [self._noted(line) for line in process.stdout or ()]
                process.wait()
            finally:
                timer.cancel()
                process.kill()
        if process.returncode:
            late = f"pdflatex passed the limit of {limits.TEX_SECONDS} s; look for an endless loop in your templates"
            raise TexError(
                late if is_late.is_set() else _failure(output, process.returncode), source.with_suffix(".log"), source
            )
        if overfull := [line.strip() for line in output if OVERFULL.match(line)]:
            log.warning(f"some text runs into the margin; TeX says: {overfull[0]}")
        pieces = SHEET_DONE.split("".join(output))
        return Typeset(source.with_suffix(".pdf"), list(map(int, pieces[1::2])), list(map(_positions, pieces[:-1:2])))

    def stop(self) -> None:
        with self._lock:
            self._is_stopped = True
            for process in self._running:
                process.kill()

    def _start(self, source: Path) -> subprocess.Popen[str]:
        with self._lock:
            if self._is_stopped:
                raise PodaError("stopped")
            process = subprocess.Popen(
                [self.program, *COMMAND, source.name],
                cwd=source.parent,
                env={**os.environ, "max_print_line": "1000", "SOURCE_DATE_EPOCH": "0"},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
            )
            self._running.append(process)
            return process

    def _noted(self, line: str) -> str:
        if SHEET_DONE.search(line):
            self.on_sheet()
        return line


def _positions(output: str) -> list[PagePoint]:
    return [PagePoint(name, int(x) * SCALED_POINT, int(y) * SCALED_POINT) for name, x, y in POSITION.findall(output)]


def _time_out(process: subprocess.Popen[str], is_late: threading.Event) -> None:
    is_late.set()
    process.kill()


def _failure(output: list[str], code: int) -> str:
    errors = [index for index, line in enumerate(output) if line.startswith("!")]
    if not errors:
        return f"pdflatex failed with exit code {code}: {''.join(output[-2:]).strip()}"
    where = next((line for line in output[errors[0] :] if line.startswith("l.")), "")
    message = f"pdflatex failed: {output[errors[0]][1:].strip()}\n  {where.strip()}".strip()
    if re.search("not found|not loadable|Unknown option", message):
        return f"{message}\nIf a TeX package is missing, this installs all that poda needs:\n  {install_command()}"
    return message
